"""Tells whether a saved game is open in another companion.

Each save has an empty database in `open/`, which is used only for its lock. SQLite's locks work on every system, and
end with the process that holds them, so a crash leaves none behind.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from companion.storage.database import StorageError


class InUseError(StorageError):
    """A saved game is being played."""


@contextmanager
def playing(database: Path | None, save: int) -> Iterator[None]:
    """Mark a save as open. Any number of companions may, and one that cannot write to the disk plays unmarked."""
    with ExitStack() as stack:
        if database:
            with suppress(OSError, sqlite3.Error):
                lock = stack.enter_context(closing(_connect(database, save, patience=5)))
                lock.execute("BEGIN")
                lock.execute("SELECT * FROM sqlite_master").fetchall()
        yield


@contextmanager
def unplayed(database: Path | None, save: int) -> Iterator[None]:
    """Keep a save from being opened meanwhile, or raise `InUseError` if it is open already."""
    if database is None:
        yield
        return
    with closing(_connect(database, save, patience=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise InUseError("That game is open in another companion; close that one first.") from None
            raise
        yield


def _connect(database: Path, save: int, patience: float) -> sqlite3.Connection:
    file = database.with_name("open") / str(save)
    file.parent.mkdir(0o700, exist_ok=True)
    return sqlite3.connect(file, timeout=patience, isolation_level=None)
