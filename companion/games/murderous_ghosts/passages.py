"""The shape of `entries.yaml`: both books as named passages, with a closed set of effects and conditions."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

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


def _known(condition: str) -> str:
    match condition.removeprefix("not ").split():
        case [fact] if fact in FACTS:
            return condition
        case ["marked" | "noted" | "fresh", _] | [_, "is", _]:
            return condition
    raise ValueError(f"'{condition}' is no condition; use one of {', '.join(FACTS)}, or see docs/rulebooks.md")


Conditions = Annotated[Texts, AfterValidator(lambda conditions: tuple(map(_known, conditions)))]


class Branch(Shape):
    go: str
    when: Conditions = Field((), alias="if")
    weight: Annotated[float, Field(gt=0)] | None = None
    """With none, the first branch whose conditions hold is taken. The weighted ones share what is left."""


class Pick(Shape):
    among: str = Field(alias="from")
    """A list in `choices.yaml`, or the room's `ways`, or the haunting's `remedies`."""
    into: str
    go: str | None = None
    routes: dict[str, str] = Field(default_factory=dict)
    """Where each option leads. Without `go`, only these are offered."""
    only: dict[str, Conditions] = Field(default_factory=dict)
    besides: str | None = None
    """A note whose option is left out."""
    two: bool = False
    by_mc: bool = Field(False, alias="by-mc")
    dread: bool = False
    own: bool = False
    """An answer in the player's own words will do too."""
    of_the_ghost: bool = Field(False, alias="of-the-ghost")
    """It is said back with "his" or "her"."""
    closes: bool = False
    """An option once picked is not offered again."""
    sticks: bool = False
    """The option becomes a mark."""


class Ask(Shape):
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
    """Lines said after the passage's own. `{haunting}`, `{room}` and notes are filled in."""
    bookmark: str | None = None
    leads: tuple[int, ...] | None = None
    """A human MC is handed the game here, and these are the entries suggested to her."""
    go: str | None = None
    fork: tuple[Branch, ...] | None = None
    pick: Pick | None = None
    ask: Ask | None = None
    draw: bool = False
    """Leads to this entry's `best`, `middling` or `bust`."""
    turn_up: bool = Field(False, alias="turn-up")
    """Leads to this entry's `escape`, `soon`, `perhaps` or `lost`."""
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
        head = head_of(id)
        ways = [self.go, self.bookmark, self.ask and self.ask.go, *(branch.go for branch in self.fork or ())]
        ways += [self.pick.go, *self.pick.routes.values()] if self.pick else []
        ways += [f"{head}.{result}" for result in ("best", "middling", "bust") if self.draw]
        ways += [f"{head}.{reading}" for reading in ("escape", "soon", "perhaps", "lost") if self.turn_up]
        return [way for way in ways if isinstance(way, str) and way != BACK]


def head_of(id: str) -> str:
    return id.partition(".")[0]


def entry_of(id: str) -> int | None:
    return int(head_of(id)) if head_of(id).isdecimal() else None


def line_of(id: str) -> str:
    """The id of a passage's own line."""
    return f"{'mc' if (entry_of(id) or 0) % 2 else 'explorer'}.{id}"
