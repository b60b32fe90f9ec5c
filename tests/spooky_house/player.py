"""A player of This Old Spooky House, for dialogues."""

from unittest.mock import patch

from companion.app import json_lines
from companion.app.catalogue import open_game
from companion.kit.cards import card_name
from companion.language.model import reader
from tests.support.dialogue import Dialogue

RUTH_AND_TOM = "Ruth Hale, 34, she; her son Tom, who is nine"
_PLAINLY = {"ask": "pass", "size": "you draw", "era": "you draw", "explore": "go upstairs", "entrance": "go upstairs"}


def templates_only():
    return patch.object(reader, "can_read", lambda grammar, text: False)


class Player(Dialogue):
    def __init__(self, cards="real", seed=1, **setup):
        super().__init__(open_game("spooky-house"), cards=cards, seed=seed, **setup)

    @classmethod
    def moved_in(cls, people=RUTH_AND_TOM, house="Larkspur", **setup):
        player = cls(house=house, **setup)
        player.make_family(people)
        return player

    @property
    def waiting_for(self):
        return self.state["waiting_for"]

    @property
    def hand(self):
        return self.state["hand"]

    def until(self, *awaited):
        """Takes the plainest way there."""
        while self.waiting_for not in awaited:
            assert not self.last["ended"]
            self.play(_PLAINLY.get(self.waiting_for) or self.moves[0])

    def introduce(self, people):
        """Names each of the people, who are set apart by semicolons."""
        self.until("person")
        with templates_only():
            self.play(*people.split("; "))

    def make_family(self, people=RUTH_AND_TOM):
        self.introduce(people)
        if self.waiting_for == "person":
            self.play("that's everyone")
        self.until("card")

    def deal(self, size, tone="dark"):
        """With real cards: ends any hand in progress, takes over the dice, and rolls a hand of this size."""
        self.play("I'll roll dice")
        self.until("undertone")
        self.play("five" if tone == "dark" else "two", str(size))

    def live_out(self, write=lambda card: f"I will not forget the {card_name(card)}, said nobody.", briefly=False):
        """Writes about every experience, to the end. `briefly` brings that on after the first phase."""
        while not self.last["ended"]:
            if briefly and self.waiting_for == "check-in":
                self.give_in()
            elif self.waiting_for == "write":
                self.play(write(self.hand["turned"][-1]), "end of entry")
            else:
                self.play(_PLAINLY.get(self.waiting_for) or self.moves[0])

    def give_in(self):
        self.say("stop the game")
        self.play("yes")

    def again(self, seed=2, cards="virtual", **setup):
        """Another game, in the same household."""
        return self._open(self.household.new_game(open_game("spooky-house"), cards=cards, seed=seed, **setup))

    def resume(self, save):
        found = self.household.find_save(str(save), unfinished=False)
        return self._open(self.household.resumed(found), resumed=True)

    def _open(self, session, **how):
        self.session = session
        self.last = json_lines.report(session, session.open(**how))
        return self

    def refused(self, line):
        before = self.state
        assert not self.say(line)["accepted"], self.text
        assert self.state == before
        return self.text

    @property
    def chronicle(self):
        now = self.session.play.now
        return open_game("spooky-house").reading(now.records).chronicle(now.state)
