import numpy as np
import pytest

from companion.speech.sound import RATE
from companion.speech.sound.intonation import final_rise, pitch_track, rising
from companion.speech.sound.loudness import rms


def vowel(start, end, seconds=1.0):
    """Return a buzz whose pitch glides between two frequencies."""
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, round(seconds * RATE))) / RATE
    return (0.1 * sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 12))).astype(np.float32)


@pytest.mark.parametrize("hertz", [70, 120, 260])
def test_the_pitch_is_tracked(hertz):
    assert pitch_track(vowel(hertz, hertz))[5:-5] == pytest.approx(hertz, rel=0.03)


def test_a_fall_becomes_a_rise_and_the_rest_is_untouched():
    falling = vowel(140, 90)
    risen = rising(falling)
    assert final_rise(falling) < -3 < 3 < final_rise(risen)
    assert np.array_equal(risen[: RATE // 2], falling[: RATE // 2])
    assert (len(risen), rms(risen)) == (len(falling), pytest.approx(rms(falling), rel=0.05))


@pytest.mark.parametrize(
    "samples",
    [vowel(100, 180), vowel(100, 100, 0.005), np.zeros(0), np.zeros(RATE), np.random.default_rng(0).normal(size=RATE)],
)
def test_what_rises_already_or_has_no_voice_is_left_alone(samples):
    assert np.array_equal(rising(samples), samples)
