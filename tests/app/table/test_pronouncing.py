"""A live table speaks with its book's pronunciations, and with the names that were corrected by voice."""

from collections import deque
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from companion.app.table.voice import Voice
from companion.session.messages import Said
from companion.speech import room
from companion.speech.audio import silence, write_audio
from companion.speech.sound import RATE
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.spoken_form import spoken_form
from companion.storage.settings import Settings
from tests.support.dialogue import Dialogue


@pytest.fixture
def voice(monkeypatch):
    def device(*_):
        idle = dict.fromkeys(("start", "close", "amend"), lambda *_: None)
        return SimpleNamespace(lost=False, rate=RATE, played=deque(), read=lambda: np.zeros(0, np.float32), **idle)

    monkeypatch.setattr(room, "Loudspeaker", device)
    monkeypatch.setattr(room, "Microphone", device)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    with closing(Voice(Settings(), lambda _: None)) as voice:
        yield voice


def test_the_voice_has_the_books_list_and_each_offer(voice):
    session = Dialogue.begun().session
    for said in ("undo", "my name is Niamh", "you are saying my name wrong"):
        voice.answer(session, session.hear(Said(said)), wordless=True)
    assert spoken_form("Niamh, Tobin", voice.renderer.cast.pronunciations) == "{NEEV}, {TOH-bin}"


@pytest.mark.long
def test_a_name_is_corrected_by_voice(tmp_path):
    table, cast = Dialogue(), Cast()
    table.play("my name is Niamh")

    def speak(words):
        write_audio(tmp_path / "said.wav", np.concatenate([cast.render(words, "player"), silence(1.5, RATE)]), RATE)
        assert table.say({"audio": str(tmp_path / "said.wav")})["accepted"], table.last["heard"]
        return table.session.settings.now.names

    speak("You are saying my name wrong.")
    assert speak("Yes.") == {"niamh": "NEEV"}
    assert speak("Undo that.") == {}
    assert speak("My name rhymes with leave.") == {"niamh": "NEEV"}
