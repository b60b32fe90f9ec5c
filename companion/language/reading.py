"""What an utterance was taken to mean, and how surely."""

from dataclasses import dataclass
from enum import IntEnum

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.kit.cards import DECK

CALL = Option(Move("call"), Phrasing("call"), Standing.ALWAYS, query=True)
"""The companion's name, with nothing after it that makes sense."""


class Fit(IntEnum):
    EXACT = 0
    ALIKE = 1
    """One word only sounded like the template's."""
    FREE = 2
    """The template took the player's own words."""
    PARAPHRASE = 3


@dataclass(frozen=True)
class Reading:
    move: Move
    option: Option
    fit: Fit = Fit.EXACT
    words: tuple[str, ...] = ()
    """The template's own words, as far as it was a template."""
    distinctive: bool = False
    """Nobody would say this to a friend at the table."""
    aside: bool = False
    """It counts only when said to the companion."""
    named: bool = False
    """The companion's name came with it."""
    corrects: bool = False
    """It replaces the last move."""
    doubtful: bool = False
    guessed: bool = False
    """It is likely enough to act on, but worth saying back."""
    besides: tuple[str, str] = ("", "")
    """What else was said, before it and after."""
    rival: "Reading | None" = None
    """What else it could as well have been."""

    @property
    def by_chance(self) -> bool:
        """It names a card or a die."""
        return any(name in ("card", "number") or value in DECK for name, value in self.move.slots.items())


Signs = dict[str, float]


@dataclass(frozen=True)
class Candidate:
    """One thing that a sentence in other words might mean, with the signs for and against it."""

    reading: Reading | None
    """None stands for "it means nothing that can be done"."""
    signs: Signs
    span: range = range(0)
    """The clauses that it accounts for."""
