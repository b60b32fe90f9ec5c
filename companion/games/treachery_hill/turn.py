"""One step of the game: which guests and rooms a move is about, and how they are put into words."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.gamekit.turn import BaseTurn
from companion.games.treachery_hill import names
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.state import HALL, Challenge, Event, Guest, State
from companion.kit.text.english import listed
from companion.kit.text.quotation import holds

_COMPANIONS = ("second", "third", "fourth", "fifth", "sixth")


class IncompleteMoveError(Exception):
    """The move lacks a slot, so the table has to be asked for it. `known` holds what need not be asked again."""

    def __init__(self, lacks: str, **known: str) -> None:
        super().__init__(lacks)
        self.lacks, self.known = lacks, known


class Turn(BaseTurn[Book, State]):
    by_voice: Guest | None = None
    """The guest whom "I" was taken to mean because of their voice alone."""

    def in_words(self, value: object) -> str:
        return value.called if isinstance(value, Guest) else super().in_words(value)

    def text(self, id: str, /, **slots: object) -> str:
        """Return a line as plain text. Its use is not counted in the state, so the line may be a secret."""
        return self.wording(id, 0, **slots)

    def wording(self, id: str, number: int, /, **slots: object) -> str:
        """Return as plain text the wording that a line would have after being told so many times."""
        teller = replace(self.teller, told={id: number})
        cues = teller.say(id, **{name: self.in_words(value) for name, value in slots.items()})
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

    def story_of(self, challenge: Challenge) -> str:
        """Return how the ids of a challenge's lines begin."""
        if challenge.hazard:
            return f"hazard.{challenge.hazard}"
        return f"way.{self.state.leaving_by}" if challenge.kind == "crossing" else f"plain.{challenge.kind}"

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

    def companions(self, move: Move) -> list[Guest]:
        """Return those whom the sentence names beside its actor, as in "me and Jo"."""
        return self.all_named(move, *_COMPANIONS)

    def stated_actor(self, move: Move) -> Guest | None:
        """Return the actor by name or by seat, and never by voice, for moves that a friend may say on their behalf."""
        return self.named(move) or self.state.guests.get(move.seat or "")

    def speaker(self, move: Move) -> Guest | None:
        """Return the guest whom "I" and "me" mean, and note if only their voice says so."""
        if move.seat:
            return self.state.guests.get(move.seat)
        guest = self.state.guests.get(move.player or "")
        # Whoever says "me and Jo" is not Jo, however they sound.
        if guest is None or guest in self.companions(move):
            return None
        self.by_voice = guest
        return guest

    def actor(self, move: Move) -> Guest | None:
        """Return the guest whom the sentence names as acting, or else the one who said it."""
        return self.named(move) or self.speaker(move)

    def subject(self, query: Move) -> Guest | None:
        """Return whom a question is about, where one that has neither a name nor "I" in it is about everybody."""
        return self.actor(query) if "mine" in query.slots else self.stated_actor(query)

    def naming_the_voice(self, cues: Sequence[Cue], line: str) -> list[Cue]:
        """Return the cues, after `line` if they fail to name a guest who was known by voice. A slip is then heard."""
        # A name in the next question does not say who acted, unless the question is about this very move.
        guest, later = self.by_voice, () if self.state.unclaimed else ("prompt.", "teach.")
        told = " ".join(cue.text for cue in cues if not cue.id.startswith(later))
        if guest is None or holds(told, guest.called) or holds(told, names.possessive(guest.called)):
            return list(cues)
        return [*self.line(line, name=guest), *cues]

    def require_actor(self, move: Move, candidates: list[Guest]) -> Guest:
        """Return who made the move. If it does not say, that is the only candidate, or else the table is asked."""
        guest = self.actor(move) or (candidates[0] if len(candidates) == 1 else None)
        if guest is None:
            raise IncompleteMoveError("guest")
        if guest.left:
            self.refuse("refuse.left", name=guest)
        return guest

    def require_living_actor(self, move: Move, candidates: list[Guest] | None = None) -> Guest:
        return self.require_alive(self.require_actor(move, candidates or self.state.living))

    def require_alive(self, guest: Guest) -> Guest:
        if not guest.alive:
            self.refuse("refuse.left" if guest.left else "refuse.dead", name=guest)
        return guest
