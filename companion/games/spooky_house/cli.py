"""What This Old Spooky House adds to the command line: `houses`, `--house`, and importing a house file."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from companion.gamekit.cli import BaseCli, Host, Parsers


class Cli(BaseCli):
    menu_order = 4
    imports = "a .house file"

    def add_arguments(self, parsers: Parsers) -> None:
        parsers.play.add_argument("--house", metavar="NAME", help="in spooky-house, the house to move into")
        parsers.export.add_argument("--house", metavar="NAME", help="a whole house instead, as .md, .html or .house")
        parsers.add_command("houses", _list_houses, "list the houses")

    def choices(self, args: Namespace) -> Mapping[str, str]:
        return {"house": args.house} if args.house else {}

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
