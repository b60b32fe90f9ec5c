"""Defines the tables of each save format, and the migrations from one to the next."""

import json
import sqlite3
from collections.abc import Callable
from itertools import groupby

from companion.storage import records, snapshots, strikes

FORMAT = 4

_TABLES_OF_2 = """
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, book_version INTEGER NOT NULL, seats TEXT NOT NULL,
    manner TEXT, played INTEGER NOT NULL, ended TEXT, started TEXT NOT NULL DEFAULT (datetime('now')));
CREATE TABLE IF NOT EXISTS steps (
    save INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, said TEXT NOT NULL, automatic INTEGER NOT NULL,
    snapshot TEXT NOT NULL, cues TEXT NOT NULL, PRIMARY KEY (save, number));
CREATE TABLE IF NOT EXISTS met (game TEXT NOT NULL, thing TEXT NOT NULL, UNIQUE (game, thing));
CREATE TABLE IF NOT EXISTS records (
    game TEXT NOT NULL, save INTEGER, number INTEGER, key TEXT NOT NULL, value TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS records_by_step ON records (save, number);
CREATE INDEX IF NOT EXISTS records_by_key ON records (game, key);
CREATE TABLE IF NOT EXISTS struck (
    game TEXT NOT NULL, line TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (game, line, text))
"""
_TABLES_OF_3 = """
ALTER TABLE records ADD COLUMN head INTEGER;
ALTER TABLE records ADD COLUMN tail INTEGER;
CREATE TABLE strikes (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, themes TEXT NOT NULL, ruled_out TEXT NOT NULL, day TEXT);
CREATE TABLE struck_sentences (
    strike INTEGER NOT NULL REFERENCES strikes, line TEXT NOT NULL, fingerprint TEXT NOT NULL)
"""
_TABLES_OF_4 = """
ALTER TABLE games ADD COLUMN last_played TEXT;
ALTER TABLE games ADD COLUMN deletion TEXT;
CREATE TABLE deletions (
    token TEXT PRIMARY KEY, game TEXT NOT NULL, first_key TEXT, label TEXT NOT NULL, at TEXT NOT NULL)
"""


def format_of(db: sqlite3.Connection) -> int:
    """Return the database's save format, which is 0 if it is empty."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection, to: int = FORMAT) -> None:
    """Bring the database up to a format, in one transaction."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for version, migrate in _MIGRATIONS.items():
            if format_of(db) < version <= to:
                migrate(db)
                db.execute(f"PRAGMA user_version = {version}")


def _run(db: sqlite3.Connection, statements: str) -> None:
    # `executescript` would commit the transaction first.
    for statement in statements.split(";"):
        db.execute(statement)


def _to_3(db: sqlite3.Connection) -> None:
    """Migrate to format 3, in which snapshots and records are deltas, and struck text is fingerprints."""
    _run(db, _TABLES_OF_3)
    for save, number in db.execute("SELECT save, number FROM steps ORDER BY save, number").fetchall():
        step = "WHERE save = ?1 AND number = ?2"
        (snapshot,) = db.execute(f"SELECT snapshot FROM steps {step}", (save, number)).fetchone()
        db.execute(
            f"UPDATE steps SET snapshot = ?3 {step}", (save, number, snapshots.packed(db, save, number, snapshot))
        )
    rows = db.execute("SELECT game, save, number, key, value FROM records ORDER BY rowid").fetchall()
    db.execute("DELETE FROM records")
    for game, save, number, key, value in rows:
        records.write(db, game, save, number, {key: value})
    _fingerprint_the_struck(db)


def _fingerprint_the_struck(db: sqlite3.Connection) -> None:
    # Format 2 struck the games' own questions too, which left them silent for good.
    rows = db.execute("SELECT game, line, text FROM struck WHERE line NOT LIKE 'prompt.%' ORDER BY rowid").fetchall()
    told = "SELECT cues FROM steps JOIN games ON save = id WHERE game = ? AND instr(cues, ?)"
    for (game, line), texts in groupby(rows, lambda row: row[:2]):
        cues = (cue for (step,) in db.execute(told, (game, line)).fetchall() for cue in json.loads(step))
        themes = sorted({tag for cue in cues if cue["id"] == line for tag in cue.get("tags", ())})
        sentences = [sentence for *_, text in texts for sentence in strikes.fingerprints(line, text)]
        strikes.add(db, strikes.Strike(game, tuple(themes)), sentences)
    db.execute("DROP TABLE struck")


_MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {
    2: lambda db: _run(db, _TABLES_OF_2),
    3: _to_3,
    4: lambda db: _run(db, _TABLES_OF_4),
}
