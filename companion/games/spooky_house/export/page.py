"""A house as one printable HTML page, with no script and nothing to fetch."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import jinja2

from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.book import Book
from companion.games.spooky_house.export import markdown
from companion.games.spooky_house.export.history import History
from companion.games.spooky_house.records import Level, Person
from companion.kit.cards import card_name

Point = tuple[float, float]


@dataclass(frozen=True)
class Slice:
    number: int
    path: str
    label: Point
    conviction: int


def _on_the_rim(segments: float, radius: float) -> Point:
    angle = math.tau * segments / rules.SEGMENTS
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)


def slices(person: Person) -> Iterator[Slice]:
    convictions = (segment.conviction for segment in person.wheel for _ in range(segment.size))
    for at, conviction in enumerate(convictions):
        (x, y), (to_x, to_y) = _on_the_rim(at, 48), _on_the_rim(at + 1, 48)
        yield Slice(at + 1, f"M0 0L{x} {y}A48 48 0 0 1 {to_x} {to_y}Z", _on_the_rim(at + 0.5, 35), conviction)


def spans(person: Person) -> Iterator[str]:
    """Return the numbers of a c10 that land on each reaction."""
    start = 1
    for segment in person.wheel:
        yield f"{start}" if segment.size == 1 else f"{start}\N{EN DASH}{start + segment.size - 1}"
        start += segment.size


def centre(room: str) -> Point:
    row, column = grid.place_of(room)
    return column * 40, row * 40 - 15


def passages(level: Level) -> Iterator[tuple[Point, Point]]:
    for id, room in level.rooms.items():
        yield from ((centre(id), centre(grid.neighbours(id)[way])) for way in room.exits)


def html(book: Book, history: History) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("companion.games.spooky_house.export", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"card": card_name, "slices": slices, "spans": spans, "centre": centre, "passages": passages}
    return templates.get_template("page.html").render(book=book, history=history, words=markdown, rooms=grid.ROOMS)
