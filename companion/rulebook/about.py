"""`about.yaml`: what a rulebook says of itself."""

from pathlib import Path

from companion.core.game import About, Mode
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.templates import CheckedPhrasing


class _Mode(Shape):
    phrasing: CheckedPhrasing
    seats: tuple[str, ...]
    most: int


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

    def about(self) -> About:
        modes = {name: Mode(mode.phrasing, mode.seats, mode.most) for name, mode in self.modes.items()}
        return About(**{key: value for key, value in self if key not in ("game", "modes")}, modes=modes)


def read_about(folder: Path) -> AboutFile:
    return read_yaml(folder / "about.yaml").read_as(AboutFile)
