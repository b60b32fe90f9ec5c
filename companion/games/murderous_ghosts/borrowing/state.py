"""What a saved game holds of a human MC's borrowing."""

from dataclasses import dataclass, field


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
