"""What This Old Spooky House adds to the command line: `houses`, `--house`, and importing a house file."""

from argparse import Namespace
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from companion.gamekit.cli import BaseCli, Dwelling, Host, Parsers, Summary

if TYPE_CHECKING:
    from companion.core.game import Game


class Cli(BaseCli):
    menu_order = 4
    imports = "a .house file"

    def add_arguments(self, parsers: Parsers) -> None:
        parsers.play.add_argument("--house", metavar="NAME", help="in spooky-house, the house to move into")
        parsers.export.add_argument("--house", metavar="NAME", help="a whole house instead, as .md, .html or .house")
        parsers.add_command("houses", _list_houses, "list the houses")

    def choices(self, args: Namespace) -> Mapping[str, str]:
        return self.moving_into(args.house)

    def moving_into(self, house: str) -> Mapping[str, str]:
        return {"house": house} if house else {}

    def summary(self, state: Mapping[str, Any], records: Mapping[str, str]) -> Summary:
        from companion.games.spooky_house.export.listing import summary

        return summary(state, records)

    def houses(self, records: Mapping[str, str]) -> Iterable[Dwelling]:
        if not records:
            return ()
        from companion.games.spooky_house.export.listing import houses

        return houses(records)

    def house_contents(self, records: Mapping[str, str], id: str) -> tuple[Sequence[str], Sequence[str]]:
        from companion.games.spooky_house.export.listing import contents

        return contents(records, id)

    def house_files(self, game: "Game[Any]", records: Mapping[str, str], id: str) -> Mapping[str, str]:
        from companion.games.spooky_house.export.commands import house_files

        return house_files(game, records, id)

    def run_export(self, args: Namespace, host: Host) -> bool:
        if not args.house:
            return False
        from companion.games.spooky_house.export.commands import export_house

        export_house(args, host)
        return True

    def run_import(self, args: Namespace, host: Host) -> bool:
        from companion.games.spooky_house.export.succession import is_house

        path = Path(args.file)
        if path.suffix.lower() != ".house" and not is_house(path):
            return False
        from companion.games.spooky_house.export.commands import import_house

        import_house(args, host)
        return True


def _list_houses(args: Namespace, host: Host) -> None:
    from companion.games.spooky_house.export.commands import list_houses

    list_houses(host)
