"""`companion import` and `companion new`: putting a book in the user's home."""

import gc
import json
import re
import shutil
import tempfile
import unicodedata
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from companion import places
from companion.app.catalogue import GAMEBOOK, GHOSTS, game_ids, is_gamebook, owned_folder
from companion.core.errors import CompanionError, UsageError
from companion.importing.report import report
from companion.importing.sources import read_draft
from companion.importing.writing import SCHEMA, about_yaml, book_of, book_yaml
from companion.kit.safe_writing import free_name
from companion.language.templates.collisions import command_taken_by
from companion.rulebook.gamebook.book_file import schema

_ID = re.compile(r"[^\W_][\w-]{0,59}")
_NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


@contextmanager
def _without_collection() -> Iterator[None]:
    """Nearly all that an import makes is kept, so the collector's passes only slow a big book more than a small one."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collection()
def import_book(args: Namespace) -> None:
    path = Path(args.file).expanduser()
    if args.mc_book or (args.name or "").lower() == GHOSTS:
        _import_pair(path, args)
        return
    id = _checked_id(args.name if args.name is not None else _id_from(path))
    folder = places.home() / "rulebooks" / id
    if folder.exists() and not (args.replace and is_gamebook(folder)):
        fix = "choose another with --name" + (", or add --replace to put it aside" if is_gamebook(folder) else "")
        raise CompanionError(f"There is already a book called '{id}'; {fix}.")
    draft, source = read_draft(path), _printable(path.name)
    book = book_of(draft, source, cache(lambda label: command_taken_by(label) is not None))
    _write(folder, {"book.yaml": book_yaml(book), "about.yaml": about_yaml(draft.title, id, source)})
    print(*report(draft, book), sep="\n")
    print(f"To correct it, edit {folder / 'book.yaml'}. To play it: companion play {id}")


def _import_pair(path: Path, args: Namespace) -> None:
    from companion.importing.pair import pair_report, read_pair

    if (args.name or GHOSTS).lower() != GHOSTS:
        raise UsageError(f"A pair of books is played as {GHOSTS}; leave out --name.")
    folder = owned_folder(GHOSTS)
    drafts = read_pair(path, Path(args.mc_book).expanduser() if args.mc_book else None)
    if not args.replace and any((folder / f"{role}.yaml").exists() for role in drafts):
        raise CompanionError(f"Your Murderous Ghosts books are already in {folder}; add --replace to put them aside.")
    books = {role: book_of(draft, _printable(file.name), lambda _: False) for role, (file, draft) in drafts.items()}
    _write(folder, {f"{role}.yaml": book_yaml(book) for role, book in books.items()})
    print(*pair_report({role: draft for role, (_, draft) in drafts.items()}), sep="\n")
    print(f"To correct them, edit the files in {folder}. Delete that folder to hear our text again.")
    print(f"To play: companion play {GHOSTS}" + " --mode human-mc" * ("mc" in books))


def new_book(args: Namespace) -> None:
    id = _checked_id(args.id)
    folder, starter = places.home() / "rulebooks" / id, places.shipped("rulebooks") / GAMEBOOK / "starter"
    if folder.exists():
        raise CompanionError(f"There is already a book called '{id}'; choose another name.")
    files = {file.name: file.read_text("utf-8") for file in starter.glob("*.yaml")}
    title = " ".join(re.findall(r"[^\W_]+", id)).title()
    _write(folder, files | {"about.yaml": files["about.yaml"].replace("The Night Ferry", title)})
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


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _write(folder: Path, files: Mapping[str, str]) -> None:
    """Everything is written before anything is put in place.

    The files that it replaces are first copied to `replaced` in the home folder. Sounds are left where they are.
    """
    old, kept = (
        [name for name in files if (folder / name).exists()],
        free_name(places.home() / "replaced" / folder.name),
    )
    files = {**files, SCHEMA: json.dumps(schema(), indent=2) + "\n"}
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".new-", dir=places.home()) as scratch:
            for name, text in files.items():
                Path(scratch, name).write_text(text, "utf-8")
            for name in old:
                kept.mkdir(parents=True, exist_ok=True)
                shutil.copy2(folder / name, kept / name)
            if old:
                print(f"What this replaces is kept in {kept}.")
            folder.mkdir(exist_ok=True)
            for name in files:
                shutil.move(Path(scratch, name), folder / name)
    except OSError as error:
        raise CompanionError(
            f"I cannot write {folder} ({error.strerror}); free some space, or check its rights."
        ) from None
