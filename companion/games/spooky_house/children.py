"""The theme "harm to children". Any card may fall on anybody, so a line has this theme only when it names a child."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import Cue
from companion.games.spooky_house.book import Book
from companion.games.spooky_house.records import Person
from companion.games.spooky_house.text import find_all

THEME = "harm to children"
_ADULT_AGE = 18


def names_among(people: Sequence[Person]) -> tuple[str, ...]:
    return tuple(person.name for person in people if person.age is not None and person.age < _ADULT_AGE)


def are_named(people: Sequence[Person], cues: Sequence[Cue]) -> bool:
    """Return whether the cues name any child among these people."""
    text = " ".join(cue.text for cue in cues)
    return any(find_all(text, name, any_case=False) for name in names_among(people))


def gentler_line(book: Book, id: str) -> str | None:
    """Return the line that takes this one's place for a child, or None if this one does no harm."""
    kind, _, rest = id.partition(".")
    if kind == "experience" and not rest.endswith(".question"):
        row = book.experiences[rest.rpartition(".")[0]]
        return "spared.scene" if row.harms or row.tags else None
    if kind == "manifests":
        return "spared.strike"
    return "spared.fate" if id.startswith("ending.kept") else None


def tagged(cues: Sequence[Cue], instead: str, *, ruled_out: bool) -> tuple[Cue, ...]:
    """Tag the cues with the theme, or replace them if it is ruled out. A line's own substitute beats `instead`."""
    first = cues[0]
    instead = first.instead or instead
    if ruled_out:
        return (Cue(first.id, instead, "mc", pause=first.pause),)
    return tuple(replace(cue, tags=(*cue.tags, THEME), instead=instead if cue is first else "") for cue in cues)
