"""Stores records, which are texts that a game keeps by key beside its snapshots.

Each write is a row, so that undo can take it back. A save's latest row for a key is whole. Its earlier ones are changes
to the row after them, so a page that is written a sentence at a time is stored once, and not once for each sentence.
"""

import sqlite3
from collections.abc import Iterable, Mapping

from companion.storage.deltas import Delta, delta


def latest(db: sqlite3.Connection, game: str) -> dict[str, str]:
    """Return the current value of each of a game's records that is not empty."""
    values = dict(db.execute("SELECT key, value FROM records WHERE game = ? AND head IS NULL ORDER BY rowid", (game,)))
    return {key: value for key, value in values.items() if value}


def write(db: sqlite3.Connection, game: str, save: int | None, number: int | None, writes: Mapping[str, str]) -> None:
    for key, value in writes.items():
        own = "SELECT rowid, value FROM records WHERE game = ? AND key = ? AND save = ? AND head IS NULL"
        for rowid, old in db.execute(own, (game, key, save)).fetchall():
            db.execute("UPDATE records SET head = ?, tail = ?, value = ? WHERE rowid = ?", (*delta(value, old), rowid))
        db.execute("INSERT INTO records VALUES (?, ?, ?, ?, ?, NULL, NULL)", (game, save, number, key, value))


def before(db: sqlite3.Connection, game: str, save: int, number: int) -> dict[str, str]:
    """Return the values that undoing the steps from `number` on would give to the records that those steps wrote."""
    others = "SELECT rowid, value FROM records WHERE game = ? AND key = ? AND save IS NOT ? AND head IS NULL"
    return {
        key: max([own or (0, ""), *db.execute(others, (game, key, save))])[1]
        for key, own in _own_before(db, game, save, number).items()
    }


def take_back(db: sqlite3.Connection, game: str, save: int, number: int) -> None:
    """Delete what the steps from `number` on wrote."""
    for rowid, value in filter(None, _own_before(db, game, save, number).values()):
        db.execute("UPDATE records SET head = NULL, tail = NULL, value = ? WHERE rowid = ?", (value, rowid))
    db.execute("DELETE FROM records WHERE save = ? AND number >= ?", (save, number))


def forget_earlier(db: sqlite3.Connection, game: str, save: int, keys: Iterable[str]) -> None:
    """Delete this save's earlier values of every record, and every save's earlier values of `keys`."""
    db.execute("DELETE FROM records WHERE save = ? AND head IS NOT NULL", (save,))
    same = "game = ?1 AND key = ?2"
    superseded = f"DELETE FROM records WHERE {same} AND rowid < (SELECT max(rowid) FROM records WHERE {same})"
    db.executemany(superseded, [(game, key) for key in keys])


def disown(db: sqlite3.Connection, save: int) -> None:
    """Keep the last that a save wrote to each record, as belonging to no save, and delete what it wrote before."""
    db.execute("DELETE FROM records WHERE save = ? AND head IS NOT NULL", (save,))
    db.execute("UPDATE records SET save = NULL, number = NULL WHERE save = ?", (save,))


def _own_before(db: sqlite3.Connection, game: str, save: int, number: int) -> dict[str, tuple[int, str] | None]:
    """Return, for each key that this save wrote from step `number` on, its last earlier row and that row's value."""
    found: dict[str, tuple[int, str] | None] = {}
    keys = db.execute("SELECT DISTINCT key FROM records WHERE save = ? AND number >= ?", (save, number)).fetchall()
    rows = "SELECT rowid, number, head, tail, value FROM records WHERE game = ? AND key = ? AND save = ?"
    for (key,) in keys:
        found[key], value = None, ""
        for rowid, at, head, tail, stored in db.execute(f"{rows} ORDER BY rowid DESC", (game, key, save)).fetchall():
            value = stored if head is None else Delta(head, tail, stored).applied_to(value)
            if at < number:
                found[key] = (rowid, value)
                break
    return found
