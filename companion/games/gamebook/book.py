"""A gamebook's folder, loaded, with the reader's own words."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from companion import places
from companion.core.game import Help
from companion.core.moves import Phrasing
from companion.gamekit.book import BaseBook
from companion.rulebook.about import read_about
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.gamebook.book_file import BookFile, read_gamebook
from companion.rulebook.help import read_help
from companion.rulebook.lines import Line, read_lines
from companion.rulebook.templates import CheckedPhrasing
from companion.rulebook.voice_names import our_names


class Words(Shape):
    """See `rulebooks/gamebook/words.yaml`."""

    scores: tuple[str, ...]
    health: tuple[str, ...]
    money: tuple[str, ...]
    pronouns: frozenset[str]
    pairs: tuple[str, ...]
    numbering: frozenset[str]


@dataclass(frozen=True, eq=False)
class Reader:
    """What the companion brings to every gamebook, from `rulebooks/gamebook`."""

    lines: dict[str, Line]
    sentences: dict[str, Phrasing]
    choices: dict[str, Phrasing]
    """What is added to the labels of a book's choices."""
    words: Words
    help: dict[str, Help]
    soundscapes: tuple[str, ...]
    voices: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Book(BaseBook):
    id: str
    file: BookFile
    reader: Reader

    def line_id(self, entry: str) -> str:
        """Return the id of an entry's cues. It has the book's id in it, since a struck line is struck in every game."""
        return f"{self.id}.entry.{entry}"


@cache
def _reader() -> Reader:
    folder = places.shipped("rulebooks") / "gamebook"
    choices, pages, sheet, luck = (
        read_yaml(folder / "sentences" / f"{name}.yaml").read_as(dict[str, CheckedPhrasing])
        for name in ("choices", "pages", "sheet", "luck")
    )
    return Reader(
        read_lines(folder / "lines.yaml"),
        pages | sheet | luck,
        choices,
        read_yaml(folder / "words.yaml").read_as(Words),
        read_help(folder / "help.yaml"),
        our_names("soundscape"),
        our_names("role"),
    )


def read_book(folder: Path) -> Book:
    about, reader = read_about(folder).about(), _reader()
    about = replace(about, help={**reader.help, **about.help})
    return Book(
        about, reader.lines, reader.sentences, folder.resolve().name, read_gamebook(folder / "book.yaml"), reader
    )
