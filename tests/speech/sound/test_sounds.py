"""Soundscapes, the heartbeat and one-shots, judged by their samples."""

import tracemalloc
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from companion.places import shipped
from companion.rulebook.files import RulebookError
from companion.speech.sound import RATE
from companion.speech.sound.heartbeat import Heartbeat
from companion.speech.sound.impacts import IMPACTS
from companion.speech.sound.layers import HOP
from companion.speech.sound.loudness import rms
from companion.speech.sound.one_shots import ONE_SHOTS
from companion.speech.sound.reverb import Reverb
from companion.speech.sound.soundscapes import Recipe, Soundscape, read_soundscapes

RECIPES = read_soundscapes(shipped("voices") / "soundscapes.yaml")
PLACES = ["drips", "pipes", "wind", "hum", "clock", "fire", "water", "fans", "hush", "storm", "seance"]
SIGNALS = ["your-turn", "heard", "not-understood", "chime"]
NOISES = ["knock", "footsteps", "thunder", "door", "scrape", "breath", "bell", "stinger", "dread", "release", "card"]
NOISES += ["dice", "planchette"]


@cache
def recording(place):
    return Soundscape(RECIPES[place], 1).render(30 * RATE)


def shot(name, seed=0):
    return ONE_SHOTS[name](np.random.default_rng(seed))


def peak(samples):
    return 20 * np.log10(np.abs(samples).max())


def share(samples, low, high=RATE):
    power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    return power[(hertz > low) & (hertz < high)].sum() / power.sum()


