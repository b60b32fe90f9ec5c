"""What Treachery Hill adds to the command line: `play --day-minutes`, which wins over the setting `day_minutes`."""

from argparse import Namespace
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from companion.core.errors import UsageError
from companion.gamekit.cli import BaseCli, Parsers, Summary
from companion.kit.text.english import number_name

if TYPE_CHECKING:
    from companion.storage.settings import Settings


class Cli(BaseCli):
    menu_order = 3

    def add_arguments(self, parsers: Parsers) -> None:
        parsers.play.add_argument(
            "--day-minutes", type=float, metavar="N", help="in treachery-hill, the length of a day"
        )

    def default_choices(self, settings: "Settings") -> Mapping[str, float]:
        return {"day_minutes": settings.day_minutes}

    def choices(self, args: Namespace) -> Mapping[str, float]:
        from companion.storage.settings import DAY_MINUTES

        if args.day_minutes is None:
            return {}
        shortest, longest = DAY_MINUTES
        if not shortest <= args.day_minutes <= longest:
            raise UsageError(f"A day lasts {shortest} to {longest} minutes; change --day-minutes.")
        return {"day_minutes": args.day_minutes}

    def summary(self, state: Mapping[str, Any], records: Mapping[str, str]) -> Summary:
        return Summary(f"on {state['phase']} {number_name(state['day'])}" if state["phase"] in ("day", "night") else "")
