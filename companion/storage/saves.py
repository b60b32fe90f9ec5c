"""Stores saved games in SQLite, with one transaction for each accepted move."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from companion.core.game import Manner
from companion.storage import locks, records, snapshots, strikes
from companion.storage.database import DamagedError, StorageError, connect, in_memory, is_writable, plain_errors
from companion.storage.schema import FORMAT, format_of, upgrade
from companion.storage.strikes import Sentence, Strike
from companion.storage.trash import Trash

__all__ = ["FORMAT", "DamagedError", "Save", "Saves", "StorageError", "StoredStep"]

_NEXT_PLAYED = "(SELECT coalesce(max(played), 0) + 1 FROM games)"


@dataclass(frozen=True)
class Save:
    id: int
    game: str
    seats: tuple[str, ...]
    manner: Manner | None
    """The manner of listening, if one was asked for."""
    ended: str | None
    started: str
    last_played: str
    """Both times are in UTC."""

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
    writes: Mapping[str, str] = field(default_factory=dict)
    """The records to write with it. They are not read back with the step."""


Eraser = Callable[[int, str, str], tuple[str, str]]
"""A function that takes a step's save, `said` and `cues`, and returns what an X card leaves of the last two."""


class Saves:
    def __init__(self, path: Path | None) -> None:
        """Open the database, and upgrade it if it is old. With no path, nothing outlives the program."""
        self._path = path
        with plain_errors(self._path):
            self._db = connect(path)
            try:
                self._prepare()
            except Exception:
                self._db.close()
                raise
        self.trash = Trash(self._db, path)

    def _prepare(self) -> None:
        version = format_of(self._db)
        if version > FORMAT:
            raise StorageError(f"The games in {self._path} were saved by a newer release; upgrade to open them.")
        if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        if self._path and is_writable(self._path):
            self._db.execute("PRAGMA journal_mode = WAL")
        # With anything less, a power cut could lose a move that had been answered. On a Mac it takes both.
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")
        self._db.execute("PRAGMA secure_delete = ON")
        if version == FORMAT:
            return
        read_only = bool(version and self._path and not is_writable(self._path))
        if read_only:
            file, self._db = self._db, in_memory(self._db)
            file.close()
        upgrade(self._db)
        if read_only:
            self._db.execute("PRAGMA query_only = ON")
        elif version:
            self._compact()

    def _compact(self) -> None:
        """Rewrite the file and empty its log, so that nothing deleted is left in either.

        It needs spare room, and the file to itself. Without them, `secure_delete` has still overwritten the rows.
        """
        for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
            with suppress(sqlite3.OperationalError):
                self._db.execute(statement).fetchall()

    def tidy(self) -> bool:
        """Destroy what was deleted long enough ago, leaving no trace in the file, and say whether there was any."""
        if destroyed := self.trash.tidy():
            self._compact()
        return destroyed

    def playing(self, save: int) -> AbstractContextManager[None]:
        """Keep a save from being deleted meanwhile, by this or any other companion."""
        return locks.playing(self._path, save)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Hold the write lock until our next write, so that no other process can change what is read meanwhile."""
        with plain_errors(self._path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def edition(self) -> int:
        """Return a number that changes whenever another process has written to the database."""
        with plain_errors(self._path):
            return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    def create(
        self, game: str, book_version: int, seats: Sequence[str], manner: Manner | None, first: StoredStep
    ) -> int:
        insert = "INSERT INTO games (game, book_version, seats, manner, played) VALUES (?, ?, ?, ?, 0)"
        with plain_errors(self._path), self._db:
            save = self._db.execute(insert, (game, book_version, json.dumps(seats), manner)).lastrowid
            assert save is not None
            self._write(save, first, None)
        return save

    def commit(self, save: int, step: StoredStep, ended: str | None, met: Sequence[str], again: bool = False) -> None:
        """Save a step, in place of any steps from its number on.

        With `again` it has been saved before. Its records then keep their place, behind what other games wrote since.
        """
        with plain_errors(self._path), self._db:
            self._db.execute("DELETE FROM steps WHERE save = ? AND number >= ?", (save, step.number))
            records.take_back(self._db, self._game_of(save), save, step.number + again)
            self._write(save, replace(step, writes={}) if again else step, ended)
            rows = [(save, thing) for thing in met]
            self._db.executemany("INSERT OR REPLACE INTO met SELECT game, ?2 FROM games WHERE id = ?1", rows)

    def commit_strike(
        self, save: int, step: StoredStep, ended: str | None, strike: Strike, struck: Iterable[Sentence], erase: Eraser
    ) -> None:
        """Save the step of an X card, and take what it removed out of every earlier step of this game's saves."""
        with plain_errors(self._path), self._db:
            self._db.execute("UPDATE steps SET snapshot = ? WHERE save = ?", (snapshots.ERASED, save))
            told = "SELECT steps.rowid, save, said, cues FROM steps JOIN games ON save = id WHERE game = ?"
            for rowid, its_save, said, cues in self._db.execute(told, (strike.game,)).fetchall():
                if (left := erase(its_save, said, cues)) != (said, cues):
                    self._db.execute("UPDATE steps SET said = ?, cues = ? WHERE rowid = ?", (*left, rowid))
            self._write(save, step, ended)
            records.forget_earlier(self._db, strike.game, save, step.writes)
            strikes.add(self._db, strike, struck)
        self._compact()

    def _game_of(self, save: int) -> str:
        for (game,) in self._db.execute("SELECT game FROM games WHERE id = ? AND deletion IS NULL", (save,)).fetchall():
            return str(game)
        raise StorageError("That game has been deleted; at the menu, say, bring it back.")

    def _write(self, save: int, step: StoredStep, ended: str | None) -> None:
        snapshot = snapshots.packed(self._db, save, step.number, step.snapshot)
        row = (save, step.number, step.said, step.automatic, snapshot, step.cues)
        self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", row)
        records.write(self._db, self._game_of(save), save, step.number, step.writes)
        played = f"played = {_NEXT_PLAYED}, last_played = datetime('now')"
        self._db.execute(f"UPDATE games SET ended = ?, {played} WHERE id = ?", (ended, save))

    def backup(self) -> sqlite3.Connection:
        """Return a copy of everything, which lives in memory alone."""
        with plain_errors(self._path):
            return in_memory(self._db)

    def put_back(self, backup: sqlite3.Connection) -> None:
        with plain_errors(self._path):
            backup.backup(self._db)

    def steps(self, save: int) -> list[StoredStep]:
        return self._steps("ORDER BY number", save)

    def latest_steps(self, save: int, count: int) -> list[StoredStep]:
        return self._steps(f"ORDER BY number DESC LIMIT {count:d}", save)[::-1]

    def told(self, save: int) -> list[tuple[int, str, str]]:
        """Return the number, the words and the cues of each step, without the cost of reading the rest."""
        query = "SELECT number, said, cues FROM steps WHERE save = ? ORDER BY number"
        with plain_errors(self._path):
            return self._db.execute(query, (save,)).fetchall()

    def moves_made(self, save: int) -> int:
        with plain_errors(self._path):
            return int(
                self._db.execute("SELECT count(*) FROM steps WHERE save = ? AND NOT automatic", (save,)).fetchone()[0]
            )

    def last_move(self, save: int) -> StoredStep | None:
        return next(iter(self._steps("AND NOT automatic ORDER BY number DESC LIMIT 1", save)), None)

    def last_step(self, save: int) -> StoredStep:
        return self._steps("ORDER BY number DESC LIMIT 1", save)[0]

    def step_before_last_move(self, save: int) -> StoredStep | None:
        """Return the step that undo goes back to. Automatic moves go with the move that led to them."""
        last_move = "SELECT max(number) FROM steps WHERE save = ?1 AND NOT automatic"
        return next(iter(self._steps(f"AND number = ({last_move}) - 1", save)), None)

    def _steps(self, which: str, save: int) -> list[StoredStep]:
        query = f"SELECT number, said, automatic, snapshot, cues FROM steps WHERE save = ?1 {which}"
        with plain_errors(self._path):
            return [
                StoredStep(number, said, automatic, snapshots.unpacked(self._db, save, snapshot), cues)
                for number, said, automatic, snapshot, cues in self._db.execute(query, (save,)).fetchall()
            ]

    def games(self) -> list[Save]:
        """Return every save that has not been deleted, the last played first."""
        columns = "id, game, seats, manner, ended, started, coalesce(last_played, started)"
        with plain_errors(self._path):
            rows = self._db.execute(f"SELECT {columns} FROM games WHERE deletion IS NULL ORDER BY played DESC")
            return [Save(id, game, tuple(json.loads(seats)), *rest) for id, game, seats, *rest in rows]

    def met(self, game: str) -> tuple[str, ...]:
        """Return what this table has met in a game, longest ago first."""
        with plain_errors(self._path):
            rows = self._db.execute("SELECT thing FROM met WHERE game = ? ORDER BY rowid", (game,))
            return tuple(thing for (thing,) in rows)

    def records(self, game: str) -> dict[str, str]:
        """Return what a game keeps outside its snapshots."""
        with plain_errors(self._path):
            return records.latest(self._db, game)

    def overwritten(self, game: str, save: int, number: int) -> dict[str, str]:
        """Return the values at that step of whichever records later steps of the same game have written."""
        with plain_errors(self._path):
            return records.before(self._db, game, save, number + 1)

    def keep_records(self, game: str, writes: Mapping[str, str]) -> None:
        """Save records that belong to no step, such as an imported house."""
        with plain_errors(self._path), self._db:
            records.write(self._db, game, None, None, writes)

    def struck(self, game: str) -> list[Sentence]:
        """Return the fingerprints of the sentences that have been X-carded in a game."""
        with plain_errors(self._path):
            return strikes.sentences(self._db, game)

    def strikes(self, game: str | None = None) -> list[Strike]:
        """Return the X cards of one game or of all, the oldest first."""
        with plain_errors(self._path):
            return strikes.listed(self._db, game)

    def lift(self, lifted: Iterable[Strike]) -> None:
        """Let the lines that these X cards struck be told again."""
        with plain_errors(self._path), self._db:
            for strike in lifted:
                strikes.remove(self._db, strike.id)
