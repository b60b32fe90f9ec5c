"""Lists and opens the installed games and the user's own gamebooks."""

import os
from functools import lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from companion import places
from companion.app.plugins import ENTRY_POINT_GROUP, cli_of, game_clis
from companion.core.errors import UsageError
from companion.core.game import About, Game
from companion.language.templates.collisions import command_taken_by
from companion.rulebook.about import read_about
from companion.rulebook.files import RulebookError, keyword, read_yaml
from companion.rulebook.voice_names import check_names_in

GAMEBOOK = "gamebook"


def game_ids() -> list[str]:
    """Return the ids of the installed games, in the menu's order."""
    return list(game_clis())


def book_ids() -> list[str]:
    """Return the ids of the user's own gamebooks."""
    folders = (about.parent for about in (places.home() / "rulebooks").glob("*/about.yaml"))
    games = game_ids()
    return sorted(folder.name for folder in folders if folder.name not in games and is_gamebook(folder))


def is_gamebook(folder: Path) -> bool:
    """Say whether a folder holds a gamebook. One with a broken `about.yaml` does not, so it cannot break the menu."""
    try:
        about = read_yaml(folder / "about.yaml").data
    except RulebookError:
        return False
    return isinstance(about, dict) and keyword(str(about.get("game"))) == GAMEBOOK


def about_of(id: str) -> About:
    """Return what a game says of itself, without loading the game."""
    return read_about(_known_folder(id)).about()


def open_game(id: str, folder: Path | None = None) -> Game[Any]:
    """Return a game or a gamebook, ready to play.

    With `folder`, that rulebook is opened for checking: a wrong voice or soundscape is left to be listed as a fault.
    """
    to_play, folder = folder is None, folder or _known_folder(id)
    imported = cli_of(id).imported_folder()
    if imported and not _is_folder(imported):
        imported = None
    # A book may be imported again, or corrected, while the program runs.
    found = (place for place in (folder, imported) if place and _is_folder(place))
    files = (file for place in found for file in place.rglob("*.yaml") if file.is_file())
    modified = tuple((file, file.stat().st_mtime_ns) for file in files)
    try:
        return _load(id, folder, imported, modified, to_play)
    except (LookupError, ValueError) as error:
        if os.environ.get("COMPANION_DEBUG"):
            raise
        raise RulebookError(folder, None, f"something in it is missing ({error}); put back what was removed") from None


def rulebook_folder(id: str) -> Path:
    """Return the user's own copy of a rulebook, if there is one, and otherwise ours."""
    return (places.home() / "rulebooks" if is_own(id) else places.shipped("rulebooks")) / id


def folder_of(named: Path) -> Path:
    """Return the rulebook's folder, given that, a file in it, or a game's id."""
    if not named.exists() and rulebook_folder(str(named)).is_dir():
        return rulebook_folder(str(named))
    return named.parent if named.is_file() and named.suffix == ".yaml" else named


def is_own(id: str) -> bool:
    """Say whether the user has a rulebook with this id in the home folder."""
    return _is_folder(places.home() / "rulebooks" / id)


def _is_folder(path: Path) -> bool:
    """Say whether this is a folder. `is_dir` alone raises in a home that may not be entered, which storage explains."""
    return os.access(path, os.F_OK) and path.is_dir()


def _known_folder(id: str) -> Path:
    """Return a game's rulebook folder. For an unknown id, raise the fault in its `about.yaml`, or `UsageError`."""
    if id not in game_ids() and id not in book_ids():
        if (about := places.home() / "rulebooks" / id / "about.yaml").is_file():
            read_about(about.parent)
        raise UsageError(f"There is no game called '{id}'; choose from {', '.join(game_ids() + book_ids())}.")
    return rulebook_folder(id)


@lru_cache(maxsize=16)
def _load(id: str, folder: Path, imported: Path | None, modified: object, to_play: bool) -> Game[Any]:
    """Load a game. `modified` holds its files' times, and is there only so that an edit misses the cache."""
    if id not in game_ids():
        if not is_gamebook(folder):
            raise UsageError(f"There is no game called '{id}'; choose from {', '.join([*game_ids(), GAMEBOOK])}.")
        # Its choices are too many to compare with the commands each time, so that is left to `companion check`.
        from companion.games.gamebook.game import Gamebook

        book = Gamebook(folder)
        if to_play:
            check_names_in(book.book.file, folder / "book.yaml")
        return book
    game_class = entry_points(group=ENTRY_POINT_GROUP)[id].load()
    game: Game[Any] = game_class(folder, imported) if imported else game_class(folder)
    if imported and to_play:
        cli_of(id).check_imported()
    for label in dict.fromkeys(phrasing.label for together in game.phrasings() for phrasing in together):
        if command := command_taken_by(label):
            raise RulebookError(folder, None, f"the option '{label}' is also the command '{command}'; reword it")
    return game
