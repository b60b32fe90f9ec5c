"""The rulebook: its lines, its sentences, and the material from which a castle is dealt."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from companion.gamekit.book import BaseBook, read_line_files, with_parts
from companion.gamekit.world import replies
from companion.gamekit.world.catalogue import world_lines
from companion.gamekit.world.storylets import read_storylets
from companion.games.treachery_hill.props import Approach, Props
from companion.games.treachery_hill.rules import CLUES
from companion.games.treachery_hill.state import HALL
from companion.rulebook.about import read_about
from companion.rulebook.copies import added_files, read_completed
from companion.rulebook.files import Document, RulebookError, Shape, read_yaml
from companion.rulebook.lines import Line, Texts, check_slots
from companion.rulebook.templates import CheckedPhrasing, Template

SLOTS = (
    *("name", "other", "names", "character", "words", "room", "rooms", "thing", "things", "way", "part"),
    *("cost", "strain", "count", "total", "die", "day", "time"),
)
MOST_DAYS = 4
WAYS_OUT = 3
Names = Annotated[Texts, Field(min_length=1)]
"""The companion says the first, after "the". The table may use any."""


class Thing(Shape):
    names: Names
    look: Line


class Room(Shape):
    names: Names
    soundscape: str
    arrive: Line
    things: Annotated[dict[str, Thing], Field(min_length=1)]
    lock: Texts = ()
    """The names of what the puzzle keeps shut. Only the hall has none."""
    known_for: Texts = ()
    """What a table may ask to go and see, meaning this room."""
    scenery: dict[str, Thing] = Field(default_factory=dict)
    """What `arrive` speaks of. It can be asked about, but is never offered, and hides no clue."""

    def lines(self) -> dict[str, Line]:
        scenery = {f"scenery.{id}": thing.look for id, thing in self.scenery.items()}
        return {"arrive": self.arrive} | {f"thing.{id}": thing.look for id, thing in self.things.items()} | scenery


class Puzzle(Shape):
    kind: Literal["riddle", "logic", "number", "word", "sound", "story"]
    ask: Line
    hints: Annotated[tuple[Line, ...], Field(min_length=2)]
    """The gentlest comes first."""
    answers: Names
    rivals: Texts = ()
    """Wrong answers that the puzzle itself offers. Whichever a guess names first is taken to be meant."""

    def lines(self) -> dict[str, Line]:
        return {"ask": self.ask} | {f"hint.{number}": hint for number, hint in enumerate(self.hints, 1)}


class Obstacle(Shape):
    """What is told as a guest meets a challenge, and as they succeed or fail at it."""

    meet: Line
    succeed: Line
    fail: Line

    def lines(self) -> dict[str, Line]:
        return {"meet": self.meet, "succeed": self.succeed, "fail": self.fail}


class Hazard(Obstacle):
    kind: Literal["passage", "snare"]
    """A passage bars the way into a room, and a snare is sprung by a lock."""
    cost: Annotated[int, Field(ge=1, le=2)]
    lethal: bool = False
    tags: Texts = ()
    """A table that rules out one of these themes is not dealt the hazard, or hears the lines under `plain` instead."""


class Way(Obstacle):
    names: Names
    soundscape: str
    parts: Annotated[tuple[str, ...], Field(min_length=MOST_DAYS, max_length=MOST_DAYS)]
    escape: Line

    def lines(self) -> dict[str, Line]:
        return super().lines() | {"escape": self.escape}


class Purpose(Shape):
    clues: Annotated[tuple[Line, ...], Field(min_length=CLUES, max_length=CLUES)]
    truth: Line

    def lines(self) -> dict[str, Line]:
        return {"truth": self.truth} | {f"clue.{number}": clue for number, clue in enumerate(self.clues, 1)}


class Character(Shape):
    name: str
    description: str


class _SentencesFile(Shape):
    rules: dict[str, Template]
    sentences: dict[str, CheckedPhrasing]


@dataclass(frozen=True, eq=False)
class Book(BaseBook):
    characters: tuple[Character, ...]
    rooms: dict[str, Room]
    puzzles: dict[str, Puzzle]
    hazards: dict[str, Hazard]
    ways: dict[str, Way]
    purposes: dict[str, Purpose]
    props: Props
    plans: dict[str, tuple[Approach, ...]]
    """The plans that suit each hazard, way out and kind of plain challenge, by its id."""


M = TypeVar("M", Room, Puzzle, Hazard, Way, Purpose)


def read_book(folder: Path) -> Book:
    about = read_about(folder).about()
    lines = world_lines() | read_line_files(folder / "lines", (*SLOTS, *replies.SLOTS))
    for path in (*added_files(folder / "storylets"), *sorted(folder.glob("storylets/[!.]*.yaml"))):
        lines |= read_storylets(path)
    file = read_completed(folder / "sentences.yaml").read_as(_SentencesFile)
    parts = {name: f"({template})" for name, template in file.rules.items()}
    book = Book(
        about,
        lines,
        {id: with_parts(phrasing, parts) for id, phrasing in file.sentences.items()},
        read_yaml(folder / "characters.yaml").read_as(tuple[Character, ...]),
        _read_material(folder, "room", Room, lines),
        _read_material(folder, "puzzle", Puzzle, lines),
        _read_material(folder, "hazard", Hazard, lines),
        _read_material(folder, "way", Way, lines),
        _read_material(folder, "purpose", Purpose, lines),
        _read_theirs_or_ours(folder / "castle" / "props.yaml").read_as(Props),
        _read_theirs_or_ours(folder / "castle" / "plans.yaml").read_as(dict[str, tuple[Approach, ...]]),
    )
    _require_enough_material(book, folder)
    lines |= book.props.lines()
    for id, approaches in book.plans.items():
        kind = "hazard" if id in book.hazards else "way" if id in book.ways else "plain"
        lines |= {f"{kind}.{id}.plan.{at}": approach.say for at, approach in enumerate(approaches, 1)}
    for id, hazard in book.hazards.items():
        for name in (*hazard.lines(), *(f"plan.{at + 1}" for at in range(len(book.plans.get(id, ()))))):
            if hazard.tags and (plain := lines.get(f"plain.{hazard.kind}.{name.partition('.')[0]}")):
                line = f"hazard.{id}.{name}"
                lines[line] = lines[line].model_copy(update={"tags": hazard.tags, "instead": plain.say})
    return book


def _read_theirs_or_ours(path: Path) -> Document:
    """Read a file of the castle, or ours if this is a user's copy from before there was such a file."""
    return read_yaml(next((ours for ours in added_files(path.parent) if ours.name == path.name), path))


def _read_material(folder: Path, kind: str, shape: type[M], lines: dict[str, Line]) -> dict[str, M]:
    """Read `castle/KINDs.yaml`, and add the lines of each piece in it to `lines`, as `KIND.ID.NAME`."""
    document = read_yaml(folder / "castle" / f"{kind}s.yaml")
    by_id: Any = dict[str, shape]  # type: ignore[valid-type]
    found: dict[str, M] = document.read_as(by_id)
    for id, piece in found.items():
        check_slots(document, {(id, name): line for name, line in piece.lines().items()}, ("name",))
        lines |= {f"{kind}.{id}.{name}": line for name, line in piece.lines().items()}
    return found


def _require_enough_material(book: Book, folder: Path) -> None:
    size = MOST_DAYS * WAYS_OUT
    kinds = {(hazard.kind, hazard.lethal) for hazard in book.hazards.values()}
    locked = HALL in book.rooms and all(bool(room.lock) == (id != HALL) for id, room in book.rooms.items())
    needs = {
        "rooms": (locked and len(book.rooms) > size, f"a hall, and {size} rooms, each with a lock"),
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
