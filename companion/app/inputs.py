"""What can arrive at a live table."""

from dataclasses import dataclass

from companion.session.exchange import Said


@dataclass(frozen=True)
class Typed:
    text: str | None
    """None at the end of input."""


@dataclass(frozen=True)
class Trouble:
    line: str
    problem: str = ""


Input = Typed | Said | Trouble
