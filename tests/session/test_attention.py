"""In company, the companion answers what is meant for it and stays out of table talk.

Here the words are judged by templates alone. `test_interpreted.py` has what needs the model.
"""

import pytest

from companion.core.hearing import Guess, Hearing
from companion.language.addressing import evidence
from companion.session.attention import Attention, Overheard, Speaker
from companion.session.dialogue.answering import answer_to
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


def test_a_bare_answer_still_counts_after_twelve_seconds(table):
    assert table.play({"wait": 12}, "draw")["understood"] == {"intent": "draw"}


def test_it_asks_about_what_was_probably_a_move(table):
    table.play(LATER)
    table.say("draw")
    assert table.ids == ["session.did-you-mean"]
    assert table.play("yes")["understood"] == {"intent": "draw"}


def test_it_does_not_ask_twice_in_a_minute(table):
    table.play(LATER)
    table.say("draw")
    table.play("no", {"wait": 50})
    assert table.say("draw")["cues"] == []
    table.play(LATER)
    assert table.say("draw")["cues"]


def test_it_stays_out_of_an_argument(table):
    table.play(LATER)
    for line in ("you can't be serious", "I am, it's the only way", "draw"):
        assert table.say(line)["cues"] == []


def test_a_question_that_nobody_invited_lapses_when_the_talk_goes_on(table):
    table.play(LATER)
    table.say("draw")
    for line in ("pass the crisps", "are these the salted ones", "yes"):
        assert not table.say(line)["accepted"]
    assert table.state["hand"] == []


def test_a_move_that_was_let_pass_is_taken_when_it_is_said_again(table):
    table.play(LATER)
    for line in ("you can't be serious", "I am, it's the only way", "draw"):
        table.say(line)
    assert table.play("draw")["understood"] == {"intent": "draw"}


def test_saying_that_it_was_not_spoken_to_takes_back_only_what_it_overheard(table):
    table.play("draw", "we weren't talking to you")
    assert table.state["hand"] == []
    hand = table.play("companion, draw")["state"]["hand"]
    assert table.play("we weren't talking to you")["state"]["hand"] == hand != []


@pytest.mark.parametrize("said", ["Companion, flibbertigibbet", "purple monkey dishwasher, companion"])
def test_whatever_comes_with_its_name_gets_an_answer(table, said):
    table.play(LATER)
    table.say(said)
    assert table.ids[0] == "session.missed"


def test_its_name_is_answered_over_the_narration_unless_it_was_saying_it(table):
    def heard(over):
        return table.session.hear(Said(Hearing(Guess("Companion, flibbertigibbet.", -1.0), over=over, voiced=1.0)))

    assert heard("start with my name, Companion").cues == ()
    assert heard("the door swings open").cues[0].id == "session.missed"


@pytest.mark.parametrize(
    ("less", "more"),
    [
        ({"began": 60}, {"began": 2}),
        ({"answers": False}, {"answers": True}),
        ({"speaker": Speaker.OTHER}, {"speaker": Speaker.ASKED}),
        ({"speaker": Speaker.STRANGER}, {"speaker": Speaker.OTHER}),
        ({"amid_talk": True}, {}),
        ({"evidence": -1}, {"evidence": 1}),
        ({}, {"alone": True}),
    ],
)
def test_each_sign_moves_the_probability_its_own_way(less, more):
    usual = {"evidence": 0, "began": 2, "answers": True}
    first, second = (Attention("table").chance(Overheard(**usual | signs)) for signs in (less, more))
    assert 0 < first < second < 1


def test_a_word_that_was_badly_heard_counts_for_less(table):
    grammar, reading = table.session.focus.grammar, table.session.focus.match("draw")
    clear, mumbled = (evidence(grammar, Hearing(Guess("Draw.", score)), reading) for score in (-0.5, -4.0))
    assert mumbled < clear


def test_alone_a_stranger_in_the_midst_of_talk_moves_nothing_and_the_player_does():
    session = Dialogue.begun("turn to 18", language=templates_only()).session
    talk = Hearing(Guess("So the next slide is the budget.", -2.0), voiced=2.0, amid_talk=True)
    session.pass_time(30)
    assert not answer_to(session, Said(talk, stranger=True)).cues
    assert answer_to(session, Said(talk, player=session.seats[0])).accepted


def test_a_whole_set_phrase_counts_at_any_time(table):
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


def test_own_words_are_taken_from_the_player_who_was_asked_and_not_from_a_voice_that_cannot_be_theirs():
    guests = ["Mara", "Tom", "Anna", "Leo"]
    session = Dialogue("treachery-hill", players=guests, manner="table", language=templates_only()).session
    assert not answer_to(session, Said("I am Lady Grey", may_be=("Tom", "Leo"))).accepted
    assert answer_to(session, Said("I am Lady Jane", player="Mara")).accepted
