"""Opens the SQLite file, and puts what goes wrong with it in plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.core.errors import CompanionError


class StorageError(CompanionError):
    """Something could not be saved or loaded."""


class DamagedError(StorageError):
    """The database is corrupt, and `recovery.recover` may rescue some of it."""


def connect(path: Path | None) -> sqlite3.Connection:
    if path is None:
        return sqlite3.connect(":memory:")
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)
    keep_private(path)
    if is_writable(path):
        return sqlite3.connect(path)
    # Even to read, SQLite makes a log beside the file, unless it is told that the file cannot change.
    has_log = path.with_name(f"{path.name}-wal").exists()
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable={int(not has_log)}", uri=True)


def files_of(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm")]


def keep_private(database: Path) -> None:
    """Let only the file's owner read it. SQLite gives the log, when it makes one, the rights of the file."""
    for file in files_of(database):
        # The log may be absent, and some disks keep no rights.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & 0o700)


def in_memory(database: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
    database.backup(copy)
    return copy


def is_writable(path: Path) -> bool:
    return all(os.access(place, os.W_OK) for place in (path, path.parent) if os.access(place, os.F_OK))


@contextmanager
def plain_errors(path: Path | None) -> Iterator[None]:
    """Turn errors from SQLite and the disk into a `StorageError` that gives the cause and the fix."""
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise StorageError(f"Another program is holding {path}; close it, and try again.") from None
        if path and os.access(path.parent, os.F_OK) and not is_writable(path):
            cause = "it is read-only"
            fix = "make its folder and files writable or set COMPANION_HOME, and start me again"
        else:
            cause = getattr(error, "strerror", None) or str(error)
            fix = "free some space, or set COMPANION_HOME to a folder that you can write to"
        raise StorageError(f"I cannot save to {path} ({cause}); {fix}.") from None
    except sqlite3.DatabaseError:
        raise DamagedError(f"{path} is damaged; start me again, and I will save what I can.") from None
