"""Handing in a night, by sentence or by keys, and what dawn brings."""

import pytest

from tests.games.treachery_hill.tables import FIVE, Castle, doomed, secretly, with_roles
from tests.support.dialogue import Sure


def test_rest_comes_after_the_ambush_and_an_attacker_may_rest_too():
    table, killer, (a, b, c, d) = with_roles()
    table.play(*doomed(a), *(f"set {name}'s strain to two" for name in (killer, b, c, d)))
    table.night(**{killer: f"attack {a} and rest", a: "rest", b: "rest", c: f"attack {a}"})
    assert table.strains == {a: 5, killer: 1, b: 1, c: 2, d: 2}
    assert a not in table.living
    assert table.state["day"] == 2


def test_seats_hand_in_in_any_order_while_the_next_is_called():
    table, _, _ = with_roles("call the night")
    told = table.play(secretly("Anna", "rest"))["cues"]
    assert [(cue["id"], cue["to"]) for cue in told] == [("night.taken", "Anna")]
    table.refused(secretly("Anna", "attack Tom"), "refuse.handed-in")
    table.refused("attack Tom", "refuse.aloud")
    table.refused(secretly("Tom", "attack Tom"), "refuse.target")
    table.refused(secretly("Tom", "attack Bob"), "refuse.target")
    table.play(secretly("Mara", "r 1"))
    assert table.session.play.now.expectation.handover.seat == "Tom"
    assert table.ids == ["prompt.call", "teach.keys"]


def test_the_keys_are_read_once_a_night_and_on_request():
    table = Castle.by_day("call the night")
    assert "prompt.keys" in table.ids
    for name in FIVE[:-1]:
        table.play(secretly(name, "n g 1"))
        assert "prompt.call" in table.ids
        assert "prompt.keys" not in table.ids
    table.play("what are the keys?")
    assert "prompt.keys" in table.ids
    table.refused(secretly(FIVE[-1], "r"), "refuse.slip")


@pytest.mark.parametrize("keys", ["a 1", "a 9", "x 2", "2 a", "y r 2", "b x"])
def test_every_slip_gets_the_same_answer(keys):
    table, _, _ = with_roles("call the night")
    table.refused(secretly("Mara", keys), "refuse.slip")


def test_the_tenth_guest_has_the_zero():
    table = Castle.by_day("call the night", secretly("Mara", "a 0"), cards="virtual", players=[*FIVE, *"VWXYZ"])
    assert table.inner.actions["Mara"].attacks == "Z"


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


def test_a_player_can_leave_in_the_middle_of_the_night():
    table, killer, (a, b, c, d) = with_roles("call the night")
    table.play(
        secretly(killer, f"attack {a}"), *(secretly(name, "rest") for name in (b, c, d)), Sure(f"{a} leaves the game")
    )
    assert "dawn.quiet" in table.ids
    assert table.state["guests"][a]["ectoplasm"] == 0
    table.refused(f"{killer} has to go home", "session.shall-i")
    assert table.play("yes")["ended"] == "killer-dead"
