"""Simulated tables for Treachery Hill. Only the Killer's player knows who the Killer is."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from companion.core.game import Setup
from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.game import TreacheryHill
from companion.games.treachery_hill.moves import clock
from companion.games.treachery_hill.state import Challenge, Guest, State, Trace
from companion.kit.chance import SeededChance

NAMES = ("Mara", "Tom", "Kwame", "Siobhan", "Anna", "Luis", "Priya", "Oskar", "Xiomara", "Beth")
MINUTES = {"go": 1, "examine": 1, "answer": 2, "force": 1}
"""What each move takes, with the talk around it."""


@dataclass(frozen=True)
class Temper:
    comfort: int
    """The most Strain that a guest will pay up to, when failing would not kill."""
    helps: float
    """The chance that each guest who can afford it helps somebody whose life is at stake."""
    strikes: float
    """The chance, each night after the first death, that an innocent attacks their suspect."""
    avenges: float
    """The chance that a ghost dooms its suspect, when a failure would kill."""


TEMPERS = {
    "careful": Temper(comfort=3, helps=0.6, strikes=0.05, avenges=0.15),
    "ordinary": Temper(comfort=3, helps=0.35, strikes=0.15, avenges=0.35),
    "paranoid": Temper(comfort=2, helps=0.15, strikes=0.3, avenges=0.6),
}
HUNCH = 1.5
"""How much likelier the Killer is to be suspected than any one innocent."""
SOLVES, GUESSES_WRONG, SAVES = 0.75, 0.35, 0.5
PLANS = 0.5
"""The chance that a table thinks of a plan that suits a hazard or a lock."""


class Table:
    def __init__(self, game: TreacheryHill, guests: int, seed: int) -> None:
        self.game, self.whim, self._chance = game, random.Random(seed), SeededChance(f"{seed}/choices")
        self.state: State = game.start(
            Setup("companion-gm", NAMES[:guests], seed=seed, private=True), self._chance
        ).state
        self.make("skip-introductions")
        self.make("ready")

    def make(self, intent: str, seat: str | None = None, **slots: str | int) -> None:
        self.state = self.game.apply(self.state, Move(intent, slots, seat), self._chance).state
        for _ in range(MINUTES.get(intent, 0)):
            if timer := clock.timer(self.state):
                self.state = self.game.apply(self.state, timer.move, self._chance).state

    def lock_at_hand(self) -> str | None:
        return next(iter(self.state.locks_at_hand), None)

    def go(self, room: str, leader: Guest) -> None:
        self.make("go", guest=leader.name, room=self.game.book.rooms[room].names[0], leads=True)

    def solve(self, room: str) -> None:
        self.make("answer", words=self.game.book.puzzles[self.state.castle.places[room].puzzle].answers[0])


class PlausibleTable(Table):
    """A table that stays together, searches each room that it enters, and leaves as soon as everyone can afford to."""

    def __init__(self, game: TreacheryHill, guests: int, seed: int, temper: Temper) -> None:
        super().__init__(game, guests, seed)
        self._temper = temper
        self._suspects: dict[str, str] = {}
        self._cleared: set[str] = set()
        """The guests whom a searcher has said that a clue clears."""

    def play(self) -> State:
        while not self.state.ended:
            if self.state.phase == "night":
                self._night(self.state.awaited[0])
            elif self.state.challenge:
                found = len(self.state.traces)
                self._challenge(self.state.challenge)
                for trace in self.state.traces[found:]:
                    self._report(trace)
            else:
                self._search()
        return self.state

    def _suspect(self, guest: Guest) -> str:
        others = [other.name for other in self.state.living if other.name != guest.name]
        if self._suspects.get(guest.name) not in others:
            others = [name for name in others if name not in self._cleared] or others
            weights = [HUNCH if name == self.state.killer else 1 for name in others]
            self._suspects[guest.name] = self.whim.choices(others, weights)[0]
        return self._suspects[guest.name]

    def _report(self, trace: Trace) -> None:
        """Tell the table a clue, which it believes. The Killer claims that it clears the Killer."""
        self._cleared |= {trace.finder} if trace.finder == self.state.killer else set(trace.cleared)
        self._suspects = {name: suspect for name, suspect in self._suspects.items() if suspect not in self._cleared}

    def _plan(self, challenge: Challenge) -> None:
        """Make one of the plans that the book has for this challenge, by naming what it needs."""
        if approaches := self.game.book.plans.get(challenge.hazard or self.state.leaving_by or challenge.kind):
            approach = self.whim.choice(approaches)
            deed, tool = next(iter(approach.deeds), "use"), "".join(f"my {one}" for one in approach.using[:1])
            self.make("scene", deed=deed, tool=tool, words=f"we try {tool}")

    def _night(self, guest: Guest) -> None:
        state, whim = self.state, self.whim
        if guest.name == state.killer:
            others = [other for other in state.living if other is not guest]
            victim = max(others, key=lambda other: (other.strain, whim.random()))
            self.make("attack", guest.name, target=victim.name, rests=True)
        elif state.ghosts and whim.random() < self._temper.strikes:
            self.make("attack", guest.name, target=self._suspect(guest), rests=True)
        else:
            self.make("rest" if guest.strain and whim.random() < 0.5 else "guard", guest.name)

    def _challenge(self, challenge: Challenge) -> None:
        state, whim, temper = self.state, self.whim, self._temper
        guest = state.guests[challenge.guest]
        if challenge.kind != "search" and whim.random() < PLANS:
            self._plan(challenge)
        self._interfere(challenge, guest)
        cost = self.state.challenges[0].cost
        can_pay = rules.can_take(guest.strain, cost)
        deadly = rules.kills(rules.pushed(cost, 1), guest.strain, lethal=challenge.lethal)
        for ghost in (ghost for ghost in state.ghosts if ghost.ectoplasm):
            if self._suspect(ghost) == guest.name:
                if (challenge.lethal or not can_pay) and whim.random() < temper.avenges:
                    return self.make("ectoplasm", guest=ghost.name, succeeds=False)
            elif not can_pay and whim.random() < SAVES:
                return self.make("ectoplasm", guest=ghost.name, succeeds=True)
        if can_pay and (deadly or guest.strain + cost <= temper.comfort):
            return self.make("pay")
        return self.make("roll", number=whim.randint(1, 6))

    def _interfere(self, challenge: Challenge, guest: Guest) -> None:
        """The Killer hinders openly only at the way out, or when one more death wins."""
        for other in self._others(guest):
            cost = self.state.challenges[0].cost
            last_chance = challenge.kind == "crossing" or len(self.state.living) == rules.LAST_TWO + 1
            if other.name == self.state.killer:
                tips_it = guest.strain + cost == rules.MOST_STRAIN and cost + 1 in rules.CHANGED_COSTS
                if last_chance and tips_it and other.strain < 3:
                    self.make("hinder", guest=other.name)
                    self._suspects = dict.fromkeys(self.state.guests, other.name)
            elif (
                not rules.can_take(guest.strain, cost) and other.strain < 4 and self.whim.random() < self._temper.helps
            ):
                self.make("help", guest=other.name)

    def _others(self, guest: Guest) -> Iterator[Guest]:
        others = [other for other in self.state.living if other.name != guest.name]
        return iter(self.whim.sample(others, len(others)))

    def _search(self) -> None:
        state, castle = self.state, self.state.castle
        fittest = min(state.living, key=lambda guest: (guest.strain, self.whim.random()))
        if state.can_investigate and fittest.strain < self._temper.comfort:
            return self.make("investigate", guest=fittest.name)
        if castle.ready_ways:
            cost = rules.crossing_cost(castle)
            short = sum(not rules.can_take(guest.strain, cost) for guest in state.living)
            return self.make("escape" if short <= 1 else "call-night")
        if room := self.lock_at_hand():
            return self._work_at(room, fittest)
        # A table that has this day's part for its best way out does not go looking for more trouble.
        best = max(castle.ways, key=lambda way: len(castle.parts(way)))
        wanted = [day for day in range(1, state.day + 1) if day not in castle.parts(best)]
        rooms = [room for room in (*castle.locks, *state.doors) if castle.places[room].day <= max(wanted, default=0)]
        if rooms and fittest.strain < 4:
            rooms.sort(key=lambda room: (castle.places[room].day not in wanted, self.whim.random()))
            return self.go(rooms[0], fittest)
        return self.make("call-night")

    def _work_at(self, room: str, fittest: Guest) -> None:
        place, spec = self.state.castle.places[room], self.game.book.rooms[room]
        unseen = [thing.names[0] for id, thing in spec.things.items() if id not in place.seen]
        if unseen or not place.posed:
            self.make("examine", thing=(unseen or spec.lock)[0])
        elif self.whim.random() < GUESSES_WRONG:
            self.make("answer", words="a teapot")
        elif self.whim.random() < SOLVES:
            self.solve(room)
        else:
            self.make("force", guest=fittest.name)


def escape_day(game: TreacheryHill, guests: int, seed: int) -> int | None:
    """Return the day on which a table escapes that never attacks, knows every answer and rolls sixes."""
    table = Table(game, guests, seed)
    while not (state := table.state).ended and state.day <= state.castle.days:
        if state.phase == "night":
            table.make("rest", state.awaited[0].name)
        elif state.challenge:
            table.make("roll", number=6)
        elif state.castle.ready_ways:
            table.make("escape")
        elif room := table.lock_at_hand():
            table.make("puzzle")
            if table.state.phase == "day":
                table.solve(room)
        elif rooms := state.castle.locks + state.doors:
            table.go(rooms[0], state.living[0])
        else:
            table.make("call-night")
    return state.day if state.ended == "escaped" else None
