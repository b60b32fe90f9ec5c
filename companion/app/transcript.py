"""What a screen has lately shown, kept as cues so that an X card can take its part out."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import count

from companion.core.cues import TABLE, Cue
from companion.session.safety.erasure import Erasure


@dataclass(frozen=True)
class Entry:
    """It holds either what a player said, or what the companion said."""

    number: int
    said: str = ""
    cues: tuple[Cue, ...] = ()
    secret: bool = False

    @property
    def text(self) -> str:
        return self.said or " ".join(cue.text for cue in self.cues)


class Transcript:
    def __init__(self, most: int) -> None:
        self.entries: deque[Entry] = deque(maxlen=most)
        self._numbers = count(1)

    def add_said(self, said: str, *, secret: bool = False) -> None:
        self.entries.append(Entry(next(self._numbers), said, secret=secret))

    def add_cues(self, cues: tuple[Cue, ...]) -> None:
        self.entries.append(Entry(next(self._numbers), cues=cues, secret=any(cue.to != TABLE for cue in cues)))

    def erase(self, erasure: Erasure) -> None:
        """Take out whatever an X card struck."""
        left = [replace(one, cues=erasure.left_of(one.cues)) for one in self.entries if erasure.keeps_said(one.said)]
        self.entries = deque((entry for entry in left if entry.text), self.entries.maxlen)
