"""Exports that are asked for aloud. Nobody names a file, so each gets a new name in one folder."""

import io
import itertools
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion import places
from companion.core.errors import CompanionError


def write_new(name: str, suffix: str, contents: bytes) -> Path:
    """Write a file among the exports under the first free name, unless the very same file is there already."""
    folder = places.exports()
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for number in itertools.count(1):
            path = folder / (f"{name}{suffix}" if number == 1 else f"{name} ({number}){suffix}")
            if not os.path.lexists(path):
                _create(path, contents)
                break
            if path.is_file() and path.stat().st_size == len(contents) and path.read_bytes() == contents:
                break
    return path


def zipped(folder: Path) -> bytes:
    """Return a zip file that holds a folder, under the folder's own name."""
    packed = io.BytesIO()
    with _explained(folder), zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            archive.write(file, file.relative_to(folder.parent))
    return packed.getvalue()


def _create(path: Path, contents: bytes) -> None:
    """Write a file that must not exist, and leave none of it if that fails."""
    file = path.open("xb")
    try:
        with file:
            file.write(contents)
    except OSError:
        path.unlink()
        raise


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "free some space, or check its rights"
        raise CompanionError(f"I cannot export, because of {folder} ({error.strerror}); {fix}.") from None
