"""The shape of `entries.yaml`: both books as named passages, with a closed set of effects and conditions."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from companion.games.murderous_ghosts import rules
from companion.rulebook.files import Shape
from companion.rulebook.lines import Texts

BACK = "back"

Effect = Literal[
    "take-first-card",
    "take-card",
    "new-room",
    "next-trace",
    "next-clue",
    "ghost-here",
    "anger",
    "calm",
    "forget-act",
    "dread-happens",
]
Ending = Literal["escaped", "at-rest", "murdered", "lost", "stopped"]

FACTS = ("ghost-here", "human-mc", "hand-up", "clues-left", "knows-enough", "right-remedy", "best", "middling", "bust")
"""A condition is one of these, `marked MARK`, `noted NOTE`, `NOTE is OPTION` or `fresh LINE`, perhaps after `not`."""


def _checked(condition: str) -> str:
    match condition.removeprefix("not ").split():
        case [fact] if fact in FACTS:
            return condition
        case ["marked" | "noted" | "fresh", _] | [_, "is", _]:
            return condition
    raise ValueError(f"'{condition}' is no condition; use one of {', '.join(FACTS)}, or see docs/rulebooks.md")


Conditions = Annotated[Texts, AfterValidator(lambda conditions: tuple(map(_checked, conditions)))]


class Branch(Shape):
    go: str
    when: Conditions = Field((), alias="if")
    weight: Annotated[float, Field(gt=0)] | None = None
    """The first branch whose conditions hold is taken if it has no weight. Otherwise the weighted share by chance."""


class Pick(Shape):
    """A choice from a list. The answer is kept in the note `into`."""

    among: str = Field(alias="from")
    """This names a list in `choices.yaml`, or the room's `ways`, or the haunting's `remedies`."""
    into: str
    go: str | None = None
    routes: dict[str, str] = Field(default_factory=dict)
    """These say where each option leads. Without `go`, only these options are offered."""
    only: dict[str, Conditions] = Field(default_factory=dict)
    besides: str | None = None
    """The option that this note holds is left out."""
    two: bool = False
    by_mc: bool = Field(False, alias="by-mc")
    dread: bool = False
    own: bool = False
    """An answer in the player's own words will do too."""
    of_the_ghost: bool = Field(False, alias="of-the-ghost")
    """The answer is said back with "his" or "her"."""
    closes: bool = False
    """An option once picked is not offered again."""
    sticks: bool = False
    """The option becomes a mark."""


class Ask(Shape):
    """A question that is answered in the player's own words. The answer is kept in the note `into`."""

    into: str
    go: str
    example: str
    personal: bool = False
    """It may be passed, and is asked only once."""
    quoted: bool = False
    """It is something that the explorer says, so it is kept word for word."""


class Passage(Shape):
    do: tuple[Effect, ...] = ()
    say: Texts = ()
    """These lines are told after the passage's own. `{haunting}`, `{room}` and notes are filled in."""
    parting: Literal["seen", "studied", "fled", "felled"] | None = None
    """The ghost remembers this of the meeting, when it next appears."""
    bookmark: str | None = None
    leads: tuple[int, ...] | None = None
    """A human MC is handed the game here, and these are the entries that are suggested."""
    go: str | None = None
    fork: tuple[Branch, ...] | None = None
    pick: Pick | None = None
    ask: Ask | None = None
    draw: bool = False
    """The explorer draws, which leads to this entry's `best`, `middling` or `bust`."""
    turn_up: bool = Field(False, alias="turn-up")
    """The MC's hand is turned up, which leads to this entry's `escape`, `soon`, `perhaps` or `lost`."""
    end: Ending | None = None

    @model_validator(mode="after")
    def _one_way_on(self) -> Self:
        if sum(map(bool, (self.go, self.fork, self.pick, self.ask, self.draw, self.turn_up, self.end))) != 1:
            raise ValueError("a passage needs exactly one of go, fork, pick, ask, draw, turn-up and end")
        if self.fork and all(branch.when for branch in self.fork):
            raise ValueError("a fork needs one branch with no 'if', so that there is always a way on")
        if self.pick and not (self.pick.go or self.pick.routes):
            raise ValueError("a pick needs 'go' or 'routes'")
        return self

    def targets(self, id: str) -> list[str]:
        """Return every passage that this one, whose id is given, can lead to."""
        head = head_of(id)
        ways = [self.go, self.bookmark, self.ask and self.ask.go, *(branch.go for branch in self.fork or ())]
        ways += [self.pick.go, *self.pick.routes.values()] if self.pick else []
        ways += [f"{head}.{result}" for result in rules.RESULTS if self.draw]
        ways += [f"{head}.{verdict}" for verdict in rules.VERDICTS if self.turn_up]
        return [way for way in ways if isinstance(way, str) and way != BACK]


def head_of(id: str) -> str:
    """Return the part of an id before its first dot: `30` for `30.best`."""
    return id.partition(".")[0]


def entry_of(id: str) -> int | None:
    """Return the number of the entry that a passage belongs to, if it has one."""
    return int(head_of(id)) if head_of(id).isdecimal() else None


def line_of(id: str) -> str:
    """Return the id of a passage's own line."""
    return f"{'mc' if rules.is_mc_entry(entry_of(id) or 0) else 'explorer'}.{id}"
