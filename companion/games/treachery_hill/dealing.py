"""Dealing a castle from the book, to suit the size of the table."""

from collections.abc import Collection, Iterable, Iterator
from itertools import cycle
from typing import TypeVar

from companion.core.game import Chance, Setup
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.castle import CLUES, HALL, Castle, Place

T = TypeVar("T")

DAYS = {4: (2, 3), 5: (3,), 6: (4,)}
"""By the number of guests. A larger table gives the Killer more to do, and so more nights to do it in."""


def caught_by_a_snare(guests: int) -> int:
    return max(1, guests - 5)


def deal(book: Book, setup: Setup, chance: Chance) -> Castle:
    days = chance.pick(DAYS[min(len(setup.players), max(DAYS))])
    size = days * len(book.ways)

    def pile(kind: str, ids: Iterable[str], least: int = 1) -> Iterator[str]:
        return cycle(_freshest(book, setup, chance, kind, list(ids), least))

    rooms = pile("room", (id for id in book.rooms if id != HALL), size)
    puzzles = pile("puzzle", book.puzzles, size)
    mild = pile("hazard", (id for id, h in book.hazards.items() if h.kind == "passage" and not h.lethal))
    lethal = pile("hazard", (id for id, h in book.hazards.items() if h.kind == "passage" and h.lethal))
    snares = pile("hazard", (id for id, h in book.hazards.items() if h.kind == "snare"))
    places: dict[str, Place] = {}
    for day in range(1, days + 1):
        before = [room for room, place in places.items() if place.day == day - 1] or [HALL]
        deadly = _shuffled([at < day - 1 for at in range(len(book.ways))], chance)
        for way, kills in zip(_shuffled(list(book.ways), chance), deadly, strict=True):
            hazard = next(lethal if kills else mild)
            places[next(rooms)] = Place(day, chance.pick(before), way, next(puzzles), hazard, next(snares))
    for room in _shuffled(list(places), chance)[:CLUES]:
        places[room].clue_in = chance.pick(list(book.rooms[room].things))
    return Castle(days, next(pile("purpose", book.purposes)), places)


def is_unwanted(book: Book, setup: Setup, kind: str, id: str) -> bool:
    prefix = f"{kind}.{id}."
    themes: Collection[str] = book.hazards[id].tags if kind == "hazard" else ()
    return any(line.startswith(prefix) for line in setup.struck) or any(theme in setup.ruled_out for theme in themes)


def _freshest(book: Book, setup: Setup, chance: Chance, kind: str, ids: list[str], least: int) -> list[str]:
    """Shuffled, with what the table has met before at the bottom, and what it does not want only if it must be."""
    ids = sorted(_shuffled(ids, chance), key=lambda id: setup.met.count(f"{kind}.{id}"))
    wanted = [id for id in ids if not is_unwanted(book, setup, kind, id)]
    return wanted if len(wanted) >= least else wanted + [id for id in ids if id not in wanted]


def _shuffled(items: list[T], chance: Chance) -> list[T]:
    left = [*items]
    return [left.pop(chance.pick(range(len(left)))) for _ in items]
