"""Treachery Hill, as the session sees it."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import Chance, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.games.treachery_hill import moves, opening, proofreading, views
from companion.games.treachery_hill.answers import ANSWERS
from companion.games.treachery_hill.book import read_book
from companion.games.treachery_hill.dealing import deal
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.options import Options
from companion.games.treachery_hill.state import Guest, State
from companion.games.treachery_hill.surroundings import LISTS


class TreacheryHill:
    id = "treachery-hill"
    state_type = State
    lists: Collection[str] = LISTS

    def __init__(self, folder: Path) -> None:
        self.book = read_book(folder)
        self.about = self.book.about

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        guests = {name: Guest(name, name) for name in setup.players}
        day_seconds = float(setup.choices.get("day_minutes", 20)) * 60
        narration = Narration(self.book, State(setup, deal(self.book, setup, chance), guests, day_seconds))
        opening.welcome(narration)
        return narration.step()

    def expect(self, state: State) -> Expectation:
        proofreading.check_castle(self.book, state.castle)
        return Options(Narration(self.book, state)).expectation()

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        narration = Narration(self.book, state)
        moves.play(narration, move, chance)
        return narration.step()

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        narration = Narration(self.book, state)
        moves.strike(narration, heard, chance)
        return narration.step()

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        narration = Narration(self.book, state)
        ANSWERS[query.intent](narration, query)
        return tuple(narration.cues)

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return views.view(state, seat)

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        return views.boards(Narration(self.book, state), seat)

    def chronicle(self, state: State) -> str:
        return views.chronicle(Narration(self.book, state))

    def ending(self, state: State) -> str | None:
        return state.ended

    def met(self, state: State) -> tuple[str, ...]:
        places = state.castle.places
        rooms = [f"room.{room}" for room, place in places.items() if place.entered]
        puzzles = [f"puzzle.{place.puzzle}" for place in places.values() if place.posed]
        hazards = [f"hazard.{place.hazard}" for place in places.values() if place.entered and place.hazard]
        purpose = [f"purpose.{state.castle.purpose}"] if state.castle.clues or state.ended else []
        return tuple(dict.fromkeys((*rooms, *puzzles, *hazards, *purpose)))

    def faults(self) -> Iterator[str]:
        return proofreading.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say + line.instead) for id, line in self.book.lines.items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        yield from ([phrasing] for phrasing in self.book.sentences.values())
        yield [Phrasing(room.names[0]) for room in self.book.rooms.values()]
        for room in self.book.rooms.values():
            yield [Phrasing(name) for name in (*room.lock[:1], *(thing.names[0] for thing in room.things.values()))]
