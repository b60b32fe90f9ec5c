"""Murderous Ghosts, as the session sees it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from companion.core.boards import Board
from companion.core.game import Chance, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.gamekit.game import BaseGame
from companion.games.murderous_ghosts import checks, options, rules, views, x_card
from companion.games.murderous_ghosts.book import Book, read_book
from companion.games.murderous_ghosts.entries import walk
from companion.games.murderous_ghosts.moves import MOVES, make_move
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.games.murderous_ghosts.status import QUERIES
from companion.games.murderous_ghosts.turn import Turn


class MurderousGhosts(BaseGame[Book, State, Turn]):
    id = "murderous-ghosts"
    state_type = State
    turn_type = Turn
    moves = MOVES
    queries = QUERIES
    lists = ("soundscape", "privately")

    def __init__(self, folder: Path, imported: Path | None = None) -> None:
        """Load the rulebook in `folder`, and an owner's copies of the published books from the folder `imported`."""
        super().__init__(read_book(folder, imported))

    def new_state(self, setup: Setup, chance: Chance) -> State:
        book = self.book
        haunting = chance.pick(rules.least_met(list(book.hauntings), setup.met))
        room = chance.pick(rules.least_met(list(book.rooms), setup.met))
        state = State(setup, haunting, [room], soundscape=book.rooms[room].soundscape)
        state.owned = bool(book.imported.explorer or book.imported.mc)
        state.mark(OWN_BOOK, state.human_mc and bool(book.imported.mc))
        return state

    def begin(self, turn: Turn) -> None:
        walk.go(turn, "start")

    def expectation(self, turn: Turn) -> Expectation:
        return options.expectation(turn)

    def play(self, turn: Turn, move: Move) -> None:
        make_move(turn, move)

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        turn = self.turn(state, chance)
        x_card.strike(turn, heard)
        return turn.step()

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(state)

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return views.boards(state)

    def ending(self, state: State) -> str | None:
        return state.ended

    def met(self, state: State) -> tuple[str, ...]:
        if state.human_mc:
            lent = {line.partition(".")[0] for line in state.borrowed.dealt}
            return tuple(id for id in (*self.book.hauntings, *self.book.rooms) if id in lent)
        return (state.haunting, *state.rooms) if state.traces else ()

    def faults(self) -> Iterator[str]:
        return checks.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        yield from super().wordings()
        yield from self.book.imported.wordings()

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return checks.phrasings(self.book)
