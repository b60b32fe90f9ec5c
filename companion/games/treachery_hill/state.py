"""Everything that a saved game holds. Only `killer`, `actions`, `claims`, `nights` and `traces` are secret."""

from dataclasses import dataclass, field
from typing import Literal

from companion.core.moves import Value
from companion.gamekit.state import BaseState
from companion.gamekit.world.state import World

HALL = "hall"
Ending = Literal["escaped", "killer-dead", "killer-wins"]


@dataclass
class Place:
    """One room of this game's castle: what was dealt to it, and what the guests have done there."""

    day: int
    """The day on which its door unlocks."""
    behind: str
    """The room that leads to it."""
    way: str
    """The way out whose part is locked up here."""
    puzzle: str
    hazard: str | None
    snare: str | None
    clue_in: str | None = None
    entered: bool = False
    seen: tuple[str, ...] = ()
    posed: bool = False
    hints: int = 0
    misses: int = 0
    opened: bool = False


@dataclass
class Castle:
    days: int
    purpose: str
    places: dict[str, Place]
    """Every room but the hall, by its id."""

    @property
    def rooms(self) -> tuple[str, ...]:
        return (HALL, *self.places)

    @property
    def clues(self) -> int:
        return sum(place.clue_in in place.seen for place in self.places.values())

    @property
    def ways(self) -> list[str]:
        return sorted({place.way for place in self.places.values()})

    @property
    def ready_ways(self) -> list[str]:
        return [way for way in self.ways if len(self.parts(way)) == self.days]

    @property
    def locks(self) -> list[str]:
        """Return the rooms that have been entered, and whose lock is still shut."""
        return [room for room, place in self.places.items() if place.entered and not place.opened]

    def is_entered(self, room: str) -> bool:
        return room == HALL or self.places[room].entered

    def parts(self, way: str) -> list[int]:
        """Return the parts of a way out that have been found, each as the number of its day."""
        return [place.day for place in self.places.values() if place.way == way and place.opened]


@dataclass
class Guest:
    name: str
    """The player's name, which is also the seat's."""
    called: str
    """What the companion calls them: their name, or their character's if theirs sounds like another player's."""
    character: str = ""
    description: str = ""
    strain: int = 0
    alive: bool = True
    ectoplasm: int = 0
    left: bool = False
    room: str = HALL
    turns: int = 0
    """How much of the spotlight they have had."""
    prompted: int = 0
    """The last day on which their ghost was asked for a haunting."""
    haunted: int = 0
    """The last day on which their ghost gave one."""
    mourned: bool = False
    """They have been told that they play on as a ghost."""
    cause: tuple[str, int] | None = None
    """What last changed their Strain in front of everyone, and by how much."""


@dataclass
class Challenge:
    guest: str
    kind: Literal["risk", "passage", "lock", "snare", "crossing", "assault", "search"]
    """A passage is the way into a room, a crossing is the way out of the castle, and a search is of a bedroom."""
    cost: int
    lethal: bool = False
    hazard: str | None = None
    room: str | None = None
    party: tuple[str, ...] = ()
    """Everyone who enters the room if a passage succeeds, with the leader first."""
    follows: bool = False
    """The same thing has just happened to somebody else."""
    announced: bool = False
    rolling: bool = False
    """Only the die is awaited."""
    called_for: bool = False
    """The table has said "roll" for it, and so will not say that again from habit."""
    spent: tuple[str, ...] = ()
    """A guest's name for each Strain that they have taken to help, hinder or attack."""
    victim: str | None = None
    """The guest whose bedroom is being searched."""
    eased: bool = False
    """A plan has taken one off the cost."""
    deed: str = ""
    """The kind of deed that it began as, if it began as a plan."""

    @property
    def is_voluntary(self) -> bool:
        return self.kind in ("risk", "passage", "lock", "search")


@dataclass(frozen=True)
class NightAction:
    """What one guest hands in. An attacker may rest too, so that their Strain does not give them away."""

    rests: bool = False
    guards: bool = False
    attacks: str | None = None


@dataclass(frozen=True)
class Trace:
    """The clue that one guest found at the scene of an attack."""

    day: int
    finder: str
    victim: str
    cleared: tuple[str, ...]
    """These guests did not attack the victim. If nobody can be cleared, the clue tells `several` instead."""
    several: bool
    """There was more than one attacker."""


@dataclass(frozen=True)
class Event:
    day: int
    line: str
    slots: dict[str, str]


@dataclass(frozen=True)
class PendingMove:
    intent: str
    slots: dict[str, Value]
    lacks: str = "guest"
    """The slot that the table has been asked for, if the move is held."""


