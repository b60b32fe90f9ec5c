"""Whom is the player talking to?"""

from dataclasses import dataclass

from companion.core.game import Manner
from companion.core.moves import Standing
from companion.language.decision import PLAIN
from companion.language.reading import Fit, Reading

AFTER_PROMPT = 12.0
"""Seconds in which a bare answer counts."""
AFTER_NAME = 8.0
"""Seconds in which anything counts, once the companion has been called."""


@dataclass
class Attention:
    manner: Manner
    now: float = 0.0
    prompted_until: float = AFTER_PROMPT
    called_until: float = -1.0
    read_aloud: bool = False
    """A screen reader may say anything that we print, so speech counts only after the key or the name."""
    name_shown: bool = False
    """What it has to read holds the name."""
    telling: bool = False
    """A story that was addressed to the companion is going on."""

    def prompted(self) -> None:
        self.prompted_until = self.now + AFTER_PROMPT
        if self.now <= self.called_until and not self.read_aloud:
            self.called()

    def called(self) -> None:
        self.called_until = self.now + AFTER_NAME

    def answered(self) -> None:
        """A call is good for one sentence."""
        self.called_until = -1.0

    def shown(self, *, with_name: bool) -> None:
        """Something has been printed."""
        if self.read_aloud:
            self.answered()
            self.name_shown, self.telling = with_name, False

    def is_addressed(self, began: float, *, in_company: bool = False, dictating: bool = False) -> bool:
        unguarded = self.manner != "push" and not self.read_aloud
        if dictating and (unguarded or self.telling):
            return True
        return (unguarded and self.manner == "open" and not in_company) or began <= self.called_until

    def heeds(self, reading: Reading, began: float) -> bool:
        """Whether something that was not addressed to the companion is for it all the same."""
        if self.read_aloud:
            return reading.named and not self.name_shown
        if reading.move.intent == "x-card" and not (reading.doubtful or reading.aside):
            return True
        if self.manner == "push" or reading.named:
            return self.manner != "push"
        standing = reading.option.standing
        # Talk seldom names two things that one move needs, such as a player and a colour.
        telling = reading.probability >= PLAIN and len(reading.move.slots) - len(reading.option.move.slots) >= 2
        if reading.aside or (reading.fit == Fit.PARAPHRASE and not telling) or standing == Standing.NOT_NOW:
            return False
        awaited = standing == Standing.ASKED and began <= self.prompted_until and reading.fit != Fit.ALIKE
        if reading.doubtful:
            return awaited and reading.fit == Fit.EXACT
        return awaited or reading.distinctive
