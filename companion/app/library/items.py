"""One saved game, house or book, and how it is named aloud."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion.core.cues import Cue
from companion.kit.text.english import listed, number_name
from companion.session.wording import Wording

say = Wording("library")

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
AT_ONCE = 3
"""A listener is given this many items at a time."""
_MOST_NAMED = 2


@dataclass(frozen=True)
class Item:
    kind: Literal["game", "house", "book"]
    name: str
    """What the command line calls it. No two items of one kind have the same."""
    game: str
    """The id of its game or book."""
    title: str
    """The title of its game or book."""
    house: str = ""
    players: tuple[str, ...] = ()
    """The players who gave their names."""
    progress: str = ""
    """How far it has got, in a few words that hold no secret."""
    day: str = ""
    """When it was last played, as that is said."""
    days: tuple[str, ...] = ()
    """The values of the slot `day` that fit it."""
    unfinished: bool = False
    saves: tuple[int, ...] = ()
    """A saved game's own id, or the ids of the saved games that need this house or book."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.name}"

    @property
    def called(self) -> str:
        """Its shortest name."""
        return self.house if self.kind == "house" else self.title


def described(item: Item, *, fully: bool = False) -> str:
    """Return an item's game, people, house, progress and day. Of many people it names two, unless `fully`."""
    if item.kind != "game":
        return ", ".join(filter(None, (words(f"the-{item.kind}", name=item.called), item.progress)))
    players = item.players
    if not fully and len(players) > _MOST_NAMED + 1:
        players = (*players[:_MOST_NAMED], words("others", count=number_name(len(players) - _MOST_NAMED)))
    people = words("with", players=listed(players)) if players else ""
    house = words("at", house=item.house) if item.house else ""
    return ", ".join(filter(None, (item.title, people, house, item.progress, item.day)))


def counted(items: Sequence[Item]) -> str:
    """Return how many items there are of each kind, such as "two saved games and one house"."""
    kinds = [item.kind for item in items]
    return listed([count_of(kinds.count(kind), kind) for kind in dict.fromkeys(kinds)])


def count_of(count: int, thing: str) -> str:
    return words(f"one-{thing}" if count == 1 else f"{thing}s", count=number_name(count))


def delete_question(item: Item) -> tuple[Cue, ...]:
    """Return the words that say what deleting an item would take with it, and ask whether to."""
    cues = say("to-delete", item=described(item))
    if item.kind == "house":
        cues += say("house-goes")
    if item.kind == "game":
        cues += say("house-stays") if item.house else ()
    elif item.saves:
        cues += say("saves-go", saves=count_of(len(item.saves), "game"))
    return cues + say("sure")


def words(line: str, **slots: object) -> str:
    """Return the text of a line that is part of a longer one."""
    return say(line, **slots)[0].text
