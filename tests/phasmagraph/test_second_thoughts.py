"""Changes of mind, questions in the middle of a round, and what a table is told as the cards run out."""

import pytest

from companion.games.phasmagraph.narration import Narration
from tests.phasmagraph.seances import RITUAL, inner, last_answer, midway, refused, seance, solo
from tests.phasmagraph.test_table_talk import under_the_mediums_question


@pytest.mark.parametrize("then", [("yes", "storeroom"), ("Make it storeroom",), ("cellar", "storeroom")])
def test_the_player_and_cards_are_kept_for_another_word(then):
    table = midway()
    table.play("Where did you hide?")
    assert refused(table, "Ada, four of clubs and five of spades, basement") == "wrong-length"
    for line in then:
        table.say(line)
    assert (last_answer(table)["by"], last_answer(table)["cards"]) == ("Ada", ["4C", "5S"])


@pytest.mark.parametrize("said", ["Does it have to be one word?", "Tom asks, who is it?"])
def test_the_mediums_question_stays_open_under_another(said):
    table = under_the_mediums_question()
    before = inner(table)
    table.say(said)
    assert table.last["understood"]
    assert inner(table) == before


def test_the_letters_can_be_left_out_and_brought_back():
    table = solo()
    table.play("stop spelling everything out", "What do you want from me?")
    assert "answer.word" in table.ids
    assert "answer.letters" not in table.ids
    table.play("undo", "spell the answers", "What do you want from me?")
    assert "answer.letters" in table.ids


def test_alone_the_spirits_last_card_is_announced_and_the_next_ritual_is_cued():
    table, heard = solo(), []
    for question in ("Who are you?", "Where did you die?", "Who killed you?", "Why have you come?") * 3:
        if table.state["round"] == 1:
            table.play(question)
            heard += table.ids
    assert heard.index("turn.last-card") < heard.index("turn.spent") < heard.index("ritual.gone")
    table.play("sit again", RITUAL[0])
    assert table.ids[-1] == "prompt.message-alone"


def test_somebody_who_only_asks_is_not_read_a_hand():
    assert "You hold" not in seance("spirit", "virtual", ("Sam",)).text


def test_an_empty_hand_is_explained():
    table = midway()
    table.play("Who did it?", "Ada plays the ace of clubs and the two of clubs and the two of hearts, thief")
    assert "teach.empty-hand" in table.ids


def test_alone_the_questions_left_are_told_by_the_spirits_cards():
    table = solo()
    table.play("how many questions are left?")
    assert "status.cards.one" in table.ids


def test_an_older_word_is_introduced_and_the_latest_is_not_said_twice():
    table = midway()
    table.play("Who did it?", "Ada, three of clubs, Tom", "Where?", "Ben, five of clubs, attic")
    narration = Narration(table.session.play.game.book, inner(table))
    narration.say("answer.echo", word="attic")
    asked = [narration.line("story.question", question=f"{word}. Why?") for word in ("Tom", "Attic")]
    assert [narration.without_an_echo(cues)[0].text for cues in asked] == ["Earlier you said Tom. Why?", "Why?"]


def test_a_subject_who_asks_first_is_told_whom_the_questions_are_for():
    table = seance("companion-medium")
    table.play("Tom lays a card", "Ada lays a card")
    assert table.ids[-2:] == ["teach.for-the-dead", "turn.subject-first"]
