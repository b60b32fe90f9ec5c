"""Speech that was detected reaches the session, as words or as a miss. Noise and echo are never a miss."""

from concurrent.futures import Executor, Future
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.corpus import clips
from benchmarks.speech import dictation, missed_speech
from benchmarks.speech.barge_in import above_the_echo
from benchmarks.speech.missed_speech import Wordless
from benchmarks.speech.noises import table_noises
from companion.app import engines
from companion.app.cli.hear import Dictation, transcript
from companion.app.inputs import Inputs, Spoken
from companion.core.hearing import Guess, Hearing
from companion.language.language import Language
from companion.language.weighing import is_missed_speech, is_noise
from companion.session.messages import Said
from companion.speech.audio import HEARING_RATE, silence
from companion.speech.listening.endpointing import Endpointer, hear_recording
from companion.speech.models.store import find

LANGUAGE = Language()
SENTENCE = "The box had been tied with the same green string that her mother used for parcels"
hearings = st.builds(
    Hearing,
    st.builds(Guess, st.sampled_from(["", ".", "you", "The end.", "Mother.", SENTENCE]), st.floats(-60, 0)),
    no_speech=st.floats(0, 1),
    voiced=st.floats(0.2, 25),
    dictated=st.just(True),
    cut_short=st.booleans(),
)


class Talk(Dictation):
    dictating = False


class Slow(Executor):
    """A worker that does nothing until it is told to catch up."""

    def __init__(self):
        self.jobs = []

    def submit(self, job, *args):
        self.jobs.append((Future(), lambda: job(*args)))
        return self.jobs[-1][0]

    def catch_up(self):
        for future, job in self.jobs:
            if future.set_running_or_notify_cancel():
                future.set_result(job())
        self.jobs.clear()


@given(hearings)
def test_dictated_speech_is_either_believed_or_missed(hearing):
    assert is_noise(LANGUAGE, hearing) == is_missed_speech(LANGUAGE, hearing)


@given(hearings, st.floats(0, 0.1), st.sampled_from([None, "The door is open."]))
def test_without_a_sure_voice_nothing_is_missed(hearing, voiced, over):
    assert not is_missed_speech(LANGUAGE, replace(hearing, voiced=voiced, over=over))


@given(st.floats(0, 1))
def test_a_recogniser_cannot_deny_that_a_sure_voice_spoke(no_speech):
    assert not is_noise(LANGUAGE, Hearing(Guess(SENTENCE, -2.0), no_speech=no_speech, voiced=4.0))


@pytest.mark.parametrize(
    ("text", "evidence", "noise", "missed"),
    [
        ("The end.", {"dictated": True}, False, False),
        ("Thank you.", {}, True, False),
        ("Thank you.", {"cut_short": True}, True, True),
        ("She ran.", {"dictated": True, "voiced": 9.0}, False, False),
        ("She ran and", {"dictated": True, "cut_short": True}, True, True),
        ("She ran away.", {"dictated": True, "over": "What did she do?"}, False, True),
        ("She ran away.", {"over": "What did she do?"}, False, False),
        ("What did she", {"dictated": True, "over": "What did she do?"}, False, False),
    ],
)
def test_what_is_noise_and_what_is_missed(text, evidence, noise, missed):
    hearing = Hearing(Guess(text, -1.0), **{"voiced": 0.8, **evidence})
    assert (is_noise(LANGUAGE, hearing), is_missed_speech(LANGUAGE, hearing)) == (noise, missed)


def test_a_sentence_made_up_for_a_clatter_is_not_dictation():
    assert is_noise(LANGUAGE, Hearing(Guess("I'm not going to say that.", -14.7), no_speech=0.08, dictated=True))


def test_speech_that_gives_no_words_is_counted(person):
    assert transcript(Wordless(), person.speech("Her mother")) == ("", 1)


