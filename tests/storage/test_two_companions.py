"""Each `UserData` has its own connection, as each process does."""

import sqlite3
from contextlib import closing

import pytest

from companion.app.user_data import UserData
from companion.games.spooky_house.archive import Archive
from companion.session.messages import Said
from companion.session.play import Play
from tests.games.spooky_house.player import Player
from tests.support.dialogue import Dialogue
from tests.support.vigil import Vigil


def archive():
    return Archive(UserData().saves.records("spooky-house"))


@pytest.mark.parametrize("line", ["revenge", "undo", "x card", "no, I said, my name is Ada"])
def test_the_second_to_move_in_one_game_takes_nothing_from_the_first(line):
    table, user_data = Dialogue.begun(keeping=True), UserData()
    other = user_data.resumed(save := user_data.find_save(None))
    table.play("sorrow", "pass")
    before = user_data.saves.steps(save.id)
    assert "Another companion" in other.hear(Said(line)).cues[0].text
    assert user_data.saves.steps(save.id) == before


def test_a_clock_left_running_takes_nothing_from_the_other_and_can_still_quit():
    left, user_data = Dialogue(Vigil(), keeping=True), UserData()
    other = Play(Vigil(), user_data.saves, left.session.play.save)
    other.pass_time(other.seconds_left)
    before = user_data.saves.steps(other.save)
    left.say({"wait": 5})
    assert "Another companion" in left.text
    assert left.session.hear(Said("save and quit")).leave
    assert user_data.saves.steps(other.save) == before


def test_two_families_move_into_one_house_at_once():
    first = Player(house="Larkspur", keeping=True)
    second = Player(house="Larkspur", keeping=True, seed=2)
    second.make_family("Ada Finch, 50, she")
    first.make_family("Ruth Hale, 34, she")
    assert [family.people[0].name for family in archive().families("larkspur")] == ["Ada", "Ruth"]


def test_neither_a_move_nor_an_undo_writes_over_the_others_change_to_the_house():
    first = Player.moved_in(keeping=True)
    second = Player(house="Larkspur", keeping=True, seed=2)
    second.play("move in")
    second.make_family("Ada Finch, 50, she")
    second.play("rename the house to Rookery")
    first.play("keep my recordings")
    house = archive().houses()["larkspur"]
    assert (house.name, house.keeps_recordings) == ("Rookery", True)
    second.play("rename the house to Thornfield")
    first.play(first.moves[0], "undo")
    assert archive().houses()["larkspur"].name == "Thornfield"


def test_a_family_that_the_other_has_taken_up_keeps_both_journals():
    first = Player.moved_in(cards="virtual", keeping=True)
    first.until("write")
    first.play("The first wrote this.")
    second = Player(house="Larkspur", cards="virtual", keeping=True, seed=2)
    second.play("take up their story")
    second.until("write")
    second.play("The second wrote this.")
    assert not first.say("This came too late.")["accepted"]
    assert "Another companion has played on with this family" in first.text
    first.until("write")
    first.play("The first wrote again.")
    kept = archive()
    pages = kept.pages("larkspur", kept.families("larkspur")[0]).values()
    assert [page.entry for page in pages] == [
        "The first wrote this.",
        "The second wrote this.",
        "The first wrote again.",
    ]


def test_a_file_that_another_program_holds(home):
    table = Dialogue.begun(keeping=True)
    table.user_data.saves._db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(home / "games.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not table.say("sorrow")["accepted"]
        assert "Another program is holding" in table.text
    table.play("sorrow")
