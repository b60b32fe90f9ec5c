"""The shapes of `castle/props.yaml` and `castle/plans.yaml`: what can be handled, and which plans suit a challenge."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from companion.gamekit.world.catalogue import Properties
from companion.rulebook.files import Shape
from companion.rulebook.lines import Line, Texts

Words = Annotated[tuple[str, ...], BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)]


class RoomProps(Shape):
    are: dict[str, Properties] = Field(default_factory=dict)
    """Each key is the names of one thing, with commas between."""
    also: Texts = ()
    after: dict[str, Line] = Field(default_factory=dict)
    """Each key is a kind of deed, a space, and a thing's first name."""


class Props(Shape):
    furnishings: Texts
    """Every room has these, for whoever thinks of them."""
    barred: dict[str, Properties]
    finds: dict[str, Properties]
    rooms: dict[str, RoomProps]

    def lines(self) -> dict[str, Line]:
        return {after_line(room, key): line for room, props in self.rooms.items() for key, line in props.after.items()}


class Approach(Shape):
    """A plan that suits a challenge."""

    deeds: Words = ()
    using: Words = ()
    """These are properties or nouns, of which the plan must have one."""
    say: Line


def after_line(room: str, key: str) -> str:
    """Return the id of the line that a room has under `after`."""
    return f"room.{room}.after.{key.replace(' ', '-')}"
