"""Everything that a saved reading holds. Entries are known by their ids, so a save survives correcting the book."""

from dataclasses import dataclass, field

from companion.gamekit.state import BaseState
from companion.kit.dice.sums import Sum


@dataclass
class State(BaseState):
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
    """What "roll again" would roll."""
    card: str | None = None
    drawn: list[str] = field(default_factory=list)
    soundscape: str | None = None
    voice: str | None = None
    """The reader's own choice, over the book's."""
    closed: bool = False
