"""Suggests what somebody may have meant by a name that is not known."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 20
SLIP = 0.8
"""Where new names are allowed, one that is at least this like a known name counts as a typo for it."""


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Return the known name that is spelt most like `name`, if any is alike enough."""
    return next(iter(get_close_matches(name.casefold()[:100], list(known), 1, likeness)), None)


def advice(name: str, known: Iterable[str], also: Iterable[str] = ()) -> str:
    """Return the fix for an unknown name: the nearest right one, or else the list. `also` are right, but not listed."""
    names = list(dict.fromkeys(known))
    if near := nearest(name, [*names, *also]):
        return f"the nearest is '{near}'"
    more = ", and others" if len(names) > MOST_LISTED else ""
    return f"choose from {', '.join(names[:MOST_LISTED])}{more}" if names else "remove it"
