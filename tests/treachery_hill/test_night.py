import pytest

from tests.support.dialogue import Sure
from tests.treachery_hill.tables import FIVE, Castle, secretly


def by_day(*lines):
    """With the Killer, and the four innocents."""
    table = Castle.by_day(*lines, cards="virtual")
    return table, table.inner.killer, [name for name in FIVE if name != table.inner.killer]


def doomed(*names):
    return (f"set {name}'s strain to five" for name in names)


def test_one_wait_brings_night_after_a_warning():
    table = Castle.by_day({"wait": 1079})
    assert "clock.warning" not in table.ids
    table.play({"wait": 120})
    assert (table.ids, table.state["phase"]) == (["clock.warning"], "day")
    assert table.play({"wait": 1})["state"]["phase"] == "night"
    assert Castle.by_day({"wait": 1200}).state["phase"] == "night"


def test_it_is_silent_through_an_argument_and_nudges_once():
    table = Castle.by_day({"wait": 299})
    assert table.ids == []
    assert table.play({"wait": 1})["cues"][0]["id"] == "clock.nudge"
    assert table.play({"wait": 700})["cues"] == []
    table.play("how long till dark?")
    assert "four minutes" in table.text


def test_the_clock_stops_in_a_pause_and_its_length_can_be_changed():
    table = Castle.by_day("pause", {"wait": 5000}, "resume", "make the day five minutes", {"wait": 299})
    assert table.state["phase"] == "day"
    table.refused("make the day zero minutes", "refuse.length")
    assert table.play({"wait": 1})["state"]["phase"] == "night"
    assert Castle.by_day({"wait": 30}, day_minutes=0.5).state["phase"] == "night"


def test_night_never_cuts_into_a_challenge():
    table = Castle.by_day("Mara tries something risky", {"wait": 5000}, "Tom helps")
    table.refused("call the night", "refuse.challenge-open")
    assert table.state["phase"] == "day"
    assert table.play("pay")["state"]["phase"] == "night"


def test_rest_comes_after_the_ambush_and_an_attacker_may_rest_too():
    table, killer, (a, b, c, d) = by_day()
    table.play(*doomed(a), *(f"set {name}'s strain to two" for name in (killer, b, c, d)))
    table.night(**{killer: f"attack {a} and rest", a: "rest", b: "rest", c: f"attack {a}"})
    assert table.strains == {a: 5, killer: 1, b: 1, c: 2, d: 2}
    assert a not in table.living
    assert table.state["day"] == 2


def test_seats_hand_in_in_any_order_while_the_next_is_called():
    table, _, _ = by_day("call the night")
    assert table.play(secretly("Anna", "rest"))["cues"] == []
    table.refused(secretly("Anna", "attack Tom"), "refuse.handed-in")
    table.refused("attack Tom", "refuse.aloud")
    table.refused(secretly("Tom", "attack Tom"), "refuse.target")
    table.refused(secretly("Tom", "attack Bob"), "refuse.target")
    table.play(secretly("Mara", "r 1"))
    assert table.session.play.now.expectation.handover.seat == "Tom"
    assert table.ids == ["prompt.call", "teach.keys"]


@pytest.mark.parametrize("keys", ["a 1", "a 9", "x 2", "2 a", "y r 2", "b x"])
def test_every_slip_gets_the_same_answer(keys):
    table, _, _ = by_day("call the night")
    table.refused(secretly("Mara", keys), "refuse.slip")


def test_the_tenth_guest_has_the_zero():
    table = Castle.by_day("call the night", secretly("Mara", "a 0"), cards="virtual", players=[*FIVE, *"VWXYZ"])
    assert table.inner.actions["Mara"].attacks == "Z"


def test_the_killers_death_is_checked_after_all_the_ambushes():
    table, killer, (a, b, c, d) = by_day()
    table.play(*doomed(killer, a, b))
    table.night(**{killer: f"attack {a}", a: f"attack {killer}", c: f"attack {b}"})
    assert (table.last["ended"], table.state["killer"], table.living) == ("killer-dead", killer, [c, d])
    told = [cue["text"].split()[0] for cue in table.last["cues"] if cue["id"] == "dawn.killed"]
    assert told == [name for name in FIVE if name in (killer, a, b)]


def test_with_two_left_the_killer_kills_the_other():
    table, killer, (a, b, c, _) = by_day()
    table.play(*doomed(a, b, c))
    table.night(**{killer: f"attack {a}", a: f"attack {b}", b: f"attack {c}"})
    assert (table.last["ended"], table.living) == ("killer-wins", [killer])


def test_each_ghost_is_prompted_every_day_and_does_not_act_at_night():
    table, killer, (a, b, *_) = by_day()
    table.play(*doomed(a, b))
    table.night(**{killer: f"attack {a}", a: f"attack {b}"})
    for busy in (True, False):
        lines = [f"{killer} tries something risky", "back away"] * 3 * busy + ["call the night"]
        cues = table.last["cues"] + [cue for line in lines for cue in table.play(line)["cues"]]
        asked = " ".join(cue["text"] for cue in cues if cue["id"] in ("haunt.prompt", "haunt.at-dusk"))
        assert asked.count(a) == asked.count(b) == 1
        table.refused(secretly(a, "rest"), "refuse.only-the-living")
        table.night()
    table.play(f"{a} haunts {killer}")
    assert table.state["guests"][a]["ectoplasm"] == 3
    table.refused(f"{a} haunts {killer}", "refuse.haunted")


def test_role_cards_are_counted_on_the_first_night_and_a_wrong_count_starts_it_over():
    table = Castle.by_day("call the night")
    assert table.session.play.now.expectation.handover.keys == 3
    table.night(**dict.fromkeys(FIVE, "n r 1") | {"Tom": "y a 1", "Anna": "y a 1"})
    assert (table.ids[0], table.state["awaited"]) == ("night.miscount", list(FIVE))
    table.play(secretly("Tom", "rest"), secretly("Tom", "I am the killer"))
    table.night(**dict.fromkeys(FIVE, "n r 1"))
    assert (table.state["day"], table.inner.killer) == (2, "Tom")
    table.play("call the night")
    assert table.session.play.now.expectation.handover.keys == 2


def test_a_table_that_cannot_count_goes_on_and_shows_its_cards():
    table = Castle.by_day(*doomed("Anna"))
    for _ in range(3):
        table.night(**dict.fromkeys(FIVE, "n r 1") | {"Tom": "n a 5"})
    assert table.ids[-1] == "prompt.show"
    assert table.play("ace of spades")["ended"] == "killer-dead"
    assert table.state["killer"] == "Anna"


def test_an_ending_before_the_first_night_asks_who_held_the_ace():
    table = Castle.with_a_ghost(Sure("Tom leaves the game"), "no", Sure("Kwame leaves the game"), "four of hearts")
    assert (table.ids[-1], table.last["ended"]) == ("prompt.ace", None)
    table.refused("Tom has the ace", "refuse.left")
    assert table.play("Siobhan")["ended"] == "killer-wins"
    assert table.state["killer"] == "Siobhan"


def test_a_player_can_leave_in_the_middle_of_the_night():
    table, killer, (a, b, c, d) = by_day("call the night")
    table.play(
        secretly(killer, f"attack {a}"), *(secretly(name, "rest") for name in (b, c, d)), Sure(f"{a} leaves the game")
    )
    assert "dawn.quiet" in table.ids
    assert table.state["guests"][a]["ectoplasm"] == 0
    table.refused(f"{killer} has to go home", "session.shall-i")
    assert table.play("yes")["ended"] == "killer-dead"
