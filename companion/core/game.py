"""What a game must provide. It is explicit state and pure functions, with no I/O, clock, threads or chance."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, Protocol, Self, TypeVar, runtime_checkable

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.moves import Expectation, Move, Option, Phrasing
from companion.core.x_card import Exchange, Removed

S = TypeVar("S")
T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)

Cards = Literal["real", "virtual"]
Manner = Literal["open", "table", "push"]
"""How the companion listens: to everything, to what is meant for it among table talk, or only after a key."""

RECAP = Move("where")
HOW_TO_PLAY = Move("rules")
"""The two queries that every game answers."""


class Chance(Protocol):
    """The only source of luck that a game may use. The session seeds it, and undo winds it back."""

    def pick(self, items: Sequence[T], weights: Sequence[float] | None = None) -> T: ...


@dataclass(frozen=True)
class Mode:
    """One way to play a game, for a range of numbers of players."""

    phrasing: Phrasing
    seats: tuple[str, ...]
    """These stand-in names are as many as the fewest players that the mode allows."""
    most: int
    asks: str | None = None
    """How the menu asks whether the cards or dice are real."""
    tells: str | None = None
    """How the menu describes the mode to somebody who asks."""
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
    """What the menu and the session know of a game without playing it, from its `about.yaml`."""

    title: str
    phrasing: Phrasing
    credit: str
    licence: str
    version: int
    """The version of the rulebook."""
    modes: Mapping[str, Mode]
    """The first mode is the default."""
    teaser: str
    themes: tuple[str, ...] = ()
    summons: Summons | None = None
    help: Mapping[str, Help] = field(default_factory=dict)


@dataclass(frozen=True)
class Setup:
    """What a table has chosen before a game starts, and what is remembered from its earlier games."""

    mode: str
    players: tuple[str, ...]
    cards: Cards = "virtual"
    seed: int = 0
    teach: bool = True
    """This table has never finished this game."""
    met: tuple[str, ...] = ()
    """What this table has met in earlier games."""
    ruled_out: tuple[str, ...] = ()
    """The table does not want lines that are tagged with these themes."""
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
    """What a move leads to: the new state, and what is said."""

    state: S
    cues: tuple[Cue, ...]
    reveals: bool = False
    """A secret has come out, so undo crosses this step only if the table confirms it."""
    writes: Mapping[str, str] = field(default_factory=dict)
    """A `Keeper` writes these records. They are saved with the step, and undone with it."""
    consequence: Consequence | None = None
    removed: Removed = field(default_factory=Removed)
    """What an X card took out."""
    advances: bool = False
    """The rules have moved on, so undo stops here even if the move's option is `passing`."""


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
        replies: Sequence[Option] = (),
    ) -> None:
        """`suggest` is what a "yes" would mean; `insist` is what to do if the player says that they are sure.

        With `asks`, the refusal is a question, and its answers stand in for the game's moves. With `keeps`, the slots
        of `suggest` are also added to the next move, if it has the same intent. `replies` are options that exist only
        until the next move, such as a bare name after "Who is that?".
        """
        super().__init__(" ".join(cue.text for cue in cues))
        self.cues = tuple(cues)
        self.suggest = suggest
        self.insist = insist
        self.asks = asks
        self.keeps = keeps
        self.replies = tuple(replies)


class Game(Protocol[S]):
    """All that the session asks of a game. `gamekit.game.BaseGame` supplies most of it."""

    id: str
    about: About
    state_type: type[S]

    @property
    def lists(self) -> Collection[str]:
        """The slots whose values the game gives in `Expectation.lists`."""

    def __hash__(self) -> int: ...

    def start(self, setup: Setup, chance: Chance) -> Step[S]:
        """Return the first state, and the opening."""

    def expect(self, state: S) -> Expectation:
        """Return what can be said in this state."""

    def apply(self, state: S, move: Move, chance: Chance) -> Step[S]:
        """Return the step that the move leads to, and leave `state` untouched. Raises `Refusal`."""

    def answer(self, state: S, query: Move) -> tuple[Cue, ...]:
        """Return the answer to a query, which changes nothing."""

    def view(self, state: S, seat: str | None) -> dict[str, object]:
        """Return what one seat, or with none the whole table, may know."""

    def boards(self, state: S, seat: str | None) -> tuple[Board, ...]:
        """Return the same knowledge as `view`, laid out for a screen."""

    def ending(self, state: S) -> str | None:
        """Return a name for how the game ended, or None while it goes on."""

    def met(self, state: S) -> tuple[str, ...]:
        """Return what to remember for this table's later games."""

    def faults(self) -> Iterator[str]:
        """Yield what is wrong with the rulebook, short of what stops it loading."""

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Yield each line's id, with all the ways that it is worded."""

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        """Yield each set of options that can be on offer together."""


@runtime_checkable
class Keeper(Protocol):
    """A game with records: text, by key, that grows or outlives one game, and so is kept out of its state."""

    def reading(self, records: Mapping[str, str]) -> Self:
        """Return the same game, looking at these records. It is called for every position, so it must be cheap."""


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
        """Return the story in Markdown, with no secret that has not come out."""
