"""Measures and sets loudness, and fades sounds in and out."""

import numpy as np

from companion.speech.sound import RATE, Samples

_SPEECH_DB = -20
_SILENCE_DB = -70
_PAUSE_DB = -15
_FRAME = RATE // 50


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples, dtype=np.float64)))) if len(samples) else 0.0


def at_rms(samples: Samples, level: float) -> Samples:
    return samples * np.float32(level / max(rms(samples), 1e-12))


def at_peak(samples: Samples, level: float = 1.0) -> Samples:
    return samples * np.float32(level / max(float(np.abs(samples).max()), 1e-12))


def limited(samples: Samples, ceiling: float = 0.89) -> Samples:
    """Return the samples softly limited: untouched up to two thirds of the ceiling, and bent toward it from there."""
    knee, headroom = ceiling * 2 / 3, ceiling / 3
    if np.abs(samples).max(initial=0) <= knee:
        return samples
    straight = np.clip(samples, -knee, knee)
    return np.asarray(straight + headroom * np.tanh((samples - straight) / headroom), np.float32)


def faded(samples: Samples, rise: float = 0.005, fall: float = 0.005) -> Samples:
    result = samples.astype(np.float32)
    for end, seconds in ((result, rise), (result[::-1], fall)):
        count = min(round(seconds * RATE), len(result))
        end[:count] *= np.sin(np.arange(count, dtype=np.float32) * (np.pi / 2 / max(count, 1))) ** 2
    return result


def trimmed(samples: Samples) -> Samples:
    """Return a sentence without the silence that engines pad it with, which would be heard as slowness."""
    if not samples.any():
        return samples
    sounding = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[max(0, sounding[0] - RATE // 50) : sounding[-1] + RATE // 20]


def levelled(samples: Samples) -> Samples:
    """Return speech at a standard loudness, whichever engine made it and however long its pauses are."""
    samples = np.nan_to_num(samples, posinf=0, neginf=0)
    if rms(samples) == 0:
        return faded(samples)
    power = np.square(np.pad(samples, (0, -len(samples) % _FRAME)), dtype=np.float64).reshape(-1, _FRAME).mean(axis=1)
    audible = power[power > amplitude(_SILENCE_DB) ** 2]
    if not len(audible):
        # An engine's dither, raised by fifty decibels, would be a burst of static.
        return faded(samples)
    active = audible[audible > audible.mean() * amplitude(_PAUSE_DB) ** 2]
    return faded(limited(samples * np.float32(amplitude(_SPEECH_DB) / np.sqrt(active.mean()))))
