"""What a table sounds like when nobody is speaking. All but the kitchen are synthetic."""

from collections.abc import Iterator

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples


def _ring(rng, hertz: float, seconds: float) -> np.ndarray:
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    return np.sin(2 * np.pi * hertz * time + rng.uniform(0, 6)) * np.exp(-5 * time / seconds)


def _scattered(sounds, times) -> np.ndarray:
    out = np.zeros(round((max(times) + 2) * HEARING_RATE))
    for sound, time in zip(sounds, times, strict=True):
        out[round(time * HEARING_RATE) :][: len(sound)] += sound
    return out


def dice(rng) -> np.ndarray:
    times = np.cumsum(0.14 * 0.85 ** np.arange(14) * rng.uniform(0.6, 1.4, 14))
    return _scattered([_ring(rng, rng.uniform(900, 3500), 0.03) * 0.87**n for n in range(14)], times)


def shuffle(rng) -> np.ndarray:
    snaps = [np.diff(rng.standard_normal(160)) * np.exp(-np.arange(159) / 25) for _ in range(52)]
    return _scattered(snaps, np.cumsum(rng.uniform(0.008, 0.03, 52)))


def cough(rng) -> np.ndarray:
    """Bursts of breath through a throat's resonances, with a little voice at the end of each."""
    bursts = []
    for _ in range(rng.integers(1, 4)):
        time = np.arange(4800) / HEARING_RATE
        source = rng.standard_normal(4800) + 6 * (
            np.diff(np.floor(time * rng.uniform(110, 220)), prepend=0) * (time > 0.1)
        )
        throat = sum(_ring(rng, hertz * rng.uniform(0.85, 1.15), 0.008) for hertz in (550, 1400, 2500))
        bursts.append(np.convolve(source * np.exp(-time * 14), throat))
    return _scattered(bursts, 0.33 * np.arange(len(bursts)))


def music(rng) -> np.ndarray:
    notes = 220 * 2 ** (rng.choice([0, 3, 5, 7, 10, 12], 24) / 12)
    return _scattered([sum(_ring(rng, k * note, 1.2) / k for k in range(1, 7)) for note in notes], np.arange(24) / 4)


def table_noises(each: int) -> Iterator[tuple[str, Samples]]:
    rng = np.random.default_rng(0)
    yield "silence", np.zeros(2 * HEARING_RATE, np.float32)
    for make in (dice, shuffle, cough, music):
        for _ in range(each):
            sound = make(rng)
            yield make.__name__, (0.4 * sound / np.abs(sound).max()).astype(np.float32)
