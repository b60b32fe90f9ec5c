"""What a saved game holds of a human MC's borrowing."""

from dataclasses import dataclass, field

from companion.core.x_card import Exchange
from companion.kit.text.quotation import holds


@dataclass
class Borrowed:
    haunting: str | None = None
    """The latest ghost or trace came from this haunting."""
    room: str | None = None
    dealt: dict[str, int] = field(default_factory=dict)
    """This counts the uses of each borrowed line, whether the table heard it or only the MC did."""
    last: str | None = None
    """This kind of reading was asked for last."""
    held: str | None = None
    """The latest wording of this line has been heard by the MC alone, and can be read out."""
    answers: dict[str, str] = field(default_factory=dict)
    """These are the explorer's answers to the personal questions, as they were said aloud, by note."""

    def answers_in(self, heard: Exchange) -> dict[str, str]:
        """Return the answers that an exchange gave, or read back, by note."""
        texts = [heard.said] * heard.moved + [cue.quote for cue in heard.cues]
        return {
            note: words for note, words in self.answers.items() if words and any(holds(one, words) for one in texts)
        }

    def forget_what_was_read(self, heard: Exchange) -> None:
        """Let go of the ghost or the room that the X card was played on, so that no more of it is lent unasked."""
        if heard.told(f"{self.haunting}."):
            self.haunting = self.held = None
        if heard.told(f"{self.room}."):
            self.room = self.held = None
