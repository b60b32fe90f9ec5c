"""Questions about the game, which get an answer and change nothing."""

import pytest

from tests.games.phasmagraph.seances import (
    asked,
    inner,
    midway,
    refused,
    solo,
    under_the_mediums_question,
)


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("What do we know?", "Who are you? Thief."),
        ("whose turn is it", "Mara, ask"),
        ("How many cards has Tom?", "Tom has one card. And one face down."),
        ("what does red mean", "yes, young, alive, female, future, or near"),
    ],
)
def test_what_the_table_may_ask(question, told):
    table = asked()
    table.play("five of hearts, thief", question)
    assert told in table.text


def test_alone_the_questions_left_are_told_by_the_spirits_cards():
    table = solo()
    table.play("how many questions are left?")
    assert "status.cards.one" in table.ids


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("wait, what are we trying to do here?", "how-to-play.aim"),
        ("how many questions have we got left?", "how-to-play.length"),
        ("can the medium answer too?", "how-to-play.roles"),
        ("I can't think of a word", "how-to-play.stuck"),
        ("remind me what red means", "status.colour"),
        ("who goes first?", "status.round"),
    ],
)
def test_a_question_about_the_game_is_not_put_to_the_spirits(said, line):
    table = under_the_mediums_question()
    before = inner(table)
    table.say(said)
    assert line in table.ids
    assert inner(table) == before


def test_stray_talk_is_told_what_is_awaited():
    stray = "my tea has gone completely cold"
    table = midway()
    refused(table, stray)
    assert "no more questions" in table.text
    for said, prompt in (("Who are you?", "prompt.answer"), ("five of hearts, thief", "prompt.whose")):
        table.play(said)
        refused(table, stray)
        assert (table.last["understood"], table.ids[-1]) == (None, prompt)
