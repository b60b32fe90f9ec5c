"""What the companion says, and who may hear it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

TABLE = "table"


@dataclass(frozen=True)
class Cue:
    """A stretch of speech in one voice, for the table or for one seat. `id` names the rulebook's line."""

    id: str
    text: str
    voice: str = "mc"
    to: str = TABLE
    pause: float = 0.0
    """So many seconds of silence come first."""
    sound: str | None = None
    """This sound is played before the words."""
    tags: tuple[str, ...] = ()
    """The themes that it touches, which a table may rule out or veil."""
    soundscape: str | None = None
    """This soundscape fades in as the cue begins."""
    pace: float = 1.0
    fixed: bool = False
    """The X card does not strike it."""
    instead: str = ""
    """A table that has since ruled out one of the tags hears this in place of the text."""
    quote: str = ""
    """The players' own words, if it says some back."""
    section: str = ""
    """The game's name for the part of a long reading that begins here. One X card takes out one part at most."""
    beat: bool | None = None
    """Whether its author put a beat before it. With None, the voice may put one before its last sentence."""
    by_phone: str | None = None
    """A table where everybody has a phone hears this in place of the text, or nothing if it is empty."""

    @property
    def is_story(self) -> bool:
        """Whether it tells something, and is neither bookkeeping nor part of how the game is played."""
        return bool(self.text) and not (self.voice == "rules" or self.fixed)


@dataclass(frozen=True)
class Mood:
    """What is heard under the voice."""

    soundscape: str | None = None
    tension: float = 0.0
    """It runs from 0 for calm to 1."""


@dataclass(frozen=True)
class LikelyAnswer:
    """What may have to be said soon."""

    cues: tuple[Cue, ...]
    chance: float
    private: bool = False
    """It could hint at somebody's secret, so it stays off the disk until it is said."""


def audible(cues: Iterable[Cue], seat: str | None = None) -> tuple[Cue, ...]:
    """Return what the table, or one seat at it, may hear. This is the one filter that keeps secrets."""
    return tuple(cue for cue in cues if cue.to in (TABLE, seat))


def for_phones(cues: Iterable[Cue]) -> tuple[Cue, ...]:
    """Return the cues as they are worded for a table where everybody has a phone."""
    said = (cue for cue in cues if cue.by_phone != "")
    return tuple(replace(cue, text=cue.by_phone, by_phone=None) if cue.by_phone else cue for cue in said)


def privately(cues: Iterable[Cue], seat: str | None) -> tuple[Cue, ...]:
    """Return the same cues for `seat` alone. With no seat they are unchanged."""
    return tuple(replace(cue, to=seat) if seat and cue.to == TABLE else cue for cue in cues)
