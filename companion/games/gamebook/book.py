"""A gamebook's folder, loaded, with the reader's own words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from companion import places
from companion.core.game import About, Help
from companion.core.moves import Phrasing
from companion.rulebook.about import read_about
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.gamebook import BookFile, read_gamebook
from companion.rulebook.help import read_help
from companion.rulebook.lines import Line, read_lines
from companion.rulebook.stage_names import our_names
from companion.rulebook.templates import CheckedPhrasing


class Words(Shape):
    """See `rulebooks/gamebook/words.yaml`."""

    scores: tuple[str, ...]
    health: tuple[str, ...]
    money: tuple[str, ...]
    changes: dict[str, tuple[str, ...]]
    parts: dict[str, str]
    after_things: tuple[str, ...]
    before_a_thing: tuple[str, ...]
    new_clause: tuple[str, ...]
    pairs: tuple[str, ...]
    pronouns: frozenset[str]
    not_things: frozenset[str]
    slight: frozenset[str]
    optional: tuple[str, ...]
    ways: tuple[str, ...]
    bearings: tuple[str, ...]
    by_number: tuple[str, ...]
    by_name: tuple[str, ...]
    by_keyword: tuple[str, ...]
    by_way: tuple[str, ...]
    usual: dict[str, tuple[str, ...]]
    if_not: tuple[str, ...]
    if_so: tuple[str, ...]
    onward: tuple[str, ...]
    onward_means: tuple[str, ...]
    middle: tuple[str, ...]

    def with_parts(self, templates: Iterable[str]) -> tuple[str, ...]:
        return tuple(re.sub(r"[A-Z]+_[A-Z]+", lambda name: self.parts[name[0]], text) for text in templates)


class Deed(Shape):
    """See `rulebooks/gamebook/deeds.yaml`."""

    verbs: tuple[str, ...]
    means: tuple[str, ...]
    if_not: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Reader:
    lines: dict[str, Line]
    sentences: dict[str, Phrasing]
    words: Words
    deeds: tuple[Deed, ...]
    help: dict[str, Help]
    soundscapes: tuple[str, ...]
    voices: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Book:
    id: str
    about: About
    file: BookFile
    reader: Reader

    def line_id(self, entry: str) -> str:
        """With the book's id, since a line that a table strikes is struck in every game."""
        return f"{self.id}.entry.{entry}"


@cache
def _reader() -> Reader:
    folder = places.shipped("rulebooks") / "gamebook"
    words = read_yaml(folder / "words.yaml", keep_case=True).read_as(Words)
    sentences = {
        id: replace(phrasing, say=words.with_parts(phrasing.say), aside=words.with_parts(phrasing.aside))
        for name in ("pages", "sheet", "luck")
        for id, phrasing in read_yaml(folder / "sentences" / f"{name}.yaml").read_as(dict[str, CheckedPhrasing]).items()
    }
    return Reader(
        read_lines(folder / "lines.yaml"),
        sentences,
        words,
        read_yaml(folder / "deeds.yaml").read_as(tuple[Deed, ...]),
        read_help(folder / "help.yaml"),
        our_names("soundscape"),
        our_names("role"),
    )


def read_book(folder: Path) -> Book:
    about, reader = read_about(folder).about(), _reader()
    about = replace(about, help={**reader.help, **about.help})
    return Book(folder.resolve().name, about, read_gamebook(folder / "book.yaml"), reader)
