"""This Old Spooky House, as the session sees it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Self

from companion.core.boards import Board
from companion.core.errors import UsageError
from companion.core.game import Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.gamekit.game import BaseGame
from companion.games.spooky_house import checks, options, views, x_card
from companion.games.spooky_house.archive import Archive, family_key
from companion.games.spooky_house.book import Book, read_book
from companion.games.spooky_house.export.history import history_of
from companion.games.spooky_house.export.markdown import markdown
from companion.games.spooky_house.journal import recordings
from companion.games.spooky_house.moves import AFTER_THE_END, FINAL, MOVES, QUIET, WALKING, agenda, moving_in
from companion.games.spooky_house.prompts import prompt
from companion.games.spooky_house.records import Family
from companion.games.spooky_house.state import State
from companion.games.spooky_house.status import QUERIES
from companion.games.spooky_house.turn import Turn


class SpookyHouse(BaseGame[Book, State, Turn]):
    id = "spooky-house"
    state_type = State
    turn_type = Turn
    moves = MOVES
    queries = QUERIES
    lists = options.LISTS

    def __init__(self, folder: Path) -> None:
        super().__init__(read_book(folder))
        self._records: Mapping[str, str] = {}

    def reading(self, records: Mapping[str, str]) -> Self:
        reader = copy(self)
        reader._records = records
        return reader

    def turn(self, state: State, chance: Chance | None = None) -> Turn:
        return Turn(self.book, state, chance, self._records)

    def new_state(self, setup: Setup, chance: Chance) -> State:
        return State(setup=setup, agenda=[])

    def begin(self, turn: Turn) -> None:
        try:
            moving_in.begin(turn)
        except Refusal as refusal:
            raise UsageError(str(refusal)) from None
        agenda.advance(turn)
        prompt(turn)

    def expectation(self, turn: Turn) -> Expectation:
        return options.expectation(turn)

    def play(self, turn: Turn, move: Move) -> None:
        if not turn.state.agenda and move.intent not in AFTER_THE_END:
            turn.refuse("refuse.not-now")
        carries_journal = move.intent in WALKING and turn.task.what == "write"
        if carries_journal:
            turn.pop()
        super().play(turn, move)
        if move.intent == options.JOURNAL.leave_out:
            # It only says words back, beside an answer that has already asked its question.
            return
        if move.intent in FINAL:
            turn.warn(move.intent, final=True)
        agenda.advance(turn)
        if carries_journal and turn.task.what == "explore":
            prompt(turn)
            turn.push("write")
        elif not (move.intent in QUIET and turn.task.what == "write"):
            prompt(turn)

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        turn = self.turn(state, chance)
        x_card.strike(turn, heard)
        agenda.advance(turn)
        prompt(turn)
        return turn.step()

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(self.turn(state))

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return tuple(views.boards(self.turn(state)))

    def ending(self, state: State) -> str | None:
        family = Archive(self._records).read(family_key(state.house, state.family), Family)
        finished_elsewhere = family is not None and family.succumbed and family.takings != state.takings
        return "succumbed" if finished_elsewhere or not state.agenda else None

    def chronicle(self, state: State) -> str:
        if not state.house:
            return f"# {self.about.title}\n\nNo house has been named yet.\n"
        return markdown(self.book, history_of(Archive(self._records), state.house))

    def last_written(self, name: str, before: Mapping[str, str], after: Mapping[str, str]) -> str:
        return recordings.last_written(name, before, after)

    def revisions(self, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[tuple[str, str, str | None]]:
        return recordings.revisions(before, after)

    def faults(self) -> Iterator[str]:
        return checks.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say + line.instead) for id, line in (self.book.lines | self.book.dealt).items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return checks.phrasings(self.book)
