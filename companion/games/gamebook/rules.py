"""Which ways are open, and when a reading is over.

An entry with no working link is the end. Conditions read the sheet, the entries visited, and the last roll or card.
"""

from collections.abc import Iterable

from companion.games.gamebook.state import State
from companion.kit.cards import RANKS, SUITS, rank_of, suit_of
from companion.rulebook.gamebook.book_file import BookFile, Choice
from companion.rulebook.gamebook.sheet_phrases import Condition, condition_of

LONG_READING = 1000
"""Turns after which closing the book is on offer, since a maze may have an ending that wandering never finds."""
MOST_SCORE = 9999
COLOURS = {"S": "black", "C": "black", "H": "red", "D": "red"}
CARD_WORDS = frozenset({*RANKS.values(), *SUITS.values(), *COLOURS.values()})


def is_over(book: BookFile, state: State) -> bool:
    return state.closed or not book.links[state.entry]


def open_ways(book: BookFile, state: State, ways: Iterable[Choice]) -> list[Choice]:
    return [way for way in ways if book.find(way.to) and all(holds(book, state, phrase) for phrase in way.when)]


def is_stuck(book: BookFile, state: State) -> bool:
    entry = book.entries[state.entry]
    return state.entry in book.endless or not open_ways(book, state, entry.outcomes[-1:] or entry.choices)


def holds(book: BookFile, state: State, phrase: str) -> bool:
    condition = condition_of(phrase)
    return _is_so(book, state, condition) != condition.negated


def _is_so(book: BookFile, state: State, condition: Condition) -> bool:
    _, subject, test, value = condition
    if test == "has":
        return subject in state.things
    if test == "visited":
        return book.find(subject) in state.visits
    if subject == "card" and test == "is" and value in CARD_WORDS:
        card = state.card
        return card is not None and value in (RANKS[rank_of(card)], SUITS[suit_of(card)], COLOURS[suit_of(card)])
    one, other = _amount(state, subject), _amount(state, value)
    return {"at least": one >= other, "at most": one <= other, "is": one == other}[test]


def _amount(state: State, name: str) -> int:
    """Return the value of a number, score, roll or card. An ace is 1, a king 13, and what has none yet is 0."""
    if name.isdecimal():
        return int(name)
    if name == "roll":
        return state.roll or 0
    if name == "card":
        return list(RANKS).index(rank_of(state.card)) + 1 if state.card else 0
    return list(RANKS.values()).index(name) + 1 if name in RANKS.values() else state.scores.get(name, 0)
