"""The players' names."""

from collections.abc import Sequence

from companion.core.cues import TABLE
from companion.core.game import Mode

MOST_LETTERS = 30


def fault_in(names: Sequence[str], mode: Mode) -> str | None:
    """Why these players cannot sit down to this mode, if they cannot."""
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
