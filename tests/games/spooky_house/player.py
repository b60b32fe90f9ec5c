"""A player of This Old Spooky House for dialogues, and the positions that the tests start from."""

from unittest.mock import patch

from companion.app import json_lines
from companion.app.catalogue import open_game
from companion.core.hearing import Guess, Hearing
from companion.kit.cards import card_name
from companion.language.model import reader
from companion.session.messages import Said
from tests.support.dialogue import Dialogue

RUTH_AND_TOM = "Ruth Hale, 34, she; her son Tom, who is nine"
TOLD = "Four steps. We found a wet glove, on the stairs. Tom kept it."
_PLAINLY = {"ask": "pass", "size": "you draw", "era": "you draw", "explore": "go upstairs", "entrance": "go upstairs"}


def templates_only():
    return patch.object(reader, "can_read", lambda grammar, text: False)


class Player(Dialogue):
    def __init__(self, cards="real", seed=1, **setup):
        super().__init__(open_game("spooky-house"), cards=cards, seed=seed, **setup)

    @classmethod
    def moved_in(cls, people=RUTH_AND_TOM, house="Larkspur", **setup):
        player = cls(house=house, **setup) if house else cls(**setup)
        player.make_family(people)
        return player

    @property
    def waiting_for(self):
        return self.state["waiting_for"]

    @property
    def hand(self):
        return self.state["hand"]

    def until(self, *awaited):
        """Play the plainest moves until the game waits on one of these tasks."""
        while self.waiting_for not in awaited:
            assert not self.last["ended"]
            self.play(_PLAINLY.get(self.waiting_for) or self.moves[0])

    def introduce(self, people):
        """Name each of the people, who are set apart by semicolons."""
        self.until("person")
        with templates_only():
            self.play(*people.split("; "))

    def make_family(self, people=RUTH_AND_TOM):
        self.introduce(people)
        if self.waiting_for == "person":
            self.play("that's everyone")
        self.until("card")

    def deal(self, size, tone="dark"):
        """End any hand in progress, take over the dice, and roll a hand of this size."""
        self.play("I'll roll dice")
        self.until("undertone")
        self.play("five" if tone == "dark" else "two", str(size))

    def live_out(self, write=lambda card: f"I will not forget the {card_name(card)}, said nobody.", briefly=False):
        """Write about every experience, to the end. `briefly` brings that on after the first phase."""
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
        """Start another game, in the same user_data."""
        return self._open(self.user_data.new_game(open_game("spooky-house"), cards=cards, seed=seed, **setup))

    def resume(self, save):
        found = self.user_data.find_save(str(save), unfinished=False)
        return self._open(self.user_data.resumed(found), resumed=True)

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


def at(waiting_for, **setup):
    player = Player(house="Larkspur", **setup)
    player.until(waiting_for)
    return player


def writing(cards):
    """Return a player who is writing about the first card of a hand of three."""
    player = Player.moved_in(cards=cards)
    player.deal(3)
    player.play(player.moves[0])
    assert player.waiting_for == "write"
    return player


def dealt(size, people=RUTH_AND_TOM, phase=0, **setup):
    """Return a player with real cards who has just dealt the first hand of a phase."""
    player = Player(house="Larkspur", **setup)
    player.introduce(people)
    player.play("that's everyone", "I'll roll dice")
    for _ in range(phase):
        player.play("turn the journal off")
        player.until("check-in")
        player.play("go on")
    player.until("undertone")
    player.play("five", str(size))
    return player


def dictating(**setup):
    """Return a player whose journal has been open for a minute, with a family that the companion made up."""
    player = Player(cards="virtual", **setup)
    for line in ("make it all up", "no", "draw"):
        assert player.session.hear(Said(line, addressed=True)).accepted
    player.say({"wait": 60})
    return player


def speak(player, text, over=None, **how):
    """Say the text as the recogniser would give it, instead of typing it."""
    answer = player.session.hear(Said(Hearing(Guess(text, -0.5), over=over), **how))
    player.last = json_lines.report(player.session, answer)
    return answer
