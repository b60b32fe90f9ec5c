"""What Murderous Ghosts adds to the command line: `companion import` takes an owner's two published books."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from companion import places
from companion.core.errors import UsageError
from companion.gamekit.cli import BaseCli, Host, Parsers, Summary

GAME_ID = "murderous-ghosts"


class Cli(BaseCli):
    menu_order = 1

    def add_arguments(self, parsers: Parsers) -> None:
        parsers.import_.add_argument(
            "--mc-book", metavar="FILE", help="the MC's book, if FILE is a Murderous Ghosts explorer's"
        )

    def run_import(self, args: Namespace, host: Host) -> bool:
        if not args.mc_book and (args.name or "").lower() != GAME_ID:
            return False
        if (args.name or GAME_ID).lower() != GAME_ID:
            raise UsageError(f"A pair of books is played as {GAME_ID}; leave out --name.")
        from companion.games.murderous_ghosts.cli.book_pair import import_pair

        other = Path(args.mc_book).expanduser() if args.mc_book else None
        roles = import_pair(Path(args.file).expanduser(), other, self.imported_folder(), replace=args.replace)
        mode = " --mode human-mc" if "mc" in roles else ""
        print(f"To play: companion play {GAME_ID}{mode}")
        return True

    def imported_folder(self) -> Path:
        return places.home() / "owned" / GAME_ID

    def check_imported(self) -> None:
        from companion.rulebook.gamebook.book_file import read_gamebook
        from companion.rulebook.voice_names import check_names_in

        for role in ("explorer", "mc"):
            path = self.imported_folder() / f"{role}.yaml"
            if path.is_file():
                check_names_in(read_gamebook(path), path)

    def summary(self, state: Mapping[str, Any], records: Mapping[str, str]) -> Summary:
        name = state["words"].get("name")
        return Summary(people=(name,) if name else ())
