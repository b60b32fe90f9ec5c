"""The rulebook folder, loaded and held together."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from companion.core.game import About
from companion.core.moves import Phrasing
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.material import MOST_DAYS, Character, Hazard, Purpose, Puzzle, Room, Way
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.files import RulebookError, Shape, read_yaml
from companion.rulebook.lines import Line, check_slots, read_lines
from companion.rulebook.templates import CheckedPhrasing, Template

M = TypeVar("M", Room, Puzzle, Hazard, Way, Purpose)

SLOTS = (
    *("name", "other", "names", "character", "words", "room", "rooms", "thing", "things", "way", "part"),
    *("cost", "strain", "count", "total", "die", "day", "time"),
)
WAYS_OUT = 3


class _Sentences(Shape):
    rules: dict[str, Template]
    sentences: dict[str, CheckedPhrasing]


@dataclass(frozen=True, eq=False)
class Book:
    about: About
    sentences: dict[str, Phrasing]
    characters: tuple[Character, ...]
    rooms: dict[str, Room]
    puzzles: dict[str, Puzzle]
    hazards: dict[str, Hazard]
    ways: dict[str, Way]
    purposes: dict[str, Purpose]
    lines: dict[str, Line]

    @cached_property
    def families(self) -> dict[str, list[str]]:
        """The ids of the sentences, by intent."""
        families: dict[str, list[str]] = {}
        for id in self.sentences:
            families.setdefault(id.partition("/")[0], []).append(id)
        return families


def read_book(folder: Path) -> Book:
    about = read_about(folder).about()
    lines: dict[str, Line] = {}
    for path in sorted((folder / "lines").glob("[!.]*.yaml")):
        lines |= read_lines(path, SLOTS)
    file = read_completed(folder / "sentences.yaml").read_as(_Sentences)
    book = Book(
        about,
        {id: _expanded(phrasing, file.rules) for id, phrasing in file.sentences.items()},
        read_yaml(folder / "characters.yaml").read_as(tuple[Character, ...]),
        _read_material(folder, "room", Room, lines),
        _read_material(folder, "puzzle", Puzzle, lines),
        _read_material(folder, "hazard", Hazard, lines),
        _read_material(folder, "way", Way, lines),
        _read_material(folder, "purpose", Purpose, lines),
        lines,
    )
    _check_enough(book, folder)
    for id, hazard in book.hazards.items():
        for name, line in hazard.lines().items():
            if hazard.tags and (plain := lines.get(f"plain.{hazard.kind}.{name}")):
                lines[f"hazard.{id}.{name}"] = line.model_copy(update={"tags": hazard.tags, "instead": plain.say})
    return book


def _read_material(folder: Path, kind: str, shape: type[M], lines: dict[str, Line]) -> dict[str, M]:
    document = read_yaml(folder / "castle" / f"{kind}s.yaml")
    by_id: Any = dict[str, shape]  # type: ignore[valid-type]
    found: dict[str, M] = document.read_as(by_id)
    for id, piece in found.items():
        check_slots(document, {(id, name): line for name, line in piece.lines().items()}, ("name",))
        lines |= {f"{kind}.{id}.{name}": line for name, line in piece.lines().items()}
    return found


def _expanded(phrasing: Phrasing, rules: Mapping[str, str]) -> Phrasing:
    """Return the phrasing with this book's own `<rules>` written out. The common ones are left for the language."""

    def expand(template: str) -> str:
        start, *rest = template.split("<")
        named = (part.partition(">") for part in rest)
        return start + "".join((f"({rules[id]})" if id in rules else f"<{id}>") + after for id, _, after in named)

    return replace(phrasing, say=tuple(map(expand, phrasing.say)), aside=tuple(map(expand, phrasing.aside)))


def _check_enough(book: Book, folder: Path) -> None:
    size = MOST_DAYS * WAYS_OUT
    kinds = {(hazard.kind, hazard.lethal) for hazard in book.hazards.values()}
    locks = [bool(room.lock) == (id != HALL) for id, room in book.rooms.items()]
    needs = {
        "rooms": (
            HALL in book.rooms and len(locks) > size and all(locks),
            f"a hall, and {size} rooms, each with a lock",
        ),
        "puzzles": (len(book.puzzles) > size, f"more than {size} puzzles"),
        "hazards": (kinds >= {("passage", True), ("passage", False), ("snare", False)}, "a hazard of each kind"),
        "ways": (len(book.ways) == WAYS_OUT, f"exactly {WAYS_OUT} ways out"),
        "purposes": (bool(book.purposes), "a purpose"),
    }
    for file, (enough, what) in needs.items():
        if not enough:
            raise RulebookError(folder / "castle" / f"{file}.yaml", None, f"a castle needs {what}")
    if len(book.characters) < (most := 2 * max(mode.most for mode in book.about.modes.values())):
        raise RulebookError(folder / "characters.yaml", None, f"a full table needs {most} characters to choose from")
