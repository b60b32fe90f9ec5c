"""Listing, resuming, exporting and deleting at the menu, by JSON lines."""

import random
import zipfile
from argparse import Namespace
from datetime import date

import numpy as np
import pytest

from companion.app.catalogue import book_ids
from companion.app.cli import books
from companion.app.library.listing import day_of
from companion.app.recordings import keep_recording
from companion.app.user_data import UserData
from companion.games.spooky_house.archive import page_key
from companion.games.spooky_house.export import succession
from companion.games.spooky_house.records import Page
from tests.support.menu import FOUR, AtTheMenu, hours_pass, save, saved


@pytest.fixture
def menu():
    save("murderous-ghosts", "my name is Sam")
    save("treachery-hill", players=FOUR)
    save("phasmagraph", players=("Anna", "Tom"))
    save("spooky-house", house="Wren Hill")
    return AtTheMenu()


def houses():
    return [item.house for item in UserData().library.items() if item.kind == "house"]


def test_games_are_named_three_at_a_time_and_one_in_full_on_request(menu):
    menu.play("what games do I have?")
    assert menu.text == (
        "You have four saved games. One: This Old Spooky House, at Wren Hill, just begun, today. "
        "Two: Phasmagraph, with Anna, and Tom, in round one, today. "
        "Three: Treachery Hill, with Ann, Bob, and two others, just begun, today. "
        "For one more, say more. Say a number, to resume, export or delete it."
    )
    menu.play("more")
    assert menu.text.startswith("Four: Murderous Ghosts, with Sam, one move in, today. Say a number")
    assert [item["name"] for item in menu.state["list"]] == saved()
    menu.play(menu.moves[2])
    assert "Ann, Bob, Cy, and Dee" in menu.text
    assert menu.play("resume it")["game"] == "treachery-hill"


def test_every_way_of_naming_a_save_finds_it(menu):
    for words, game in {
        "Murderous Ghosts": "murderous-ghosts",
        "the game with Tom": "phasmagraph",
        "Dee's game": "treachery-hill",
        "Wren Hill": "spooky-house",
        "the oldest game": "murderous-ghosts",
        "number two": "phasmagraph",
        "the Treachery Hill game from today": "treachery-hill",
    }.items():
        assert menu.play(f"resume {words}")["game"] == game, words
        assert menu.ids[0] == "session.welcome-back"
        menu.play("back to the menu")
    assert not menu.say("delete the game from yesterday")["accepted"]
    assert len(saved()) == 4


@pytest.mark.parametrize(
    ("played", "said"),
    [((3, 9), "yesterday"), ((3, 5), "on Friday"), ((3, 3), "on 3 March"), ((1, 1), "on 1 January")],
)
def test_a_day_is_said_as_people_say_it(played, said):
    assert day_of(date(2027, *played), date(2027, 3, 10))[0] == said


def test_choosing_a_game_offers_its_unfinished_save():
    save("murderous-ghosts", "my name is Sam")
    menu = AtTheMenu()
    menu.play("Murderous Ghosts")
    assert ("with Sam" in menu.text, menu.moves) == (True, ["resume it", "a new game"])
    assert menu.play("yes")["state"]["name"] == "Sam"
    menu.play("back to the menu", "Murderous Ghosts", "a new game", "just me", "you deal")
    assert (menu.state["name"], len(saved())) == (None, 2)


def test_deleting_asks_first_and_can_be_undone_even_after_a_restart(menu):
    menu.play("delete Phasmagraph")
    assert "Anna, and Tom" in menu.text
    menu.play("no")
    assert len(saved()) == 4
    menu.play("delete Phasmagraph", "yes")
    assert "phasmagraph-3" not in saved()
    menu.play("undo")
    assert "phasmagraph-3" in saved()
    menu.play("delete Phasmagraph", "yes", "delete Murderous Ghosts", "yes")
    hours_pass(11)
    assert AtTheMenu().play("bring back Phasmagraph", "resume Phasmagraph")["game"] == "phasmagraph"
    assert "murderous-ghosts-1" not in saved()


def test_it_asks_which_when_several_fit():
    save("murderous-ghosts", "my name is Sam")
    save("murderous-ghosts", "my name is Ada")
    menu = AtTheMenu()
    menu.play("delete Murderous Ghosts")
    assert menu.text.endswith("Which shall I delete?")
    menu.play("the one with Sam", "yes")
    assert saved() == ["murderous-ghosts-2"]