def test_one_word_for_a_long_telling_is_not_passed_off_as_the_whole(person):
    class Lazy:
        def hear(self, samples, steering):
            return Hearing(Guess("Box.", -0.5))

    assert transcript(Lazy(), person.speech(f"{SENTENCE} and letters to the north")) == ("", 1)


def test_table_noises_are_never_missed_speech():
    assert set(missed_speech.fates(Wordless(), (sound for _, sound in table_noises(each=4)))) == {"nothing"}


@pytest.mark.parametrize("focus", [Dictation, Talk])
def test_nothing_is_lost_while_the_recogniser_is_busy(person, focus):
    worker, speech = Slow(), np.pad(person.speech("Her mother came home"), (0, 3 * HEARING_RATE))
    endpointer = Endpointer(Wordless(), focus, worker)
    assert [endpointer.feed(speech, speech, speech) for _ in range(5)] == [[]] * 5
    worker.catch_up()
    found = endpointer.feed(*[silence(0.1, HEARING_RATE)] * 3)
    assert [round(heard.began * HEARING_RATE / len(speech)) for heard in found] == [0, 1, 2, 3, 4]
    assert all(is_missed_speech(LANGUAGE, heard.hearing) for heard in found)


@pytest.mark.parametrize("focus", [Dictation, Talk])
def test_a_voice_that_never_pauses_is_cut_at_a_soft_moment_and_loses_no_sample(focus, monkeypatch):
    monkeypatch.setattr(
        "companion.speech.listening.endpointing.VoiceDetector", lambda: lambda frame, raw: float(frame.any())
    )
    voice = np.random.default_rng(0).uniform(0.1, 0.2, 60 * HEARING_RATE).astype(np.float32)
    voice[23 * HEARING_RATE :][:1600] /= 10
    found = hear_recording(Wordless(), focus, voice)
    assert found[0].ended - found[0].began == pytest.approx(23.05, abs=0.06)
    assert np.array_equal(np.trim_zeros(np.concatenate([heard.samples for heard in found])), voice)
    assert max(len(heard.samples) for heard in found) < 30 * HEARING_RATE


def test_a_repeated_word_does_not_end_the_sentence(whisper, person):
    text, missed = transcript(whisper, person.speech("She said no, no, no, no, no, no, no, and ran to the cellar"))
    assert ("cellar" in text, missed) == (True, 0)


def test_a_flood_from_the_page_does_not_crowd_speech_out():
    inputs, spoken = Inputs(), Spoken(Said(Hearing(Guess(SENTENCE, -1.0))), silence(0.1, HEARING_RATE))
    for input_ in [*[Said("hello")] * 500, spoken]:
        inputs.put(input_)
    *flood, last = iter(lambda: inputs.get(0), None)
    assert (len(flood) < 500, last is spoken) == (True, True)


@pytest.mark.long
def test_a_sentence_over_the_narration_is_missed_and_the_echo_is_not(whisper, person):
    sounds = [silence(5, HEARING_RATE), above_the_echo(person.speech(SENTENCE))]
    assert missed_speech.fates_over_narration(whisper, sounds, 0.3) == {"nothing": 1, "missed": 1}


@pytest.mark.long
def test_real_sentences_never_vanish_and_a_real_kitchen_never_nags(recordings, whisper):
    assert set(missed_speech.fates(Wordless(), (clip.samples for clip in clips("reading")))) == {"missed"}
    assert set(missed_speech.fates(whisper, missed_speech.kitchen())) == {"nothing"}


@pytest.mark.long
@pytest.mark.parametrize("model", ["whisper-tiny", "whisper-base", "whisper-small"])
def test_every_whisper_believes_real_speech(recordings, model):
    if not find(model):
        pytest.skip(f"{model} is not installed")
    recogniser = engines.recogniser(model, download=False)
    assert dictation.measure(recogniser, clips("reading", "held-out")[8:24], "clean")["empty"] == 0
    assert np.median([recogniser.hear(clip.samples, None).no_speech for clip in clips("commands")[::5]]) < 0.08
