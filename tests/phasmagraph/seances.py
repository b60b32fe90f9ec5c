"""Seances at a chosen moment."""

from companion.app.catalogue import open_game
from tests.support.dialogue import Dialogue, templates_only

FOUR = ("Mara", "Tom", "Ada", "Ben")
RITUAL = ("is anybody there", "do you have a message for us")


def seance(mode="human-medium", cards="real", players=FOUR, seed=1, *, trained=False, **setup):
    """Return a new seance. Only a `trained` one has the model, so that no rule's test depends on a retraining."""
    language = None if trained else templates_only()
    return Dialogue(open_game("phasmagraph"), mode, cards, seed, language=language, players=players, **setup)


def opened(first="Tom", second="Tom", **setup):
    """Mara is the Medium, and both cards are down."""
    table = seance(**setup)
    table.play("Mara wants to be the Medium", RITUAL[0], f"{first} lays a card", RITUAL[1], f"{second} lays a card")
    return table


def asked(question="Who are you?", **setup):
    table = opened(**setup)
    table.play(question)
    return table


def midway(**setup):
    """The opening cards have been turned, and every hand is full."""
    table = opened(**setup)
    table.play("Are you cold?", "red", "Are you alone?", "black")
    return table


def solo(seed=1, **setup):
    table = seance("spirit", "virtual", ("Sam",), seed, **setup)
    table.play(*RITUAL)
    return table


def inner(table):
    return table.session.play.now.state


def last_answer(table):
    return table.state["answers"][-1]


def refused(table, line):
    """The id of the refusal, once it is known that nothing has changed."""
    before = inner(table)
    assert not table.say(line)["accepted"], table.text
    assert inner(table) == before
    return table.ids[0].removeprefix("refuse.")
