"""Who may ask, and what opens a question, replaces it or lets it lapse."""

import pytest

from tests.games.phasmagraph.seances import (
    FOUR,
    asked,
    inner,
    midway,
    opened,
    refused,
    solo,
    under_the_mediums_question,
)


def test_a_subject_who_laid_only_the_second_card_asks_first():
    table = opened(first="Ada")
    assert refused(table, "Mara asks who are you") == "not-the-asker"
    table.play("Who are you?", "five of hearts, thief")
    assert refused(table, "Tom asks what did you take") == "not-the-asker"
    table.play("What did you take?", "five of clubs, money")
    assert [(a["asker"], a["by"]) for a in table.state["answers"]] == [("Tom", "Ada"), ("Mara", "Tom")]


def test_later_only_the_medium_and_the_subject_ask_and_the_other_may_answer():
    table = midway()
    assert refused(table, "Ben asks who did it") == refused(table, "Ben here, who was it?") == "not-the-asker"
    assert refused(table, "Ben has no more questions") == "not-theirs-to-end"
    table.play("Tom asks who did it")
    assert refused(table, "Tom plays red") == "asker-answers"
    table.play("Mara plays the five of hearts, thief")


def test_a_question_that_nobody_can_answer_lapses_and_the_last_card_ends_the_round():
    table = asked(players=FOUR[:2])
    table.play("two and three, thief", "What did you take?", "four of clubs, gold", "Mara asks why")
    assert table.ids[0] == "answer.lapse"
    table.play("Tom asks why", "ace and two and two, greed")
    assert (table.state["round"], table.state["medium"], table.state["hands"]) == (2, "Tom", {"Mara": 3, "Tom": 3})


def test_a_player_who_is_stuck_is_lent_a_question():
    table = opened()
    table.play("ask one for me")
    assert table.state["question"] in table.text
    assert solo().play("ask one for me")["state"]["answers"]


@pytest.mark.parametrize("said", ["Does it have to be one word?", "Who is it?"])
def test_the_mediums_question_stays_open_under_another(said):
    table = under_the_mediums_question()
    before = inner(table)
    table.say(said)
    assert table.last["understood"]
    assert inner(table) == before


@pytest.mark.parametrize("said", ["Tom asks, who is it?", "Spirit, are you angry with me?"])
def test_a_question_that_is_plainly_for_the_dead_needs_no_yes(said):
    table = under_the_mediums_question()
    table.play(said)
    assert "turn.instead" in table.ids


def test_asking_to_skip_lets_the_question_lapse():
    table = under_the_mediums_question()
    table.play("can I skip this one?")
    assert "answer.lapse" in table.ids


def test_the_mediums_question_never_gives_way_in_silence():
    table = under_the_mediums_question()
    question = table.state["question"]
    assert refused(table, "Are you angry with me?") == "still-open"
    table.play("yes")
    assert table.state["question"] == "Are you angry with me?"
    assert "turn.instead" in table.ids
    table.say("undo")
    assert table.state["question"] == question


def test_a_question_is_always_acknowledged_and_so_is_its_replacement():
    table = midway()
    table.play("Were you afraid?")
    assert (table.ids, table.state["question"]) == (["turn.anyone"], "Were you afraid?")
    table.play("Where did you die?")
    assert table.ids[0] == "turn.replaced"


def test_the_spirit_may_be_asked_about_cards_by_name():
    table = midway()
    table.play("Spirit, did you send me a card?")
    assert table.state["phase"] == "answering"
