"""Cards that are added, cards that come alone, and questions that are set aside."""

import pytest

from tests.phasmagraph.seances import asked, last_answer, midway, seance


def led():
    table = seance("companion-medium")
    table.play("Ada lays a card", "Tom lays a card", "Who are you?", "four of hearts, fire")
    return table


def test_a_card_with_no_word_is_always_answered():
    table = asked()
    for said in ("a seven", "black queen", "the nine of clubs"):
        table.play(said)
        assert table.ids == ["turn.word"]
    table.play("caretaker")
    assert last_answer(table)["word"] == "CARETAKER"


def test_a_colour_answers_yes_or_no_whatever_comes_with_it():
    table = midway()
    table.play("Did it hurt?", "Ben, black jack", "Was it quick?", "Ada has a red one. Gosh")
    table.play("Were you afraid?", "Ben, two of clubs", "Who was there?")
    assert [answer["word"] for answer in table.state["answers"][-3:]] == ["NO", "YES", "NO"]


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


def test_a_theme_that_is_ruled_out_leaves_fresh_questions_and_no_word_of_it():
    table = led()
    table.play("rule out fire")
    heard = {table.play("ask a different question")["cues"][1]["text"]}
    assert table.ids[0] == "turn.another"
    heard.add(table.play("ask a different question")["cues"][1]["text"])
    assert len(heard) == 2
    table.play("what do we know")
    assert "Fire" not in table.text


@pytest.mark.parametrize("said", ["Spirit, why have you come back?", "So why have you come back, spirit?"])
def test_the_spirit_may_be_named_before_its_question_or_after(said):
    table = seance("spirit", players=("Mara", "Tom"))
    while len(table.state["answers"]) < 2:
        table.play(table.moves[0])
    table.play(said)
    assert len(table.state["answers"]) == 3
