"""The numbers of the game. A card that gives None is redrawn."""

from collections.abc import Iterable, Sequence
from typing import Literal

from companion.kit.cards import DECK, RANKS, rank_of, suit_of

Tone = Literal["bright", "dark"]

PHASES = ("move-in", "haunting", "entrapment", "finale")
PHASE_SUITS = "CDHS"
KING_OF_SPADES = "KS"
MOST_PEOPLE = 3
SEGMENTS = 10
MEMORIES = 4
MEMORY_HOLDS = 4
CONVICTIONS = (-3, -2, -1, 1, 2, 3)
FADES_ON = 6
MOST_TENSION = 10

_PIPS = {rank: pips for pips, rank in enumerate(RANKS, 1)}


def pips(card: str) -> int:
    return _PIPS[rank_of(card)]


def colour(card: str) -> str:
    return "red" if suit_of(card) in "HD" else "black"


def c4(card: str) -> int | None:
    return (pips(card) + 1) // 3 or None


def c6(card: str) -> int | None:
    return pips(card) // 2 or None


def c10(card: str) -> int | None:
    return pips(card) if pips(card) <= 10 else None


def tone_number(card: str) -> int:
    """As c6, with the ace high, so that no card is redrawn."""
    return c6(card) or 6


def tone(number: int) -> Tone:
    return "bright" if number <= 3 else "dark"


def conviction(number: int) -> int:
    return CONVICTIONS[number - 1]


def segments_filled(likelihood: int, filled: int) -> int:
    return min(likelihood, SEGMENTS - filled)


def segment_at(sizes: Sequence[int], number: int) -> int:
    """Which reaction a c10 lands on."""
    return [place for place, size in enumerate(sizes) for _ in range(size)][number - 1]


def manifests(convictions: Iterable[int]) -> bool:
    return sum(convictions) > 0


def pile(phase: int) -> list[str]:
    return [card for card in DECK if suit_of(card) == PHASE_SUITS[phase]]


def side_cards(phase: int | None) -> list[str]:
    """Before the deck is split, any card will do."""
    return [card for card in DECK if phase is None or suit_of(card) != PHASE_SUITS[phase]]


def era_after(last: int | None, card: str, eras: int) -> int:
    """A first family comes early, and each later one up to three eras on. After the last, time starts over."""
    if last is None or last == eras - 1:
        return min(pips(card) // 2, eras - 1)
    return min(last + 1 + pips(card) // 5, eras - 1)
