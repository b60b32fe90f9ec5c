"""The base of every game: it finds the function for each move and query, and hands it a fresh turn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import Chance, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.gamekit.book import BaseBook
from companion.gamekit.checks import line_faults
from companion.gamekit.state import GameState
from companion.gamekit.turn import BaseTurn

B = TypeVar("B", bound=BaseBook)
S = TypeVar("S", bound=GameState)
T = TypeVar("T", bound=BaseTurn[Any, Any])

Handlers = Mapping[str, Callable[[T, Move], None]]
"""A table of moves or of queries: the function for each intent."""


class BaseGame(ABC, Generic[B, S, T]):
    """It fits `core.game.Game`. A subclass is made with its rulebook's folder, and passes the loaded book up."""

    id: str
    state_type: type[S]
    turn_type: type[T]
    moves: Handlers[T]
    queries: Handlers[T]
    """What answers each question. Every game has `where`, a recap, and `rules`, how to play."""
    lists: Collection[str] = ()
    """The slots whose values the game gives in `Expectation.lists`."""

    def __init__(self, book: B) -> None:
        self.book = book
        self.about = book.about

    @abstractmethod
    def new_state(self, setup: Setup, chance: Chance) -> S:
        """Return the state before anything has been said."""

    @abstractmethod
    def begin(self, turn: T) -> None:
        """Say the opening, and ask the first question."""

    @abstractmethod
    def expectation(self, turn: T) -> Expectation:
        """Return what can be said now. It lists a move until the game has ended, and none after."""

    @abstractmethod
    def view(self, state: S, seat: str | None) -> dict[str, object]:
        """Return what one seat, or with none the whole table, may know, as plain JSON for programs."""

    @abstractmethod
    def ending(self, state: S) -> str | None:
        """Return a name for how the game ended, or None while it goes on."""

    def turn(self, state: S, chance: Chance | None = None) -> T:
        return self.turn_type(self.book, state, chance)

    def play(self, turn: T, move: Move) -> None:
        """Make one move. A game overrides this for what comes before or after every move."""
        if move.intent not in self.moves:
            turn.refuse("refuse.not-now")
        self.moves[move.intent](turn, move)

    def start(self, setup: Setup, chance: Chance) -> Step[S]:
        turn = self.turn(self.new_state(setup, chance), chance)
        self.begin(turn)
        return turn.step()

    def expect(self, state: S) -> Expectation:
        return self.expectation(self.turn(state))

    def apply(self, state: S, move: Move, chance: Chance) -> Step[S]:
        turn = self.turn(state, chance)
        self.play(turn, move)
        return turn.step()

    def answer(self, state: S, query: Move) -> tuple[Cue, ...]:
        turn = self.turn(state)
        self.queries[query.intent](turn, query)
        return tuple(turn.cues)

    def boards(self, state: S, seat: str | None) -> tuple[Board, ...]:
        return ()

    def met(self, state: S) -> tuple[str, ...]:
        return ()

    def faults(self) -> Iterator[str]:
        return line_faults(self.book.lines, self.about.themes)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.wordings) for id, line in self.book.lines.items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return ([phrasing] for phrasing in self.book.sentences.values())
