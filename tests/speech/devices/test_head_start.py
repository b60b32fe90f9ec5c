"""An answer starts with the next block that is played, however much has been rendered ahead."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest

from companion.speech.devices import streams
from companion.speech.room import loudspeaker_for
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import BLOCK, Clip, Mixer

TONE = (0.3 * np.sin(np.arange(20 * BLOCK) * 2 * np.pi * 210 / RATE)).astype(np.float32)
HISS = 2e-3


class Output:
    """A mixer on a stand-in device, which has played half a second of nothing."""

    def __init__(self):
        self.mixer = Mixer({})
        self.speaker = loudspeaker_for(self.mixer)
        self.play(27)

    def settle(self):
        done = threading.Event()
        self.speaker.amend(lambda unplayed: (unplayed, done.set()))
        assert done.wait(30)

    def play(self, blocks):
        out = np.zeros((blocks, BLOCK, 1), np.float32)
        for block in out:
            self.settle()
            self.speaker._stream.callback(block, BLOCK, None, SimpleNamespace(output_underflow=False))
        self.settle()
        return out.ravel()


@pytest.fixture
def output(monkeypatch):
    def stream(side, name, rate, callback):
        form = {"samplerate": rate, "channels": 1, "blocksize": BLOCK}
        return SimpleNamespace(callback=callback, close=lambda ignore_errors: None, **form), "it"

    monkeypatch.setattr(streams, "_open", stream)
    output = Output()
    yield output
    output.speaker.close()
    assert output.speaker.underruns == 0


def test_a_signal_and_a_sentence_both_start_at_once_and_are_whole(output):
    output.mixer.play(TONE / 3)
    output.mixer.add(Clip(TONE, "Hello."))
    assert output.play(20) == pytest.approx(TONE * 4 / 3, abs=HISS)
    assert output.play(20) == pytest.approx(0, abs=HISS)


def test_the_echo_reference_has_the_early_words(output):
    output.mixer.add(Clip(TONE, "Hello."))
    played = output.play(1)
    block, (text, _) = output.speaker.played[-1]
    assert (text, list(block)) == ("Hello.", list(played))


def test_a_sentence_is_never_laid_over_the_one_before(output):
    output.mixer.add(Clip(TONE))
    first = output.play(16)
    output.mixer.add(Clip(TONE))
    assert np.concatenate([first, output.play(24)]) == pytest.approx(np.tile(TONE, 2), abs=HISS)


def test_an_answer_does_not_fade_in_after_the_question_ducked_the_voice(output):
    output.mixer.listening = True
    output.play(10)
    output.mixer.listening = False
    output.mixer.add(Clip(TONE))
    assert output.play(20) == pytest.approx(TONE, abs=HISS)


def test_a_sentence_that_is_held_back_gets_no_head_start(output):
    output.mixer.holding = True
    output.mixer.add(Clip(TONE))
    assert output.play(20) == pytest.approx(0, abs=HISS)
