"""Phasmagraph, as the session sees it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import Chance, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.gamekit.game import BaseGame
from companion.games.phasmagraph import checks, options, rules, story, views, x_card
from companion.games.phasmagraph.book import Book, read_book
from companion.games.phasmagraph.moves import MOVES, seating
from companion.games.phasmagraph.rounds import flow
from companion.games.phasmagraph.state import Phase, State
from companion.games.phasmagraph.status import QUERIES
from companion.games.phasmagraph.turn import Turn


class Phasmagraph(BaseGame[Book, State, Turn]):
    id = "phasmagraph"
    state_type = State
    turn_type = Turn
    moves = MOVES
    queries = QUERIES

    def __init__(self, folder: Path) -> None:
        super().__init__(read_book(folder))
        self.lists = ("seat", "seats", *self.book.lists)

    def new_state(self, setup: Setup, chance: Chance) -> State:
        return rules.new_seance(setup, self.book.vocabulary.pairs)

    def begin(self, turn: Turn) -> None:
        flow.begin_seance(turn)

    def expectation(self, turn: Turn) -> Expectation:
        return options.expectation(turn)

    def play(self, turn: Turn, move: Move) -> None:
        move = _with_plain_name(move)
        seating.warn_if_for_another(turn, move)
        try:
            super().play(turn, move)
        except rules.Foul as foul:
            turn.refuse(foul.line, **foul.slots)

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        return super().answer(state, _with_plain_name(query))

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        turn = self.turn(state, chance)
        x_card.strike(turn, heard)
        return turn.step()

    def veiled(self, state: State, themes: Collection[str]) -> State:
        return x_card.veiled(self.book, state, themes) if themes else state

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(state, seat)

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return views.boards(state, seat)

    def chronicle(self, state: State) -> str:
        return story.chronicle(self.turn(state))

    def ending(self, state: State) -> str | None:
        return "goodbye" if state.phase == Phase.ENDED else None

    def met(self, state: State) -> tuple[str, ...]:
        return tuple(state.met)

    def faults(self) -> Iterator[str]:
        return checks.faults(self.book)

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return checks.phrasings(self.book)


def _with_plain_name(move: Move) -> Move:
    """Return the move with a possessive, as in "Tom's got a king", put in the slot `seat` as a plain name."""
    if "seats" not in move.slots:
        return move
    return replace(move, slots={**move.slots, "seat": str(move.slots["seats"]).removesuffix("'s")})
