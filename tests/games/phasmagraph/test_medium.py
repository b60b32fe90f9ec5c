"""The companion as the Medium."""

import random

import pytest

from companion.app.catalogue import open_game
from companion.games.phasmagraph.rounds.medium import without_an_echo
from tests.games.phasmagraph.seances import (
    FOUR,
    inner,
    last_answer,
    led,
    midway,
    refused,
    seance,
)


def test_there_are_questions_enough():
    book = open_game("phasmagraph").book
    assert len(book.threads.keys() - {"opening", "general"}) >= 12
    assert len({text for thread in book.threads.values() for _, text in thread.texts()}) >= 200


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


def test_an_older_word_is_introduced_and_the_latest_is_not_said_twice():
    table = midway()
    table.play("Who did it?", "Ada, three of clubs, Tom", "Where?", "Ben, five of clubs, attic")
    turn = table.session.play.game.turn(inner(table))
    turn.say("answer.echo", word="attic")
    asked = [turn.line("story.question", question=f"{word}. Why?") for word in ("Tom", "Attic")]
    assert [without_an_echo(turn, cues)[0].text for cues in asked] == ["Earlier you said Tom. Why?", "Why?"]


def test_a_subject_who_asks_first_is_told_whom_the_questions_are_for():
    table = seance("companion-medium")
    table.play("Tom lays a card", "Ada lays a card")
    assert table.ids[-2:] == ["teach.for-the-dead", "turn.subject-first"]


def test_the_medium_does_not_repeat_a_word_that_has_just_been_whispered():
    givings_back = 0
    for seed in range(8):
        table = seance("companion-medium", seed=seed)
        table.play("Tom lays a card", "Tom lays a card")
        for card, word in (("five of hearts", "Thief"), ("six of clubs", "Cellar")):
            table.play(f"{card}, {word}")
            givings_back += table.state["question"].startswith(f"{word}. ")
            assert f"{word}. {word}." not in table.text
    assert givings_back
