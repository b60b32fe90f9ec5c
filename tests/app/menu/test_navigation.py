"""Moving between the menu and its games: in the middle of one, at its ending, and from the command line."""

import io
import subprocess

import pytest

from benchmarks.virtual_table import COMPANION
from companion.app.cli import saves
from companion.app.cli.parser import build_parser
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from tests.support.dialogue import Sure, companion, json_of
from tests.support.menu import FOUR, AtTheMenu, save, saved

BEGUN = ("Murderous Ghosts", "you be the MC", "Anna and Tom", "real cards", "my name is Sam")


def test_an_ending_stays_until_the_same_people_play_again():
    table = AtTheMenu()
    table.play(*BEGUN, Sure("stop the game"))
    setup = table.session.play.now.state.setup
    assert (table.last["ended"], table.ids[-1]) == ("stopped", "session.what-next")
    assert table.play({"wait": 3600}, "export this game", "undo")["ended"] is None
    table.play(Sure("stop the game"), "play again, same people")
    again = table.session.play.now.state.setup
    assert (again.players, again.cards, again.mode) == (("Anna", "Tom"), "real", setup.mode)
    assert (again.seed != setup.seed, table.last["ended"], len(saved())) == (True, None, 2)


def test_the_menu_seats_the_last_people_again_or_at_another_game():
    save("treachery-hill", players=FOUR, day_minutes=7.0)
    table = AtTheMenu()
    table.play("play again, same people")
    assert (table.session.seats, table.session.play.now.state.setup.choices["day_minutes"]) == (FOUR, 7)
    table.play("back to the menu", "Phasmagraph with the same people", "you be the Medium", "you deal")
    assert (table.last["game"], table.session.seats) == ("phasmagraph", FOUR)


def test_in_the_middle_of_a_game(home):
    save("phasmagraph")
    table = AtTheMenu()
    table.play(*BEGUN)
    table.play("what games do I have")
    assert ("You have two saved games" in table.text, table.last["game"]) == (True, "murderous-ghosts")
    table.play("export Phasmagraph")
    assert (home / "exports" / "phasmagraph-1.md").exists()
    assert not table.say("play again, same people")["accepted"]
    table.play("no", "delete this game")
    assert "Anna, and Tom" in table.text
    assert table.play("no")["state"]["name"] == "Sam"
    assert not table.say("resume Treachery Hill")["accepted"]
    assert table.play("resume Phasmagraph")["game"] == "phasmagraph"
    table.play("delete this game", "yes")
    assert saved() == ["murderous-ghosts-2"]


def test_a_seat_needs_the_table_to_start_again():
    table = AtTheMenu()
    table.play(*BEGUN)
    table.say({"say": "play again, same people", "seat": "Tom"})
    assert (table.ids, len(saved())) == (["session.asks-the-table"], 1)
    table.play("yes")
    assert len(saved()) == 2


def test_the_menu_takes_json_and_a_manner_and_answers_each_line_once():
    lines = [*BEGUN, "stop the game", "yes", "{", "back to the menu"]
    answers = json_of(companion("--json", "--manner", "push", "--seed", "1", given="\n".join(lines) + "\n"))
    assert [answer["game"] for answer in answers] == ["menu"] * 4 + ["murderous-ghosts"] * 5 + ["menu"]
    assert [bool(answer["moves"]) for answer in answers] == [not answer["ended"] for answer in answers]
    assert UserData().saves.games()[0].manner == "push"


def test_a_typed_ending_can_be_undone_and_the_end_of_input_still_closes():
    said = "my name is Sam\nstop the game\nyes\nundo\nstop the game\nyes\nplay again\n"
    told = companion("play", "murderous-ghosts", "--typed", given=said).stdout
    assert (told.count("When you are ready"), "The same again." in told, len(saved())) == (2, True, 2)


def test_the_command_line_asks_deletes_and_restores_but_spares_a_game_in_play(monkeypatch):
    def run(*arguments, reply=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(reply))
        args = build_parser().parse_args(["saves", *arguments, "murderous-ghosts-1"])
        getattr(saves, args.run.removeprefix("saves."))(args)
        return saved()

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([COMPANION, "play", "murderous-ghosts", "--json"], **pipes) as playing:
        playing.stdout.readline()
        with pytest.raises(CompanionError, match="open in another companion"):
            run("delete", "--yes")
        playing.kill()
    with pytest.raises(CompanionError, match="Nothing is deleted"):
        run("delete")
    assert (run("delete", reply="yes\n"), run("restore")) == ([], ["murderous-ghosts-1"])
