"""Comparing a guess with a puzzle's answers."""

from collections.abc import Sequence
from itertools import groupby

import jellyfish

from companion.games.treachery_hill.book import Puzzle
from companion.kit.text.english import ONES, TEENS, TENS
from companion.kit.text.numbers import NUMBER_WORDS
from companion.kit.text.words import words_of

_SHORTEST_ALIKE = 5


def is_right(puzzle: Puzzle, guess: str) -> bool:
    """Return whether the guess holds one of the answers, before any of its rivals."""
    said = _tokens(guess)
    right, wrong = _first(said, puzzle.answers), _first(said, _rivals(puzzle, said))
    return right < len(said) and right <= wrong


def is_hedged(puzzle: Puzzle, guess: str) -> bool:
    """Return whether the guess is several, as "a clock or a candle" and "priest, doctor, judge" are."""
    each = [" ".join(words) for between, words in groupby(words_of(guess), "or".__eq__) if not between]
    if len(each) > 1:
        return not all(is_right(puzzle, one) for one in each)
    said = _tokens(guess)
    likely = (puzzle.answers, *([rival] for rival in set(_rivals(puzzle, said))))
    return sum(_first(said, one) < len(said) for one in likely) > 1 and not is_right(puzzle, guess)


def _rivals(puzzle: Puzzle, said: Sequence[str]) -> list[str]:
    """Return the puzzle's wrong answers. If its answer is a number, every other number said is one of them."""
    counts = any(answer.isdigit() for answer in puzzle.answers)
    return [*puzzle.rivals, *(word for word in said if counts and word.isdigit() and word not in puzzle.answers)]


def _tokens(text: str) -> list[str]:
    """Return the words of `text`, with numbers as digits, whether they were spoken or typed."""
    tokens: list[str] = []
    after_tens = False
    for word in words_of(text):
        if after_tens and word in ONES[1:]:
            tokens[-1] = str(int(tokens[-1]) + NUMBER_WORDS[word])
        else:
            tokens.append(str(NUMBER_WORDS[word]) if word in (*ONES, *TEENS, *TENS) else word)
        after_tens = word in TENS
    return tokens


def _first(said: Sequence[str], phrases: Sequence[str]) -> int:
    """Return where the earliest of the phrases begins, or a place past the end."""
    wanted = [_tokens(phrase) for phrase in phrases]
    for at in range(len(said)):
        for phrase in wanted:
            if at + len(phrase) <= len(said) and all(map(_same, said[at:], phrase)):
                return at
    return len(said)


def _same(said: str, word: str) -> bool:
    """Return whether what was said is the word, its plural, or a near spelling that sounds the same."""
    if said in (word, f"{word}s", f"{word}es"):
        return True
    if min(len(said), len(word)) < _SHORTEST_ALIKE:
        return False
    return jellyfish.metaphone(said) == jellyfish.metaphone(word) and jellyfish.levenshtein_distance(said, word) <= 1
