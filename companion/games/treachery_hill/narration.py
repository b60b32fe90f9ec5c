"""A copy of the state, and what is said while it is changed."""

from collections.abc import Iterable
from dataclasses import replace

from companion.core.cues import Cue
from companion.gamekit.narrator import Narrator
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.state import Event, Guest, State
from companion.kit.text.english import listed, number_name
from companion.rulebook.lines import Teller


class Narration(Narrator[State]):
    def __init__(self, book: Book, state: State) -> None:
        super().__init__(state.copy())
        self.book = book
        self._teller = Teller(book.lines, self.state.told, state.setup.seed, state.setup.ruled_out)

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        return self._teller.say(id, **_spoken(slots))

    def text(self, id: str, /, **slots: object) -> str:
        """For a slot of another line. It leaves no count behind, so it may be of a secret."""
        teller = replace(self._teller, told={})
        return " ".join(cue.text for cue in teller.say(id, **_spoken(slots)))

    def record(self, line: str, /, **slots: object) -> None:
        self.state.events.append(Event(self.state.day, line, _spoken(slots)))

    def room(self, id: str) -> str:
        return self.text("the", thing=self.book.rooms[id].names[0])

    def rooms(self, ids: Iterable[str], joint: str = "and") -> str:
        return listed([self.room(id) for id in ids], joint)

    def lock(self, room: str) -> str:
        return self.text("the", thing=self.book.rooms[room].lock[0])

    def way(self, id: str) -> str:
        return self.text("the", thing=self.book.ways[id].names[0])


def _spoken(slots: dict[str, object]) -> dict[str, str]:
    return {slot: _in_words(value) for slot, value in slots.items()}


def _in_words(value: object) -> str:
    match value:
        case Guest():
            return value.called
        case int():
            return number_name(value)
        case list():
            return listed([_in_words(item) for item in value])
    return str(value)
