"""What the companion says, and who may hear it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

TABLE = "table"


@dataclass(frozen=True)
class Cue:
    id: str
    text: str
    voice: str = "mc"
    to: str = TABLE
    pause: float = 0.0
    """Seconds of silence that come first."""
    sound: str | None = None
    """A sound that comes before the words."""
    tags: tuple[str, ...] = ()
    soundscape: str | None = None
    """One that fades in as the cue begins."""
    pace: float = 1.0
    fixed: bool = False
    """The X card does not strike it."""
    instead: str = ""
    """For a tagged cue, what a table that has since ruled out one of the tags hears."""
    quote: str = ""
    """The players' own words, if it says some back."""
    section: str = ""
    """The game's name for the part of a long reading that begins here. One X card takes out one part at most."""

    @property
    def is_story(self) -> bool:
        """It tells something, and is neither bookkeeping nor part of how the game is played."""
        return bool(self.text) and not (self.voice == "rules" or self.fixed)


@dataclass(frozen=True)
class Mood:
    """What is heard under the voice."""

    soundscape: str | None = None
    tension: float = 0.0
    """From 0 to 1."""


def audible(cues: Iterable[Cue], seat: str | None = None) -> tuple[Cue, ...]:
    """The one filter that keeps secrets: what the table, or one seat at it, may hear."""
    return tuple(cue for cue in cues if cue.to in (TABLE, seat))


def privately(cues: Iterable[Cue], seat: str | None) -> tuple[Cue, ...]:
    """The same cues for `seat` alone. With no seat they are unchanged."""
    return tuple(replace(cue, to=seat) if seat and cue.to == TABLE else cue for cue in cues)
