"""Stores a step's snapshot either whole, as a JSON object, or as a JSON list that changes an earlier whole one.

A change never builds on another change, so reading takes one more row at most, and a damaged row loses little.
"""

import json
import sqlite3

from companion.storage.deltas import Delta, delta

ERASED = "{}"
"""This takes the place of a snapshot from before an X card, which undo can never reach."""
_MOST_CHANGED = 200


def packed(db: sqlite3.Connection, save: int, number: int, snapshot: str) -> str:
    """Return the form in which to store the snapshot of this step."""
    whole = "SELECT number, snapshot FROM steps WHERE save = ? AND number < ? AND substr(snapshot, 1, 1) = '{'"
    base = db.execute(f"{whole} ORDER BY number DESC LIMIT 1", (save, number)).fetchone()
    if base is None or base[1] == ERASED:
        return snapshot
    change = delta(base[1], snapshot)
    return json.dumps([base[0], *change]) if len(change.middle) <= _MOST_CHANGED else snapshot


def unpacked(db: sqlite3.Connection, save: int, stored: str) -> str:
    """Return the whole snapshot, or `ERASED` if the one that it changes has been lost."""
    if not stored.startswith("["):
        return stored
    number, *change = json.loads(stored)
    base = db.execute("SELECT snapshot FROM steps WHERE save = ? AND number = ?", (save, number)).fetchone()
    return Delta(*change).applied_to(base[0]) if base else ERASED