def test_the_next_day_a_house_is_gone_from_every_file(home):
    save("spooky-house", house="Zyxwood")
    save("spooky-house", house="Zyxwood Lane")
    page = Page(phase=0, overtone="bright", undertone="bright", recordings="zyxwood-1-1").model_dump_json()
    UserData().saves.keep_records("spooky-house", {page_key("zyxwood", 1, 1): page})
    for name in ("zyxwood-1-1", "zyxwood-lane-1-1"):
        keep_recording(name, np.zeros(160, np.float32), "A sentence.")
    menu = AtTheMenu()
    menu.play("delete the house Zyxwood")
    assert "One saved game would go with it." in menu.text
    menu.play("yes")
    assert (houses(), saved()) == (["Zyxwood Lane"], ["spooky-house-2"])
    assert {file.name for file in (home / "recordings").iterdir()} == {
        "zyxwood-lane-1-1-1.flac",
        "zyxwood-lane-1-1.json",
    }
    menu.play("bring it back")
    assert (len(houses()), len(saved()), len(list((home / "recordings").iterdir()))) == (2, 2, 4)
    menu.play("delete the house Zyxwood", "yes", "delete the house Zyxwood Lane", "yes")
    hours_pass(12)
    assert not AtTheMenu().say("bring it back")["accepted"]
    assert not list(home.rglob("zyxwood-1*"))
    assert not any(b"zyxwood" in file.read_bytes().lower() for file in home.rglob("*") if file.is_file())


def test_a_house_outlives_its_saved_game_and_can_be_moved_into():
    save("spooky-house", house="Wren Hill")
    records = UserData().saves.records("spooky-house")
    AtTheMenu().play("delete This Old Spooky House", "yes")
    hours_pass(13)
    assert (saved(), UserData().saves.records("spooky-house")) == ([], records)
    assert AtTheMenu().play("my houses", "resume it")["state"]["house"] == "Wren Hill"


def test_a_save_brings_its_house_back_but_never_over_a_new_one():
    save("spooky-house", house="Wren Hill")
    menu = AtTheMenu()
    menu.play("delete This Old Spooky House", "yes", "delete Wren Hill", "yes", "bring back This Old Spooky House")
    assert (houses(), saved()) == (["Wren Hill"], ["spooky-house-1"])
    menu.play("delete the house Wren Hill", "yes")
    save("spooky-house", house="Wren Hill")
    assert not menu.say("bring it back")["accepted"]
    assert ("has taken the name" in menu.text, saved()) == (True, ["spooky-house-2"])


def test_a_book_goes_with_its_saves_and_comes_back_with_them(home):
    books.new_book(Namespace(id="ferry"))
    save("ferry")
    menu = AtTheMenu()
    menu.play("my books")
    assert menu.moves == ["Ferry", "more about Ferry"]
    menu.play("more about Ferry", "export it", "delete the book Ferry", "yes")
    assert "ferry/book.yaml" in zipfile.ZipFile(home / "exports" / "ferry.zip").namelist()
    assert (book_ids(), saved()) == ([], [])
    assert menu.play("bring it back", "resume Ferry")["game"] == "ferry"
    assert menu.ids[0] == "session.welcome-back"
    assert menu.play("back to the menu", "my books", "number one")["state"]["asking"] == "offer"


def test_every_move_that_the_menu_lists_is_accepted(menu):
    whim = random.Random(1)
    for _ in range(8):
        menu.play("my saved games")
        while menu.state.get("asking") in ("list", "item", "sure"):
            menu.play(whim.choice(menu.moves))
        if menu.last["game"] != "menu":
            menu.play("back to the menu")
        if "bring it back" in menu.moves:
            menu.play("bring it back")
    assert len(saved()) == 4


def test_a_game_that_another_companion_has_open_is_not_deleted():
    save("spooky-house", house="Wren Hill")
    other, menu = AtTheMenu(), AtTheMenu()
    other.play("resume")
    menu.play("delete the house Wren Hill")
    assert not menu.say("yes")["accepted"]
    assert ("open in another companion" in menu.text, houses(), len(saved())) == (True, ["Wren Hill"], 1)
    other.play("back to the menu")
    menu.play("delete the house Wren Hill", "yes")
    assert not other.say("resume")["accepted"]
    assert "has been deleted" in other.text


def test_an_export_never_writes_over_a_file(menu, home):
    menu.play("export Murderous Ghosts", "export Murderous Ghosts")
    (story,) = (home / "exports").iterdir()
    assert story.read_text("utf-8").startswith("# Murderous Ghosts")
    story.write_text("My own notes.")
    menu.play("export Murderous Ghosts")
    assert ("murderous-ghosts-1 (2).md" in menu.text, story.read_text()) == (True, "My own notes.")
    menu.play("export the house Wren Hill")
    assert succession.unpacked(home / "exports" / "wren-hill.house").house.name == "Wren Hill"


def test_an_export_that_cannot_be_written_says_why(home):
    save("murderous-ghosts")
    (home / "exports").write_text("a file in the way")
    menu = AtTheMenu()
    assert not menu.say("export Murderous Ghosts")["accepted"]
    assert "I cannot export" in menu.text
