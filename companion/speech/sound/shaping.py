"""Provides the building blocks of the sounds: noise, envelopes, filters and mixing."""

from collections.abc import Iterable, Sequence

import numpy as np

from companion.speech.sound import RATE, Samples
from companion.speech.sound.loudness import at_rms


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def frequencies(size: int) -> Samples:
    return np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)


def fast_size(count: int) -> int:
    """Return the next length that has only small factors. The FFT of a prime length is ten times slower."""
    return min(odd << (max(count - 1, 1) // odd).bit_length() for odd in (1, 3, 5, 9, 15))


def band(hertz: Samples, low: float, high: float) -> Samples:
    """Return the gain of a band-pass filter that falls 12 dB an octave on each side."""
    return np.asarray(hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4)), np.float32)


def resonance(hertz: Samples, centres: Iterable[float], sharpness: float) -> Samples:
    """Return the gain of a bank of resonators. It is 1 at each centre, and `sharpness` is the Q."""
    gain = np.zeros_like(hertz)
    for centre in centres:
        gain += 1 / (1 + (2 * sharpness * (hertz / centre - 1)) ** 2)
    return gain


def filtered(samples: Samples, low: float, high: float) -> Samples:
    size = fast_size(len(samples) + RATE // 20)
    spectrum = np.fft.rfft(samples, size) * band(frequencies(size), low, high)
    return np.fft.irfft(spectrum, size)[: len(samples)].astype(np.float32)


def convolved(samples: Samples, response: Samples) -> Samples:
    count = len(samples) + len(response) - 1
    size = fast_size(count)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[:count].astype(np.float32)


def noise(
    rng: np.random.Generator, seconds: float, low: float, high: float, hollows: Sequence[float] = (), sharp: float = 6
) -> Samples:
    """Return a band of noise at an RMS of 1, with a resonance at each frequency in `hollows`."""
    count = round(seconds * RATE)
    size = fast_size(count)
    hertz = frequencies(size)
    gain = band(hertz, low, high)
    if hollows:
        gain *= 0.25 + resonance(hertz, hollows, sharp)
    spectrum = rng.standard_normal(2 * len(hertz), np.float32).view(np.complex64) * gain
    return at_rms(np.fft.irfft(spectrum, size)[:count].astype(np.float32), 1)


def wander(rng: np.random.Generator, seconds: float, turns_a_second: float) -> Samples:
    """Return a smooth random curve between -1 and 1."""
    turn = times(seconds) * np.float32(turns_a_second)
    points = rng.uniform(-1, 1, int(seconds * turns_a_second) + 2)
    index = turn.astype(int)
    return np.asarray(points[index] + np.diff(points)[index] * np.sin((turn - index) * np.pi / 2) ** 2, np.float32)


def swell(seconds: float, crest: float) -> Samples:
    """Return an envelope that rises from 0 to 1, at the fraction `crest` of the way, and falls back to 0."""
    angle = np.interp(times(seconds), [0, crest * seconds, seconds], [0, np.pi / 2, np.pi])
    return np.asarray(np.sin(angle) ** 2, np.float32)


def decay(seconds: float) -> Samples:
    """Return an envelope that falls from 1 by 60 dB."""
    return np.asarray(np.exp(times(seconds) * (-6.9 / seconds)), np.float32)


def glide(hertz: Samples) -> Samples:
    """Return a sine wave that follows a changing frequency."""
    phase = np.cumsum(hertz, dtype=np.float64) * (2 * np.pi / RATE)
    return np.asarray(np.sin(phase, dtype=np.float32))


def arranged(*parts: tuple[float, Samples]) -> Samples:
    """Return a mix of the sounds, each starting at its own time in seconds."""
    result = np.zeros(max(round(at * RATE) + len(part) for at, part in parts), np.float32)
    for at, part in parts:
        result[round(at * RATE) :][: len(part)] += part
    return result
