"""A game is explicit state and pure functions: no I/O, clock, threads or chance of its own."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from companion.core.cues import Cue
from companion.core.moves import Expectation, Move, Phrasing

S = TypeVar("S")
T = TypeVar("T")

Cards = Literal["real", "virtual"]
Manner = Literal["open", "table", "push"]

RECAP = Move("where")
HOW_TO_PLAY = Move("rules")
"""The two queries that every game answers."""


class Chance(Protocol):
    def pick(self, items: Sequence[T], weights: Sequence[float] | None = None) -> T: ...


@dataclass(frozen=True)
class Mode:
    phrasing: Phrasing
    seats: tuple[str, ...]
    """Stand-in names for the fewest players that it allows."""
    most: int


@dataclass(frozen=True)
class About:
    title: str
    phrasing: Phrasing
    credit: str
    licence: str
    version: int
    """Of the rulebook."""
    modes: Mapping[str, Mode]
    """The first is the default."""
    teaser: str
    themes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Setup:
    mode: str
    players: tuple[str, ...]
    cards: Cards = "virtual"
    seed: int = 0
    teach: bool = True
    """This table has never finished this game."""
    met: tuple[str, ...] = ()
    """What this table has met in earlier games."""
    ruled_out: tuple[str, ...] = ()
    """Theme tags."""


@dataclass(frozen=True)
class Step(Generic[S]):
    state: S
    cues: tuple[Cue, ...]


class Refusal(Exception):
    """The rules say no, and nothing has changed."""

    def __init__(self, cues: Sequence[Cue], *, suggest: Move | None = None, insist: Move | None = None) -> None:
        """`suggest` is what a "yes" would mean; `insist` is what to do if the player says that they are sure."""
        super().__init__(" ".join(cue.text for cue in cues))
        self.cues = tuple(cues)
        self.suggest = suggest
        self.insist = insist


class Game(Protocol[S]):
    id: str
    about: About
    state_type: type[S]
    lists: Collection[str]
    """The slots that its expectations fill themselves."""

    def __hash__(self) -> int: ...

    def start(self, setup: Setup, chance: Chance) -> Step[S]: ...

    def expect(self, state: S) -> Expectation: ...

    def apply(self, state: S, move: Move, chance: Chance) -> Step[S]:
        """A new state; `state` is untouched. Raises `Refusal`."""

    def answer(self, state: S, query: Move) -> tuple[Cue, ...]: ...

    def view(self, state: S, seat: str | None) -> dict[str, object]:
        """What one seat, or with none the whole table, may know."""

    def ending(self, state: S) -> str | None: ...

    def met(self, state: S) -> tuple[str, ...]:
        """What to remember for this table's later games."""

    def faults(self) -> Iterator[str]:
        """What is wrong with the rulebook, short of what stops it loading."""

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Every line: its id, and all the ways that it is worded."""

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        """Each set of options that can be on offer together."""
