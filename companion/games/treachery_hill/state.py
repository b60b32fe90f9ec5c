"""Everything that a saved game holds. Only `killer`, `actions`, `claims` and `nights` are secret."""

from dataclasses import dataclass, field, replace
from typing import Literal

from companion.core.game import Setup
from companion.core.moves import Value
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.castle import HALL, Castle
from companion.games.treachery_hill.rules import Ending, NightAction

Phase = Literal["introductions", "roles", "rehearsal", "day", "night", "ended"]
Kind = Literal["risk", "passage", "lock", "snare", "crossing", "assault"]


@dataclass
class Guest:
    name: str
    """The player's, which is the seat's."""
    called: str
    """What the companion says: the same, unless it sounds like another player's."""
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
    haunted: int = 0
    """The last day on which their ghost was asked for a haunting, and gave one."""
    mourned: bool = False
    """They have been told that they play on as a ghost."""
    cause: tuple[str, int] | None = None
    """What last changed their Strain in front of everyone, and by how much."""


@dataclass
class Challenge:
    guest: str
    kind: Kind
    cost: int
    lethal: bool = False
    hazard: str | None = None
    room: str | None = None
    party: tuple[str, ...] = ()
    """Who follows, if it is the way into a room."""
    follows: bool = False
    """The same thing has just happened to somebody else."""
    announced: bool = False
    rolling: bool = False
    """Only the die is awaited."""
    spent: tuple[str, ...] = ()
    """A name for each Strain that others have taken over it."""

    @property
    def is_voluntary(self) -> bool:
        return self.kind in ("risk", "passage", "lock")


@dataclass(frozen=True)
class Event:
    day: int
    line: str
    slots: dict[str, str]


@dataclass(frozen=True)
class Unclaimed:
    """A move that waits to learn who made it, or for a yes."""

    intent: str
    slots: dict[str, Value]


@dataclass
class State:
    setup: Setup
    castle: Castle
    guests: dict[str, Guest]
    day_seconds: float
    phase: Phase = "introductions"
    day: int = 1
    elapsed: float = 0.0
    idle: float = 0.0
    """Seconds of daylight since the last move."""
    spotlight: str | None = None
    asked: str | None = None
    """Who the last prompt between challenges was put to, and so is "I"."""
    offered: tuple[Unclaimed, ...] = ()
    """What it offered, in order, which is what "yes", "it" and "the second one" mean."""
    tried: str | None = None
    """The room that somebody last set off for, which is "the same door"."""
    haunter: str | None = None
    """The ghost who has just been asked for a haunting."""
    challenges: list[Challenge] = field(default_factory=list)
    """The first is open, and the rest wait."""
    unclaimed: Unclaimed | None = None
    listeners: tuple[str, ...] = ()
    """Those who have had the earphone. The last has it now, and keeps it until the next says so."""
    riddle: str | None = None
    """The room whose puzzle was last put."""
    assaulted: str | None = None
    """Who has just been attacked in the open, and so is "him" to the next attacker."""
    assailant: str | None = None
    """Who made that attack, and so is "him" to its target."""
    opener: str | None = None
    """Who was made to open the lock at hand, and so is first in its snare."""
    leaving_by: str | None = None
    killer: str | None = None
    """With real role cards, unknown until a night has counted them or the ace is shown."""
    actions: dict[str, NightAction] = field(default_factory=dict)
    claims: dict[str, bool] = field(default_factory=dict)
    """Who says, tonight, that they hold the ace."""
    miscounts: int = 0
    nights: list[dict[str, NightAction]] = field(default_factory=list)
    unshown: list[str] = field(default_factory=list)
    """The dead whose role cards have yet to be turned over."""
    closing: Ending | None = None
    """The ending, while it waits to learn who held the ace."""
    events: list[Event] = field(default_factory=list)
    told: dict[str, int] = field(default_factory=dict)
    ended: Ending | None = None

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
    def is_puzzling(self) -> bool:
        """The open question is a puzzle."""
        return self.phase == "day" and not self.challenges and self.riddle in self.occupied

    @property
    def role_cards(self) -> bool:
        return self.setup.cards == "real" or not self.setup.private

    @property
    def counts_cards(self) -> bool:
        return self.phase == "night" and self.killer is None

    @property
    def next_listener(self) -> Guest | None:
        waiting = (guest for guest in self.living if guest.name not in self.listeners)
        return None if self.role_cards else next(waiting, None)

    @property
    def shows_cards(self) -> bool:
        return bool(self.unshown or self.closing)

    @property
    def awaited(self) -> list[Guest]:
        """Those who have yet to be introduced, or to hand in their night."""
        if self.phase == "introductions":
            return [guest for guest in self.living if not guest.character]
        done = self.actions.keys() & self.claims.keys() if self.counts_cards else self.actions.keys()
        return [guest for guest in self.living if guest.name not in done]

    @property
    def here(self) -> str:
        return self.guests[self.spotlight].room if self.spotlight else HALL

    @property
    def occupied(self) -> list[str]:
        """The spotlight's room comes first."""
        rooms = dict.fromkeys(guest.room for guest in self.living)
        return sorted(rooms, key=lambda room: room != self.here)

    @property
    def left_behind(self) -> list[Guest]:
        """Those in no party that is on its way into a room."""
        going = {name for challenge in self.challenges for name in challenge.party}
        return [guest for guest in self.living if guest.name not in going]

    @property
    def marching_order(self) -> list[Guest]:
        """For the whole table: whoever has had least to do is in front, unless they could not pay."""
        return sorted(quietest(self.living), key=lambda guest: not rules.can_take(guest.strain, max(rules.COSTS)))

    def present(self, room: str) -> list[Guest]:
        return [guest for guest in self.living if guest.room == room]

    def rolls_own_die(self, name: str) -> bool:
        return self.setup.cards == "real" and name not in self.setup.virtual_for

    def copy(self) -> "State":
        return replace(
            self,
            castle=self.castle.copy(),
            guests={name: replace(guest) for name, guest in self.guests.items()},
            challenges=[replace(challenge) for challenge in self.challenges],
            actions={**self.actions},
            claims={**self.claims},
            nights=[*self.nights],
            unshown=[*self.unshown],
            events=[*self.events],
            told={**self.told},
        )


def quietest(guests: list[Guest]) -> list[Guest]:
    """First is whoever has had the least of the spotlight."""
    return sorted(guests, key=lambda guest: guest.turns)
