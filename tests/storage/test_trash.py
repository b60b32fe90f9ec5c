"""A deletion that is cut short leaves its thing whole."""

from contextlib import closing

import pytest

from companion.storage.recovery import recover
from companion.storage.saves import Saves, StorageError, StoredStep
from companion.storage.trash import Belongings, TakenError, Trash

STEP = StoredStep(0, "", True, "{}", "[]")


class Crash(BaseException):
    pass


def crash(*_):
    raise Crash


@pytest.fixture
def book(home):
    (home / "rulebooks" / "ferry").mkdir(parents=True)
    (home / "rulebooks" / "ferry" / "book.yaml").write_text("mine")
    with closing(Saves(home / "games.sqlite")) as saves:
        save = saves.create("ferry", 1, ["Reader"], None, StoredStep(0, "", True, '{"state": 1}', "[]"))
        yield saves, Belongings("ferry", [save], files=[home / "rulebooks" / "ferry"])


def is_whole(home):
    with closing(Saves(home / "games.sqlite")) as saves:
        saves.tidy()
        return (home / "rulebooks" / "ferry" / "book.yaml").exists() and len(saves.games()) == 1


def test_a_crash_after_the_files_have_moved(home, book, monkeypatch):
    saves, things = book
    monkeypatch.setattr(Trash, "_mark", crash)
    with pytest.raises(Crash):
        saves.trash.put("", things)
    assert not things.files[0].exists()
    assert is_whole(home)


def test_a_crash_while_bringing_it_back(home, book, monkeypatch):
    saves, things = book
    saves.trash.put("", things)
    assert not is_whole(home)
    with monkeypatch.context() as broken, pytest.raises(Crash):
        broken.setattr(Trash, "_move_back", crash)
        saves.trash.take_back(saves.trash.listed()[0][0])
    assert is_whole(home)


def test_a_file_that_cannot_be_moved_stops_the_whole_deletion(home, book):
    saves, things = book
    with pytest.raises(StorageError):
        saves.trash.put("", Belongings("ferry", things.saves, files=[*things.files, home / "recordings" / "lost"]))
    assert things.files[0].exists()
    assert is_whole(home)


def test_a_new_book_of_the_same_name_is_neither_replaced_nor_destroyed(home, book):
    saves, things = book
    saves.trash.put("", things)
    things.files[0].mkdir()
    with pytest.raises(TakenError):
        saves.trash.take_back(saves.trash.listed()[0][0])
    with saves._db as database:
        database.execute("UPDATE deletions SET at = '2000-01-01'")
    assert saves.tidy()
    assert (things.files[0].exists(), list((home / "deleted").iterdir())) == (True, [])


def test_a_deleted_game_takes_no_more_moves(book):
    saves, things = book
    saves.trash.put("", things)
    with pytest.raises(StorageError, match="deleted"):
        saves.commit(things.saves[0], STEP, None, ())


def test_a_deletion_can_be_undone_after_a_rescue(home, book):
    saves, things = book
    saves.trash.put("", things)
    saves.close()
    recover(home / "games.sqlite")
    with closing(Saves(home / "games.sqlite")) as rescued:
        rescued.trash.take_back(rescued.trash.listed()[0][0])
    assert is_whole(home)
