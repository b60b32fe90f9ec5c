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
    """Return a seance with Mara as the Medium, and both cards down."""
    table = seance(**setup)
    table.play("Mara wants to be the Medium", RITUAL[0], f"{first} lays a card", RITUAL[1], f"{second} lays a card")
    return table


def asked(question="Who are you?", **setup):
    table = opened(**setup)
    table.play(question)
    return table


def midway(**setup):
    """Return a seance in which the opening cards have been turned, and every hand is full."""
    table = opened(**setup)
    table.play("Are you cold?", "red", "Are you alone?", "black")
    return table


def led(first="Tom", seed=1, **setup):
    """Return a seance with the companion as the Medium, Tom as the Subject, and both cards down."""
    table = seance("companion-medium", seed=seed, **setup)
    table.play(f"{first} lays a card", "Tom lays a card")
    return table


def under_the_mediums_question():
    table = led()
    table.play("red", "red")
    assert inner(table).question.line
    return table


def solo(seed=1, **setup):
    table = seance("spirit", "virtual", ("Sam",), seed, **setup)
    table.play(*RITUAL)
    return table


def inner(table):
    return table.session.play.now.state


def last_answer(table):
    return table.state["answers"][-1]


def played(table):
    """Return the player, the cards and the word of the last answer."""
    answer = last_answer(table)
    return answer["by"], " ".join(answer["cards"]), answer["word"]


def refused(table, line):
    """Say a line, check that it is refused and changes nothing, and return the reason."""
    before = inner(table)
    assert not table.say(line)["accepted"], table.text
    assert inner(table) == before
    return table.ids[0].removeprefix("refuse.")
