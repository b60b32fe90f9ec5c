"""Dealing a castle from the book, to suit the size of the table.

Three rooms unlock each day, each behind a room of the day before. Each of the three holds that day's part for one of
the three ways out. Any hazard can be tried again and any lock forced, so every way out can be had on the last day, and
none sooner.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import cycle
from typing import TypeVar

from companion.core.game import Chance, Setup
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.rules import CLUES, DAYS_TO_ESCAPE
from companion.games.treachery_hill.state import HALL, Castle, Place, State

T = TypeVar("T")


def deal(book: Book, setup: Setup, chance: Chance) -> Castle:
    days = chance.pick(DAYS_TO_ESCAPE[min(len(setup.players), max(DAYS_TO_ESCAPE))])
    size = days * len(book.ways)

    def pile(kind: str, ids: Iterable[str], least: int = 1) -> Iterator[str]:
        """Shuffle material, with what the table has met at the bottom, and what it does not want only if needed."""
        ids = sorted(_shuffled(ids, chance), key=lambda id: setup.met.count(f"{kind}.{id}"))
        wanted = [id for id in ids if not _is_unwanted(book, setup, kind, id)]
        return cycle(wanted if len(wanted) >= least else wanted + [id for id in ids if id not in wanted])

    rooms = pile("room", (id for id in book.rooms if id != HALL), size)
    puzzles = pile("puzzle", book.puzzles, size)
    passages = {id: hazard.lethal for id, hazard in book.hazards.items() if hazard.kind == "passage"}
    mild = pile("hazard", (id for id, kills in passages.items() if not kills))
    lethal = pile("hazard", (id for id, kills in passages.items() if kills))
    snares = pile("hazard", (id for id, hazard in book.hazards.items() if hazard.kind == "snare"))
    places: dict[str, Place] = {}
    for day in range(1, days + 1):
        before = [room for room, place in places.items() if place.day == day - 1] or [HALL]
        # No door is lethal on the first day, and one more is on each day after it.
        deadly = _shuffled([at < day - 1 for at in range(len(book.ways))], chance)
        for way, kills in zip(_shuffled(book.ways, chance), deadly, strict=True):
            hazard = next(lethal if kills else mild)
            places[next(rooms)] = Place(day, chance.pick(before), way, next(puzzles), hazard, next(snares))
    for room in _shuffled(places, chance)[:CLUES]:
        places[room].clue_in = chance.pick(list(book.rooms[room].things))
    return Castle(days, next(pile("purpose", book.purposes)), places)


def spare_puzzle(book: Book, state: State, after: str) -> str:
    """Return the next puzzle in the book that is not in use, so that one just dropped does not come straight back."""
    ids, dealt = list(book.puzzles), {place.puzzle for place in state.castle.places.values()}
    at = ids.index(after)
    spare = [id for id in ids[at:] + ids[:at] if id not in dealt]
    return min(spare, key=lambda id: _is_unwanted(book, state.setup, "puzzle", id))


def material_met(state: State) -> tuple[str, ...]:
    """Return what the table has met in this castle, which its later games deal last."""
    places = state.castle.places
    rooms = [f"room.{room}" for room, place in places.items() if place.entered]
    puzzles = [f"puzzle.{place.puzzle}" for place in places.values() if place.posed]
    hazards = [f"hazard.{place.hazard}" for place in places.values() if place.entered and place.hazard]
    purpose = [f"purpose.{state.castle.purpose}"] if state.castle.clues or state.ended else []
    return tuple(dict.fromkeys((*rooms, *puzzles, *hazards, *purpose)))


def _is_unwanted(book: Book, setup: Setup, kind: str, id: str) -> bool:
    """Return whether the table has struck one of this piece's lines, or ruled out one of its themes."""
    themes: Collection[str] = book.hazards[id].tags if kind == "hazard" else ()
    is_struck = any(line.startswith(f"{kind}.{id}.") for line in setup.struck)
    return is_struck or any(theme in setup.ruled_out for theme in themes)


def _shuffled(items: Iterable[T], chance: Chance) -> list[T]:
    left = list(items)
    return [left.pop(chance.pick(range(len(left)))) for _ in range(len(left))]
