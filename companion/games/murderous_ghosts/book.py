"""The rulebook's folder, loaded and checked so that every reference in it leads somewhere."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from companion.core.moves import Phrasing
from companion.gamekit.book import BaseBook, read_line_files, read_sentences, yaml_files
from companion.gamekit.world.catalogue import Properties, world_lines
from companion.gamekit.world.replies import SLOTS as DEED_SLOTS
from companion.gamekit.world.storylets import Storylet, read_storylets
from companion.games.murderous_ghosts.borrowing.catalogue import Catalogue, read_catalogue
from companion.games.murderous_ghosts.imported_books import ImportedBooks, read_imported_books
from companion.games.murderous_ghosts.material import Haunting, Room
from companion.games.murderous_ghosts.passages import Passage
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.direction import directed
from companion.rulebook.files import Document, Shape, read_yaml
from companion.rulebook.lines import Line, Texts, check_slots
from companion.rulebook.templates import CheckedPhrasing

M = TypeVar("M", Haunting, Room)

OPTION = "OPTION"
"""In a sentence that frames the options of a pick, this stands for the option's own words."""
_SCENE_SLOTS = ("name", "ghost", "he", "him", "his", "room", "kept")
_MEMORY_SLOTS = ("role", "kin", "ailment", "cried", "gift", "forsaken", "smashed", "barred", "bandaged")
_RULES_SLOTS = ("options", "card", "cards", "other", "total", "count", "suits", "entry", "words", "subject")
_ODDS_SLOTS = ("best", "middling", "bust")


class Question(Shape):
    """A kind of question that any room or ghost can answer, from `questions.yaml`."""

    nouns: Texts = ()
    means: Texts = ()
    line: str
    ghost: bool = False
    """It has an answer only while the ghost is here."""
    sense: bool = False
    """Its nouns outweigh a particular thing's."""
    reply: bool = False
    """It is put to the ghost itself."""
    fallback: bool = False
    """It takes whatever else is said to the ghost."""
    properties: Properties = ()
    """It asks whether a thing has one of these. It is no topic, and its `line` has `yes`, `no` and perhaps `here`."""


class Aspect(Shape):
    """A sort of question or deed that the interpreter tells apart, such as `behind`, from `aspects.yaml`."""

    means: Texts = ()
    nouns: Texts = ()
    """These words hint at it. With no trained model, one of them must be said."""
    of: Literal["thing", "room", "ghost", "speech", "form", "subject", "tells"] = "thing"
    """The room and the ghost answer for themselves, whatever is named, and speech is put to the ghost. The last three
    have no lines, and each fills a slot of its name."""
    shown_by: Texts = ()
    """A description with one of these words is itself the answer."""
    shared: bool = False
    """What one part of a trace shows of it goes for the whole trace."""
    alone: bool = False
    """It is answered without describing the thing."""
    describes: bool = False
    """A description may well answer it in other words, so one that is new is said before the ruling."""
    same_as: str | None = None
    """It uses the lines of this other aspect, so that only `shown_by` differs."""
    like: Texts = ()
    """The written lines of these aspects answer it too."""
    line: str | None = None
    """This line answers it where nothing is written under `about`."""


@dataclass(frozen=True, eq=False)
class Book(BaseBook):
    """Its `lines` include those of each haunting and room, whose id is put in front of theirs."""

    passages: dict[str, Passage]
    choices: dict[str, dict[str, Phrasing]]
    questions: dict[str, Question]
    aspects: dict[str, Aspect]
    hauntings: dict[str, Haunting]
    rooms: dict[str, Room]
    imported: ImportedBooks
    """These are the confidences and cries that any haunting listens for, by `confidence.NOTE` or `cry.KIND`."""
    rewordings: dict[str, list[tuple[str, str]]]
    """For each circumstance, these are the phrases that would contradict it, each with its replacement."""
    borrowing: Catalogue

    @cached_property
    def soundscapes(self) -> tuple[str, ...]:
        return tuple(sorted({room.soundscape for room in self.rooms.values()}))

    def text_of(self, line: str) -> str:
        """Return a line's first wording, without its stage directions."""
        return " ".join(part.text for part in directed(self.lines[line].say[0]))


