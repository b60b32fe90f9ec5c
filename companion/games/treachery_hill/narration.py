"""A copy of the state, and what is said while it is changed."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NoReturn

from companion.core.cues import Cue, privately
from companion.core.game import Refusal
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.state import Event, Guest, State
from companion.kit.english import listed, number_name
from companion.rulebook.lines import Teller


class Narration:
    def __init__(self, book: Book, state: State) -> None:
        self.book = book
        self.state = state.copy()
        self.cues: list[Cue] = []
        self.reveals = False
        self._teller = Teller(book.lines, self.state.told, state.setup.seed, state.setup.ruled_out)

    def say(self, line: str, /, **slots: object) -> None:
        self.cues += self._worded(line, slots)

    def whisper(self, seat: str, line: str, /, **slots: object) -> None:
        self.cues += privately(self._worded(line, slots), seat)

    def teach(self, line: str, /, **slots: object) -> None:
        """Once, and only to a table that is new to the game."""
        if self.state.setup.teach and line not in self.state.told:
            self.say(line, **slots)

    def text(self, line: str, /, **slots: object) -> str:
        """For a slot of another line. It leaves no count behind, so it may be of a secret."""
        teller = replace(self._teller, told={})
        return " ".join(cue.text for cue in teller.say(line, **_spoken(slots)))

    def refuse(self, line: str, /, **slots: object) -> NoReturn:
        raise Refusal(self._worded(line, slots))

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

    def _worded(self, line: str, slots: dict[str, object]) -> tuple[Cue, ...]:
        return self._teller.say(line, **_spoken(slots))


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
