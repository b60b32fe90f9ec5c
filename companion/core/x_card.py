"""What passes between the session and a game when somebody plays the X card."""

from dataclasses import dataclass

from companion.core.cues import Cue


@dataclass(frozen=True)
class Exchange:
    """One thing that the table heard: what a player said aloud, and the answer."""

    said: str
    cues: tuple[Cue, ...]
    moved: bool = False
    """It was a move that still stands, and not a reading-back."""
    own_words: bool = False
    """`said` was the player's own words, and not only a command."""

    @property
    def text(self) -> str:
        return " ".join(cue.text for cue in self.cues)

    @property
    def section(self) -> str:
        """The part of a long reading that it was, if it was one."""
        return next((cue.section for cue in self.cues if cue.section), "")

    def told(self, *prefixes: str) -> bool:
        """Return whether it holds a line whose id begins with one of these."""
        return any(cue.id.startswith(prefixes) for cue in self.cues)


@dataclass(frozen=True)
class Removed:
    """What a game has taken out of its state, so that the session can take it out of everything else."""

    words: tuple[str, ...] = ()
    """The players' own words."""
    lines: tuple[str, ...] = ()
    """The ids of the rulebook's lines that tell it, whenever they were told. They are not dealt again."""
    around: tuple[str, ...] = ()
    """Lines whose ids begin with these only frame it. They leave the record with it, and may be told again."""
