"""Words are understood in spite of their spelling, and in the light of what was just asked."""

import pytest

from companion.core.moves import Move, Option, Phrasing
from companion.language.reading import Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.session.questions import about_doubt
from tests.support.dialogue import Dialogue, templates_only


def begun(*lines, **setup):
    return Dialogue.begun(*lines, language=templates_only(), **setup)


@pytest.fixture
def ways():
    """Return a game that stands at a choice of two ways out."""
    game = begun("sorrow", "pass", "nine of clubs")
    assert len(game.moves) == 2
    return game


def test_a_stretched_word_is_still_the_word(game):
    assert game.play("revengeee")["understood"] == {"intent": "choose", "option": "revenge"}


def test_either_spelling_names_a_thing(game):
    option = Option(Move("go"), Phrasing("the harbour parlour"))
    assert match(Grammar(game.session.language, [option]), "the harbor parlor").move == Move("go")


@pytest.mark.parametrize(("said", "place"), [("okay, let's take that one", 0), ("Ugh. We go the other way", 1)])
def test_a_way_that_was_asked_about_can_be_pointed_at(ways, said, place):
    named = ways.moves
    meant = ways.session.focus.match(named[place]).move
    ways.play(f"remind me about {named[0]}")
    assert ways.play(said)["understood"] == {"intent": meant.intent, **meant.slots}


def test_nothing_is_pointed_at_unless_something_was_talked_of(ways):
    before = ways.state["entry"]
    ways.say("that one")
    assert ways.state["entry"] == before


@pytest.mark.parametrize(("reply", "place"), [("the first one", 0), ("turn off", 0), ("skip", 1), ("the lamp", None)])
def test_this_or_that_is_settled_by_a_place_or_a_word_of_one(game, reply, place):
    first, second = (Option(Move(label), Phrasing(label)) for label in ("turn the lamp off", "skip the lamp"))
    question = about_doubt(Reading(first.move, first, rival=Reading(second.move, second)), game.session.table.say)
    reading = question.reply_in(game.session.language, reply)
    assert (reading and reading.move.slots["place"]) == place


def test_thanks_and_a_moment_to_think_leave_a_question_open(game):
    for line in ("stop the game", "got it, thanks", "let me think"):
        game.say(line)
    assert game.play("yes")["ended"] == "stopped"
