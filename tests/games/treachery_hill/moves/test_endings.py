"""When the game ends, and who has won."""

from tests.games.treachery_hill.tables import FIVE, Castle, doomed, with_roles
from tests.support.dialogue import Sure


def test_the_killers_death_is_checked_after_all_the_ambushes():
    table, killer, (a, b, c, d) = with_roles()
    table.play(*doomed(killer, a, b))
    table.night(**{killer: f"attack {a}", a: f"attack {killer}", c: f"attack {b}"})
    assert (table.last["ended"], table.state["killer"], table.living) == ("killer-dead", killer, [c, d])
    told = [cue["text"].split()[0] for cue in table.last["cues"] if cue["id"] == "dawn.killed"]
    assert told == [name for name in FIVE if name in (killer, a, b)]


def test_with_two_left_the_killer_kills_the_other():
    table, killer, (a, b, c, _) = with_roles()
    table.play(*doomed(a, b, c))
    table.night(**{killer: f"attack {a}", a: f"attack {b}", b: f"attack {c}"})
    assert (table.last["ended"], table.living) == ("killer-wins", [killer])


def test_an_ending_before_the_first_night_asks_who_held_the_ace():
    table = Castle.with_a_ghost(Sure("Tom leaves the game"), "no", Sure("Kwame leaves the game"), "four of hearts")
    assert (table.ids[-1], table.last["ended"]) == ("prompt.ace", None)
    table.refused("Tom has the ace", "refuse.left")
    assert table.play("Siobhan")["ended"] == "killer-wins"
    assert table.state["killer"] == "Siobhan"
