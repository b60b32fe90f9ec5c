"""Where one family's game stands. The house, the family and the journal are records: see `house.py`."""

from typing import Literal

from pydantic import BaseModel

from companion.core.cues import Cue
from companion.core.game import Setup
from companion.games.spooky_house.house import Segment, Who
from companion.games.spooky_house.rules import Tone

Side = Literal["companion", "cards", "dice"]


class Due(BaseModel, frozen=True):
    """Something that the rules still owe: a draw, an answer, or a step that needs neither."""

    what: str
    about: str = ""
    who: Who = (0, 0)


class Habits(BaseModel):
    """What the player has taken over from the companion, or asked it for."""

    side: Side = "companion"
    journal: bool = True
    files: bool = False
    casts: bool = False
    proximity: bool = False
    checks_each_hand: bool = False
    whole_hands: bool = False
    """When the companion deals, a draw turns all that is left of the hand."""
    sums: bool = False
    """The reactions are read with their numbers."""


class Reaction(BaseModel):
    name: str
    reaction: str
    conviction: int


class Hand(BaseModel):
    undertone: Tone = "bright"
    face_down: int = 0
    turned: list[str] = []
    skips_journal: bool = False
    haunt: Who | None = None
    """One who has already come into it."""
    echo: list[Cue] = []
    """A haunt's answer, held back until the question has been asked."""


class State(BaseModel):
    setup: Setup
    agenda: list[Due]
    """The first is what the game waits for. It is empty once the family has succumbed."""
    house: str = ""
    family: int = 0
    takings: int = 0
    habits: Habits = Habits()
    size: int = 0
    """How many people the cards call for."""
    segment: Segment | None = None
    """The part of a wheel that is being drawn."""
    hand: Hand = Hand()
    reactions: list[Reaction] = []
    level: int | None = None
    """Of the latest search, while the player is in the basement."""
    set_aside: str = ""
    """Words that were left out of the journal, until the player says that they belong there."""
    quoted: list[str] = []
    faded: int = 0
    ruled_out: list[str] = []
    """The themes and lines that have been X-carded in this game."""
    told: dict[str, int] = {}
