"""Speech that gives no words is answered aloud, with any recogniser, from a recording or in a room."""

import json

import numpy as np
import pytest

from benchmarks.speech.barge_in import narration
from benchmarks.speech.echoing_room import DriftingRoom, EchoingRoom
from benchmarks.speech.missed_speech import Wordless
from benchmarks.speech.noises import table_noises
from companion.app import engines, json_lines
from companion.app.catalogue import open_game
from companion.core.hearing import Guess, Hearing
from companion.session.messages import Said
from companion.speech.audio import HEARING_RATE, silence, write_audio
from companion.speech.listening.listener import Listener
from companion.speech.models.store import Model
from companion.speech.recognisers.recogniser import open_recogniser
from companion.storage.settings import Settings
from tests.speech.listening.test_hearing import KOREAN
from tests.support.dialogue import Dialogue

MISSED = "session.missed-speech"


@pytest.fixture
def journal():
    house = Dialogue(open_game("spooky-house"), cards="virtual", manner="table")
    while not house.session.focus.dictating:
        assert house.session.hear(Said(house.moves[-1], addressed=True)).accepted
        house.say({"wait": 0})
    return house.session


def cues_for(session, recogniser, samples, folder):
    write_audio(folder / "a.wav", samples, HEARING_RATE)
    answer = json_lines.respond(session, json.dumps({"audio": str(folder / "a.wav")}), lambda: recogniser)
    return [cue.id for cue in answer.cues]


def room_for(session, recogniser, kind=EchoingRoom):
    renderer, mixer = engines.stage(Settings(), seed=0)
    return renderer, kind(mixer, Listener(recogniser, lambda: session.focus), 0.3)


def test_a_journal_answers_wordless_speech_and_not_a_cough(journal, person, tmp_path):
    assert cues_for(journal, Wordless(), person.speech("Her mother came home"), tmp_path) == [MISSED]
    coughs = np.concatenate([sound for name, sound in table_noises(each=3) if name == "cough"])
    assert cues_for(journal, Wordless(), coughs, tmp_path) == []


@pytest.mark.parametrize(("manner", "cues"), [("open", [MISSED]), ("table", [])])
def test_outside_a_journal_only_what_was_addressed_is_missed(person, tmp_path, manner, cues):
    assert cues_for(Dialogue(manner=manner).session, Wordless(), person.speech("My name is Sam"), tmp_path) == cues


def test_a_miss_is_said_though_the_rest_of_the_recording_is_written(journal, person, tmp_path):
    class Fitful:
        texts = iter(["The stairs were wet.", "", "The boy was gone."])

        def hear(self, samples, steering):
            return Hearing(Guess(next(self.texts), -0.5))

    before, speech = journal.play.now.number, np.pad(person.speech("Her mother"), (0, 2 * HEARING_RATE))
    assert MISSED in cues_for(journal, Fitful(), np.tile(speech, 3), tmp_path)
    assert journal.play.now.number == before + 2


def test_wordless_speech_in_a_room_is_missed(journal, person):
    _, room = room_for(journal, Wordless())
    (heard,) = room.run(np.pad(person.speech("Her mother came home"), (HEARING_RATE, 2 * HEARING_RATE)))
    assert [cue.id for cue in journal.hear(Said(heard.hearing)).cues] == [MISSED]


@pytest.mark.long
def test_speech_played_backwards_is_never_passed_over(journal, whisper, person, tmp_path):
    before = journal.play.now.number
    cues = cues_for(journal, whisper, person.speech("Her mother came home")[::-1].copy(), tmp_path)
    assert (cues == [MISSED]) != (journal.play.now.number > before)


@pytest.mark.long
@pytest.mark.skipif(KOREAN is None, reason="script/test installs the Korean Vosk model")
def test_vosk_passes_over_no_speech(journal, person, tmp_path):
    vosk = open_recogniser(Model("korean", "vosk", KOREAN))
    for text in ("Her mother", "She slept", "Through the thick of it", "Shush"):
        before = journal.play.now.number
        assert cues_for(journal, vosk, person.speech(text), tmp_path) or journal.play.now.number > before, text


@pytest.mark.long
@pytest.mark.parametrize("kind", [EchoingRoom, DriftingRoom])
def test_its_own_echo_is_neither_missed_nor_written(journal, whisper, kind):
    renderer, room = room_for(journal, whisper, kind)
    for clip in renderer.clips(narration(4)):
        room.mixer.add(clip)
    answers = [journal.hear(Said(heard.hearing)) for heard in room.run(silence(room.mixer.queued + 2, HEARING_RATE))]
    assert [answer for answer in answers if answer.cues or answer.accepted] == []
