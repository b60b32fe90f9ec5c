"""Telling speech that is meant for the companion from talk at the table."""

from dataclasses import dataclass

from companion.core.game import Manner
from companion.core.moves import Standing
from companion.language.decision import PLAIN
from companion.language.reading import Fit, Reading

AFTER_PROMPT = 12.0
"""For so many seconds after a prompt, a bare answer to it counts."""
AFTER_NAME = 8.0
"""For so many seconds after the companion has been called, anything counts."""


@dataclass
class Attention:
    """When the companion is listening, given the manner of play and what has just happened."""

    manner: Manner
    now: float = 0.0
    """The session's clock, in seconds."""
    prompted_until: float = AFTER_PROMPT
    called_until: float = -1.0
    read_aloud: bool = False
    """A screen reader may say anything that we print, so speech counts only after the key or the name."""
    name_shown: bool = False
    """What the screen reader has to read holds the companion's name, so the name is no call."""
    mid_story: bool = False
    """A story that was addressed to the companion is going on."""

    def prompted(self) -> None:
        """Note that the companion has just spoken, which also extends a call that is still running."""
        self.prompted_until = self.now + AFTER_PROMPT
        if self.now <= self.called_until and not self.read_aloud:
            self.called()

    def called(self) -> None:
        """Note that the companion has been called, by its name or by the key."""
        self.called_until = self.now + AFTER_NAME

    def answered(self) -> None:
        """Note that the call has been used, since a call is good for one sentence."""
        self.called_until = -1.0

    def shown(self, *, with_name: bool) -> None:
        """Note that something has been printed, which a screen reader may now say aloud."""
        if self.read_aloud:
            self.answered()
            self.name_shown, self.mid_story = with_name, False

    def is_addressed(self, began: float, *, in_company: bool = False, dictating: bool = False) -> bool:
        """Return whether speech that began at this time is for the companion, whatever its words."""
        always_listening = self.manner != "push" and not self.read_aloud
        if dictating and (always_listening or self.mid_story):
            return True
        return (always_listening and self.manner == "open" and not in_company) or began <= self.called_until

    def heeds(self, reading: Reading, began: float) -> bool:
        """Return whether something that was not addressed to the companion is for it all the same."""
        if self.read_aloud:
            return reading.named and not self.name_shown
        if reading.move.intent == "x-card" and not (reading.doubtful or reading.aside):
            return True
        if self.manner == "push":
            return False
        if reading.named:
            return True
        standing = reading.option.standing
        # Talk seldom names two things that one move needs, such as a player and a colour.
        specific = reading.probability >= PLAIN and len(reading.move.slots) - len(reading.option.move.slots) >= 2
        if reading.aside or (reading.fit == Fit.PARAPHRASE and not specific) or standing == Standing.NOT_NOW:
            return False
        awaited = standing == Standing.ASKED and began <= self.prompted_until and reading.fit != Fit.ALIKE
        if reading.doubtful:
            return awaited and reading.fit == Fit.EXACT
        return awaited or reading.distinctive
