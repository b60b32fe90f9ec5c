"""The games that are installed."""

from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from companion import places
from companion.core.errors import UsageError
from companion.core.game import Game
from companion.language.collisions import command_taken_by
from companion.rulebook.files import RulebookError


def game_ids() -> list[str]:
    return sorted(entry_points(group="companion.games").names)


@cache
def open_game(id: str, folder: Path | None = None) -> Game[Any]:
    if id not in game_ids():
        raise UsageError(f"There is no game called '{id}'; choose from {', '.join(game_ids())}.")
    folder = folder or rulebook_folder(id)
    game: Game[Any] = entry_points(group="companion.games")[id].load()(folder)
    for label in dict.fromkeys(phrasing.label for together in game.phrasings() for phrasing in together):
        if command := command_taken_by(label):
            raise RulebookError(folder, None, f"the option '{label}' is also the command '{command}'; reword it")
    return game


def rulebook_folder(id: str) -> Path:
    """The user's own copy, if there is one, and otherwise ours."""
    own = places.home() / "rulebooks" / id
    return own if own.is_dir() else places.shipped("rulebooks") / id
