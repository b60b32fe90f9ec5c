"""The effects, tried on a made-up vowel whose pitch and formants are known."""

import numpy as np
import pytest
from pydantic import ValidationError

from companion.speech.sound import RATE
from companion.speech.sound.effects import Effects, apply_effects, levelled, stretch
from companion.speech.sound.loudness import rms

EVERYTHING = Effects(pitch=-3, whisper=0.4, waver=1, double=1, distance=0.5, room=1)


def vowel(pitch=120.0, seconds=1.0):
    time = np.arange(round(seconds * RATE)) / RATE
    harmonics = np.arange(pitch, 6000, pitch)
    mouth = sum(weight / (1 + ((harmonics - hertz) / 110) ** 2) for hertz, weight in ((600, 1), (1900, 0.5)))
    return levelled((np.sin(2 * np.pi * time[:, None] * harmonics) @ (mouth + 0.02)).astype(np.float32))


def likeness_by_lag(samples):
    lags = np.fft.irfft(np.abs(np.fft.rfft(samples, 2 * len(samples))) ** 2)
    return lags / lags[0]


def pitch_and_clarity(samples):
    lags = likeness_by_lag(samples)
    # Two periods match as well as one, so lean toward the shorter.
    period = 60 + np.argmax(lags[60:320] * np.linspace(1, 0.9, 260))
    return RATE / period, lags[period]


def power(samples, low, high):
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    inside = (hertz > low) & (hertz < high)
    return hertz[inside], np.abs(np.fft.rfft(samples))[inside] ** 2


def second_formant(samples):
    hertz, weights = power(samples, 1300, 2600)
    return np.average(hertz, weights=weights)


def decibels(samples):
    return 20 * np.log10(rms(samples))


def test_the_defaults_change_nothing():
    assert np.array_equal(apply_effects(vowel(), Effects()), vowel())


@pytest.mark.parametrize("wrong", [{"pitch": 13}, {"whisper": -0.1}, {"room": 2}, {"waver": "nan"}, {"echo": 1}])
def test_settings_are_bounded(wrong):
    with pytest.raises(ValidationError):
        Effects(**wrong)


@pytest.mark.parametrize("semitones", [-5, -3, 3, 5])
def test_the_pitch_moves_and_the_length_and_vowel_do_not(semitones):
    moved = apply_effects(vowel(), Effects(pitch=semitones))
    pitch, clarity = pitch_and_clarity(moved)
    assert len(moved) == RATE
    assert pitch == pytest.approx(120 * 2 ** (semitones / 12), rel=0.015)
    assert clarity > 0.85
    assert second_formant(moved) == pytest.approx(1900, rel=0.05)


@pytest.mark.parametrize("pitch", [100, 220])
def test_a_whisper_has_the_vowel_and_no_pitch(pitch):
    whisper = apply_effects(vowel(pitch), Effects(whisper=1))
    period = round(RATE / pitch)
    assert likeness_by_lag(vowel(pitch))[period] > 0.9
    assert np.abs(likeness_by_lag(whisper)[period - 5 : period + 5]).max() < 0.25
    assert second_formant(whisper) == pytest.approx(1900, rel=0.05)


def test_a_whisper_keeps_the_pauses():
    whisper = apply_effects(np.pad(vowel(), RATE // 2), Effects(whisper=1))
    assert rms(whisper[: RATE // 2 - 600]) < 1e-4


def test_a_waver_moves_the_pitch_both_ways():
    pitches = [pitch_and_clarity(part)[0] for part in apply_effects(vowel(), Effects(waver=1)).reshape(25, -1)]
    assert 105 < min(pitches) < 116
    assert 124 < max(pitches) < 135


def test_a_double_adds_a_lower_voice():
    # The seventh harmonic of 85 Hz is too near the fifth of 120 to tell, so listen for the eighth.
    doubled = apply_effects(vowel(), Effects(double=1))
    assert power(doubled, 665, 695)[1].sum() > 30 * power(vowel(), 665, 695)[1].sum()


def test_distance_is_duller_and_quieter():
    near, far = vowel(), apply_effects(vowel(), Effects(distance=1))
    assert decibels(far) == pytest.approx(decibels(near) - 9, abs=0.5)
    assert power(far, 4000, 6000)[1].sum() < power(near, 4000, 6000)[1].sum() / 50


def test_a_room_adds_a_tail_that_dies_away():
    tail = apply_effects(vowel(), Effects(room=0.6))[RATE:]
    assert decibels(tail[:2000]) > -40
    assert decibels(tail[-2000:]) < -75


def test_effects_are_repeatable_and_leave_their_input_alone():
    voice = vowel()
    assert np.array_equal(apply_effects(voice, EVERYTHING), apply_effects(voice, EVERYTHING))
    assert np.array_equal(voice, vowel())


@pytest.mark.parametrize("count", [0, 1, 2, 100, 513, 4000])
@pytest.mark.parametrize("loudness", [0, 1e-30, 1])
def test_scraps_and_silence_are_safe(count, loudness):
    samples = np.random.default_rng(0).uniform(-1, 1, count).astype(np.float32) * loudness
    results = [apply_effects(samples, each) for each in (EVERYTHING, Effects(pitch=12), Effects(pitch=-12))]
    for result in (*results, levelled(samples), stretch(samples, 0.5), stretch(samples, 3)):
        assert result.dtype == np.float32
        assert np.abs(result).max(initial=0) <= 1


@pytest.mark.parametrize("speed", [0.5, 0.8, 1.4, 3])
def test_stretching_keeps_the_pitch_and_the_loudness(speed):
    stretched = stretch(vowel(), speed)
    assert len(stretched) == round(RATE / speed)
    assert pitch_and_clarity(stretched)[0] == pytest.approx(120, rel=0.01)
    assert decibels(stretched) == pytest.approx(-20, abs=0.5)


@pytest.mark.parametrize("speed", [0, 0.4, 3.1, float("nan")])
def test_stretching_has_limits(speed):
    with pytest.raises(ValueError, match="speed"):
        stretch(vowel(), speed)


@pytest.mark.parametrize("gain", [0.02, 1, 8])
def test_levelling_ignores_the_pauses(gain):
    assert decibels(levelled(np.pad(vowel() * gain, (0, 3 * RATE)))[:RATE]) == pytest.approx(-20, abs=0.3)


def test_levelling_tames_peaks_and_ends():
    samples = np.full(RATE, 0.01, np.float32)
    samples[5000] = 0.3
    result = levelled(samples)
    assert 0.6 < result.max() < 0.9
    assert result[0] == result[-1] == 0
    assert result[111] == result[1000]


def test_levelling_does_not_raise_dither():
    assert rms(levelled(np.random.default_rng(0).normal(0, 3e-5, RATE).astype(np.float32))) < 1e-4
