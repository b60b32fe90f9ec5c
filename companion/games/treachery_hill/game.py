"""Treachery Hill, as the session sees it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.gamekit.game import BaseGame
from companion.games.treachery_hill import checks, dealing, options, rules, views, x_card
from companion.games.treachery_hill.book import Book, read_book
from companion.games.treachery_hill.moves import MOVES, flow, opening
from companion.games.treachery_hill.options.slots import LISTS
from companion.games.treachery_hill.state import Guest, State
from companion.games.treachery_hill.status import QUERIES
from companion.games.treachery_hill.turn import Turn


class TreacheryHill(BaseGame[Book, State, Turn]):
    id = "treachery-hill"
    state_type = State
    turn_type = Turn
    moves = MOVES
    queries = QUERIES
    lists = LISTS

    def __init__(self, folder: Path) -> None:
        super().__init__(read_book(folder))

    def new_state(self, setup: Setup, chance: Chance) -> State:
        guests = {name: Guest(name, name) for name in setup.players}
        day_seconds = float(setup.choices.get("day_minutes", rules.DAY_MINUTES)) * 60
        return State(setup, dealing.deal(self.book, setup, chance), guests, day_seconds)

    def begin(self, turn: Turn) -> None:
        opening.welcome(turn)

    def expectation(self, turn: Turn) -> Expectation:
        checks.require_castle_in_book(self.book, turn.state.castle)
        return options.expectation(turn)

    def play(self, turn: Turn, move: Move) -> None:
        try:
            flow.play(turn, move)
        except Refusal as refusal:
            refusal.cues = tuple(turn.naming_the_voice(refusal.cues, "voice.refused"))
            raise
        turn.cues = turn.naming_the_voice(turn.cues, "voice.taken")

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        turn = self.turn(state)
        self.queries[query.intent](turn, query)
        return tuple(turn.naming_the_voice(turn.cues, "voice.taken"))

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        turn = self.turn(state, chance)
        x_card.strike(turn, heard)
        return turn.step()

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(state, seat)

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return views.boards(self.turn(state), seat)

    def chronicle(self, state: State) -> str:
        return views.chronicle(self.turn(state))

    def ending(self, state: State) -> str | None:
        return state.ended

    def met(self, state: State) -> tuple[str, ...]:
        return dealing.material_met(state)

    def faults(self) -> Iterator[str]:
        return checks.faults(self.book)

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        yield from super().phrasings()
        yield from checks.rival_names(self.book)
