"""Scenes to ask about, and a way of asking that does not depend on the trained model."""

from companion.core.moves import Move
from companion.language.topics import best_topic
from tests.support.dialogue import Dialogue


def scene(haunting="short-weight", room="canteen", *lines):
    table = Dialogue.begun()
    state = table.session.play.now.state
    state.haunting, state.rooms = haunting, [room]
    table.play(*lines or ["turn to 7"])
    return table


def alone(haunting, room):
    return scene(haunting, room, "turn to 2")


class Reply:
    """What the game says to words that come with their classes, given as "FORM [SUBJECT] [ASPECT]"."""

    def __init__(self, table, words, classes):
        play = table.session.play
        option = next(option for option in play.now.expectation.options if option.is_about_the_scene)
        slots = {
            topic.slot: topic.id for topic in option.topics if topic.slot != "topic" and topic.id in classes.split()
        }
        facts = [topic for topic in option.topics if topic.slot == "topic"]
        if topic := best_topic(words, facts, table.household.language)[0]:
            slots["topic"] = topic
        before = play.game.view(play.now.state, None), play.now.state.at
        cues = play.move(Move("ask", {"words": words.rstrip(".?!"), **slots}), "")
        assert (play.game.view(play.now.state, None), play.now.state.at) == before
        self.ids, self.text = [cue.id for cue in cues], " ".join(cue.text for cue in cues)
