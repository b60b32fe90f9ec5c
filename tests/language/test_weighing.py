import pytest

from benchmarks.speech.scenes import focus_at
from companion.core.hearing import Guess, Hearing
from companion.language import weighing
from companion.session.messages import Said
from tests.support.dialogue import Dialogue, templates_only


def hearing(free, score=-1.0, over=None, **steered):
    guesses = tuple(Guess(text.replace("_", " "), value) for text, value in steered.items())
    return Hearing(Guess(free, score), guesses, over=over)


def hear(table, *args, **kwargs):
    return table.session.hear(Said(hearing(*args, **kwargs)))


def test_two_close_moves_are_asked_about(table):
    answer = hear(table, "Turn to 13.", turn_to_13=-1.0, turn_to_30=-1.2)
    assert (answer.accepted, answer.cues[0].text) == (False, "Turn to thirteen, or turn to thirty?")
    assert table.play("thirty")["state"]["entry"] == 30


def test_the_same_evidence_acts_on_a_cheap_move_and_asks_about_a_costly_one(table):
    table.play("turn to 7")
    assert not hear(table, "Stop the game.", -4.5, stop_the_game=-4.5).accepted
    assert table.say("no")["ended"] is None
    assert hear(table, "What's my hand?", -4.5, whats_my_hand=-4.5).accepted


def test_a_word_like_nothing_legal_is_not_snapped_to_the_nearest():
    table = Dialogue.begun(language=templates_only())
    assert hear(table, "Marvin.", -0.5, madness=-9.0).understood is None


def test_the_awaited_answer_beats_an_equally_likely_command():
    reading = weighing.weigh(focus_at("ghost").grammar, hearing("Hi.", -1, hide=-2.0, hush=-2.0, go_back=-2.5))
    assert reading.move.slots == {"option": "hide"}


def test_a_card_that_has_gone_loses_to_a_likely_one_that_has_not(table):
    table.play("sorrow", "pass", "eight of clubs", "turn to 34")
    answer = hear(table, "Eight of clubs.", eight_of_clubs=-1.0, ace_of_clubs=-1.6)
    assert answer.understood.slots == {"card": "AC"}


def test_its_own_words_are_not_a_move(table):
    table.play("turn to 7")
    assert not hear(table, "Hide.", over="go on, hide, watch", hide=-0.1).accepted
    assert hear(table, "Hide.", over="She lifts a basket", hide=-0.1).accepted


def test_a_cough_is_no_answer_and_gets_none(table):
    table.play("sorrow")
    answer = hear(table, "Thank you.")
    assert (answer.accepted, answer.cues) == (False, ())


@pytest.mark.parametrize(
    ("scene", "text", "wait"),
    [
        ("draw", "queen of hearts", weighing.BRISK),
        ("draw", "throw the hand away", weighing.CLAUSE),
        ("virtual draw", "draw", weighing.BRISK),
        ("draw", "help", weighing.PROMPT),
        ("draw", "undo", weighing.MIDWAY),
        ("human MC", "turn to seventeen", weighing.BRISK),
        ("human MC", "turn to twenty", weighing.MIDWAY),
        ("draw", "queen", weighing.MIDWAY),
        ("draw", "queen of", weighing.MUSING),
        ("human MC", "turn to", weighing.MUSING),
    ],
)
def test_how_long_it_waits_for_more(scene, text, wait):
    assert focus_at(scene, "open").patience(hearing(text, -0.2)) == wait


def test_in_company_a_plain_move_is_given_time_to_turn_into_talk():
    assert focus_at("draw", "table").patience(hearing("queen of hearts", -0.2)) == weighing.PROMPT


def test_a_number_that_was_written_as_a_fraction_is_asked_about(table):
    answer = hear(table, "Turn to 2.5", turn_to_25=-1.0)
    assert (answer.accepted, answer.understood.slots) == (False, {"number": 25})
