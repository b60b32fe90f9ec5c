import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.games.castle_players import TEMPERS, PlausibleTable, Table, escape_day
from companion.app.catalogue import open_game, rulebook_folder
from companion.app.cli.check import faults_in
from companion.games import treachery_hill
from companion.games.treachery_hill import guessing
from tests.treachery_hill.tables import FIVE, Castle

GAME = open_game("treachery-hill")


def test_the_rulebook_is_big_enough_and_has_no_faults():
    book = GAME.book
    assert min(len(book.rooms), len(book.puzzles)) >= 20
    assert len({puzzle.kind for puzzle in book.puzzles.values()}) >= 5
    assert len(book.hazards) >= 25
    assert min(len(book.purposes), len(book.ways)) >= 3
    assert faults_in(rulebook_folder("treachery-hill")) == []


def test_every_line_that_the_rules_name_is_in_the_book():
    trees = (ast.parse(path.read_text()) for path in Path(treachery_hill.__file__).parent.glob("*.py"))
    texts = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    named = {text for text in texts if isinstance(text, str) and re.fullmatch(r"[a-z-]+(\.[a-z-]+)+", text)}
    assert {id for id in named - GAME.book.lines.keys() if not id.endswith(".yaml")} == set()


@pytest.mark.parametrize("guests", range(4, 11))
def test_every_castle_can_be_escaped_in_two_to_four_days(guests):
    assert {escape_day(GAME, guests, seed) for seed in range(6)} <= {2, 3, 4}


def test_each_game_deals_a_different_castle():
    assert len({tuple(Table(GAME, 5, seed).state.castle.places) for seed in range(30)}) == 30


@pytest.mark.long
@pytest.mark.parametrize("guests", [5, 6, 7])
def test_each_side_wins_its_share(guests):
    ends = Counter(PlausibleTable(GAME, guests, seed, t).play().ended for t in TEMPERS.values() for seed in range(100))
    assert 0.3 <= ends["killer-wins"] / ends.total() <= 0.7
    assert ends["escaped"]


def test_a_failed_passage_stays_barred_and_guests_can_split_up():
    table = Castle.by_day()
    room, name = table.state["doors"][0], GAME.book.rooms[table.state["doors"][0]].names[0]
    table.play(f"Tom and Anna go to the {name}", "I rolled a one")
    assert room in table.state["doors"]
    table.play(f"Anna and Tom go to the {name}", "pay")
    assert [who for who, guest in table.state["guests"].items() if guest["room"] == room] == ["Tom", "Anna"]
    table.play(f"Mara examines the {GAME.book.rooms[room].lock[0]}")
    assert "go.comes" in table.ids
    later = next(id for id, place in table.inner.castle.places.items() if place.day == 2)
    table.refused(f"we go to the {GAME.book.rooms[later].names[0]}", "refuse.no-door")


def test_arguing_is_never_answering_and_hints_are_graded():
    table = Castle.by_day(manner="table")
    puzzle = table.at_a_puzzle()
    for talk in (f"maybe the answer is {puzzle.answers[0]}", f"is it {puzzle.answers[0]}?", puzzle.answers[0]):
        assert table.say(talk)["cues"] == []
    hints = [table.play("give us a hint")["cues"][0]["id"][-1] for _ in range(4)]
    assert hints == ["1", "2", "3", "3"]
    table.refused("our answer is a teapot or a spoon", "refuse.hedged")
    assert table.play("our answer is a teapot")["state"]["challenge"] is None
    assert table.play("our answer is a spoon")["state"]["challenge"]["kind"] == "snare"
    table.get_through()
    table.play(f"our answer is, well, it must be {puzzle.answers[0]}")
    assert sum(table.state["parts"].values()) == 1


@pytest.mark.parametrize(
    ("puzzle", "words", "right"),
    [
        ("shadow", "you're our shadows", True),
        ("shadow", "a dog", False),
        ("poisoner", "the cook did it, because the butler and the maid agree", True),
        ("poisoner", "the maid, and the cook is honest", False),
        ("caskets", "the silver one", True),
        ("coffin", "twenty one", False),
        ("coffin", "£1", True),
        ("mould", "night number 11", True),
        ("mould", "the 11th night", True),
        ("toasts", "nine ten eleven", False),
        ("initials", "K-N-I-F-E", True),
        ("icicle", "a dagger made of ice", True),
        ("icicle", "a nice knife", False),
    ],
)
def test_answers_in_peoples_own_words(puzzle, words, right):
    assert guessing.is_right(GAME.book.puzzles[puzzle], words) == right


@pytest.mark.long
def test_all_the_living_escape_together_and_not_on_the_first_day():
    table = Castle.by_day(seed=3)
    while max(table.state["parts"].values()) < table.state["parts_needed"]:
        table.refused("we escape", "refuse.not-ready")
        if table.state["doors"]:
            table.play(f"our answer is {table.at_a_puzzle().answers[0]}")
            table.get_through()
        else:
            role = "n " * (table.inner.killer is None)
            table.night(**dict.fromkeys(FIVE, f"{role}r 1") | ({"Tom": "y r 1"} if role else {}))
    table.play("we escape", "I rolled a one")
    assert (table.state["day"], table.last["ended"]) == (3, None)
    table.get_through()
    assert (table.last["ended"], table.living) == ("escaped", list(FIVE[1:]))


def test_the_spotlight_goes_to_those_who_have_not_acted():
    table, asked = Castle.by_day(), set()
    for _ in range(4):
        table.play("Mara tries something risky", "I rolled a five")
        asked |= {name for name in FIVE if name in table.last["cues"][-1]["text"]}
    assert asked == set(FIVE) - {"Mara"}


def test_the_x_card_drops_a_hazard_at_no_cost_and_changes_a_puzzle():
    table = Castle.by_day("Mara forces the door", "Tom hinders", "X card")
    assert (table.strains, table.state["challenge"]) == ({}, None)
    assert table.state["guests"]["Mara"]["room"] != "hall"
    first = table.play("read the puzzle")["cues"]
    table.play("X card", "read the puzzle")
    assert not {cue["id"] for cue in first if cue["id"].endswith(".ask")} & set(table.ids)
    assert any(id.endswith(".ask") for id in table.ids)


def test_what_is_ruled_out_or_struck_is_not_dealt():
    for seed in range(5):
        castle = Castle(seed=seed, without=GAME.about.themes, struck=("puzzle.echo.ask",)).inner.castle
        for place in castle.places.values():
            assert GAME.book.hazards[place.hazard].tags == GAME.book.hazards[place.snare].tags == ()
            assert place.puzzle != "echo"
