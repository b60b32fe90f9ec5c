"""The players: which names can sit down together, and whom a move is about."""

from collections.abc import Collection, Sequence

from companion.core.cues import TABLE
from companion.core.game import Mode
from companion.core.moves import Move

MOST_LETTERS = 30


def fault_in(names: Sequence[str], mode: Mode) -> str | None:
    """Return why these players cannot sit down to this mode, or None if they can."""
    if not len(mode.seats) <= len(names) <= mode.most:
        return f"This way of playing takes {len(mode.seats)} to {mode.most} players, and I was given {len(names)}."
    for name in names:
        if not any(map(str.isalpha, name)) or len(name) > MOST_LETTERS or not name.isprintable():
            return f"A player's name needs a letter in it, and {MOST_LETTERS} characters at most."
        if name.casefold() == TABLE:
            return f"A player cannot be called {name}, which means everyone; choose another name."
        if [other.casefold() for other in names].count(name.casefold()) > 1:
            return f"Two players are called {name}; give one of them another name."
    return None


def player_in(move: Move, slot: str = "seat") -> str | None:
    """Return the player that the sentence names, or else the seat that it came from, if it came from one."""
    return str(move.slots.get(slot, "")) or move.seat


def voice_among(move: Move, able: Collection[str]) -> str | None:
    """Return the player whose voice made a move that names nobody, if that is one of those who can make it."""
    return move.player if move.player in able and player_in(move) is None else None
