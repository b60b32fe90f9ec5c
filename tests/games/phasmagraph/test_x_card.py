"""The X card, and themes that are ruled out."""

from tests.games.phasmagraph.seances import (
    inner,
    led,
    midway,
    seance,
)
from tests.support.dialogue import Sure


def led_to(word, ruled_out):
    table = led(ruled_out=ruled_out)
    table.play(f"five of hearts, {word}")
    return table


def test_the_x_card_takes_an_answer_out_of_the_story_at_no_cost():
    table = midway()
    table.play("Who did it?", "Ada plays the five of hearts, thief", "X card")
    assert table.state["hands"]["Ada"] == 3
    assert "thief" not in table.session.play.game.chronicle(inner(table)).lower()


def test_a_theme_that_is_ruled_out_is_not_followed():
    assert inner(led_to("water", ())).inquiry.thread == "drowning"
    assert inner(led_to("water", ("drowning",))).inquiry.thread != "drowning"


def test_a_theme_that_is_ruled_out_later_is_left_out_of_the_story():
    table = led_to("water", ())
    question = table.state["question"].split(". ")[-1]
    table.play("four of clubs, lake", "what do we know")
    assert question in table.text
    table.play("rule out drowning", Sure("goodbye"))
    assert question not in table.text


def test_the_x_card_leaves_the_ritual_alone():
    table = seance("companion-medium")
    table.play("X card", "Tom lays a card", "Tom lays a card", "no more questions", "next round")
    assert "Is anybody there?" in table.text


def test_the_x_card_brings_another_question():
    table = led()
    question = table.state["question"]
    table.play("X card")
    assert table.state["question"] not in (question, None)
    assert table.state["face_down"] == ["Tom", "Tom"]


def test_a_theme_that_is_ruled_out_leaves_fresh_questions_and_no_word_of_it():
    table = seance("companion-medium")
    table.play("Ada lays a card", "Tom lays a card", "Who are you?", "four of hearts, fire")
    table.play("rule out fire")
    heard = {table.play("ask a different question")["cues"][1]["text"]}
    assert table.ids[0] == "turn.another"
    heard.add(table.play("ask a different question")["cues"][1]["text"])
    assert len(heard) == 2
    table.play("what do we know")
    assert "Fire" not in table.text
