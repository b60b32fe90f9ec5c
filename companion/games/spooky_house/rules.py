"""The rules of the game, as functions of cards and numbers. `grid.py` has those of the basement.

- A family plays four phases, each with one suit as its pile. A phase deals hands until its pile is used up.
- Each card of a hand is an experience. At the king of spades the family succumbs, and joins the Ledger of haunts.
- Everybody has a wheel of ten segments, and four memories of up to four experiences. Haunts keep both.
- After a hand, those who are involved react. Convictions that add up to more than zero make a haunting manifest.
- Every other draw is a side draw: it comes from another pile and goes back. A card that reads as None is redrawn.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from companion.kit.cards import DECK, RANKS, SUITS, rank_of, suit_of

Tone = Literal["bright", "dark"]

PHASES = ("move-in", "haunting", "entrapment", "finale")
FINALE = len(PHASES) - 1
PHASE_SUITS = "CDHS"
KING_OF_SPADES = "KS"
MOST_PEOPLE = 3
SEGMENTS = 10
MEMORIES = 4
MEMORY_HOLDS = 4
CONVICTIONS = (-3, -2, -1, 1, 2, 3)
FADES_ON = 6
MOST_TENSION = 10
HAUNT_ODDS = (50, 70, 85, 100)
"""The percentage of each phase's hands in which a haunt is involved, when the companion chooses who is."""

_PIPS = {rank: pips for pips, rank in enumerate(RANKS, 1)}


def pips(card: str) -> int:
    """Return a card's rank as a number, from 1 for an ace to 13 for a king."""
    return _PIPS[rank_of(card)]


def colour(card: str) -> Literal["red", "black"]:
    return "red" if suit_of(card) in "HD" else "black"


def c4(card: str) -> int | None:
    """Read a card as a four-sided die: 2-4, 5-7, 8-10 and jack to king. An ace is redrawn."""
    return (pips(card) + 1) // 3 or None


def c6(card: str) -> int | None:
    """Read a card as a six-sided die: half its rank, rounded down. An ace is redrawn."""
    return pips(card) // 2 or None


def c10(card: str) -> int | None:
    """Read a card as a ten-sided die. A court card is redrawn."""
    return pips(card) if pips(card) <= 10 else None


def tone_number(card: str) -> int:
    """Read a card as `c6` does, but with the ace high, so that no card is redrawn."""
    return c6(card) or 6


def tone(number: int) -> Tone:
    return "bright" if number <= 3 else "dark"


def conviction(number: int) -> int:
    return CONVICTIONS[number - 1]


def segments_filled(likelihood: int, filled: int) -> int:
    """Return how many segments a new reaction takes, on a wheel that has this many filled already."""
    return min(likelihood, SEGMENTS - filled)


def segment_at(sizes: Sequence[int], number: int) -> int:
    """Return the index of the reaction that a c10 lands on, given how many segments each has."""
    return [index for index, size in enumerate(sizes) for _ in range(size)][number - 1]


def manifests(convictions: Iterable[int]) -> bool:
    return sum(convictions) > 0


def tension_after(tension: int, convictions: Iterable[int]) -> int:
    """Return the tension after a hand: one more if a haunting manifests, and otherwise one less."""
    return min(tension + 1, MOST_TENSION) if manifests(convictions) else max(tension - 1, 0)


def suit_name(phase: int) -> str:
    return SUITS[PHASE_SUITS[phase]]


def pile(phase: int) -> list[str]:
    return [card for card in DECK if suit_of(card) == PHASE_SUITS[phase]]


def side_cards(phase: int | None) -> list[str]:
    """Return the cards that a side draw may give. Before the deck is split, that is all of them."""
    return [card for card in DECK if phase is None or suit_of(card) != PHASE_SUITS[phase]]


def family_succumbs(card: str) -> bool:
    """Return whether this card ends the family's story."""
    return card == KING_OF_SPADES


def up_to_the_king(cards: Sequence[str]) -> Sequence[str]:
    """Return those of several cards that are played. Any that follow the king of spades are dropped."""
    return cards[: cards.index(KING_OF_SPADES) + 1] if KING_OF_SPADES in cards else cards


def era_after(last: int | None, card: str, eras: int) -> int:
    """Return a new family's era. The first is early, each later one is up to three on, and then time starts over."""
    if last is None or last == eras - 1:
        return min(pips(card) // 2, eras - 1)
    return min(last + 1 + pips(card) // 5, eras - 1)
