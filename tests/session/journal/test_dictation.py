"""An open journal takes speech as story, unless it is plainly a command."""

import numpy as np
import pytest

from companion.app.catalogue import open_game
from companion.app.recordings import keep_recording
from companion.core.hearing import Guess, Hearing
from companion.session.messages import Said
from companion.speech.audio import HEARING_RATE, read_audio, silence, write_audio
from tests.games.spooky_house.player import templates_only
from tests.support.dialogue import Dialogue


@pytest.fixture(autouse=True)
def _said_in_template_words():
    with templates_only():
        yield


@pytest.fixture
def journal():
    house = Dialogue(open_game("spooky-house"), cards="virtual", manner="table")
    while not house.session.focus.dictating:
        assert house.session.hear(Said(house.moves[-1], addressed=True)).accepted
        house.say({"wait": 0})
    return house


def heard(journal, text, score=-0.5, **how):
    move = journal.session.hear(Said(Hearing(Guess(text, score)), **how)).understood
    return move and ("story" if move.slots.get("words") == text else move.intent)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Stop.", "story"),
        ("Undo.", "story"),
        ("Save and quit.", "story"),
        ("Her companion never came back, and that was the end of entry for all of them.", "story"),
        ("Companion, undo.", "undo"),
        ("X card.", "x-card"),
        ("Thank you.", None),
    ],
)
def test_a_command_word_is_story_unless_it_has_the_name(journal, text, meant):
    journal.say({"wait": 300})
    assert heard(journal, text) == meant


def test_a_sentence_begun_before_the_last_was_saved_is_not_stale(journal):
    prompt = journal.session.focus.prompt
    assert [heard(journal, text, prompt=prompt) for text in ("It was cold.", "Nobody slept.")] == ["story"] * 2


def test_a_long_telling_is_taken_sentence_by_sentence(journal, person, tmp_path):
    sentences = [
        "The box had been tied with the same green string that her mother used for parcels",
        "She carried it down to the cellar and put it behind the coal where nobody would look",
        "In the morning it was back on the kitchen table and the string had been cut",
    ]
    parts = [part for text in sentences for part in (person.speech(text), silence(0.5, HEARING_RATE))]
    write_audio(tmp_path / "a.wav", np.concatenate(parts), HEARING_RATE)
    before = journal.session.play.now.number
    said = journal.play({"audio": str(tmp_path / "a.wav")})["heard"]
    assert journal.session.play.now.number - before == 3
    assert all(word in said for word in ("string", "nobody", "kitchen"))


def test_recordings_are_numbered_and_stay_in_their_folder(home):
    assert [keep_recording("../a house", silence(0.1, HEARING_RATE)) for _ in range(2)] == [None, None]
    assert [len(read_audio(path)) for path in home.glob("recordings/*.flac")] == [1600, 1600]


def test_a_misheard_card_is_corrected_with_the_journal_open():
    house = Dialogue(open_game("spooky-house"), cards="real")
    while "queen of clubs" not in house.moves:
        house.play(house.moves[-1])
    house.play("queen of clubs", "no, I said king of clubs")
    assert house.state["hand"]["turned"] == ["KC"]


def test_a_doubtful_yes_gets_the_question_again():
    house = Dialogue(open_game("spooky-house"), cards="virtual")
    while "yes" not in house.moves:
        house.play(house.moves[-1])
    answer = house.session.hear(Said(Hearing(Guess("Yes", -3.5), (Guess("yes", -3.5),))))
    assert (answer.accepted, [cue.id for cue in answer.cues]) == (
        False,
        ["session.missed", *(cue.id for cue in house.session.prompt())],
    )
    assert "recordings" in answer.cues[-1].text


def test_a_question_put_by_name_is_never_written_down(journal):
    assert not journal.say("Companion, who had the measles?")["state"]["entry"]
