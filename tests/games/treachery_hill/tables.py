"""Treachery Hill as a dialogue, with the steps that every test takes."""

from benchmarks.games.castle_players import NAMES
from companion.app.catalogue import open_game
from tests.support.dialogue import Dialogue

FIVE = NAMES[:5]
RISK = "Mara tries something risky, cost two"
TOMS_RISK = "Tom tries something risky, cost two"


class Castle(Dialogue):
    def __init__(self, players=FIVE, cards="real", seed=1, **setup):
        super().__init__(open_game("treachery-hill"), cards=cards, seed=seed, players=players, **setup)

    @classmethod
    def by_day(cls, *lines, **setup):
        table = cls(**setup)
        table.play("skip the introductions", "we are ready", *lines)
        return table

    @classmethod
    def with_a_ghost(cls, *lines):
        """Return a table at which Anna is dead, and was innocent."""
        return cls.by_day("Anna tries something deadly, cost one", "I rolled a one", "she was innocent", *lines)

    @property
    def inner(self):
        return self.session.play.now.state

    @property
    def book(self):
        return self.session.play.game.book

    @property
    def strains(self):
        return {name: guest["strain"] for name, guest in self.state["guests"].items() if guest["strain"]}

    @property
    def living(self):
        return [name for name, guest in self.state["guests"].items() if guest["alive"]]

    def refused(self, line, why):
        before = self.session.play.now.snapshot
        assert not self.say(line)["accepted"], line
        assert why in self.ids, self.ids
        assert self.session.play.now.snapshot == before

    def night(self, **actions):
        """Play a night with these actions. Everyone else stands on guard."""
        if self.state["phase"] == "day":
            self.play("call the night")
        return self.play(*(secretly(name, actions.get(name, "stand on guard")) for name in self.state["awaited"]))

    def get_through(self):
        while self.state["challenge"]:
            self.play("I rolled a six")

    def at_a_puzzle(self):
        room = self.state["doors"][0]
        self.play(f"we go to the {self.book.rooms[room].names[0]}")
        self.get_through()
        self.play(f"examine the {self.book.rooms[room].lock[0]}")
        return self.book.puzzles[self.inner.castle.places[room].puzzle]


def secretly(seat, words):
    return {"say": words, "seat": seat}


def door(table, at=0):
    return table.book.rooms[table.state["doors"][at]]


def doors(table):
    return [table.book.rooms[room].names[0] for room in table.state["doors"]]


def with_roles(*lines):
    """Return a table on its first day, its Killer, and the four innocents."""
    table = Castle.by_day(*lines, cards="virtual")
    return table, table.inner.killer, [name for name in FIVE if name != table.inner.killer]


def doomed(*names):
    return (f"set {name}'s strain to five" for name in names)


def in_a_room():
    table = Castle.by_day()
    room = door(table)
    table.play(f"we go to the {room.names[0]}", "pay")
    return table, room
