"""The companion as the Medium."""

import random

import pytest

from companion.app.catalogue import open_game
from tests.phasmagraph.seances import FOUR, inner, last_answer, refused, seance
from tests.support.dialogue import Sure


def led(first="Tom", seed=1, **setup):
    table = seance("companion-medium", seed=seed, **setup)
    table.play(f"{first} lays a card", "Tom lays a card")
    return table


def test_there_are_questions_enough():
    book = open_game("phasmagraph").book
    assert len(book.threads.keys() - {"opening", "general"}) >= 12
    assert len({text for thread in book.threads.values() for _, text in thread.patterns()}) >= 200


@pytest.mark.parametrize("seed", range(4))
def test_after_thief_it_asks_what_was_taken_and_from_whom(seed):
    table = led(seed=seed)
    table.play("five of hearts, thief")
    assert "was taken" in table.state["question"]
    table.play("six of clubs, locket")
    assert table.state["question"].startswith("Locket.")
    assert "who" in table.state["question"].lower()


def test_it_does_not_ask_what_the_subject_has_found_out():
    table = led(first="Ada")
    table.play("Who killed you?", "six of clubs, murder")
    assert inner(table).inquiry.thread == "murder"
    assert inner(table).question.about != "culprit"


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_seance_mixes_its_questions_repeats_none_and_leaves_the_subject_room(seed):
    table, whim, heard = seance("companion-medium", seed=seed), random.Random(seed), []
    while not table.last["ended"]:
        moves = [move for move in table.moves if move not in ("we say goodbye", "no more questions", "nobody answers")]
        table.play("not now" if "not now" in moves else whim.choice(moves))
        heard += table.ids
    answers = inner(table).answers
    assert len({answer.question.line for answer in answers if answer.question.line}) == sum(
        answer.question.asker == "Companion" for answer in answers
    )
    for number in range(1, len(FOUR) + 1):
        own = [answer.question for answer in answers if answer.round == number and answer.question.line]
        assert len({question.about for question in own}) == len(own)
        assert {bool(question.pair) for question in own} == {True, False}
        assert own[-1].about == "closing"
    assert heard.count("turn.invitation") == heard.count("turn.last-invitation") == len(FOUR)


def test_a_silent_subject_is_not_waited_for_for_ever():
    table = led()
    table.play("red", "red", "red")
    assert "turn.invitation" in table.ids
    table.play({"wait": 31})
    assert inner(table).question.asker == "Companion"


def test_alone_the_companion_holds_a_hand_for_the_players_questions_and_they_may_sit_again():
    table = seance("companion-medium", players=("Tom",))
    table.play("I lay a card", "I lay a card")
    assert refused(table, "Who are you?") == "answer-first"
    table.play("two and three, thief", "six of clubs, locket", "Who killed you?")
    assert last_answer(table)["by"] == "Companion"
    table.play("no more questions", "sit again", "I lay a card", "I lay a card")
    assert (table.state["round"], table.state["subject"]) == (2, "Tom")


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


def led_to(word, ruled_out):
    table = led(ruled_out=ruled_out)
    table.play(f"five of hearts, {word}")
    return table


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
