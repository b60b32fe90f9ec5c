"""Stores what has been X-carded. A sentence is known by its fingerprint, so that its words are nowhere in the file."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from companion.kit.text.quotation import bare_words
from companion.rulebook.length_limits import sentences_of

Sentence = tuple[str, str]
"""A line's id, and the fingerprint of one of its sentences. An empty fingerprint only stops the line being dealt."""


@dataclass(frozen=True)
class Strike:
    """What one X card removed."""

    game: str
    themes: tuple[str, ...] = ()
    ruled_out: tuple[str, ...] = ()
    """The themes that it ruled out, and that restoring it allows again."""
    day: str | None = None
    """The date and time, in ISO form. Save format 2 did not keep it."""
    id: int = 0
    lines: int = 0
    """How many of the rulebook's lines it struck. With none, it took only the players' own words."""


def fingerprint(sentence: str) -> str:
    return hashlib.blake2b(" ".join(bare_words(sentence)).encode(), digest_size=12).hexdigest()


def fingerprints(line: str, text: str) -> list[Sentence]:
    return [(line, fingerprint(sentence)) for sentence in sentences_of(text)]


def add(db: sqlite3.Connection, strike: Strike, sentences: Iterable[Sentence]) -> None:
    row = (strike.game, json.dumps(strike.themes), json.dumps(strike.ruled_out), strike.day)
    id = db.execute("INSERT INTO strikes (game, themes, ruled_out, day) VALUES (?, ?, ?, ?)", row).lastrowid
    db.executemany("INSERT INTO struck_sentences VALUES (?, ?, ?)", [(id, *sentence) for sentence in sentences])


def remove(db: sqlite3.Connection, id: int) -> None:
    db.execute("DELETE FROM struck_sentences WHERE strike = ?", (id,))
    db.execute("DELETE FROM strikes WHERE id = ?", (id,))


def listed(db: sqlite3.Connection, game: str | None) -> list[Strike]:
    lines = "(SELECT count(DISTINCT line) FROM struck_sentences WHERE strike = id)"
    query = f"SELECT game, themes, ruled_out, day, id, {lines} FROM strikes WHERE ?1 IS NULL OR game = ?1 ORDER BY id"
    return [
        Strike(its_game, tuple(json.loads(themes)), tuple(json.loads(ruled_out)), *rest)
        for its_game, themes, ruled_out, *rest in db.execute(query, (game,))
    ]


def sentences(db: sqlite3.Connection, game: str) -> list[Sentence]:
    query = "SELECT line, fingerprint FROM struck_sentences JOIN strikes ON strike = id WHERE game = ?"
    return list(db.execute(query, (game,)))
