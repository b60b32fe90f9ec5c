"""Loading a game's rulebook: the folder of YAML that holds all that it says and all that it listens for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from companion.core.game import About
from companion.core.moves import Phrasing
from companion.rulebook.about import read_about
from companion.rulebook.copies import added_files, read_completed
from companion.rulebook.files import RulebookError
from companion.rulebook.lines import Line, read_lines
from companion.rulebook.templates import CheckedPhrasing


@dataclass(frozen=True, eq=False)
class BaseBook:
    """What every rulebook holds. A game with tables or other material of its own adds fields for them."""

    about: About
    lines: dict[str, Line]
    """What the companion says, by id."""
    sentences: dict[str, Phrasing]
    """What players say, by id. An id is the move's intent, and perhaps a slash and the name of a variant."""


def read_base_book(folder: Path) -> BaseBook:
    """Read a rulebook that has only `about.yaml`, `lines.yaml`, `sentences.yaml` and perhaps `help.yaml`."""
    about = read_about(folder).about()
    return BaseBook(about, read_lines(folder / "lines.yaml"), read_sentences(folder / "sentences.yaml"))


def read_sentences(path: Path) -> dict[str, Phrasing]:
    """Read a file of sentences by id, and check their templates."""
    return read_completed(path).read_as(dict[str, CheckedPhrasing])


def read_line_files(folder: Path, slots: Collection[str] | None = None) -> dict[str, Line]:
    """Read every file of lines in a folder. With `slots`, a line that uses any other slot is an error."""
    paths = (*added_files(folder), *yaml_files(folder))
    return {id: line for path in paths for id, line in read_lines(path, slots).items()}


def yaml_files(folder: Path) -> list[Path]:
    """Return a folder's YAML files in order, less the hidden ones that editors and file managers leave behind."""
    files = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    if not files:
        raise RulebookError(folder, None, "there is no YAML file here; add at least one")
    return files


def with_parts(phrasing: Phrasing, parts: Mapping[str, str]) -> Phrasing:
    """Return the phrasing with each of a book's own `<parts>` written out. A part may use those before it."""

    def whole(template: str) -> str:
        for name, part in reversed(list(parts.items())):
            template = template.replace(f"<{name}>", part)
        return template

    return replace(phrasing, say=tuple(map(whole, phrasing.say)), aside=tuple(map(whole, phrasing.aside)))
