"""The rulebook, and the castles that are dealt from it."""

import ast
import re
from pathlib import Path

from benchmarks.games.castle_players import Table
from companion.app.catalogue import open_game, rulebook_folder
from companion.app.cli.check import faults_in
from companion.games import treachery_hill
from companion.rulebook.direction import directed
from tests.games.treachery_hill.tables import (
    Castle,
)

GAME = open_game("treachery-hill")


def test_the_rulebook_is_big_enough_and_has_no_faults():
    book = GAME.book
    assert min(len(book.rooms), len(book.puzzles)) >= 20
    assert len({puzzle.kind for puzzle in book.puzzles.values()}) >= 5
    assert len(book.hazards) >= 25
    assert min(len(book.purposes), len(book.ways)) >= 3
    assert faults_in(rulebook_folder("treachery-hill")) == []


def test_every_line_that_the_rules_name_is_in_the_book():
    trees = (ast.parse(path.read_text()) for path in Path(treachery_hill.__file__).parent.rglob("*.py"))
    texts = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    named = {text for text in texts if isinstance(text, str) and re.fullmatch(r"[a-z-]+(\.[a-z-]+)+", text)}
    assert {id for id in named - GAME.book.lines.keys() if not id.endswith(".yaml")} == set()


def test_every_sound_in_a_puzzle_comes_with_words_for_those_who_read():
    asks = (text for puzzle in Castle().book.puzzles.values() for text in puzzle.ask.say)
    captions = [part.text for text in asks for part in directed(text) if part.sound]
    assert min(len(caption.split()) for caption in captions) > 3


def test_each_game_deals_a_different_castle():
    assert len({tuple(Table(GAME, 5, seed).state.castle.places) for seed in range(30)}) == 30


def test_what_is_ruled_out_or_struck_is_not_dealt():
    for seed in range(5):
        castle = Castle(seed=seed, without=GAME.about.themes, struck=("puzzle.echo.ask",)).inner.castle
        for place in castle.places.values():
            assert GAME.book.hazards[place.hazard].tags == GAME.book.hazards[place.snare].tags == ()
            assert place.puzzle != "echo"
