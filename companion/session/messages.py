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
    """One utterance, typed or spoken."""

    words: str | Hearing
    seat: str | None = None
    """The player who sent it in private, or None if it was said at the table."""
    addressed: bool = False
    """It can only have been meant for the companion."""
    prompt: int | None = None
    """The number of the prompt that was open when it began."""
    began: float | None = None
    """When it began, in seconds on the session's clock."""
    player: str | None = None
    """The player whose voice it was, if that is known."""
    stranger: bool = False
    """The voice is surely no player's."""
    may_be: tuple[str, ...] = ()
    """The players whose voice it may be, if it was heard and is not surely one of theirs."""
    aloud: bool = False
    """Its seat wants it read to the table, and it is no move."""

    @property
    def text(self) -> str:
        return self.words if isinstance(self.words, str) else self.words.free.text

    @property
    def hearing(self) -> Hearing | None:
        """What the recogniser made of it, or None if it was typed."""
        return None if isinstance(self.words, str) else self.words


@dataclass(frozen=True)
class Answer:
    """The session's response to one input. An empty one means that the input was not for the companion."""

    heard: str | None = None
    understood: Move | None = None
    accepted: bool = False
    cues: tuple[Cue, ...] = ()
    seat: str | None = None
    signal: Literal["heard", "not-understood", "chime"] | None = None
    """The short sound that a live table plays before the cues."""
    leave: bool = False
    """The player has asked to quit."""
    to_menu: bool = False
    """The player has asked to go back to the menu."""
    erased: Erasure | None = None
    """What an X card has just taken out, which must leave whatever shows or keeps the past."""
    later: tuple[Move, ...] = ()
    """What else the same utterance was understood to ask for."""
    player: str | None = None
    """The player whose voice it was, if that is known, whether or not the words were understood."""
    recorded: bool = False
    """It answers a recording that a program sent."""

    @property
    def interrupts(self) -> bool:
        """Whether the narration must stop for this answer."""
        return bool(audible(self.cues)) or (self.seat is None and (self.accepted or bool(self.cues)))

    @property
    def is_x_card(self) -> bool:
        return self.understood is not None and self.understood.intent == "x-card"
