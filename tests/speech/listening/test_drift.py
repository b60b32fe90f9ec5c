"""The echo filter follows a drifting clock. Bursts of coloured noise stand for speech, in a reverberant room."""

import numpy as np
import pytest
import soxr

from benchmarks.corpus import convolved, room_response
from benchmarks.speech.barge_in import UnfollowingCanceller
from benchmarks.speech.missed_speech import Wordless
from companion.app.cli.hear import Dictation
from companion.speech.audio import HEARING_RATE as RATE
from companion.speech.listening.drift import better_drift, delayed
from companion.speech.listening.echo import BLOCK, EchoCanceller
from companion.speech.listening.listener import Listener


def babble(seconds, seed=0):
    rng = np.random.default_rng(seed)
    sound = convolved(rng.standard_normal(seconds * RATE), 0.8 ** np.arange(40))[: seconds * RATE]
    sound = soxr.resample(soxr.resample(sound, RATE, 12_000), 12_000, RATE)
    return sound * np.repeat(rng.uniform(0, 0.1, seconds * 8), RATE // 8).astype(np.float32)


def echo_of(played, ppm, delay=0.3, room=0):
    echo = convolved(np.pad(played, (round(delay * RATE), RATE)), room_response(np.random.default_rng(room)) / 4)
    return soxr.resample(echo, RATE, RATE * (1 + ppm / 1e6))[: len(played)]


def cancelled(canceller, played, echo, talk=0.0):
    """Return the decibels of echo that were removed in the last second."""
    others = talk + np.random.default_rng(9).standard_normal(len(echo), np.float32) * 2e-4
    blocks = zip((echo + others).reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    left = np.concatenate([canceller.cancel(*block)[0] for block in blocks]) - others
    return 10 * np.log10(np.sum(echo[-RATE:] ** 2) / np.sum(left[-RATE:] ** 2))


@pytest.mark.parametrize("delay", [16, 40.25, 99.999])
def test_a_track_is_read_between_its_samples(delay):
    tone = np.sin(np.arange(1000, dtype=np.float32))
    assert delayed(tone, 1000, 160, delay) == pytest.approx(np.sin(np.arange(840, 1000) - delay), abs=0.005)


def test_no_drift_is_found_in_sound_that_is_no_echo():
    assert better_drift(babble(4, seed=1), babble(4), assumed=200e-6) is None
    assert better_drift(babble(4) * 0, babble(4), assumed=200e-6) is None


@pytest.mark.parametrize(("ppm", "delay"), [(-300, 0.05), (-100, 0.3), (20, 0.1), (100, 0.3), (300, 0.55)])
def test_it_locks_within_a_few_seconds(ppm, delay):
    canceller, played = EchoCanceller(), babble(5)
    assert cancelled(canceller, played, echo_of(played, ppm, delay)) > 22
    assert canceller.follower.drift * 1e6 == pytest.approx(ppm, abs=3)


def test_following_loses_nothing_when_the_clocks_agree():
    played = babble(6)
    ours, fixed = (cancelled(kind(), played, echo_of(played, 0)) for kind in (EchoCanceller, UnfollowingCanceller))
    assert ours > fixed - 0.5


def test_it_locks_while_people_talk_as_loudly_as_the_echo():
    canceller, played = EchoCanceller(), babble(8)
    assert cancelled(canceller, played, echo_of(played, 100), talk=babble(8, seed=1) / 4) > 10
    assert canceller.follower.drift * 1e6 == pytest.approx(100, abs=5)


@pytest.mark.parametrize("jump", [5, 320, -1000, 5000])
def test_a_dropped_buffer_does_not_cost_the_filter(jump):
    played = babble(8)
    echo = np.concatenate([echo_of(played, 100)[: 6 * RATE], echo_of(played, 100, 0.3 + jump / RATE)[6 * RATE :]])
    assert cancelled(EchoCanceller(), played, echo) > 25


def test_the_drift_is_kept_when_the_loudspeaker_is_moved():
    canceller, played = EchoCanceller(), babble(14)
    echo = np.concatenate([echo_of(played, 100)[: 4 * RATE], echo_of(played, 100, 0.303, room=1)[4 * RATE :]])
    assert cancelled(canceller, played, echo) > 15
    assert canceller.follower.drift * 1e6 == pytest.approx(100, abs=5)


@pytest.mark.parametrize(("seconds", "delay"), [(30, 0.3035), (3600, 0.6605), (5 * 3600, 0.31)])
def test_it_cancels_within_a_second_or_two_of_a_long_silence(seconds, delay):
    """Over hours, the devices' buffers overflow and take up the slip, so the delay is not where the drift leads."""
    canceller, before, after = EchoCanceller(), np.pad(babble(5), (0, RATE)), babble(3, seed=1)
    cancelled(canceller, before, echo_of(before, 100))
    canceller.skip(seconds * RATE)
    assert cancelled(canceller, after, echo_of(after, 100, delay)) > 22


def test_the_clocks_go_on_drifting_while_the_noise_gate_is_shut():
    listener, quiet = Listener(Wordless(), Dictation), np.zeros(2 * BLOCK, np.float32)
    listener.canceller.follower.restart(1000, 100e-6)
    for _ in range(10 * RATE // len(quiet)):
        listener.feed(quiet, quiet, None)
    assert listener.canceller.follower.delay == pytest.approx(1016, abs=1)
