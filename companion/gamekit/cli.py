"""How a game adds to the command line, and to the menu's list of saved games.

It does so with a subclass of `BaseCli` named `Cli`, in a `cli` module beside `game.py`.
Every game's `cli` is imported whenever the program starts. So it imports little at its top, and the rest when needed.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from companion.core.game import Game
    from companion.storage.saves import Saves
    from companion.storage.settings import Settings


class Host(Protocol):
    """What the program lends to a game's commands."""

    def saves(self) -> "Saves":
        """Return the user's saved games and records."""

    def open_game(self, id: str) -> "Game[Any]":
        """Return a game, with the user's own copy of its rulebook if there is one."""

    def write_text(self, path: Path, text: str, *, replace: bool) -> None:
        """Write a file that the user has named. One that is already there is an error, unless `replace` is set."""


@dataclass(frozen=True)
class Parsers:
    """The parts of the command line that a game may add to."""

    play: ArgumentParser
    export: ArgumentParser
    import_: ArgumentParser
    add_command: Callable[[str, Callable[[Namespace, Host], None], str], ArgumentParser]
    """Given a name, the function to run and a line of help, it adds a command and returns that command's parser."""


@dataclass(frozen=True)
class Summary:
    """What tells one saved game from another. The whole table may hear it."""

    progress: str = ""
    """A few words, such as "on day two". With none, the moves are counted."""
    house: str = ""
    people: tuple[str, ...] = ()
    """These names from the story are given if the players did not give their own."""


@dataclass(frozen=True)
class Dwelling:
    """A house: a set of records that outlives the games that are played in it."""

    id: str
    name: str
    progress: str


class BaseCli:
    """A game overrides only what it needs."""

    menu_order = 100
    """Games are listed by this number, and then by id."""
    imports = ""
    """For `companion import --help`: a kind of file that only this game takes in."""

    def add_arguments(self, parsers: Parsers) -> None:
        """Add the game's own flags and commands."""

    def default_choices(self, settings: "Settings") -> Mapping[str, str | float]:
        """Return the `Setup.choices` of a new game, however it is started."""
        return {}

    def choices(self, args: Namespace) -> Mapping[str, str | float]:
        """Return the `Setup.choices` that the flags of `companion play` ask for. They win over the defaults."""
        return {}

    def run_export(self, args: Namespace, host: Host) -> bool:
        """Carry out `companion export` if its arguments are meant for this game, and say whether they were."""
        return False

    def run_import(self, args: Namespace, host: Host) -> bool:
        """Carry out `companion import` if its arguments are meant for this game, and say whether they were."""
        return False

    def imported_folder(self) -> Path | None:
        """Return where `run_import` keeps files. If that folder exists, it is the game's second argument."""
        return None

    def check_imported(self) -> None:
        """Raise `RulebookError` if the game cannot be played with the files in `imported_folder`."""

    def summary(self, state: Mapping[str, Any], records: Mapping[str, str]) -> Summary:
        """Describe a saved game from its state as plain JSON, so that listing saves loads no rulebook."""
        return Summary()

    def houses(self, records: Mapping[str, str]) -> Iterable[Dwelling]:
        """Return the game's houses. A game that has any overrides the next three too."""
        return ()

    def moving_into(self, house: str) -> Mapping[str, str | float]:
        """Return the `Setup.choices` that start a game in the house of this name."""
        return {}

    def house_contents(self, records: Mapping[str, str], id: str) -> tuple[Sequence[str], Sequence[str]]:
        """Return the keys of a house's records, its own first, and the names of its sets of recordings."""
        return (), ()

    def house_files(self, game: "Game[Any]", records: Mapping[str, str], id: str) -> Mapping[str, str]:
        """Return the text of each file that a house is exported as, by suffix."""
        return {}
