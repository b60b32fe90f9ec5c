"""The rulebook folder, loaded and held together: every reference in it leads somewhere."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from companion.core.game import About
from companion.core.moves import Phrasing
from companion.games.murderous_ghosts.aspects import Aspect
from companion.games.murderous_ghosts.material import Haunting, Room
from companion.games.murderous_ghosts.owned import Owned, read_owned
from companion.games.murderous_ghosts.passages import Passage
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.files import Document, RulebookError, Shape, read_yaml
from companion.rulebook.lines import Line, Texts, check_slots, read_lines
from companion.rulebook.templates import CheckedPhrasing

M = TypeVar("M", Haunting, Room)

SCENE_SLOTS = ("name", "ghost", "he", "him", "his", "room", "kept")
_RULES_SLOTS = ("options", "card", "cards", "other", "total", "count", "suits", "entry", "words")
_ODDS_SLOTS = ("best", "middling", "bust")
MATERIAL_LISTS = ("ways", "remedies")


class Question(Shape):
    """A kind of question that any room or ghost can answer."""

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


@dataclass(frozen=True, eq=False)
class Book:
    about: About
    passages: dict[str, Passage]
    choices: dict[str, dict[str, Phrasing]]
    sentences: dict[str, Phrasing]
    questions: dict[str, Question]
    aspects: dict[str, Aspect]
    hauntings: dict[str, Haunting]
    rooms: dict[str, Room]
    lines: dict[str, Line]
    """The material's too, after the id of their haunting or room."""
    owned: Owned


def read_book(folder: Path, owned: Path | None = None) -> Book:
    about = read_about(folder).about()
    entries = read_yaml(folder / "entries.yaml")
    passages = entries.read_as(dict[str, Passage])
    choices = read_yaml(folder / "choices.yaml").read_as(dict[str, dict[str, CheckedPhrasing]])
    _check_passages(entries, passages, choices)
    notes = {step.into for passage in passages.values() if (step := passage.pick or passage.ask)}
    slots = {*SCENE_SLOTS, *_RULES_SLOTS, *_ODDS_SLOTS, *notes}
    lines: dict[str, Line] = {}
    for path in _files(folder / "lines"):
        lines |= read_lines(path, slots)
    aspects = folder / "aspects.yaml"
    return Book(
        about,
        passages,
        choices,
        read_completed(folder / "sentences.yaml").read_as(dict[str, CheckedPhrasing]),
        read_completed(folder / "questions.yaml").read_as(dict[str, Question]),
        read_completed(aspects).read_as(dict[str, Aspect]) if aspects.exists() else {},
        _read_material(folder / "hauntings", Haunting, lines, about.themes),
        _read_material(folder / "rooms", Room, lines, about.themes),
        lines,
        read_owned(owned, passages),
    )


def _files(folder: Path) -> list[Path]:
    files = sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise RulebookError(folder, None, "there is no YAML file here; add at least one")
    return files


def _read_material(folder: Path, shape: type[M], lines: dict[str, Line], themes: Collection[str]) -> dict[str, M]:
    found = {}
    for path in _files(folder):
        id, document = path.stem.lower(), read_yaml(path)
        found[id] = document.read_as(shape)
        placed = list(found[id].all_lines())
        check_slots(document, {where: line for _, where, line in placed}, SCENE_SLOTS)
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
        if pick and pick.among not in MATERIAL_LISTS:
            if pick.among not in choices:
                raise entries.fault([id, "pick"], f"there is no list '{pick.among}'; add it to choices.yaml")
            if unknown := {*pick.routes, *pick.only} - choices[pick.among].keys():
                raise entries.fault([id, "pick"], f"'{min(unknown)}' is not in the list '{pick.among}'; add it there")
