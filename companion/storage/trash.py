"""Keeps what has been deleted for some hours, in which it can be brought back, and then destroys it.

A deletion is one row, written in one transaction. Its saves carry its token, its records are filed under that token in
place of their game, and its files are in `deleted/TOKEN`. The database has the last word: files whose token has no row
go back where they came from, so a crash at any point leaves a thing either whole or wholly deleted.
"""

import os
import shutil
import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.storage import locks, records
from companion.storage.database import StorageError, plain_errors

HOURS_KEPT = 12
_EXPIRED = f"at <= datetime('now', '-{HOURS_KEPT} hours')"


class TakenError(StorageError):
    """Something new stands where a deleted thing would go back."""


@dataclass(frozen=True)
class Belongings:
    """Everything that goes with one deleted thing."""

    game: str
    saves: Sequence[int] = ()
    records: Sequence[str] = ()
    """The keys of its records. It cannot be brought back while the first is in use again."""
    files: Sequence[Path] = ()
    """Each of these files or folders is in a folder that is directly in the home folder."""


class Trash:
    def __init__(self, db: sqlite3.Connection, path: Path | None) -> None:
        self._db, self._path = db, path

    def listed(self) -> list[tuple[str, str]]:
        """Return the token and the label of all that can be brought back, the last deleted first."""
        with plain_errors(self._path):
            query = f"SELECT token, label FROM deletions WHERE NOT {_EXPIRED} ORDER BY rowid DESC"
            return self._db.execute(query).fetchall()

    def put(self, label: str, things: Belongings) -> None:
        """Delete something, or raise `StorageError` and leave it whole. It is an `InUseError` if it is being played."""
        token = uuid.uuid4().hex
        try:
            with plain_errors(self._path), ExitStack() as held:
                for save in things.saves:
                    held.enter_context(locks.unplayed(self._path, save))
                with self._alone():
                    self._move_away(token, things.files)
                    self._mark(token, label, things)
        except StorageError:
            self.tidy()
            raise

    def _move_away(self, token: str, files: Sequence[Path]) -> None:
        for file in files:
            target = self._folder / token / file.parent.name / file.name
            self._folder.mkdir(0o700, exist_ok=True)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.rename(target)

    def _mark(self, token: str, label: str, things: Belongings) -> None:
        row = (token, things.game, next(iter(things.records), None), label)
        self._db.execute("INSERT INTO deletions VALUES (?, ?, ?, ?, datetime('now'))", row)
        saves = [(token, save) for save in things.saves]
        self._db.executemany("UPDATE games SET deletion = ? WHERE id = ? AND deletion IS NULL", saves)
        keys = [(token, things.game, key) for key in things.records]
        self._db.executemany("UPDATE records SET game = ? WHERE game = ? AND key = ?", keys)

    def take_back(self, token: str) -> None:
        """Bring something back, or raise `TakenError` if its place has been taken."""
        with self._alone():
            query = "SELECT game, first_key FROM deletions WHERE token = ?"
            for game, key in self._db.execute(query, (token,)).fetchall():
                is_taken = (os.path.lexists(home) for file, home in self._files_of(token) if file.is_dir())
                if key in records.latest(self._db, game) or any(is_taken):
                    raise TakenError("Something new has taken its name; delete that first.")
                self._db.execute("UPDATE records SET game = ? WHERE game = ?", (game, token))
            self._db.execute("UPDATE games SET deletion = NULL WHERE deletion = ?", (token,))
            self._db.execute("DELETE FROM deletions WHERE token = ?", (token,))
        self.tidy()

    def tidy(self) -> bool:
        """Put back files that no deletion claims, destroy what has had its time, and say whether there was any such.

        What cannot be done now, as on a read-only disk, is done the next time.
        """
        expired = f"SELECT token FROM deletions WHERE {_EXPIRED}"
        with suppress(StorageError), plain_errors(self._path):
            if not (self._unclaimed() or self._db.execute(expired).fetchall()):
                return False
            with self._alone():
                for token in self._unclaimed():
                    self._move_back(token)
                destroyed = [self._destroy(token) for (token,) in self._db.execute(expired).fetchall()]
            return any(destroyed)
        return False

    def _unclaimed(self) -> set[str]:
        if not (self._path and self._folder.is_dir()):
            return set()
        claimed = {token for (token,) in self._db.execute("SELECT token FROM deletions")}
        return {folder.name for folder in self._folder.glob("[0-9a-f]" * 32) if folder.is_dir()} - claimed

    def _move_back(self, token: str) -> None:
        """Return a deletion's files to their places. One whose place is taken stays where it is."""
        for file, home in self._files_of(token):
            if not os.path.lexists(home):
                home.parent.mkdir(0o700, exist_ok=True)
                file.rename(home)
        for emptied in (*(self._folder / token).iterdir(), self._folder / token):
            with suppress(OSError):
                emptied.rmdir()

    def _destroy(self, token: str) -> bool:
        """Destroy one deletion. Its row stays while any of its files do, so that half a book never comes back."""
        if self._path:
            shutil.rmtree(self._folder / token, ignore_errors=True)
            if (self._folder / token).exists():
                return False
        self._db.execute("DELETE FROM records WHERE game = ?", (token,))
        for (save,) in self._db.execute("SELECT id FROM games WHERE deletion = ?", (token,)).fetchall():
            records.disown(self._db, save)
            self._db.execute("DELETE FROM steps WHERE save = ?", (save,))
        self._db.execute("DELETE FROM games WHERE deletion = ?", (token,))
        self._db.execute("DELETE FROM deletions WHERE token = ?", (token,))
        return True

    def _files_of(self, token: str) -> list[tuple[Path, Path]]:
        """Return each of a deletion's files, with the place that it came from."""
        files = (self._folder / token).glob("*/*") if self._path else ()
        return [(file, self._folder.parent / file.parent.name / file.name) for file in files]

    @property
    def _folder(self) -> Path:
        assert self._path
        return self._path.with_name("deleted")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with plain_errors(self._path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield
