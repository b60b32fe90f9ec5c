"""Whom is the player talking to?"""

from dataclasses import dataclass

from companion.core.game import Manner
from companion.core.moves import Standing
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

    def prompted(self) -> None:
        self.prompted_until = self.now + AFTER_PROMPT
        if self.now <= self.called_until:
            self.called()

    def called(self) -> None:
        self.called_until = self.now + AFTER_NAME

    def answered(self) -> None:
        """A call is good for one sentence."""
        self.called_until = -1.0

    def is_addressed(self, began: float, *, in_company: bool = False) -> bool:
        return (self.manner == "open" and not in_company) or began <= self.called_until

    def heeds(self, reading: Reading, began: float) -> bool:
        """Whether something that was not addressed to the companion is for it all the same."""
        if self.manner == "push" or reading.named:
            return self.manner != "push"
        standing = reading.option.standing
        if reading.aside or reading.fit == Fit.PARAPHRASE or standing == Standing.NOT_NOW:
            return False
        awaited = standing == Standing.ASKED and began <= self.prompted_until and reading.fit != Fit.ALIKE
        if reading.doubtful:
            return awaited and reading.fit == Fit.EXACT
        return awaited or reading.distinctive
