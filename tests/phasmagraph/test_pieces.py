"""Answers that come a piece at a time."""

import pytest

from companion.games.phasmagraph import rules
from tests.phasmagraph.seances import RITUAL, asked, inner, last_answer, midway, opened, refused, seance, solo


def played(table):
    answer = last_answer(table)
    return answer["by"], " ".join(answer["cards"]), answer["word"]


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


def test_a_player_who_is_stuck_is_lent_a_question():
    table = opened()
    table.play("ask one for me")
    assert table.state["question"] in table.text
    assert solo().play("ask one for me")["state"]["answers"]


def test_several_best_cards_in_one_breath_choose_the_medium():
    table = seance()
    table.play("Mara has a four, Tom a queen and Ada a nine")
    assert table.state["medium"] == "Tom"
    table.play("Can Ben be the Medium instead?")
    assert table.state["medium"] == "Ben"


@pytest.mark.parametrize(
    "lines",
    [
        ("Is anybody there? Ben lays a card", "Do you have a message for us? Ada lays a card"),
        (RITUAL[0], "Ben lays the first and Ada the second", RITUAL[1]),
    ],
)
def test_cards_may_come_with_the_ritual(lines):
    table = seance()
    table.play("Mara is the Medium", *lines)
    assert [laid.owner for laid in inner(table).face_down] == ["Ben", "Ada"]


def test_what_comes_too_early_is_told_why():
    table = seance()
    table.play("Mara is the Medium", RITUAL[0], "Tom lays a card")
    assert [refused(table, said) for said in ("Ada lays a card", "What's your name?")] == ["message-first", "too-early"]


def test_a_dealt_card_may_be_laid_by_its_height():
    table = seance("companion-medium", "virtual")
    highest = max(inner(table).sitter("Tom").hand, key=rules.height)
    table.play("Tom puts down his highest card")
    assert inner(table).face_down[0].card == highest
