import numpy as np
import pytest

from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.listening.noise_gate import NoiseGate
from companion.speech.sound import RATE
from companion.speech.sound.heartbeat import Heartbeat

LENGTH, BLOCK, ECHO_GAIN = 6 * HEARING_RATE, 320, 0.06


def rumble():
    hertz = np.fft.rfftfreq(LENGTH, 1 / HEARING_RATE)
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(0).standard_normal(LENGTH)) / np.maximum(hertz, 50))
    return (noise / noise.std() * 2e-3).astype(np.float32)


def open_at(heard, played):
    """Return whether the gate was open at each block after the first two seconds."""
    gate, blocks = NoiseGate(), np.array([heard, played]).reshape(2, -1, BLOCK).swapaxes(0, 1)
    return [gate.admit(both, ECHO_GAIN, busy=False)[1].size > 0 for both in blocks][2 * HEARING_RATE // BLOCK :]


@pytest.mark.parametrize("tension", [0, 1])
def test_a_rumble_and_a_heartbeat_leave_it_shut_and_a_soft_word_opens_it(person, tension):
    played = resampled(Heartbeat().render(6 * RATE, tension), RATE, HEARING_RATE)
    heard = rumble() + played * np.float32(ECHO_GAIN**0.5)
    assert not any(open_at(heard, played))
    word = person.speech("no")
    heard[4 * HEARING_RATE :][: len(word)] += word * np.float32(0.03 / np.abs(word).max())
    assert any(open_at(heard, played))
