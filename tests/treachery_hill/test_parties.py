"""Who goes where, who is in front, and whom the companion is talking to."""

import pytest

from tests.treachery_hill.tables import Castle
from tests.treachery_hill.test_second_thoughts import doors


def apart():
    """Tom and Anna are in one room, and the rest, who have the spotlight, in another."""
    table = Castle.by_day()
    one, other = doors(table)[:2]
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    table.get_through()
    return table, one


def test_three_go_and_a_latecomer_follows():
    table = Castle.by_day()
    table.play(f"Mara, Tom and Anna go to the {doors(table)[0]}")
    assert set(table.inner.challenge.party) == {"Mara", "Tom", "Anna"}
    assert "challenge.behind" in table.ids
    table.play("Siobhan comes with us")
    table.get_through()
    assert len(table.inner.present(table.inner.here)) == 4
    last = table.inner.present("hall")[0].name
    table.play(f"{last} catches up with Tom")
    assert len(table.inner.occupied) == 1


def test_me_in_the_second_party_and_changing_parties():
    table = Castle.by_day()
    one, other = doors(table)[:2]
    me = table.inner.asked
    a, b, c, _ = (name for name in table.living if name != me)
    table.play(f"{a} and {b} go to the {one} while me and {c} go to the {other}")
    assert [one.party for one in table.inner.challenges] == [(a, b), (me, c)]
    table.play(f"{b} goes with {c}")
    assert [one.party for one in table.inner.challenges] == [(a,), (me, c, b)]
    table.refused(f"{a} goes with {c}", "refuse.other-party")


@pytest.mark.parametrize(
    "words",
    [
        "Switch over to Tom's group",
        "Anna searches the {}",
        "what about the others?",
    ],
)
def test_turning_to_the_other_party(words):
    table, room = apart()
    assert table.inner.asked not in ("Tom", "Anna")
    table.play(words.format(room))
    assert table.inner.asked in ("Tom", "Anna")
    assert table.book.rooms[table.inner.here].lock[0] in table.text


def test_who_is_in_front():
    table = Castle.by_day()
    room = doors(table)[0]
    table.play(f"Siobhan leads us to the {room}")
    assert (table.inner.challenge.guest, len(table.inner.challenge.party)) == ("Siobhan", 5)
    table.play("Anna goes first")
    assert table.inner.challenge.guest == "Anna"
    table.play("back away")
    asked = table.inner.asked
    table.play(f"I lead us to the {room}")
    assert (table.inner.challenge.guest, len(table.inner.challenge.party)) == (asked, 5)


def test_naming_a_lock_to_break_it_is_not_examining_it():
    table = Castle.by_day()
    table.play(f"we go to the {doors(table)[0]}")
    table.get_through()
    table.play(f"I smash the {table.book.rooms[table.inner.here].lock[0]}")
    assert table.inner.challenge.kind == "lock"


def test_its_question_at_the_end_of_a_day_takes_an_answer():
    table = Castle.by_day()
    while table.state["doors"]:
        puzzle = table.at_a_puzzle()
        table.play(f"our answer is {puzzle.answers[0]}")
        table.get_through()
    for words in ("I don't trust Tom", "Tom"):
        table.say(words)
        assert "role.suspected" in table.ids, words
        assert "Tom" in table.text


def test_two_parties_set_off_in_one_sentence():
    table = Castle.by_day()
    rooms = table.state["doors"][:2]
    one, other = (table.book.rooms[room].names[0] for room in rooms)
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    assert "challenge.party" in table.ids
    table.get_through()
    assert {guest.name for guest in table.inner.present(rooms[0])} == {"Tom", "Anna"}
    assert len(table.inner.present(rooms[1])) == 3


@pytest.mark.parametrize("line", ["over to Mara", "what about the others"])
def test_turning_to_another_party_waits_for_the_challenge_and_moves_nobody(line):
    table = Castle.by_day()
    one, other = doors(table)[:2]
    table.play(f"Tom and Anna go to the {one} while the others go to the {other}")
    table.refused(line, "refuse.challenge-open")


def test_a_party_that_is_turned_to_is_named_once():
    table, _ = apart()
    table.play("over to Anna")
    assert "go.turn" in table.ids
    assert "prompt.meanwhile" not in table.ids
