"""Puts the files of an imported or new book in the user's home."""

import gc
import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from companion import places
from companion.core.errors import CompanionError
from companion.importing.writing import SCHEMA
from companion.kit.safe_writing import free_name
from companion.rulebook.gamebook.book_file import schema


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Turn off the collector. Nearly all that an import makes is kept, so its passes would only slow a big book."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def install(folder: Path, files: Mapping[str, str]) -> None:
    """Write files into a folder, with the schema. All are written before any is put in place.

    The files that it replaces are first copied to `replaced` in the home folder. Sounds are left where they are.
    """
    old = [name for name in files if (folder / name).exists()]
    kept = free_name(places.home() / "replaced" / folder.name)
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
