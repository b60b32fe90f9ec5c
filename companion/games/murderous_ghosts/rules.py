"""The rules of Murderous Ghosts. Which entry leads to which is in the rulebook's `entries.yaml`.

- The explorer's entries have even numbers, and the MC's odd. Each role keeps its own place.
- A draw adds one card to the explorer's hand, whose total decides the result. A bust throws the hand away, and so may
  the explorer before any draw.
- The MC starts with one card face down, and takes another whenever the explorer gains ground. From the fourth on, the
  hand is turned up and its suits may end the game. The seventh card always does.
- The cards are never rigged, and the discards are never looked through.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from companion.games.murderous_ghosts.state import FREE_DRAW, IMPORTED_DRAW, Result, State
from companion.kit.cards import RANKS, rank_of, suit_of

Verdict = Literal["escape", "soon", "perhaps", "lost"]

RESULTS: tuple[Result, ...] = ("best", "middling", "bust")
VERDICTS: tuple[Verdict, ...] = ("escape", "soon", "perhaps", "lost")
LEAST_MIDDLING, LEAST_BEST, MOST_BEST = 6, 13, 20
TURN_UP_AT, MOST_MC_CARDS = 4, 7
ENOUGH_CLUES = 2
"""With this many clues, the explorer may try to lay the ghost to rest."""

# These are the entries that the code has to know by number.
NEW_ROOM, GHOST_AT_WORK, SET_RIGHT, AT_REST, GAIN_GROUND, STOP = 5, 7, 41, 43, 45, 48
MOTIVE_ENTRIES = range(18, 29, 2)
CRISES = (34, 40)

_VALUES = {rank: min(place, 11) for place, rank in enumerate(RANKS, 1)}


def total_of(hand: Sequence[str]) -> int:
    """Return a hand's total. An ace is 1, and every court card 11."""
    return sum(_VALUES[rank_of(card)] for card in hand)


def result_of(total: int) -> Result:
    if not LEAST_MIDDLING <= total <= MOST_BEST:
        return "bust"
    return "best" if total >= LEAST_BEST else "middling"


def is_free_draw(state: State) -> bool:
    """Return whether the draw that is due counts as best whatever the card: the game's first, if it is at a motive."""
    if state.result is not None:
        return False
    if state.at == IMPORTED_DRAW:
        return FREE_DRAW in state.marks
    return state.at == "motive" and state.entry in MOTIVE_ENTRIES


def odds(total: int) -> Counter[Result]:
    """Return how many of the thirteen ranks give each result when added to this total. It assumes a full deck."""
    return Counter(result_of(total + value) for value in _VALUES.values())


def is_worth_keeping(total: int) -> bool:
    """Return whether a hand is as safe to draw to as an empty one, give or take one rank."""
    return odds(total)["bust"] <= odds(0)["bust"] + 1


def clues_counted(state: State) -> int:
    """Return the clues that count toward a remedy. Only one may be a deduction, so a draw at 16 is still paid."""
    return state.clues + bool(state.deduced)


def clues_known(state: State) -> list[int]:
    """Return the numbers of the clues that can be summed up, whether they were shown or deduced."""
    return sorted({*range(1, state.clues + 1), *state.deduced} - {*state.struck_clues})


def suits_in(cards: Sequence[str]) -> int:
    return len({suit_of(card) for card in cards})


def read_suits(cards: Sequence[str]) -> Verdict:
    """Return what the MC's hand means for the explorer, once it is turned up."""
    suits = suits_in(cards)
    if len(cards) >= MOST_MC_CARDS:
        return "escape" if suits >= 3 else "lost"
    verdicts: dict[int, Verdict] = {4: "escape", 3: "soon", 2: "perhaps", 1: "lost"}
    return verdicts[suits]


def is_mc_entry(number: int) -> bool:
    return number % 2 == 1


def back_without_bookmark(state: State) -> int:
    """Return the MC's entry that Back leads to after a jump, which leaves no bookmark."""
    return GHOST_AT_WORK if state.ghost_here else NEW_ROOM


def closed_after(closed: Sequence[str], picked: str, choices: int) -> list[str]:
    """Return the options that are closed after a pick. When all have been used, all but the last open again."""
    return [picked] if len(closed) + 1 >= choices else [*closed, picked]


def least_met(ids: Sequence[str], met: Sequence[str]) -> list[str]:
    """Return the hauntings or rooms that a table has never met, or else the half that come first in `met`."""
    known = [id for id in met if id in ids]
    return [id for id in ids if id not in known] or known[: (len(known) + 1) // 2]
