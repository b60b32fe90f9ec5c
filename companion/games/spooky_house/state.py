"""The saved state of one family's game. The house, the family and the journal outlive it, and are in `records.py`."""

from typing import Literal

from pydantic import BaseModel

from companion.core.cues import Cue
from companion.core.game import Setup
from companion.games.spooky_house.records import PersonId, Segment
from companion.games.spooky_house.rules import Tone


class Task(BaseModel, frozen=True):
    """One item on the agenda: a draw, an answer from the player, or a step that needs neither."""

    what: str
    about: str = ""
    """This is the topic of a question, or the card of an experience."""
    who: PersonId = (0, 0)


class Habits(BaseModel):
    """The chores that the player has taken over from the companion, and the extras that they have asked for."""

    side: Literal["companion", "cards", "dice"] = "companion"
    """The side draws are made by the companion, or by the player with cards or with dice."""
    journal: bool = True
    files: bool = False
    """The player files experiences in memories."""
    casts: bool = False
    """The player chooses who reacts."""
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
    haunt: str = ""
    """If it is a haunt's reaction, this is the bare name."""


class Hand(BaseModel):
    undertone: Tone = "bright"
    face_down: int = 0
    turned: list[str] = []
    skips_journal: bool = False
    haunt: PersonId | None = None
    """This haunt has already spoken in the hand."""
    echo: list[Cue] = []
    """A haunt's part in the scene is held back here until the question is about to be asked."""


class State(BaseModel):
    setup: Setup
    agenda: list[Task]
    """The game waits on the first task. There are none once the game is over."""
    house: str = ""
    family: int = 0
    takings: int = 0
    """When this differs from `Family.takings`, another saved game has played the family since."""
    habits: Habits = Habits()
    size: int = 0
    """The family is to have this many people."""
    segment: Segment | None = None
    """This part of a wheel is being drawn."""
    hand: Hand = Hand()
    reactions: list[Reaction] = []
    level: int | None = None
    """While the player is in the basement, this is an index into the levels of the latest search."""
    set_aside: str = ""
    """Words that were left out of the journal wait here, in case the player says that they belong there."""
    quoted: list[str] = []
    """The haunts have told this family these experiences, each as `FAMILY/CARD`."""
    met: list[str] = []
    """The family has seen these haunts, each as `FAMILY/NAME`."""
    notes_found: list[str] = []
    """In these rooms of the basement, an earlier family's words have been found."""
    faded: int = 0
    ruled_out: list[str] = []
    """These themes and lines have been X-carded in this game."""
    told: dict[str, int] = {}
