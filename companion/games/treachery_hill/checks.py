"""What `companion check` finds in a book that loads, and whether a saved castle still fits its book."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import jellyfish

from companion.core.moves import Phrasing
from companion.gamekit.checks import line_faults, require_in_book
from companion.games.treachery_hill import guessing
from companion.games.treachery_hill.book import Book, Room
from companion.games.treachery_hill.state import Castle


def require_castle_in_book(book: Book, castle: Castle) -> None:
    use = "This castle holds"
    require_in_book(castle.purpose, book.purposes, use)
    for room, place in castle.places.items():
        require_in_book(room, book.rooms, use)
        require_in_book(place.puzzle, book.puzzles, use)
        require_in_book(place.way, book.ways, use)
        for hazard in filter(None, (place.hazard, place.snare)):
            require_in_book(hazard, book.hazards, use)


def faults(book: Book) -> Iterator[str]:
    rooms = Counter(name for room in book.rooms.values() for name in room.names)
    yield from (f"Two rooms are called '{name}'." for name, count in rooms.items() if count > 1)
    things = Counter(name for room in book.rooms.values() for name in _things_in(room))
    yield from (f"Two things are called '{name}'." for name, count in things.items() if count > 1)
    for room in book.rooms.values():
        for names in (room.names, room.lock, *(thing.names for thing in room.things.values())):
            # Two spellings of one sound would be heard as rivals, and the table asked which it meant.
            for one, other in combinations(names, 2):
                if jellyfish.levenshtein_distance(one.replace(" ", ""), other.replace(" ", "")) <= 1:
                    yield f"The names '{one}' and '{other}' sound the same; keep one."
    for id, puzzle in book.puzzles.items():
        for answer in puzzle.answers:
            if not guessing.is_right(puzzle, answer):
                yield f"The puzzle '{id}' would turn down its own answer, '{answer}'."
    yield from line_faults(book.lines, book.about.themes)


def rival_names(book: Book) -> Iterator[Sequence[Phrasing]]:
    """Yield each group of names that must not sound alike: the rooms, and then the things in each room."""
    yield [Phrasing(room.names[0]) for room in book.rooms.values()]
    yield from ([Phrasing(name) for name in _things_in(room)] for room in book.rooms.values())


def _things_in(room: Room) -> list[str]:
    return [*room.lock[:1], *(thing.names[0] for thing in room.things.values())]