@dataclass
class State(BaseState):
    castle: Castle
    guests: dict[str, Guest]
    day_seconds: float
    phase: Literal["introductions", "roles", "rehearsal", "day", "night", "ended"] = "introductions"
    day: int = 1
    elapsed: float = 0.0
    idle: float = 0.0
    """Seconds of daylight since the last move."""
    spotlight: str | None = None
    """The guest whose room the companion is attending to."""
    asked: str | None = None
    """The guest to whom the last prompt between challenges was put, and who is therefore "I"."""
    offered: tuple[PendingMove, ...] = ()
    """What that prompt offered, in order, which is what "yes", "it" and "the second one" mean."""
    tried: str | None = None
    """The room that somebody last set off for, which is "the same door"."""
    haunter: str | None = None
    """The ghost who has just been asked for a haunting."""
    challenges: list[Challenge] = field(default_factory=list)
    """The first is open, and the rest wait."""
    unclaimed: PendingMove | None = None
    """A move that waits for the table to say who made it, on whom, or which way."""
    rolled: tuple[str, int] | None = None
    """The guest and the die that the companion has just rolled unasked. "Roll" now is only habit."""
    listeners: tuple[str, ...] = ()
    """Those who have had the earphone. The last has it now, and keeps it until the next says so."""
    riddle: str | None = None
    """The room whose puzzle was last put."""
    assaulted: str | None = None
    """The guest who has just been attacked in the open, and who is "him" to the next attacker."""
    assailant: str | None = None
    """The guest who made that attack, and who is "him" to its target."""
    opener: str | None = None
    """The guest who was made to open the lock at hand, and who is first in its snare."""
    leaving_by: str | None = None
    killer: str | None = None
    """With real role cards, this is unknown until a night has counted them or the ace is shown."""
    actions: dict[str, NightAction] = field(default_factory=dict)
    claims: dict[str, bool] = field(default_factory=dict)
    """Whether each guest has said, tonight, that they hold the ace."""
    miscounts: int = 0
    nights: list[dict[str, NightAction]] = field(default_factory=list)
    unshown: list[str] = field(default_factory=list)
    """The dead whose role cards have yet to be turned over."""
    closing: Ending | None = None
    """The ending, while it waits to learn who held the ace."""
    events: list[Event] = field(default_factory=list)
    """The public story so far, for the chronicle."""
    ended: Ending | None = None
    world: World = field(default_factory=World)
    """What the guests carry, and what their deeds have changed."""
    outwitted: int = 0
    """The plans that have worked, less those that the host has answered with a wider snare."""
    reminded: dict[str, int] = field(default_factory=dict)
    """The last day on which the table was reminded of each thing that is carried."""
    gives_traces: bool = True
    searched: int = 0
    """The last day on which the scene of an attack was searched, whether or not anything was found."""
    traces: list[Trace] = field(default_factory=list)
    without_print: bool = False
    """Somebody cannot read a role card."""

    @property
    def living(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.alive]

    @property
    def ghosts(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if not guest.alive and not guest.left]

    @property
    def challenge(self) -> Challenge | None:
        return self.challenges[0] if self.challenges else None

    @property
    def is_at_a_puzzle(self) -> bool:
        return self.phase == "day" and not self.challenges and self.riddle in self.occupied

    @property
    def uses_role_cards(self) -> bool:
        return (self.setup.cards == "real" and not self.without_print) or not self.setup.private

    @property
    def attacked(self) -> list[Guest]:
        """Return those who were attacked last night, which dawn has made public."""
        targets = {action.attacks for night in self.nights[-1:] for action in night.values()}
        return [guest for guest in self.guests.values() if guest.name in targets]

    @property
    def can_investigate(self) -> bool:
        return self.gives_traces and self.searched < self.day and bool(self.attacked)

    @property
    def is_counting_cards(self) -> bool:
        return self.phase == "night" and self.killer is None

    @property
    def is_showing_cards(self) -> bool:
        return bool(self.unshown or self.closing)

    @property
    def is_handing_in(self) -> bool:
        return self.phase in ("rehearsal", "night") and not (self.is_showing_cards or self.ended)

    @property
    def next_listener(self) -> Guest | None:
        waiting = (guest for guest in self.living if guest.name not in self.listeners)
        return None if self.uses_role_cards else next(waiting, None)

    @property
    def awaited(self) -> list[Guest]:
        """Return those who have yet to be introduced, or to hand in their night."""
        if self.phase == "introductions":
            return [guest for guest in self.living if not guest.character]
        done = self.actions.keys() & self.claims.keys() if self.is_counting_cards else self.actions.keys()
        return [guest for guest in self.living if guest.name not in done]

    @property
    def here(self) -> str:
        return self.guests[self.spotlight].room if self.spotlight else HALL

    @property
    def occupied(self) -> list[str]:
        """Return the rooms that hold a living guest, with the spotlight's room first."""
        return sorted(dict.fromkeys(guest.room for guest in self.living), key=lambda room: room != self.here)

    @property
    def doors(self) -> list[str]:
        """Return the rooms that could be entered now for the first time."""
        unentered = ((room, place) for room, place in self.castle.places.items() if not place.entered)
        return [room for room, place in unentered if place.day <= self.day and self.castle.is_entered(place.behind)]

    @property
    def locks_at_hand(self) -> list[str]:
        """Return the rooms where somebody stands at a lock. The one whose puzzle was last put comes first."""
        rooms = [room for room in self.occupied if room in self.castle.locks]
        return sorted(rooms, key=lambda room: room != self.riddle)

    @property
    def puzzles_at_hand(self) -> list[str]:
        return [room for room in self.locks_at_hand if self.castle.places[room].posed]

    @property
    def left_behind(self) -> list[Guest]:
        """Return those who are in no party that is on its way into a room."""
        going = {name for challenge in self.challenges for name in challenge.party}
        return [guest for guest in self.living if guest.name not in going]

    def present(self, room: str) -> list[Guest]:
        return [guest for guest in self.living if guest.room == room]

    def living_except(self, guest: Guest) -> list[Guest]:
        return [other for other in self.living if other is not guest]

    def rolls_own_die(self, name: str) -> bool:
        return self.setup.cards == "real" and name not in self.setup.virtual_for
