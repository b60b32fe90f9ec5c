"""Writes files so that a failure half-way loses nothing."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Yield a file to write, which then takes the place of `path` whole. A link is followed, and the mode is kept."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}.new{path.suffix}")
    try:
        draft.touch(exist_ok=False)
        if target.exists():
            # Renaming would get round a file's being read-only, and opening it does not.
            target.open("ab").close()
            shutil.copymode(target, draft)
        yield draft
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_privately(path: Path, text: str) -> None:
    """Replace a file whole with one that only its owner can read."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with drafted(path) as draft:
        # Some disks keep no rights.
        with suppress(OSError):
            draft.chmod(0o600)
        draft.write_text(text, "utf-8")


def free_name(path: Path) -> Path:
    """Return `path` with the first of the suffixes -1, -2… that makes an unused name."""
    return next(free for n in count(1) if not os.path.lexists(free := path.with_name(f"{path.name}-{n}")))
