"""Finds the installed games by their entry points, and what each adds to the command line, without loading any."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec

from companion.gamekit.cli import BaseCli

ENTRY_POINT_GROUP = "companion.games"


@cache
def game_clis() -> Mapping[str, BaseCli]:
    """Return each installed game's `Cli` by the game's id, in the menu's order."""
    clis = {entry.name: _cli_beside(entry) for entry in entry_points(group=ENTRY_POINT_GROUP)}
    return {id: clis[id] for id in sorted(clis, key=lambda id: (clis[id].menu_order, id))}


def cli_of(id: str) -> BaseCli:
    """Return a game's `Cli`. A user's gamebook has one that adds nothing."""
    return game_clis().get(id, BaseCli())


def _cli_beside(entry: EntryPoint) -> BaseCli:
    package = entry.module.rpartition(".")[0]
    if not package or find_spec(f"{package}.cli") is None:
        return BaseCli()
    cli: BaseCli = import_module(f"{package}.cli").Cli()
    return cli
