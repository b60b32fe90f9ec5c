"""In company, the companion answers what is meant for it and stays out of table talk."""

import pytest

from companion.session.messages import Said
from tests.support.dialogue import Dialogue, templates_only

LATER = {"wait": 60}


@pytest.fixture
def table():
    return Dialogue.begun("turn to 30", cards="virtual", manner="table", language=templates_only())


@pytest.mark.parametrize(
    "talk", ["I'd draw if I were you", "yes, I had the pizza", "what?", "hold on", "Six.", "who's that?", "go back", ""]
)
def test_chatter_gets_silence(table, talk):
    answer = table.say(talk)
    assert (answer["understood"], answer["accepted"], answer["cues"]) == (None, False, [])


def test_a_bare_answer_counts_only_soon_after_the_prompt(table):
    table.play("draw", "turn to 30", LATER)
    assert not table.say("draw")["accepted"]
    assert table.play("draw a card")["understood"] == {"intent": "draw"}


def test_a_distinctive_sentence_counts_at_any_time(table):
    assert table.play(LATER, "turn to 14")["state"]["entry"] == 14


@pytest.mark.parametrize("said", ["Companion, draw", "draw, companion", "so I told him no and companion draw"])
def test_its_name_makes_anything_count(table, said):
    assert table.play(LATER, said)["understood"] == {"intent": "draw"}


def test_its_name_alone_chimes_and_listens_for_one_sentence(table):
    table.play(LATER)
    assert table.session.hear(Said("hey companion")).signal == "chime"
    table.play("what do I hear?")
    assert not table.say("what do I smell?")["accepted"]


def test_its_name_can_be_changed(table):
    table.play("companion, your name is now Siobhan", LATER)
    assert not table.say("companion, draw")["accepted"]
    table.play("Siobhan, draw")


def test_free_words_count_only_when_asked_for(table):
    table.play("turn to 18", LATER)
    assert not table.say("my sister")["accepted"]
    table.play("repeat", "my sister")


def test_push_to_talk_hears_nothing_until_pushed():
    session = Dialogue.begun(manner="push").session
    assert not session.hear(Said("companion, turn to 30")).accepted
    session.attention.called()
    assert session.hear(Said("turn to 30")).accepted


def test_a_bare_number_picks_an_option_only_once_they_have_been_offered_by_number(table):
    table.play("turn to 7")
    assert not table.say("two")["accepted"]
    for _ in range(2):
        table.say("companion")
        table.say("flibbertigibbet")
    assert table.play("two")["state"]["entry"] == 32
