"""Answers that come a piece at a time, and whose they are."""

import pytest

from companion.core.game import Refusal
from companion.core.hearing import Guess, Hearing
from companion.core.moves import Move
from companion.games.phasmagraph import rules
from companion.session.messages import Said
from tests.games.phasmagraph.seances import (
    FOUR,
    asked,
    inner,
    last_answer,
    midway,
    opened,
    played,
    refused,
)


def test_the_word_may_come_in_the_next_breath_even_if_it_is_a_command():
    table = asked()
    table.play("four of hearts")
    assert table.ids == ["turn.word"]
    table.play({"wait": 6})
    assert table.ids == ["prompt.word"]
    table.play("help")
    assert (last_answer(table)["word"], last_answer(table)["cards"]) == ("HELP", ["4H"])


def test_a_card_alone_stands_for_its_colour_if_one_was_asked_for():
    table = asked("Did it hurt?")
    table.play("nine of clubs", {"wait": 6})
    assert last_answer(table)["word"] == "NO"


def test_a_name_is_asked_for_only_when_a_count_depends_on_it():
    table = midway()
    table.play("Is it dark?", "red")
    assert set(table.state["hands"].values()) == {3}
    table.play("Who did it?", "five of hearts, thief")
    assert table.ids == ["prompt.whose"]
    table.play("it's Ben")
    assert table.state["hands"] == dict.fromkeys(FOUR, 3) | {"Ben": 2}


def test_a_word_that_was_heard_is_not_lost_to_its_card_alone():
    table = asked(manner="table")
    table.session.hear(Said(Hearing(Guess("Three of clubs, ash.", -2.5), (Guess("three of clubs", -4.6),))))
    assert [answer.word for answer in inner(table).answers] == ["ash"]


@pytest.mark.parametrize(
    ("lines", "cards", "word"),
    [
        (["Ada here, I have a two and a four, and I'll say mother"], "2? 4?", "MOTHER"),
        (["Ada: two threes, sister"], "3? 3?", "SISTER"),
        (["Ada will", "cellar", "it's a six"], "6?", "CELLAR"),
        (["a six", "cellar", "Ada"], "6?", "CELLAR"),
        (["Ada, six of hearts", "an ace too", "brother"], "6H A?", "BROTHER"),
        (["Ada will", "It's black, thank god"], "", "NO"),
        (["Ada says cellar", "her six"], "6?", "CELLAR"),
        (["Ada, six of hearts, basement", "I'll add my two"], "6H 2?", "BASEMENT"),
        (["Ada, six of hearts, basement", "the eight of hearts instead"], "8H", "BASEMENT"),
    ],
)
def test_the_pieces_are_put_together(lines, cards, word):
    table = midway()
    table.play("Did you hide?")
    for line in lines:
        table.say(line)
    assert played(table) == ("Ada", cards, word)


def test_a_word_alone_plays_the_dealt_card_that_is_face_down():
    table = asked(cards="virtual")
    card = inner(table).face_down[0].card
    word = table.session.play.game.book.examples["words"][rules.letters_for([card]) - 1]
    table.play(f"the word is {word}")
    assert played(table) == ("Tom", card, word.upper())


def test_the_last_player_with_cards_is_not_said_to_have_one_face_down():
    table = midway(players=("Mara", "Tom"))
    table.play("Tom asks, who is it?")
    assert table.ids[0] == "turn.only"


def test_an_answer_can_be_put_down_to_another_hand():
    table = midway()
    table.play("Who did it?", "Ada, six of spades, father", "actually that was Ben's card")
    assert (last_answer(table)["by"], table.state["hands"]["Ada"], table.state["hands"]["Ben"]) == ("Ben", 3, 2)


def test_a_card_with_no_word_is_always_answered():
    table = asked()
    for said in ("a seven", "black queen", "the nine of clubs"):
        table.play(said)
        assert table.ids == ["turn.word"]
    table.play("caretaker")
    assert last_answer(table)["word"] == "CARETAKER"


@pytest.mark.parametrize(
    ("lines", "cards"),
    [
        (["two of clubs, doctor", "add my four"], ["2C", "4?"]),
        (["two of clubs", "and a four", "doctor"], ["2C", "4?"]),
        (["two of clubs", "a six instead", "doctor"], ["6?"]),
    ],
)
def test_a_card_joins_the_one_named_or_takes_its_place(lines, cards):
    table = asked()
    for line in lines:
        table.say(line)
    assert (last_answer(table)["cards"], last_answer(table)["word"]) == (cards, "DOCTOR")


@pytest.mark.parametrize("then", [("yes", "storeroom"), ("Make it storeroom",), ("cellar", "storeroom")])
def test_the_player_and_cards_are_kept_for_another_word(then):
    table = midway()
    table.play("Where did you hide?")
    assert refused(table, "Ada, four of clubs and five of spades, basement") == "wrong-length"
    for line in then:
        table.say(line)
    assert (last_answer(table)["by"], last_answer(table)["cards"]) == ("Ada", ["4C", "5S"])


def test_each_missing_piece_may_come_alone():
    table = midway()
    table.play("What did she keep?")
    assert refused(table, "Make it teddy") == "word-alone"
    table.play("yes", "Ada's")
    assert (last_answer(table)["word"], table.state["hands"]["Ada"]) == ("TEDDY", 2)


def test_a_card_turned_by_one_of_several_is_asked_whose():
    table = opened(cards="virtual")
    table.play(*("Is it dark?", "I turn it over") * 2, "Mara asks is it cold", "I turn it over")
    assert table.ids == ["prompt.whose"]
    assert {"Tom", "Ada", "Ben"} <= set(table.moves)
    table.play("Ben")
    assert (last_answer(table)["by"], last_answer(table)["kind"]) == ("Ben", "simple")


def test_a_colour_that_is_said_to_be_spelled_out_is_refused_for_want_of_a_card():
    table = asked("Are you cold?")
    move = Move("answer", {"colour": "red", "how": "spelled out"})
    with pytest.raises(Refusal, match="I need the card's number"):
        table.session.play.game.apply(inner(table), move, chance=None)
