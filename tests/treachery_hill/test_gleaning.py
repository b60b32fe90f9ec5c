"""Moves in words that fit no sentence, and remarks that hold none."""

import pytest

from tests.support.dialogue import Sure
from tests.treachery_hill.tables import Castle


def doors(table):
    return [table.book.rooms[id] for id in table.state["doors"]]


def test_a_lock_is_forced_from_another_room():
    table = Castle.by_day()
    room = doors(table)[0]
    table.play(f"Tom goes to the {room.names[0]}", "pay", f"Mara forces the lock of the {room.lock[0]}", "pay")
    assert "part.found" in table.ids


def test_whoever_is_made_to_open_a_lock_is_nearest():
    table = Castle.by_day()
    lock, puzzle = doors(table)[0].lock[0], table.at_a_puzzle()
    table.play(f"get Kwame to open the {lock}", f"our answer is {puzzle.answers[0]}")
    assert table.inner.challenge.guest == "Kwame"


def test_who_attacks_whom():
    table = Castle.by_day(Sure("Tom has been far too quiet, so Mara shoves him off the balcony"))
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2})
    table.play("I rolled a six", Sure("Tom slashes her straight back"))
    assert (table.inner.challenge.guest, table.strains) == ("Mara", {"Mara": 2, "Tom": 2})


@pytest.mark.parametrize(("line", "id"), [("Anna's spirit startles him", "drags"), ("Anna lends a hand", "lifts")])
def test_a_ghost_meddles_in_any_words(line, id):
    table = Castle.with_a_ghost("Tom tries something risky, cost one", line)
    assert f"ghost.{id}" in table.ids


def test_a_split_in_two_sentences():
    table = Castle.by_day()
    one, other, *_ = (room.names[0] for room in doors(table))
    table.play(f"Tom and Mara, you two brave the {one}. We shall raid the {other}")
    assert [len(challenge.party) for challenge in table.inner.challenges] == [2, 3]


def test_a_remark_gets_a_nod():
    table = Castle.by_day()
    for line in ("Alas, my pearls are ruined", "I could strangle Tom sometimes"):
        table.refused(line, "nod.remark")


def test_talk_is_no_character():
    table = Castle()
    for line in ("lol, love that", "Tom's in the garden", "also who wants tea"):
        table.refused(line, "refuse.no-character")
    table.play("you pick, and do Tom too", "me too")
    assert table.ids.count("opening.given") == 1
    assert len(table.state["awaited"]) == 2
