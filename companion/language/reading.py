"""What an utterance was taken to mean, and how surely."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from companion.core.moves import Move, Option, Phrasing, Standing, Value

CALL = Option(Move("call"), Phrasing("call"), Standing.ALWAYS, query=True)
"""The companion's name, said alone."""

PLAIN_EVIDENCE = 3.0
"""With this much `Reading.evidence`, a set phrase is taken in company even after a lull."""


class Fit(IntEnum):
    """How the words were matched to an option, from the strictest way to the loosest."""

    EXACT = 0
    ALIKE = 1
    """One word only sounded like the template's."""
    FREE = 2
    """It takes the player's own words."""
    PARAPHRASE = 3


@dataclass(frozen=True)
class Reading:
    """One interpretation of some words: the move, the option that it belongs to, and how sure that is."""

    move: Move
    option: Option
    fit: Fit = Fit.EXACT
    words: tuple[str, ...] = ()
    """The template's own words, or all that were said if it fitted none."""
    evidence: float = 0.0
    """How far its fitting a template shows that it was meant for the companion, as `addressing` counts evidence."""
    aside: bool = False
    """People also say it to each other."""
    named: bool = False
    """The companion's name came with it."""
    corrects: bool = False
    """It replaces the last move."""
    doubtful: bool = False
    guessed: bool = False
    """It is likely enough to act on, but worth saying back."""
    probability: float = 1.0
    """That this is what the words mean. A template is always sure."""
    rival: "Reading | None" = None
    """What else it could as well have been."""

    @property
    def could_replace(self) -> bool:
        """Return whether this move could have been made in place of the last one."""
        return self.option.standing != Standing.NOT_NOW and not self.option.is_about_the_scene

    def with_slots(self, **slots: Value) -> "Reading":
        return replace(self, move=replace(self.move, slots={**self.move.slots, **slots}))


@dataclass(frozen=True)
class Command:
    """One part of an utterance, with its reading."""

    text: str
    reading: Reading | None
    """None if they ask for nothing that can be done now."""
    named: bool = False


def first_reading(commands: Iterable[Command]) -> Reading | None:
    return next((command.reading for command in commands if command.reading), None)
