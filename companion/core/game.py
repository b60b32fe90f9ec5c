"""A game is explicit state and pure functions: no I/O, clock, threads or chance of its own."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, Protocol, Self, TypeVar, runtime_checkable

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange, Removed

S = TypeVar("S")
T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)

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
    asks: str | None = None
    """How the menu asks whether the cards or dice are real."""
    tells: str | None = None
    """What it is, for somebody who asks."""
    agreed: str | None = None
    """What the menu says when it is chosen."""


@dataclass(frozen=True)
class Summons:
    """Words that start a game from the menu, with the speaker offered its leading seat."""

    phrasing: Phrasing
    mode: str
    alone: str
    """The mode for one player."""


@dataclass(frozen=True)
class Help:
    """A question about the rules, whose answer is the same at any moment."""

    asks: tuple[str, ...]
    say: str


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
    summons: Summons | None = None
    help: Mapping[str, Help] = field(default_factory=dict)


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
    private: bool = False
    """A seat can be told a secret: there is an earphone, or phones, or a program is the host."""
    virtual_for: tuple[str, ...] = ()
    """Players who are dealt virtual cards or dice at a table with real ones."""
    struck: tuple[str, ...] = ()
    """The ids of lines that this table has X-carded."""
    volunteer: bool = False
    """The first player has asked to lead."""
    choices: Mapping[str, str | float] = field(default_factory=dict, hash=False)
    """The game's own choices, which its `cli` module makes from flags and settings. They are for `Game.start`."""


@dataclass(frozen=True)
class Consequence:
    """Why a move should not be made on a word alone. The session asks, and the game never does."""

    deed: str
    """What the move really does, in words that can follow "shall I" and "Tom asks me to"."""
    final: bool = False
    """It cannot be taken back, so it needs a yes unless it was a listed move in its listed words."""
    shared: bool = False
    """It changes the game for others, so from a seat it needs the table's yes."""


@dataclass(frozen=True)
class Step(Generic[S]):
    state: S
    cues: tuple[Cue, ...]
    reveals: bool = False
    """A secret has come out, so undo crosses this step only if the table confirms it."""
    writes: Mapping[str, str] = field(default_factory=dict)
    """Records, for a `Keeper`. They are saved with the step, and undone with it."""
    consequence: Consequence | None = None
    removed: Removed = field(default_factory=Removed)
    """What an X card took out."""


class Refusal(Exception):
    """The rules say no, and nothing has changed."""

    def __init__(
        self,
        cues: Sequence[Cue],
        *,
        suggest: Move | None = None,
        insist: Move | None = None,
        asks: bool = False,
        keeps: bool = False,
    ) -> None:
        """`suggest` is what a "yes" would mean; `insist` is what to do if the player says that they are sure.

        With `asks`, the refusal is a question, and its answers stand in for the game's moves. With `keeps`, the slots
        of `suggest` are also added to the next move, if it has the same intent.
        """
        super().__init__(" ".join(cue.text for cue in cues))
        self.cues = tuple(cues)
        self.suggest = suggest
        self.insist = insist
        self.asks = asks
        self.keeps = keeps


class Game(Protocol[S]):
    id: str
    about: About
    state_type: type[S]

    @property
    def lists(self) -> Collection[str]:
        """The slots whose values the game gives in `Expectation.lists`."""

    def __hash__(self) -> int: ...

    def start(self, setup: Setup, chance: Chance) -> Step[S]: ...

    def expect(self, state: S) -> Expectation: ...

    def apply(self, state: S, move: Move, chance: Chance) -> Step[S]:
        """A new state; `state` is untouched. Raises `Refusal`."""

    def answer(self, state: S, query: Move) -> tuple[Cue, ...]: ...

    def view(self, state: S, seat: str | None) -> dict[str, object]:
        """What one seat, or with none the whole table, may know."""

    def boards(self, state: S, seat: str | None) -> tuple[Board, ...]:
        """The same knowledge, laid out for a screen."""

    def ending(self, state: S) -> str | None: ...

    def met(self, state: S) -> tuple[str, ...]:
        """What to remember for this table's later games."""

    def faults(self) -> Iterator[str]:
        """What is wrong with the rulebook, short of what stops it loading."""

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Every line: its id, and all the ways that it is worded."""

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        """Each set of options that can be on offer together."""


@runtime_checkable
class Keeper(Protocol):
    """A game with records: text, by key, that grows or outlives one game, and so is kept out of its state."""

    def reading(self, records: Mapping[str, str]) -> Self:
        """The same game, looking at these records. It is called for every position, so it must be cheap."""


@runtime_checkable
class Journal(Protocol):
    """A `Keeper` that writes dictation down. The recording of a sentence is kept only as long as the sentence is."""

    def last_written(self, name: str, before: Mapping[str, str], after: Mapping[str, str]) -> str:
        """Return the sentence that a move added to the records, for the recordings called `name`."""

    def revisions(self, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[tuple[str, str, str | None]]:
        """Yield for each changed sentence its recordings' name, its old text, and its new text or None if it is cut."""


@runtime_checkable
class Striker(Protocol[S]):
    """A game whose state holds story, which the X card has to reach."""

    def strike(self, state: S, heard: Exchange, chance: Chance) -> Step[S]:
        """Return the game without what was heard, and how it goes on. Raises `Refusal` if it holds none of that."""


@runtime_checkable
class Veiler(Protocol[S]):
    """A game that shows or exports story from its state, where no filter on cues can see it."""

    def veiled(self, state: S, themes: Collection[str]) -> S:
        """Return a state to show, and not to play, that holds nothing of these themes."""


@runtime_checkable
class Chronicler(Protocol[T_contra]):
    """A game that writes its own story for `companion export`."""

    def chronicle(self, state: T_contra) -> str:
        """In Markdown, with no secret that has not come out."""
