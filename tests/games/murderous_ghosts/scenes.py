"""Places in a game for tests to start from, and a way of asking that does not depend on the trained model."""

from companion.app.catalogue import open_game
from companion.core.moves import Move
from companion.language.topics import best_topic
from tests.support.dialogue import Dialogue
from training.sentences import spans_in, unmarked

BOOK = open_game("murderous-ghosts").book
NINETEEN = ("turn to 30", "ten of clubs", "turn to 38", "nine of hearts")
FOUR_CARDS = ("turn to 45",) * 3
ONE_CLUE = ("turn to 35", "voice", "ten of clubs", "step toward it")
TWO_CLUES = (*ONE_CLUE, "turn to 35", "eyes", "five of clubs")


def at_the_party(*lines):
    table = Dialogue.begun(*lines, seed=3)
    assert table.session.play.now.state.haunting == "retirement-party"
    return table


def scene(haunting="short-weight", room="canteen", *lines):
    table = Dialogue.begun()
    state = table.session.play.now.state
    state.haunting, state.rooms = haunting, [room]
    table.play(*lines or ["turn to 7"])
    return table


def alone(haunting, room):
    return scene(haunting, room, "turn to 2")


class Reply:
    """What the game says to words that come with the ids of their classes, and any deed.

    A question's `{object}` and `*point*` are marked as they are in training.
    """

    def __init__(self, table, marked, classes="", **deed):
        play, words = table.session.play, unmarked(marked)
        option = next(option for option in play.now.expectation.options if option.is_about_the_scene)
        slots = {one.slot: one.id for one in option.topics if one.slot != "topic" and one.id in classes.split()}
        slots |= {slot: span for slot, span in spans_in(marked).items() if span}
        facts = [topic for topic in option.topics if topic.slot == "topic"]
        if topic := best_topic(words, facts, table.user_data.language, slots.get("subject", ""))[0]:
            slots["topic"] = topic
        before = play.game.view(play.now.state, None), play.now.state.at
        cues = play.move(Move("ask", {"words": words.rstrip(".?!"), **slots, **deed}), "")
        assert (play.game.view(play.now.state, None), play.now.state.at) == before
        self.ids, self.text = [cue.id for cue in cues], " ".join(cue.text for cue in cues)
