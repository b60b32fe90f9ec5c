"""A puzzle's answer, however it is put."""

import pytest

from companion.games.treachery_hill.guessing import is_a_guess, is_hedged, is_right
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
        ("burial", "Oh wait, our answer is Thursday", "right"),
        ("burial", "Thursday?", "right"),
        ("burial", "I reckon he must have died on the Thursday", "right"),
        ("burial", "Is it Friday?", "wrong"),
        ("toasts", "Ten clinks", "right"),
        ("toasts", "ten", "right"),
        ("funerals", "Priest first, then the doctor, so the answer's the doctor", "right"),
        ("funerals", "The doctor. The priest was first, so the judge is third", "right"),
        ("funerals", "The doctor went first, so it must be the judge", "wrong"),
        ("toasts", "Four plus three plus two plus one makes ten", "right"),
        ("mould", "it's the eleventh night", "right"),
        ("toasts", "it's twenty", "wrong"),
        ("name", "Oh! It's a name!", "right"),
        ("initials", "the knife", "right"),
        ("shadow", "I think it's a puddle", "wrong"),
    ],
)
def test_an_answer_in_any_form(at, id, words, verdict):
    table = at(id)
    table.play(words)
    assert f"puzzle.{verdict}" in table.ids


@pytest.mark.parametrize(
    "words", ["this is a hard one", "can we have one more clue?", "ugh", "how many guesses do we get?"]
)
def test_other_talk_is_no_answer(at, words):
    table = at("coffin")
    table.say(words)
    assert not {"puzzle.right", "puzzle.wrong"} & set(table.ids)
    assert not is_a_guess(table.book.puzzles["coffin"], words)


def test_every_sound_in_a_puzzle_comes_with_words_for_those_who_read():
    asks = (text for puzzle in Castle().book.puzzles.values() for text in puzzle.ask.say)
    captions = [part.text for text in asks for part in directed(text) if part.sound]
    assert min(len(caption.split()) for caption in captions) > 3


@pytest.mark.parametrize("words", ["priest, doctor, judge", "priest, judge, widow"])
def test_working_with_no_conclusion_is_asked_about(words):
    assert is_hedged(Castle().book.puzzles["funerals"], words)


def test_an_answer_that_is_taken_back_in_the_same_breath_does_not_count():
    puzzles = Castle().book.puzzles.values()
    for puzzle in (puzzle for puzzle in puzzles if puzzle.rivals):
        right, wrong = puzzle.answers[0], puzzle.rivals[0]
        assert is_right(puzzle, f"{wrong}. No wait, {right}")
        assert not is_right(puzzle, f"{right}, I mean {wrong}")
        assert not is_hedged(puzzle, f"{right}, I mean {wrong}")
