"""What goes into a session, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from companion.core.cues import Cue, audible
from companion.core.hearing import Hearing
from companion.core.moves import Move
from companion.session.safety.erasure import Erasure

MOST_CHARACTERS = 1000
MOST_DICTATED = 10_000


@dataclass(frozen=True)
class Said:
    words: str | Hearing
    """Typed, or heard."""
    seat: str | None = None
    addressed: bool = False
    """It can only have been meant for the companion."""
    prompt: int | None = None
    """The prompt that was open when it began."""
    began: float | None = None
    """On the session's clock."""

    @property
    def text(self) -> str:
        return self.words if isinstance(self.words, str) else self.words.free.text


@dataclass(frozen=True)
class Answer:
    heard: str | None = None
    understood: Move | None = None
    accepted: bool = False
    cues: tuple[Cue, ...] = ()
    seat: str | None = None
    signal: Literal["heard", "not-understood", "chime"] | None = None
    leave: bool = False
    to_menu: bool = False
    """The player is done for now."""
    erased: Erasure | None = None
    """What an X card has just taken out, which must leave whatever shows or keeps the past."""
    later: tuple[Move, ...] = ()
    """What else the same utterance was understood to ask for."""

    @property
    def interrupts(self) -> bool:
        """Whatever is being said gives way to it."""
        return bool(audible(self.cues)) or (self.seat is None and (self.accepted or bool(self.cues)))
