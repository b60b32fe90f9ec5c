"""A gamebook's folder, loaded, with the reader's own words."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion import places
from companion.core.game import About
from companion.core.moves import Phrasing
from companion.rulebook.about import read_about
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.gamebook import BookFile, read_gamebook
from companion.rulebook.lines import Line, read_lines
from companion.rulebook.templates import CheckedPhrasing


class Words(Shape):
    """See `rulebooks/gamebook/words.yaml`."""

    scores: tuple[str, ...]
    health: tuple[str, ...]
    slight: frozenset[str]
    optional: tuple[str, ...]
    ways: tuple[str, ...]
    by_number: tuple[str, ...]
    by_name: tuple[str, ...]
    by_keyword: tuple[str, ...]
    by_way: tuple[str, ...]
    usual: dict[str, tuple[str, ...]]
    if_so: tuple[str, ...]
    onward: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Reader:
    lines: dict[str, Line]
    sentences: dict[str, Phrasing]
    words: Words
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
    folder, voices = places.shipped("rulebooks") / "gamebook", places.shipped("voices")
    return Reader(
        read_lines(folder / "lines.yaml"),
        read_yaml(folder / "sentences.yaml").read_as(dict[str, CheckedPhrasing]),
        read_yaml(folder / "words.yaml").read_as(Words),
        tuple(read_yaml(voices / "soundscapes.yaml").data),
        tuple(read_yaml(voices / "cast.yaml").data),
    )


def read_book(folder: Path) -> Book:
    return Book(folder.resolve().name, read_about(folder).about(), read_gamebook(folder / "book.yaml"), _reader())
