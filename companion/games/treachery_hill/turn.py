"""One step of the game: which guests and rooms a move is about, and how they are put into words."""

import math
from collections.abc import Iterable
from dataclasses import replace

from companion.core.moves import Move
from companion.gamekit.turn import BaseTurn
from companion.games.treachery_hill import names
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.state import HALL, Event, Guest, State
from companion.kit.text.english import listed


class UnknownActorError(Exception):
    """The move depends on who made it, so the table has to be asked."""


class Turn(BaseTurn[Book, State]):
    def in_words(self, value: object) -> str:
        return value.called if isinstance(value, Guest) else super().in_words(value)

    def text(self, id: str, /, **slots: object) -> str:
        """Return a line as plain text. Its use is not counted in the state, so the line may be a secret."""
        cues = replace(self.teller, told={}).say(id, **{name: self.in_words(value) for name, value in slots.items()})
        return " ".join(cue.text for cue in cues)

    def record(self, id: str, /, **slots: object) -> None:
        """Add a line to the chronicle."""
        self.state.events.append(Event(self.state.day, id, {name: self.in_words(one) for name, one in slots.items()}))

    def the_room(self, room: str) -> str:
        return self.text("the", thing=self.book.rooms[room].names[0])

    def the_rooms(self, rooms: Iterable[str], joint: str = "and") -> str:
        return listed([self.the_room(room) for room in rooms], joint)

    def the_lock(self, room: str) -> str:
        return self.text("the", thing=self.book.rooms[room].lock[0])

    def the_way(self, way: str) -> str:
        return self.text("the", thing=self.book.ways[way].names[0])

    def daylight_left(self) -> str:
        return self.in_minutes(self.state.day_seconds - self.state.elapsed)

    def in_minutes(self, seconds: float) -> str:
        count = math.ceil(seconds / 60)
        return self.text("minute") if count <= 1 else self.text("minutes", count=count)

    def unseen_things(self, room: str) -> list[str]:
        """Return the names of the things in a room that are still worth a look."""
        if room == HALL:
            return []
        seen = self.state.castle.places[room].seen
        return [thing.names[0] for id, thing in self.book.rooms[room].things.items() if id not in seen]

    def named_room(self, move: Move, slot: str = "room") -> str | None:
        name = move.slots.get(slot)
        return next((room for room in self.state.castle.rooms if name in self.book.rooms[room].names), None)

    def named(self, move: Move, slot: str = "guest") -> Guest | None:
        """Return the guest in one slot of a move, by any name that they answer to."""
        if slot not in move.slots:
            return None
        seats, said = names.seats_by_name(self.state), str(move.slots[slot])
        return self.state.guests[seats.get(said) or seats[said.removesuffix("'s")]]

    def all_named(self, move: Move, *slots: str) -> list[Guest]:
        return [guest for slot in slots if (guest := self.named(move, slot))]

    def actor(self, move: Move) -> Guest | None:
        """Return the guest whom the sentence names as acting, or else the one whose seat it came from."""
        return self.named(move) or self.state.guests.get(move.seat or "")

    def require_actor(self, move: Move, candidates: list[Guest]) -> Guest:
        """Return who made the move. If it does not say, that is the only candidate, or else the table is asked."""
        guest = self.actor(move) or (candidates[0] if len(candidates) == 1 else None)
        if guest is None:
            raise UnknownActorError
        if guest.left:
            self.refuse("refuse.left", name=guest)
        return guest

    def require_living_actor(self, move: Move, candidates: list[Guest] | None = None) -> Guest:
        return self.require_alive(self.require_actor(move, candidates or self.state.living))

    def require_alive(self, guest: Guest) -> Guest:
        if not guest.alive:
            self.refuse("refuse.left" if guest.left else "refuse.dead", name=guest)
        return guest
