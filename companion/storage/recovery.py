"""Rescues what can be read from a damaged database."""

import itertools
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.storage import snapshots
from companion.storage.database import StorageError, connect, files_of, keep_private
from companion.storage.schema import upgrade

_HEADER = 100
_MOST_BAD_ROWS = 5000


@dataclass(frozen=True)
class Recovered:
    kept: Path
    """The path of the damaged file, which is kept untouched."""
    games: int


def recover(path: Path) -> Recovered:
    """Replace a damaged database with a new one that holds every row that can still be read."""
    kept = next(free for n in itertools.count(1) if not (free := path.with_name(f"damaged-{n}.sqlite")).exists())
    draft, scratch = path.with_name("recovering.sqlite"), path.with_name("recovering-from.sqlite")
    try:
        for spare in (*files_of(draft), *files_of(scratch)):
            spare.unlink(missing_ok=True)
        for own, copy in zip(files_of(path)[:2], files_of(scratch), strict=False):
            if own.exists():
                shutil.copy(own, copy)
        with closing(connect(draft)) as fresh:
            fresh.execute("PRAGMA journal_mode = WAL")
            upgrade(fresh, to=2)
        _repair_header(scratch, draft)
        games = _copy_rows(scratch, draft)
        for own, aside in zip(files_of(path), files_of(kept), strict=True):
            if own.exists():
                own.replace(aside)
        keep_private(kept)
        draft.replace(path)
    except (OSError, sqlite3.Error, StorageError):
        fix = "free some space, check that its folder can be written to, and start me again"
        raise StorageError(f"{path} is damaged, and I could not write a mended copy; {fix}.") from None
    finally:
        for spare in files_of(scratch):
            with suppress(OSError):
                spare.unlink()
    return Recovered(kept, games)


def _repair_header(damaged: Path, intact: Path) -> None:
    """Copy an intact database's header over the damaged one's.

    Our headers differ only in the size, and SQLite takes a size of zero to mean the file's own.
    """
    header = bytearray(intact.read_bytes()[:_HEADER])
    header[28:40] = bytes(12)
    with damaged.open("r+b") as file:
        file.write(header)


def _copy_rows(damaged: Path, fresh: Path) -> int:
    with closing(sqlite3.connect(damaged)) as old, closing(sqlite3.connect(fresh)) as new, new:
        # The header that named the format may be lost, so the tables tell it. Opening upgrades an older one.
        tables = {row[1] for row in _readable(old, "sqlite_master")}
        upgrade(new, 4 if "deletions" in tables else 3 if "strikes" in tables else 2)
        for (table,) in new.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            for row in _readable(old, table):
                with suppress(sqlite3.Error):
                    new.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        new.execute("DELETE FROM steps WHERE NOT (json_valid(snapshot) AND json_valid(cues))")
        for rowid, save, stored in new.execute("SELECT rowid, save, snapshot FROM steps").fetchall():
            if snapshots.unpacked(new, save, stored) == snapshots.ERASED != stored:
                new.execute("DELETE FROM steps WHERE rowid = ?", (rowid,))
        playable = "SELECT save FROM steps WHERE snapshot != ?"
        new.execute(f"DELETE FROM games WHERE id NOT IN ({playable}) OR NOT json_valid(seats)", (snapshots.ERASED,))
        # A new game must not inherit the steps or the records of a lost one, by being given its number.
        new.execute("DELETE FROM steps WHERE save NOT IN (SELECT id FROM games)")
        new.execute("UPDATE records SET save = NULL WHERE save NOT IN (SELECT id FROM games)")
        if "deletions" in tables:
            new.execute("UPDATE games SET deletion = NULL WHERE deletion NOT IN (SELECT token FROM deletions)")
        return int(new.execute("SELECT count(*) FROM games").fetchone()[0])


def _readable(database: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """Yield a table's rows one at a time, stepping over those on a bad page."""
    rowid = failures = 0
    while failures < _MOST_BAD_ROWS:
        try:
            row = database.execute(f"SELECT rowid, * FROM {table} WHERE rowid > ? LIMIT 1", (rowid,)).fetchone()
        except sqlite3.DatabaseError:
            rowid, failures = rowid + 1, failures + 1
            continue
        if row is None:
            return
        rowid, failures = max(row[0], rowid + 1), 0
        yield row[1:]
