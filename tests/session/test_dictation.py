"""Dictation as the session and the ear see it, in the one game that has it."""

import numpy as np
import pytest

from companion.app.catalogue import open_game
from companion.app.recordings import keep_recording
from companion.core.hearing import Guess, Hearing
from companion.core.moves import Move
from companion.session.exchange import Said
from companion.speech.audio import HEARING_RATE, read_audio, silence, write_audio
from tests.support.dialogue import Dialogue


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


STORY = (
    "Will I ever see her again?",
    "Can we ever leave?",
    "Where are you, Mother?",
    "Is that you?",
    "Can you forgive me?",
    "Why did we come to this house?",
    "Who has been writing in my journal?",
    "Sorry, is this your room?",
    "We search the cellar.",
    "I am finished with this house.",
    "The next one was worse.",
    "She never answered the question.",
    "A card came from her sister.",
    "That one was mine.",
    "Under the rug was the nine of clubs.",
    "Did you get my letter?",
    "Tom calls it the game.",
    "Hang on, he said.",
    "It was only the wind. That's all it ever is.",
    "The doctor would not rule out measles.",
    "No blood.",
    "Scratch marks, all down the door.",
    "Change came slowly, and then all at once.",
    "There was less blood than I expected.",
    "He turned it over. The nine of clubs.",
    "She said it twice, next card, next card.",
    "There were no more moths after that night.",
    "Please, God, no more blood on the stairs.",
    "I hate the rats.",
    "Can you not see the blood?",
    "He gave me another one.",
    "It has found me. I am finished.",
    "That was a different question.",
    "No, I said. He did not listen.",
    "No, I said yes. Then the lamp went out.",
    "I meant kindness, not harm.",
    "We must go back one more time.",
    "Go back, the voice said.",
    "I could not make that door shut, not for anything.",
    "One door was locked. So was the next one.",
    "It was cold. Is that enough?",
    "We keep going.",
    "Keep going. Don't look back.",
    "Blood. Ugh.",
    "I open it and look inside.",
    "What does the house want?",
    "Hello? Is anybody there?",
    "The rest of them.",
    "It is too quiet.",
    "The phone is ringing.",
)


def test_no_sentence_of_a_journal_is_lost_to_a_guess_or_obeyed(journal):
    read = {text: journal.session.focus.read(text).move for text in STORY}
    assert {text: move for text, move in read.items() if move != Move("story", {"words": text})} == {}


def test_talk_about_the_game_is_not_story(journal):
    meant = {
        "did you get that?": "read-back",
        "does it need to be a long answer?": "faq",
        "could you speak up a little?": "louder",
        "I think I'll leave this one blank": "skip-journal",
        "Ugh, no more moths or bugs please, I hate them": "rule-out",
        "Can we not do sickness, please?": "rule-out",
        "oh no, no spiders please, I can't stand spiders": "rule-out",
        "Can I have a different question? I can't think of anything for that": "other-question",
        "Good. Keep going": "end-entry",
        "Ooh, creepy, next card": "end-entry",
        "Can we stop doing the journal bits? I only want to hear the story": "habit",
        "Sorry, I didn't hear that question": "repeat",
        "Too fast, slow down": "slower",
        "Are you still listening?": "faq",
        "Companion, who are the people in this family?": "who-lives-here",
    }
    assert {text: journal.session.focus.read(text).move.intent for text in meant} == meant


def test_a_guess_that_would_rub_words_out_is_asked_about(journal):
    reading = journal.session.focus.read("can I take back my last answer?")
    assert (reading.move.intent, reading.doubtful) == ("undo", True)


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