def likeness_to_its_past(samples):
    """Near 1 for a loop. The spectrum is flattened first, or a steady hum would pass for one."""
    power = np.abs(np.fft.rfft(samples, 2 * len(samples))) ** 2
    bands = power[: len(power) // 500 * 500].reshape(-1, 500)
    lags = np.fft.irfft((bands / bands.mean(axis=1, keepdims=True)).ravel(), 2 * len(samples))
    return np.abs(lags[RATE // 2 : len(samples)]).max() / lags[0]


@pytest.mark.parametrize("place", PLACES)
def test_a_soundscape_sits_under_the_speech_and_suits_a_laptop(place):
    samples = recording(place)
    assert samples.dtype == np.float32
    assert 20 * np.log10(rms(samples)) == pytest.approx(-38, abs=2.5)
    assert peak(samples) < -18
    assert share(samples, 500, 4000) < 0.2
    assert share(samples, 150) > 0.4


@pytest.mark.parametrize("place", PLACES)
def test_a_soundscape_does_not_loop(place):
    assert likeness_to_its_past(recording(place)) < 0.25


def test_a_loop_would_be_noticed():
    assert likeness_to_its_past(np.tile(recording("wind")[: 10 * RATE], 3)) > 0.5


@pytest.mark.parametrize("place", PLACES)
def test_the_size_of_the_blocks_changes_nothing(place):
    soundscape = Soundscape(RECIPES[place], 1)
    sizes = [441, 0, 1, 2048, 7, 9000] * 4
    assert np.array_equal(np.concatenate([soundscape.render(size) for size in sizes]), recording(place)[: sum(sizes)])


def test_each_seed_is_another_night():
    other = Soundscape(RECIPES["drips"], 2).render(5 * RATE)
    assert abs(np.corrcoef(other, recording("drips")[: 5 * RATE])[0, 1]) < 0.1


@pytest.mark.parametrize(
    "layers",
    [
        {"noise": [{"level": -38, "low": 80, "high": 200, "swing": 9, "pace": 0.2, "bend": 3, "throb": 7}]},
        {"hums": [{"level": -38, "pitch": 61, "harmonics": [1, 1], "swing": 9, "pace": 0.2}]},
        {"rumbles": [{"level": -38, "low": 50, "high": 200, "every": 5, "lasts": 2}]},
    ],
)
def test_there_is_no_click_at_any_join(layers):
    # In a low sound, a step stands far above the curvature of the wave.
    samples = Soundscape(Recipe(**layers), 0).render(6 * RATE)
    curvature = np.diff(samples, 2)
    assert rms(curvature[HOP - 1 :: HOP]) < 2 * rms(curvature)
    assert np.abs(curvature).max() < 0.08 * np.abs(samples).max()


def test_reverb_by_hops_is_one_long_convolution():
    sound, response = np.random.default_rng(0).standard_normal((2, 640), np.float32)
    reverb = Reverb(response[:300], 64)
    heard = np.concatenate([reverb.answer(hop) for hop in sound.reshape(-1, 64)])
    assert np.allclose(heard, np.convolve(sound, response[:300])[:640], atol=1e-3)


def test_memory_is_flat():
    tracemalloc.start()
    try:
        soundscape, held = Soundscape(RECIPES["storm"], 0), []
        for _ in range(30):
            soundscape.render(RATE)
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert held[-1] - held[4] < 200_000


@pytest.mark.parametrize("sound", IMPACTS)
def test_the_wildest_recipe_stays_under_the_ceiling(sound):
    events = {"sound": sound, "level": -18, "pitches": [60, 8000], "detune": 12, "every": 0.01, "swing": 0}
    assert peak(Soundscape(Recipe(events=[events], room=0.2), 0).render(RATE)) < -18


@pytest.mark.parametrize(
    ("layer", "complaint"),
    [
        ("events: [{sound: owl, level: -30, pitches: [300], every: 2}]", "choose from bubble"),
        ("noise: [{level: -30, low: 900, high: 100}]", "less than 'high'"),
        ("noise: [{level: 30, low: 100, high: 900}]", "'level' is wrong"),
        ("nose: []", "'nose' means nothing"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, layer, complaint):
    path = tmp_path / "soundscapes.yaml"
    path.write_text(f"attic:\n  room: 1\n  {layer}\n")
    with pytest.raises(RulebookError, match=f"line 3: .*{complaint}"):
        read_soundscapes(path)


def pulse(tension):
    return Heartbeat().render(12 * RATE, tension)[2 * RATE :]


def thumps(samples):
    loud = np.flatnonzero(np.abs(samples) > 0.25 * np.abs(samples).max())
    return 1 + np.count_nonzero(np.diff(loud) > 0.07 * RATE)


@pytest.mark.parametrize("tension", [0, -1, float("nan")])
def test_a_calm_heart_is_silent(tension):
    assert not pulse(tension).any()


def test_the_heart_gets_faster_and_louder():
    uneasy, terrified = pulse(0.25), pulse(1)
    assert thumps(terrified) > 1.5 * thumps(uneasy)
    assert peak(uneasy) < peak(terrified) - 9
    assert peak(terrified) == pytest.approx(-18, abs=1)
    assert share(terrified, 150) > 0.4


def test_the_heart_follows_a_jump_without_a_click_and_then_stops():
    heart = Heartbeat()
    tensions = [1] * 120 + [0, 1, 0.2, 5] * 40 + [0] * 110
    samples = np.concatenate([heart.render(441, tension) for tension in tensions])
    assert np.abs(np.diff(samples, 2)).max() < 0.001
    assert not samples[-441:].any()


@pytest.mark.parametrize("name", NOISES)
def test_a_one_shot_is_short_clean_and_new_each_time(name):
    takes = [shot(name, seed) for seed in range(3)]
    for take in takes:
        assert take.dtype == np.float32
        assert len(take) <= 4 * RATE
        assert -20 < peak(take) < -10
        assert take[0] == take[-1] == 0
        assert share(take, 150) > 0.25
    assert not any(np.array_equal(one, other) for one, other in combinations(takes, 2))


def test_a_stinger_is_sudden_and_dread_is_not():
    assert peak(shot("stinger")[: RATE // 20]) > -17
    assert peak(shot("dread")[: RATE // 4]) < -35


@pytest.mark.parametrize("name", SIGNALS)
def test_a_signal_is_brief_soft_and_fixed(name):
    assert len(shot(name)) < RATE / 4
    assert peak(shot(name)) == pytest.approx(-24, abs=0.5)
    assert np.array_equal(shot(name, 1), shot(name, 2))


def test_the_signals_are_unlike_each_other():
    spectra = [np.abs(np.fft.rfft(shot(name), RATE)) for name in SIGNALS]
    assert all(np.corrcoef(one, other)[0, 1] < 0.4 for one, other in combinations(spectra, 2))
