"""The real speaker encoder, and playing on without it."""

import shutil

import numpy as np
import pytest

from benchmarks.corpus import background
from benchmarks.speech.missed_speech import Wordless
from benchmarks.speech.seats import at_seat, speech
from companion.app import engines
from companion.app.cli.hear import Dictation
from companion.core.errors import CompanionError
from companion.kit.voices import Voices
from companion.speech.audio import HEARING_RATE, silence
from companion.speech.listening.endpointing import hear_recording
from companion.speech.models import store
from companion.speech.voiceprints import GRAPH, MODEL
from companion.speech.voiceprints.encoder import open_encoder


@pytest.fixture(scope="module")
def encoder():
    return open_encoder(store.find(MODEL))


@pytest.fixture(scope="module")
def sentence(person):
    return person.speech("I will go down to the crypt with the lantern.")


def test_real_people_in_a_room_are_named(recordings, encoder):
    voices, asked = Voices(), []
    for speaker, said in list(speech("speakers", "tuning", 7).items())[2:7]:
        sounds = list(at_seat(speaker, said, "room"))
        voices.learn(speaker, encoder.of_recording(np.concatenate(sounds[:3])))
        asked += [(speaker, encoder.of_utterance(sound)) for sound in sounds[3:]]
    named = [(speaker, voices.identify(voice, voices.players).player) for speaker, voice in asked]
    assert sum(speaker == name for speaker, name in named) >= 15
    assert sum(name not in (speaker, None) for speaker, name in named) <= 1


def test_an_utterance_comes_with_its_voice(encoder, sentence):
    (heard,) = hear_recording(engines.with_voiceprints(Wordless()), Dictation, sentence)
    assert np.linalg.norm(heard.hearing.voice.vector) == pytest.approx(1)
    assert np.dot(heard.hearing.voice.vector, engines.voiceprint(sentence).vector) > 0.9


def test_neither_level_nor_silence_changes_a_voiceprint(encoder, sentence):
    plain, faint = encoder.of_utterance(sentence), encoder.of_utterance(np.pad(sentence, HEARING_RATE) / 100)
    assert np.dot(plain.vector, faint.vector) > 0.97
    assert faint.seconds == pytest.approx(plain.seconds, abs=0.3)


def test_a_long_utterance_is_judged_by_its_last_five_seconds(encoder, sentence):
    assert encoder.of_utterance(np.tile(sentence, 10)).seconds == 5


@pytest.mark.parametrize("seconds", [0, 0.001, 0.1, 2])
def test_silence_has_no_voice(encoder, seconds):
    quiet = silence(seconds, HEARING_RATE)
    assert (encoder.of_utterance(quiet), encoder.of_recording(quiet)) == (None, None)


def test_a_recording_of_a_kitchen_has_no_voice(recordings, encoder):
    assert encoder.of_recording(background("noise")[: 3 * HEARING_RATE]) is None


@pytest.mark.parametrize("harm", ["not installed", "damaged", "damaged with no checksums"])
def test_without_the_encoder_words_are_still_heard_and_the_reason_is_given_once(tmp_path, monkeypatch, capsys, harm):
    if harm != "not installed":
        folder = shutil.copytree(store.find(MODEL).folder, tmp_path / MODEL)
        (folder / GRAPH).write_bytes(b"weights")
        if "checksums" in harm:
            (folder / "seal.txt").unlink()
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path))
    engines._speaker_encoder.cache_clear()
    recogniser = Wordless()
    assert engines.with_voiceprints(recogniser) is recogniser
    assert engines.voiceprint(silence(1, HEARING_RATE)) is None
    assert capsys.readouterr().err.count(f"{MODEL} is {harm.partition(' with')[0]}") == 1


def test_a_checkpoint_that_is_not_the_published_one_is_never_opened(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    (tmp_path / "pretrained.pt").write_bytes(b"something else")
    with pytest.raises(CompanionError, match="not the one that resemblyzer publishes"):
        store.add(MODEL, tmp_path)
    assert store.installed() == {}
