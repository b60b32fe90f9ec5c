"""Comparing a guess with a puzzle's answers."""

import pytest

from companion.games.treachery_hill.guessing import is_hedged
from companion.rulebook.direction import directed
from tests.treachery_hill.tables import Castle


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


def test_every_sound_in_a_puzzle_comes_with_words_for_those_who_read():
    asks = (text for puzzle in Castle().book.puzzles.values() for text in puzzle.ask.say)
    captions = [part.text for text in asks for part in directed(text) if part.sound]
    assert min(len(caption.split()) for caption in captions) > 3


@pytest.mark.parametrize("words", ["priest, doctor, judge", "priest, judge, widow", "the doctor or a candle"])
def test_several_guesses_at_once_are_asked_about(words):
    assert is_hedged(Castle().book.puzzles["funerals"], words)
