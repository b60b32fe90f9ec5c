"""What `companion check` finds in a book that loads. The shipped book is the measure of which lines there are."""

from collections.abc import Iterator, Sequence

from companion import places
from companion.core.moves import Phrasing
from companion.gamekit.checks import line_faults
from companion.games.spooky_house.book import Book, read_book

OF_THE_ERA = frozenset({"house", "surname", "year", "season", "light", "music", "caller", "picture", "message", "ride"})
OF_THE_SCENE = frozenset({"who", "him", "his", "other", "room"})
_SCENES = ("experience.", "manifests.", "eases.", "proximity.")
_TOGETHER = (
    ("end-entry", "skip-journal", "read-back", "scratch", "add", "draw", "turn-all"),
    ("somewhere-new", "deeper", "go-back", "stairs", "give-up", "exits", "tried"),
    ("move-in", "take-up", "new-house"),
    ("side/companion", "side/cards", "side/dice"),
    ("you-choose", "make-it-up", "pass", "everyone"),
)


def faults(book: Book) -> Iterator[str]:
    shipped = read_book(places.shipped("rulebooks") / "spooky-house")
    for id in sorted(shipped.lines.keys() - book.lines.keys()):
        if not id.startswith("experience."):
            yield f"The line '{id}' is missing."
    yield from (f"The sentence '{id}' is missing." for id in sorted(shipped.sentences.keys() - book.sentences.keys()))
    for id, line in book.lines.items():
        if id.startswith("experience.") or id in shipped.lines:
            filled = OF_THE_ERA | OF_THE_SCENE if id.startswith(_SCENES) else shipped.lines[id].slots
            yield from (f"Nothing fills {{{slot}}} in the line '{id}'." for slot in sorted(line.slots - filled))
        elif id.removeprefix("reacts.") in (*book.tables.reactions["black"], *book.tables.reactions["red"]):
            yield from (f"Nothing fills {{{slot}}} in the line '{id}'." for slot in sorted(line.slots - {"name"}))
        else:
            yield f"The line '{id}' is never said."
    yield from line_faults(book.lines, book.about.themes)


def phrasings(book: Book) -> Iterator[Sequence[Phrasing]]:
    yield from ([book.sentences[id] for id in together if id in book.sentences] for together in _TOGETHER)
    yield from ([phrasing] for phrasing in book.sentences.values())
