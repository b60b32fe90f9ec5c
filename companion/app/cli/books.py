"""`companion import` and `companion new`: each puts a gamebook in the user's home folder."""

import re
import unicodedata
from argparse import Namespace
from functools import cache
from pathlib import Path

from companion import places
from companion.app.catalogue import GAMEBOOK, game_ids, is_gamebook
from companion.app.cli.host import AppHost
from companion.app.plugins import game_clis
from companion.core.errors import CompanionError, UsageError
from companion.importing.installing import install, printable, without_garbage_collection
from companion.importing.report import report
from companion.importing.sources import read_draft
from companion.importing.writing import about_yaml, book_of, book_yaml
from companion.language.templates.collisions import command_taken_by

_ID = re.compile(r"[^\W_][\w-]{0,59}")
_NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


def import_file(args: Namespace) -> None:
    """Offer the file to each game, and import it as a gamebook if none takes it."""
    if not any(cli.run_import(args, AppHost()) for cli in game_clis().values()):
        import_book(args)


@without_garbage_collection()
def import_book(args: Namespace) -> None:
    path = Path(args.file).expanduser()
    id = _checked_id(args.name if args.name is not None else _id_from(path))
    folder = places.home() / "rulebooks" / id
    if folder.exists() and not (args.replace and is_gamebook(folder)):
        fix = "choose another with --name" + (", or add --replace to put it aside" if is_gamebook(folder) else "")
        raise CompanionError(f"There is already a book called '{id}'; {fix}.")
    draft, source = read_draft(path), printable(path.name)
    book = book_of(draft, source, cache(lambda label: command_taken_by(label) is not None))
    install(folder, {"book.yaml": book_yaml(book), "about.yaml": about_yaml(draft.title, id, source)})
    print(*report(draft, book), sep="\n")
    print(f"To correct it, edit {folder / 'book.yaml'}. To play it: companion play {id}")


def new_book(args: Namespace) -> None:
    """Copy the starter book under a new name, for the user to write in."""
    id = _checked_id(args.id)
    folder, starter = places.home() / "rulebooks" / id, places.shipped("rulebooks") / GAMEBOOK / "starter"
    if folder.exists():
        raise CompanionError(f"There is already a book called '{id}'; choose another name.")
    files = {file.name: file.read_text("utf-8") for file in starter.glob("*.yaml")}
    title = " ".join(re.findall(r"[^\W_]+", id)).title()
    install(folder, files | {"about.yaml": files["about.yaml"].replace("The Night Ferry", title)})
    print(f"A small book to start from is in {folder}. Write in its book.yaml.")
    print(f"To find its faults: companion check {id}\nTo play it: companion play {id}")


def _id_from(path: Path) -> str:
    """Return an id for a book, made from its file's name."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", path.stem.removesuffix(".twine")))
    id = "-".join(words)[:50].lower() or "book"
    return f"{id}-book" if id in _reserved_ids() else id


def _reserved_ids() -> set[str]:
    return {*game_ids(), *(folder.name for folder in places.shipped("rulebooks").iterdir())}


def _checked_id(name: str) -> str:
    """Return a name as a book's id. Raise `UsageError` if it is reserved, or cannot name a folder on every system."""
    id = unicodedata.normalize("NFC", name).lower()
    if not _ID.fullmatch(id) or _NOT_ON_WINDOWS.fullmatch(id):
        raise UsageError("A book's name is up to 60 letters, digits and hyphens, such as lock-keeper.")
    if id in _reserved_ids():
        raise UsageError(f"The name '{id}' is one of the companion's own; choose another.")
    return id
