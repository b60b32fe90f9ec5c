"""A gamebook, as the session sees it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from companion.core.boards import Board
from companion.core.game import Chance, Setup, Step
from companion.core.moves import Expectation, Phrasing
from companion.core.x_card import Exchange
from companion.gamekit.game import BaseGame
from companion.games.gamebook import checks, options, views, x_card
from companion.games.gamebook.book import Book, read_book
from companion.games.gamebook.moves import MOVES, pages
from companion.games.gamebook.state import State
from companion.games.gamebook.status import QUERIES
from companion.games.gamebook.turn import Turn
from companion.rulebook.gamebook.sheet_phrases import bare_name


class Gamebook(BaseGame[Book, State, Turn]):
    state_type = State
    turn_type = Turn
    moves = MOVES
    queries = QUERIES
    lists = options.LISTS

    def __init__(self, folder: Path) -> None:
        super().__init__(read_book(folder))
        self.id = self.book.id

    def new_state(self, setup: Setup, chance: Chance) -> State:
        file = self.book.file
        carried = {bare_name(thing): f"the {bare_name(thing)}" for thing in file.carrying}
        return State(setup, file.first, scores=file.sheet, things=carried, soundscape=file.soundscape)

    def begin(self, turn: Turn) -> None:
        pages.begin(turn)

    def expectation(self, turn: Turn) -> Expectation:
        return options.expectation(turn)

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        turn = self.turn(state, chance)
        x_card.strike(turn, heard)
        return turn.step()

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(self.turn(state))

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return views.boards(state)

    def ending(self, state: State) -> str | None:
        return "the-end" if self.turn(state).is_over else None

    def faults(self) -> Iterator[str]:
        return checks.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return checks.wordings(self.book)

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return checks.phrasings(self.book)
