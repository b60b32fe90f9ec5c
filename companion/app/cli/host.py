"""What the program lends to the commands that games add. It fits `gamekit.cli.Host`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from companion.app.catalogue import open_game
from companion.app.output_file import OutputFile
from companion.core.game import Game
from companion.storage.saves import Saves


class AppHost:
    def saves(self) -> Saves:
        # This import is slow, and importing a book does not need it.
        from companion.app.user_data import UserData

        return UserData().saves

    def open_game(self, id: str) -> Game[Any]:
        return open_game(id)

    def write_text(self, path: Path, text: str, *, replace: bool) -> None:
        OutputFile(path, replace).write_text(text)


def run_game_command(args: Namespace) -> None:
    """Run a command that a game added to the command line."""
    args.game_command(args, AppHost())
