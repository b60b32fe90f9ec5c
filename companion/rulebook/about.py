"""`about.yaml`: what a rulebook says of itself."""

from pathlib import Path

from companion.core.game import About, Mode, Summons
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.templates import CheckedPhrasing


class _Mode(Shape):
    phrasing: CheckedPhrasing
    seats: tuple[str, ...]
    most: int
    asks: str | None = None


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

    def about(self) -> About:
        modes = {name: Mode(**dict(mode)) for name, mode in self.modes.items()}
        summons = Summons(**dict(self.summons)) if self.summons else None
        plain = {key: value for key, value in self if key not in ("game", "modes", "summons")}
        return About(**plain, modes=modes, summons=summons)


def read_about(folder: Path) -> AboutFile:
    return read_yaml(folder / "about.yaml").read_as(AboutFile)
