"""Reads the book that every game shares: how people talk, the commands, and the companion's own lines."""

from dataclasses import dataclass
from functools import cache

from companion import places
from companion.core.game import Help
from companion.core.moves import Phrasing
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.help import read_help
from companion.rulebook.lines import Line, read_lines
from companion.rulebook.templates import CheckedPhrasing, Template

REPLIES = ("yes", "no", "insist")
"""These are in `commands.yaml`, but are only ever answers to a question."""


class Talk(Shape):
    """The shape of `rulebooks/common/talk.yaml`, which explains each key."""

    fillers: Template
    lead_ins: Template
    closers: Template
    corrections: Template
    second_thoughts: Template
    slight: frozenset[str]
    idle: frozenset[str]
    that_one: Template
    the_other: Template
    common: tuple[str, ...]
    pointers: tuple[str, ...]
    homophones: tuple[tuple[str, ...], ...]
    misheard: dict[str, str]
    phantoms: frozenset[str]
    themes: dict[str, tuple[str, ...]]
    places: tuple[Template, ...]
    last_place: Template
    rules: dict[str, Template]
    meanings: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class CommonBook:
    talk: Talk
    commands: dict[str, Phrasing]
    lines: dict[str, Line]
    help: dict[str, Help]
    deeds: dict[str, tuple[str, ...]]
    """Each kind of deed, with examples."""


@cache
def common_book() -> CommonBook:
    folder = places.shipped("rulebooks") / "common"
    return CommonBook(
        read_yaml(folder / "talk.yaml").read_as(Talk),
        read_yaml(folder / "commands.yaml").read_as(dict[str, CheckedPhrasing]),
        read_lines(folder / "lines.yaml"),
        read_help(folder / "help.yaml"),
        read_yaml(folder / "deeds.yaml").read_as(dict[str, tuple[str, ...]]),
    )
