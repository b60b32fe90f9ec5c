"""This Old Spooky House, as the session sees it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Self

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.errors import UsageError
from companion.core.game import Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.games.spooky_house import agenda, chronicle, moving_in, proofreading, recordings, striking, views
from companion.games.spooky_house.answers import ANSWERS
from companion.games.spooky_house.archive import Archive, family_key
from companion.games.spooky_house.book import read_book
from companion.games.spooky_house.history import history_of
from companion.games.spooky_house.house import Family
from companion.games.spooky_house.moves import MOVES, QUIET
from companion.games.spooky_house.options import JOURNAL, LISTS, Options
from companion.games.spooky_house.prompts import prompt
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import State

_FINAL = ("give-in", "scratch-entry", "scratch-answer")


class SpookyHouse:
    id = "spooky-house"
    state_type = State
    lists: Collection[str] = LISTS

    def __init__(self, folder: Path) -> None:
        self.book = read_book(folder)
        self.about = self.book.about
        self._records: Mapping[str, str] = {}

    def reading(self, records: Mapping[str, str]) -> Self:
        reader = copy(self)
        reader._records = records
        return reader

    def last_written(self, name: str, before: Mapping[str, str], after: Mapping[str, str]) -> str:
        return recordings.last_written(name, before, after)

    def revisions(self, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[tuple[str, str, str | None]]:
        return recordings.revisions(before, after)

    def _sitting(self, state: State, chance: Chance | None = None) -> Sitting:
        return Sitting(self.book, state, self._records, chance)

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        sitting = self._sitting(State(setup=setup, agenda=[]), chance)
        try:
            moving_in.begin(sitting)
        except Refusal as refusal:
            raise UsageError(str(refusal)) from None
        agenda.advance(sitting)
        prompt(sitting)
        return sitting.step()

    def expect(self, state: State) -> Expectation:
        return Options(self._sitting(state)).expectation()

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        sitting = self._sitting(state, chance)
        if move.intent not in MOVES or not sitting.state.agenda:
            sitting.refuse("refuse.not-now")
        MOVES[move.intent](sitting, move)
        if move.intent == JOURNAL.leave_out:
            # It only says words back, beside an answer that has already asked its question.
            return sitting.step()
        if move.intent in _FINAL:
            sitting.warn(move.intent, final=True)
        agenda.advance(sitting)
        if not (move.intent in QUIET and sitting.due.what == "write"):
            prompt(sitting)
        return sitting.step()

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        sitting = self._sitting(state, chance)
        striking.strike(sitting, heard)
        agenda.advance(sitting)
        prompt(sitting)
        return sitting.step()

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        sitting = self._sitting(state)
        ANSWERS[query.intent](sitting, query)
        return tuple(sitting.cues)

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(self._sitting(state))

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return tuple(views.boards(self._sitting(state)))

    def ending(self, state: State) -> str | None:
        family = Archive(self._records).read(family_key(state.house, state.family), Family)
        finished_elsewhere = family is not None and family.succumbed and family.takings != state.takings
        return "succumbed" if finished_elsewhere or not state.agenda else None

    def met(self, state: State) -> tuple[str, ...]:
        return ()

    def chronicle(self, state: State) -> str:
        if not state.house:
            return f"# {self.about.title}\n\nNo house has been named yet.\n"
        return chronicle.markdown(self.book, history_of(Archive(self._records), state.house))

    def faults(self) -> Iterator[str]:
        return proofreading.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say + line.instead) for id, line in (self.book.lines | self.book.dealt).items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return proofreading.phrasings(self.book)
