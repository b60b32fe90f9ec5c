"""What the terminal has lately shown, kept as cues so that an X card can take its part out."""

from collections import deque
from dataclasses import dataclass, replace

from companion.core.cues import Cue
from companion.session.safety.erasure import Erasure


@dataclass(frozen=True)
class Entry:
    """It holds either what a player said, or what the companion said."""

    said: str = ""
    cues: tuple[Cue, ...] = ()

    @property
    def text(self) -> str:
        return self.said or " ".join(cue.text for cue in self.cues)


class Transcript:
    def __init__(self, most: int) -> None:
        self.entries: deque[Entry] = deque(maxlen=most)

    def add_said(self, said: str) -> None:
        self.entries.append(Entry(said))

    def add_cues(self, cues: tuple[Cue, ...]) -> None:
        self.entries.append(Entry(cues=cues))

    def erase(self, erasure: Erasure) -> None:
        """Take out whatever an X card struck."""
        left = [replace(one, cues=erasure.left_of(one.cues)) for one in self.entries if erasure.keeps_said(one.said)]
        self.entries = deque((entry for entry in left if entry.text), self.entries.maxlen)
