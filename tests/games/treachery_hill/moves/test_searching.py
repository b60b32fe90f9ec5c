"""Locks, their puzzles and their snares."""

from tests.games.treachery_hill.tables import Castle, door, doors


def test_arguing_is_never_answering_and_hints_are_graded():
    table = Castle.by_day(manner="table")
    puzzle = table.at_a_puzzle()
    for talk in (f"maybe the answer is {puzzle.answers[0]}", f"is it {puzzle.answers[0]}?", puzzle.answers[0]):
        assert not table.say(talk)["accepted"]
    hints = [table.play("give us a hint")["cues"][0]["id"][-1] for _ in range(4)]
    assert hints == ["1", "2", "3", "3"]
    table.refused("our answer is a teapot or a spoon", "refuse.hedged")
    assert table.play("our answer is a teapot")["state"]["challenge"] is None
    assert table.play("our answer is a spoon")["state"]["challenge"]["kind"] == "snare"
    table.get_through()
    table.play(f"our answer is, well, it must be {puzzle.answers[0]}")
    assert sum(table.state["parts"].values()) == 1


def test_naming_a_lock_to_break_it_is_not_examining_it():
    table = Castle.by_day()
    table.play(f"we go to the {doors(table)[0]}")
    table.get_through()
    table.play(f"I smash the {table.book.rooms[table.inner.here].lock[0]}")
    assert table.inner.challenge.kind == "lock"


def test_a_lock_is_forced_from_another_room():
    table = Castle.by_day()
    room = door(table)
    table.play(f"Tom goes to the {room.names[0]}", "pay", f"Mara forces the lock of the {room.lock[0]}", "pay")
    assert "part.found" in table.ids


def test_whoever_is_made_to_open_a_lock_is_nearest():
    table = Castle.by_day()
    lock, puzzle = door(table).lock[0], table.at_a_puzzle()
    table.play(f"get Kwame to open the {lock}", f"our answer is {puzzle.answers[0]}")
    assert table.inner.challenge.guest == "Kwame"
