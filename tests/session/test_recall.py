"""What a listener cannot look back at: what was told, what was undone, and what was missed."""

import pytest

from companion.app.catalogue import open_game
from companion.session.recall import recalled, telling_of
from tests.support.dialogue import Dialogue
from tests.support.vigil import SECRET, Vigil


@pytest.fixture
def house():
    dialogue = Dialogue(open_game("spooky-house"), cards="virtual", seed=3)
    while "armchair" not in dialogue.text:
        dialogue.play(dialogue.moves[0])
    return dialogue


def told(dialogue, question, seat=None):
    return " ".join(cue.text for cue in telling_of(dialogue.session, question, seat))


def test_a_question_about_the_story_is_answered_with_its_telling_and_not_written_down(house):
    before = house.session.play.now.number
    house.play("Which room was the armchair in again?")
    assert "the corner of the library" in house.text
    assert house.session.play.now.number == before


def test_a_journal_may_ask_questions_of_its_own(house):
    house.play("Who keeps turning the armchair?")
    assert house.last["understood"]["intent"] == "story"


def test_a_question_about_what_might_be_is_not_about_what_was_told(house):
    assert recalled(house.session, "Where was the armchair?", None, None)
    assert not recalled(house.session, "What if we burn the armchair?", None, None)


def test_what_was_never_told_is_not_recalled(house):
    assert told(house, "Where is the armchair?")
    assert not told(house, "Where is the zeppelin?")
    assert not told(house, "Does the zeppelin pilot own an armchair?")


@pytest.mark.parametrize("command", ["undo", "X card"])
def test_what_was_undone_or_struck_is_not_recalled(house, command):
    house.play(f"companion, {command}")
    assert not told(house, "Where is the armchair?")


def test_one_seats_secret_is_not_recalled_for_another():
    vigil = Dialogue(Vigil())
    seat = next(cue["to"] for cue in vigil.last["cues"] if SECRET in cue["text"])
    assert [who for who in (None, "Mara", "Tom") if told(vigil, SECRET, who)] == [seat]


def test_undo_says_what_it_took_back():
    table = Dialogue.begun("turn to 30", "nine of clubs", "undo")
    assert table.text.startswith("I have taken back, nine of clubs.")


@pytest.mark.parametrize(("between", "knocks"), [((), 1), (("fnord blick",), 2)])
def test_i_said_corrects_the_last_move_unless_something_was_missed_since(between, knocks):
    vigil = Dialogue(Vigil())
    for line in ("knock twice", *between, "I said knock twice"):
        vigil.say(line)
    assert vigil.session.play.now.number == knocks


def test_thanks_are_not_a_miss():
    table = Dialogue.begun("turn to 30")
    table.say("Got it, thanks")
    assert table.ids == [cue.id for cue in table.session.prompt()]


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("Hang on, the cat has sat on the deck", "thinking"),
        ("Hold on, there's somebody at the door", "pause"),
        ("hold on, give me a sec", "pause"),
    ],
)
def test_breaking_in_is_a_pause_only_if_the_rest_says_so(said, intent):
    assert Dialogue.begun("turn to 30").say(said)["understood"]["intent"] == intent
