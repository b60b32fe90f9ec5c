"""An answer's slots, as an offer that the rules can judge."""

from companion.core.moves import Move
from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.rules import COLOURS, Foul
from companion.games.phasmagraph.spelling import tokens_of, word_in
from companion.games.phasmagraph.state import Offer
from companion.kit.cards import RANKS, UNKNOWN
from companion.kit.text.words import stem, stems_in

ADDED, INSTEAD, SPELLED_OUT = "add", "instead", "spelled out"
"""The values of the slot `how`."""
CARD_SLOTS = ("card", "second", "third", "fourth")
_MOST_OTHERS = 4


def card_in(move: Move, slot: str) -> str:
    """Return the card in a slot that may hold only a rank."""
    named = str(move.slots[slot])
    return named + UNKNOWN * (named in RANKS)


def offer_in(move: Move, book: Book) -> Offer:
    """Return what the move offers. One that names no card, colour or word turns a card over. Raises `Foul`."""
    slots = move.slots
    cards = tuple(card_in(move, slot) for slot in CARD_SLOTS if slot in slots) or _twins(move)
    colour = COLOURS.get(str(slots.get("colour")))
    words, spelled = word_in(str(slots["words"]), book.vocabulary) if "words" in slots else ((), False)
    others = _others(str(slots["other"]), book) if "other" in slots else ()
    if others and (not words or " " in words[0] or len(others) > _MOST_OTHERS):
        raise Foul("bad-pair")
    return Offer(
        move.seat or str(slots.get("seat", "")) or None,
        cards,
        colour,
        words[:1] if others else words,
        others,
        spelled=spelled or slots.get("how") == SPELLED_OUT,
        secret=move.seat is not None,
        turned=not (cards or colour or words or "kept" in slots),
    )


def _twins(move: Move) -> tuple[str, ...]:
    """Return the cards of "two threes"."""
    named = stems_in(*str(move.slots.get("twins", "")).split()[-1:])
    return next(((rank + UNKNOWN,) * 2 for rank, name in RANKS.items() if stem(name) in named), ())


def _others(text: str, book: Book) -> tuple[str, ...]:
    """Return the opposite of a word, or the rest of its set."""
    tokens = tokens_of(text)
    return tuple(dict.fromkeys([token for token in tokens if token not in book.questions.slight] or tokens[-1:]))
