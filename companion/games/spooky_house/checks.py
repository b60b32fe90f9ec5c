"""What `companion check` finds in a book that loads. It should have the same lines as the shipped book."""

from collections.abc import Iterator, Sequence, Set

from companion import places
from companion.core.moves import Phrasing
from companion.gamekit.checks import line_faults
from companion.games.spooky_house.book import Book, read_book

_ERA_SLOTS = frozenset({"house", "surname", "year", "season", "light", "music", "caller", "picture", "message", "ride"})
_SCENE_SLOTS = frozenset({"who", "him", "his", "other", "room"})
_HAUNT_SLOTS = frozenset({"haunt", "kin", "then", "their", "gist", "where", "thing", "age", "pet", "animal"})
_SCENES = ("experience.", "manifests.", "eases.", "proximity.")
_OFFERED_TOGETHER = (
    ("end-entry", "skip-journal", "read-back", "scratch", "add", "draw", "turn-all"),
    ("somewhere-new", "deeper", "go-back", "stairs", "give-up", "exits", "tried"),
    ("move-in", "take-up", "new-house"),
    ("side/companion", "side/cards", "side/dice"),
    ("you-choose", "make-it-up", "pass", "everyone"),
)


def faults(book: Book) -> Iterator[str]:
    shipped = read_book(places.shipped("rulebooks") / "spooky-house")
    for id in sorted(shipped.lines.keys() - book.lines.keys()):
        if not id.startswith(("experience.", "apparition.")):
            yield f"The line '{id}' is missing."
    yield from (f"The sentence '{id}' is missing." for id in sorted(shipped.sentences.keys() - book.sentences.keys()))
    for id, line in book.lines.items():
        slots = _slots_filled(book, shipped, id)
        if slots is None:
            yield f"The line '{id}' is never said."
        else:
            yield from (f"Nothing fills {{{slot}}} in the line '{id}'." for slot in sorted(line.slots - slots))
    yield from line_faults(book.lines, book.about.themes)


def _slots_filled(book: Book, shipped: Book, id: str) -> Set[str] | None:
    """Return the slots that the game fills when it says this line, or None if it never does."""
    if id.startswith("apparition."):
        return _ERA_SLOTS | _SCENE_SLOTS | _HAUNT_SLOTS
    if id.startswith("experience.") or id in shipped.lines:
        return _ERA_SLOTS | _SCENE_SLOTS if id.startswith(_SCENES) else shipped.lines[id].slots
    reactions = (*book.tables.reactions["black"], *book.tables.reactions["red"])
    return {"name"} if id.removeprefix("haunt-").removeprefix("reacts.") in reactions else None


def phrasings(book: Book) -> Iterator[Sequence[Phrasing]]:
    yield from ([book.sentences[id] for id in together if id in book.sentences] for together in _OFFERED_TOGETHER)
    yield from ([phrasing] for phrasing in book.sentences.values())
