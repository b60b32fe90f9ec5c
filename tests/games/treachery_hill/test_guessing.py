"""Comparing a guess with a puzzle's answers."""

import pytest

from companion.app.catalogue import open_game
from companion.games.treachery_hill import guessing
from tests.games.treachery_hill.tables import Castle

GAME = open_game("treachery-hill")


@pytest.fixture
def at(monkeypatch):
    def puzzle(id):
        table = Castle.by_day()
        dealt = table.inner.castle.places[table.state["doors"][0]].puzzle
        monkeypatch.setitem(table.book.puzzles, dealt, table.book.puzzles[id])
        table.at_a_puzzle()
        return table

    return puzzle


@pytest.mark.parametrize(
    ("id", "words", "verdict"),
    [
        ("burial", "We think it's Thursday", "right"),
        ("burial", "Thursday?", "right"),
        ("burial", "Is it Friday?", "wrong"),
        ("toasts", "our answer is ten clinks", "right"),
        ("toasts", "ten", "right"),
        ("mould", "our answer is the eleventh night", "right"),
        ("toasts", "it's twenty", "wrong"),
        ("initials", "the knife", "right"),
        ("shadow", "our answer is a puddle", "wrong"),
    ],
)
def test_an_answer_in_any_form(at, id, words, verdict):
    table = at(id)
    table.play(words)
    assert f"puzzle.{verdict}" in table.ids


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


@pytest.mark.parametrize("words", ["priest, doctor, judge", "priest, judge, widow", "the doctor or a candle"])
def test_several_guesses_at_once_are_asked_about(words):
    assert guessing.is_hedged(Castle().book.puzzles["funerals"], words)
