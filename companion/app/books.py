"""`companion import` and `companion new`: putting a book in the user's home."""

import re
import unicodedata
from argparse import Namespace
from functools import cache
from pathlib import Path

from companion import places
from companion.app.catalogue import GAMEBOOK, game_ids, is_gamebook
from companion.core.errors import CompanionError, UsageError
from companion.importing.installing import install, printable, without_garbage_collection
from companion.importing.report import report
from companion.importing.sources import read_draft
from companion.importing.writing import about_yaml, book_of, book_yaml
from companion.language.templates.collisions import command_taken_by

_ID = re.compile(r"[^\W_][\w-]{0,59}")
_NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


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
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", path.stem.removesuffix(".twine")))
    id = "-".join(words)[:50].lower() or "book"
    return f"{id}-book" if id in _taken() else id


def _taken() -> set[str]:
    return {*game_ids(), *(folder.name for folder in places.shipped("rulebooks").iterdir())}


def _checked_id(name: str) -> str:
    id = unicodedata.normalize("NFC", name).lower()
    if not _ID.fullmatch(id) or _NOT_ON_WINDOWS.fullmatch(id):
        raise UsageError("A book's name is up to 60 letters, digits and hyphens, such as lock-keeper.")
    if id in _taken():
        raise UsageError(f"The name '{id}' is one of the companion's own; choose another.")
    return id
