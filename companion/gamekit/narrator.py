"""What a game says while it works out one step."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Generic, NoReturn, Protocol, TypeVar

from companion.core.cues import Cue, privately
from companion.core.game import Consequence, Refusal, Setup, Step
from companion.core.moves import Move
from companion.core.x_card import Removed


class Narrated(Protocol):
    @property
    def setup(self) -> Setup: ...

    @property
    def told(self) -> Mapping[str, int]: ...


S = TypeVar("S", bound=Narrated)


class Narrator(ABC, Generic[S]):
    """Gathers cues beside the state that is being changed. A game supplies `line`."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.cues: list[Cue] = []
        self.reveals = False
        self.consequence: Consequence | None = None
        self.removed = Removed()

    @abstractmethod
    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        """From a `Teller`, with the slots put into words. It is not said yet."""

    def text(self, id: str, /, **slots: object) -> str:
        """A line that is part of another, or is only written down."""
        return " ".join(cue.text for cue in self.line(id, **slots))

    def say(self, id: str, /, **slots: object) -> None:
        self.cues += self.line(id, **slots)

    def begin_section(self, section: str, id: str, /, **slots: object) -> None:
        """Say the line that opens one part of a long reading."""
        first, *rest = self.line(id, **slots)
        self.cues += [replace(first, section=section), *rest]

    def whisper(self, seat: str, id: str, /, **slots: object) -> None:
        self.cues += privately(self.line(id, **slots), seat)

    def times_said(self, id: str) -> int:
        return self.state.told.get(id, 0)

    def teach(self, id: str, /, times: int = 1, **slots: object) -> bool:
        """Only in a table's first game. Returns whether it was said."""
        due = self.state.setup.teach and self.times_said(id) < times
        if due:
            self.say(id, **slots)
        return due

    def refuse(self, id: str, /, suggest: Move | None = None, insist: Move | None = None, **slots: object) -> NoReturn:
        raise Refusal(self.line(id, **slots), suggest=suggest, insist=insist)

    def warn(self, deed: str, /, *, final: bool = False, shared: bool = False, **slots: object) -> None:
        """Declare this move's `Consequence`, which the line `deed.DEED` puts into words."""
        self.consequence = Consequence(self.text(f"deed.{deed}", **slots), final, shared)

    def step(self) -> Step[S]:
        return Step(self.state, tuple(self.cues), self.reveals, consequence=self.consequence, removed=self.removed)
