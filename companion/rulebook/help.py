"""Reads `help.yaml`, which holds what newcomers ask about the rules, and the answers."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from companion.core.game import Help
from companion.rulebook.files import Shape, read_yaml


class _Help(Shape):
    asks: Annotated[tuple[str, ...], Field(min_length=1)]
    say: str


def read_help(path: Path) -> dict[str, Help]:
    """Return the questions and answers by id. There are none if the file does not exist."""
    entries = read_yaml(path).read_as(dict[str, _Help]) if path.exists() else {}
    return {id: Help(entry.asks, entry.say) for id, entry in entries.items()}
