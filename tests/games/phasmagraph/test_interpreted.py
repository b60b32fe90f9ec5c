"""What needs the trained model: slots in natural sentences, sorts of question, and two commands in one utterance."""

import pytest

from benchmarks.games.spirit import QUESTIONS, is_of_kind, read_questions, replies
from tests.games.phasmagraph.seances import inner, last_answer, midway, opened, played, refused, solo


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("Ada here, I have a two and a four, both spades, and I'll say father", ("Ada", "2? 4?", "FATHER")),
        ("Right, Ben's stuck with the six of clubs, so it'll have to be priest", ("Ben", "6C", "PRIEST")),
        ("Ada, four of hearts, cat, no wait, wolf", ("Ada", "4H", "WOLF")),
    ],
)
def test_an_answer_is_picked_out_of_the_talk(said, answer):
    table = midway(trained=True)
    table.play("Who did it?", said)
    assert played(table) == answer


def test_a_question_and_its_answer_may_share_a_breath():
    table = midway(trained=True)
    table.play("Tom asks who she was. Ada plays the four of clubs, maid")
    assert (last_answer(table)["question"], played(table)) == ("Tell us who she was.", ("Ada", "4C", "MAID"))
    assert not {"turn.anyone", "teach.word"} & set(table.ids)


def test_the_question_stands_if_its_answer_is_refused():
    table = midway(trained=True)
    table.play("Who lied? Ben plays the six of clubs, aunt", "the word is father")
    assert (last_answer(table)["question"], played(table)) == ("Who lied?", ("Ben", "6C", "FATHER"))


def test_a_question_that_comes_with_a_card_is_answered_and_the_card_is_kept():
    table = midway(trained=True)
    table.play("Who did it?", "Ada has the six of clubs, does the suit matter?")
    assert "only the number matters" in table.text
    table.play("Sister")
    assert played(table) == ("Ada", "6C", "SISTER")


@pytest.mark.parametrize("said", ["Which card did I put down?", "Can you read us the answers we've had?"])
def test_a_question_about_the_game_never_replaces_one_for_the_spirits(said):
    table = midway(trained=True)
    table.play("How did you die?")
    table.say(said)
    assert table.state["question"] == "How did you die?"


@pytest.mark.parametrize(
    ("question", "pair"),
    [("Did you sell it or did you lose it?", ("sell", "lose")), ("Did the fire reach the nursery?", ("no", "yes"))],
)
def test_a_question_for_a_colour_has_its_pair(question, pair):
    table = solo(trained=True)
    table.play(question)
    assert inner(table).answers[-1].question.pair == pair


def test_a_spirit_that_has_left_is_called_back():
    table = solo(trained=True)
    table.play("Who are you?", "no more questions", "Wait, come back! I've got more questions")
    assert (table.state["round"], table.state["phase"]) == (2, "call")


def test_a_colour_is_heard_with_its_player_and_a_remark():
    table = midway(trained=True, players=("Mara", "Tom", "Priya"), manner="table")
    table.play("Did she know about it?", "me, Priya. it's red. she knew")
    assert (last_answer(table)["by"], last_answer(table)["colour"]) == ("Priya", "red")


@pytest.mark.parametrize("said", ["does anybody want a cup of tea before we start?", "Can I borrow your charger?"])
def test_players_asking_each_other_are_not_asking_the_spirits(said):
    table = opened(trained=True, manner="table")
    before = inner(table)
    table.say(said)
    assert inner(table) == before


def test_stray_talk_is_no_question():
    refused(midway(trained=True), "my feet have gone to sleep")


@pytest.mark.long
def test_free_questions_break_no_rule_and_most_get_their_kind_of_answer():
    kinds = read_questions(QUESTIONS)
    answered = list(replies(list(kinds), seed=7))
    assert [reply for reply in answered if reply.broken] == []
    share = sum(is_of_kind(reply, kinds[reply.question]) for reply in answered) / len(kinds)
    assert share >= 0.9
    if share < 0.95:
        pytest.xfail(f"{share:.1%} get their kind of answer, and the target is 95 %")