def read_book(folder: Path, imported: Path | None = None) -> Book:
    about, entries, aspects = read_about(folder).about(), read_yaml(folder / "entries.yaml"), folder / "aspects.yaml"
    passages = entries.read_as(dict[str, Passage])
    choices = read_yaml(folder / "choices.yaml").read_as(dict[str, dict[str, CheckedPhrasing]])
    _check_passages(entries, passages, choices)
    notes = {step.into for passage in passages.values() if (step := passage.pick or passage.ask)}
    slots = {*_SCENE_SLOTS, *_RULES_SLOTS, *_ODDS_SLOTS, *DEED_SLOTS, *notes}
    lines = world_lines() | read_line_files(folder / "lines", slots)
    rewordings, storylets = (folder / f"{name}.yaml" for name in ("rewordings", "storylets"))
    if storylets.exists():
        told = read_storylets(storylets)
        check_slots(read_yaml(storylets), {("lines", id): line for id, line in told.items()}, {*slots, *_MEMORY_SLOTS})
        lines |= told
    hauntings = _read_material(folder / "hauntings", Haunting, lines, about.themes, {*_MEMORY_SLOTS, *notes})
    rooms = _read_material(folder / "rooms", Room, lines, about.themes)
    lines |= {id: _needing_its_memory(id, line) for id, line in lines.items() if memory_in(id)}
    return Book(
        about,
        lines,
        read_sentences(folder / "sentences.yaml"),
        passages,
        choices,
        read_completed(folder / "questions.yaml").read_as(dict[str, Question]),
        read_completed(aspects).read_as(dict[str, Aspect]) if aspects.exists() else {},
        hauntings,
        rooms,
        read_imported_books(imported, passages),
        read_completed(rewordings).read_as(dict[str, list[tuple[str, str]]]) if rewordings.exists() else {},
        read_catalogue(folder),
    )


def memory_in(line: str) -> str | None:
    """Return the name of the memory that a line `recall.MOMENT.MEMORY` brings back, or None for any other line."""
    _, found, rest = f".{line}".partition(".recall.")
    return rest.partition(".")[2].partition(".")[0] if found else None


def _needing_its_memory(id: str, line: Line) -> Storylet:
    fields = {name: getattr(line, name) for name in Line.model_fields}
    return Storylet(**fields, when=(str(memory_in(id)), *(line.when if isinstance(line, Storylet) else ())))


def _read_material(
    folder: Path, shape: type[M], lines: dict[str, Line], themes: Collection[str], memories: Collection[str] = ()
) -> dict[str, M]:
    """Return a folder's hauntings or rooms by id, and add their lines to `lines`. Storylets may use `memories`."""
    found = {}
    for path in yaml_files(folder):
        id, document = path.stem.lower(), read_yaml(path)
        found[id] = document.read_as(shape)
        placed = list(found[id].all_lines())
        check_slots(document, {at: line for _, at, line in placed if at[0] != "storylets"}, _SCENE_SLOTS)
        check_slots(document, {at: line for _, at, line in placed}, (*_SCENE_SLOTS, *memories))
        for name, where, line in placed:
            if unknown := set(line.tags) - set(themes):
                raise document.fault(where, f"'{min(unknown)}' is no theme; use one of {', '.join(themes)}")
            lines[f"{id}.{name}"] = line
    return found


def _check_passages(entries: Document, passages: dict[str, Passage], choices: dict[str, dict[str, Phrasing]]) -> None:
    if "start" not in passages:
        raise entries.fault((), "there is no passage 'start'; add one")
    for id, passage in passages.items():
        for target in (*passage.targets(id), *map(str, passage.leads or ())):
            if target not in passages:
                raise entries.fault([id], f"'{id}' leads to '{target}', which does not exist; add or rename it")
        pick = passage.pick
        if pick and pick.among not in ("ways", "remedies"):
            if pick.among not in choices:
                raise entries.fault([id, "pick"], f"there is no list '{pick.among}'; add it to choices.yaml")
            if unknown := {*pick.routes, *pick.only} - choices[pick.among].keys():
                raise entries.fault([id, "pick"], f"'{min(unknown)}' is not in the list '{pick.among}'; add it there")
