"""Reads `about.yaml`, which gives a rulebook's title, credit, themes and modes."""

from pathlib import Path

from pydantic import PrivateAttr

from companion.core.game import About, Help, Mode, Summons
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.help import read_help
from companion.rulebook.templates import CheckedPhrasing


class _Mode(Shape):
    phrasing: CheckedPhrasing
    seats: tuple[str, ...]
    most: int
    asks: str | None = None
    tells: str | None = None
    agreed: str | None = None


class _Summons(Shape):
    phrasing: CheckedPhrasing
    mode: str
    alone: str


class AboutFile(Shape):
    game: str
    """The id of the game whose rules run it."""
    version: int
    title: str
    phrasing: CheckedPhrasing
    teaser: str
    credit: str
    licence: str
    themes: tuple[str, ...] = ()
    modes: dict[str, _Mode]
    summons: _Summons | None = None
    _help: dict[str, Help] = PrivateAttr(default_factory=dict)

    def about(self) -> About:
        modes = {name: Mode(**dict(mode)) for name, mode in self.modes.items()}
        summons = Summons(**dict(self.summons)) if self.summons else None
        plain = {key: value for key, value in self if key not in ("game", "modes", "summons")}
        return About(**plain, modes=modes, summons=summons, help=self._help)


def read_about(folder: Path) -> AboutFile:
    about = read_yaml(folder / "about.yaml").read_as(AboutFile)
    about._help = read_help(folder / "help.yaml")
    return about
