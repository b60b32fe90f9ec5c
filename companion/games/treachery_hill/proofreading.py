"""What `companion check` finds in a book that loads."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations

import jellyfish

from companion.core.errors import CompanionError
from companion.gamekit.checks import line_faults
from companion.games.treachery_hill import guessing
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.castle import Castle


def check_castle(book: Book, castle: Castle) -> None:
    wanted: list[tuple[str, Collection[str]]] = [(castle.purpose, book.purposes)]
    for room, place in castle.places.items():
        wanted += [(room, book.rooms), (place.puzzle, book.puzzles), (place.way, book.ways)]
        wanted += [(id, book.hazards) for id in (place.hazard, place.snare) if id]
    for id, known in wanted:
        if id not in known:
            raise CompanionError(f"This castle holds '{id}', which its rulebook has lost; put it back to go on.")


def faults(book: Book) -> Iterator[str]:
    rooms = Counter(name for room in book.rooms.values() for name in room.names)
    yield from (f"Two rooms are called '{name}'." for name, count in rooms.items() if count > 1)
    things = Counter(
        name for room in book.rooms.values() for name in (*room.lock[:1], *(t.names[0] for t in room.things.values()))
    )
    yield from (f"Two things are called '{name}'." for name, count in things.items() if count > 1)
    for room in book.rooms.values():
        for names in (room.names, room.lock, *(thing.names for thing in room.things.values())):
            yield from _spelled_twice(names)
    for id, puzzle in book.puzzles.items():
        for answer in puzzle.answers:
            if not guessing.is_right(puzzle, answer):
                yield f"The puzzle '{id}' would turn down its own answer, '{answer}'."
    yield from line_faults(book.lines, book.about.themes)


def _spelled_twice(names: Collection[str]) -> Iterator[str]:
    """Two spellings of one sound would be heard as rivals, and the table asked which it meant."""
    for one, other in combinations(names, 2):
        if jellyfish.levenshtein_distance(one.replace(" ", ""), other.replace(" ", "")) <= 1:
            yield f"The names '{one}' and '{other}' sound the same; keep one."
