"""Everything that a saved reading holds. Entries are known by their ids, so a save survives correcting the book."""

from copy import copy
from dataclasses import dataclass, field

from companion.core.game import Setup
from companion.kit.dice_sums import Sum


@dataclass
class State:
    setup: Setup
    entry: str
    trail: list[str] = field(default_factory=list)
    """The latest entries before this one, for going back."""
    visits: dict[str, int] = field(default_factory=dict)
    turns: int = 0
    bookmarks: dict[str, str] = field(default_factory=dict)
    """Entries, by the bookmark's name. The newest is last."""
    scores: dict[str, int] = field(default_factory=dict)
    things: dict[str, str] = field(default_factory=dict)
    """What is carried, as it is said, by its bare name."""
    notes: list[str] = field(default_factory=list)
    dice: list[int] = field(default_factory=list)
    roll: int | None = None
    last_sum: Sum | None = None
    """For "roll again"."""
    card: str | None = None
    drawn: list[str] = field(default_factory=list)
    soundscape: str | None = None
    voice: str | None = None
    """The reader's own choice, over the book's."""
    closed: bool = False
    told: dict[str, int] = field(default_factory=dict)

    def copy(self) -> "State":
        return State(**{name: copy(value) for name, value in vars(self).items()})
