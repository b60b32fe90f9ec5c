"""Saved games, in SQLite: one transaction for each accepted move."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from companion.core.errors import CompanionError
from companion.core.game import Manner

FORMAT = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, book_version INTEGER NOT NULL, seats TEXT NOT NULL,
    manner TEXT, played INTEGER NOT NULL, ended TEXT, started TEXT NOT NULL DEFAULT (datetime('now')));
CREATE TABLE IF NOT EXISTS steps (
    save INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, said TEXT NOT NULL, automatic INTEGER NOT NULL,
    snapshot TEXT NOT NULL, cues TEXT NOT NULL, PRIMARY KEY (save, number));
CREATE TABLE IF NOT EXISTS met (game TEXT NOT NULL, thing TEXT NOT NULL, UNIQUE (game, thing));
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_NEXT_PLAYED = "(SELECT coalesce(max(played), 0) + 1 FROM games)"


class StorageError(CompanionError):
    pass


@dataclass(frozen=True)
class Save:
    id: int
    game: str
    seats: tuple[str, ...]
    manner: Manner | None
    """If one was asked for."""
    ended: str | None
    started: str

    @property
    def name(self) -> str:
        return f"{self.game}-{self.id}"


@dataclass(frozen=True)
class StoredStep:
    number: int
    said: str
    automatic: bool
    snapshot: str
    cues: str


class Saves:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlives the program."""
        self._path = path
        with self._plain_errors():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path or ":memory:")
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise StorageError(f"The games in {path} were saved by a newer release; upgrade to open them.")
            self._db.execute("PRAGMA journal_mode = WAL")
            # With anything less, a power cut could lose a move that had been answered.
            self._db.execute("PRAGMA synchronous = FULL")
            if version < FORMAT:
                self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def create(
        self, game: str, book_version: int, seats: Sequence[str], manner: Manner | None, first: StoredStep
    ) -> int:
        insert = "INSERT INTO games (game, book_version, seats, manner, played) VALUES (?, ?, ?, ?, 0)"
        with self._plain_errors(), self._db:
            save = self._db.execute(insert, (game, book_version, json.dumps(seats), manner)).lastrowid
            assert save is not None
            self._write(save, first, None)
        return save

    def commit(self, save: int, step: StoredStep, ended: str | None, met: Sequence[str], replace: bool = False) -> None:
        """With `replace`, any steps from this number on go in the same transaction."""
        with self._plain_errors(), self._db:
            if replace:
                self._db.execute("DELETE FROM steps WHERE save = ? AND number >= ?", (save, step.number))
            self._write(save, step, ended)
            rows = [(save, thing) for thing in met]
            self._db.executemany("INSERT OR REPLACE INTO met SELECT game, ?2 FROM games WHERE id = ?1", rows)

    def _write(self, save: int, step: StoredStep, ended: str | None) -> None:
        row = (save, step.number, step.said, step.automatic, step.snapshot, step.cues)
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", row)
        self._db.execute(f"UPDATE games SET ended = ?, played = {_NEXT_PLAYED} WHERE id = ?", (ended, save))

    def steps(self, save: int) -> list[StoredStep]:
        return self._steps("ORDER BY number", save)

    def last_step(self, save: int) -> StoredStep:
        return self._steps("ORDER BY number DESC LIMIT 1", save)[0]

    def step_before_last_move(self, save: int) -> StoredStep | None:
        """Automatic moves go with the move that led to them."""
        last_move = "SELECT max(number) FROM steps WHERE save = ?1 AND NOT automatic"
        return next(iter(self._steps(f"AND number = ({last_move}) - 1", save)), None)

    def _steps(self, which: str, save: int) -> list[StoredStep]:
        query = f"SELECT number, said, automatic, snapshot, cues FROM steps WHERE save = ?1 {which}"
        with self._plain_errors():
            return [StoredStep(*row) for row in self._db.execute(query, (save,))]

    def games(self) -> list[Save]:
        """The last played first."""
        with self._plain_errors():
            rows = self._db.execute("SELECT id, game, seats, manner, ended, started FROM games ORDER BY played DESC")
            return [Save(id, game, tuple(json.loads(seats)), *rest) for id, game, seats, *rest in rows]

    def met(self, game: str) -> tuple[str, ...]:
        """What this table has met in a game, longest ago first."""
        with self._plain_errors():
            rows = self._db.execute("SELECT thing FROM met WHERE game = ? ORDER BY rowid", (game,))
            return tuple(thing for (thing,) in rows)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            raise StorageError("Another companion has played on in this game; close this one, and resume.") from None
        except (sqlite3.OperationalError, OSError) as error:
            fix = "free some space, or set COMPANION_HOME to a folder that you can write to"
            raise StorageError(f"I cannot save to {self._path} ({error}); {fix}.") from None
        except sqlite3.DatabaseError:
            raise StorageError(f"{self._path} is damaged; move it aside to start afresh.") from None
