"""The shape of `borrowing.yaml`, which says what a human MC can ask for, and in what words."""

from pathlib import Path

from companion.rulebook.copies import added_files, read_completed
from companion.rulebook.files import Shape
from companion.rulebook.lines import Texts
from companion.rulebook.templates import CheckedPhrasing

_FILE = "borrowing.yaml"


class Described(Shape):
    """The words that name something, and descriptions of it."""

    nouns: Texts = ()
    means: Texts = ()


class Catalogue(Shape):
    """`borrowing.yaml` explains each key."""

    sentences: dict[str, CheckedPhrasing]
    privately: Texts
    rooms: dict[str, Described]
    ghosts: dict[str, Described]
    soundscapes: dict[str, Described]
    answers: dict[str, Described]


def read_catalogue(folder: Path) -> Catalogue:
    """Read a rulebook's catalogue. A user's copy that has none gets ours."""
    path = next((path for path in added_files(folder) if path.name == _FILE), folder / _FILE)
    return read_completed(path).read_as(Catalogue)
