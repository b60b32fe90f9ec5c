"""Changes the speed of speech or its pitch, each without the other."""

import numpy as np
import soxr

from companion.speech.sound import RATE, Samples
from companion.speech.sound.formants import with_formants_restored

SLOWEST, FASTEST = 0.5, 3.0

_HOP = 256
_FRAME = 2 * _HOP
# The search reaches this many samples either way, so that it spans a whole period of a 70 Hz voice.
_REACH = 160
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)


def stretch(samples: Samples, speed: float) -> Samples:
    """Return speech at another speed and the same pitch.

    This is WSOLA: each piece is cut where it best continues the one before.
    """
    if not SLOWEST <= speed <= FASTEST:
        raise ValueError(f"speed must be from {SLOWEST} to {FASTEST}, not {speed}")
    if speed == 1 or not len(samples):
        return samples
    count = round(len(samples) / speed)
    source = np.pad(samples, (_HOP + _REACH, 4 * _FRAME))
    energy = np.concatenate([[0], np.cumsum(np.square(source, dtype=np.float64))])
    # Without normalising, the search would favour the loudest piece over the most similar.
    loudness = np.sqrt(energy[_FRAME:] - energy[:-_FRAME] + 1e-9)
    result = np.zeros(count + 2 * _FRAME, np.float32)
    follows = _REACH
    for at in range(0, count + _HOP, _HOP):
        first = round(at * speed)
        likeness = np.correlate(source[first : first + 2 * _REACH + _FRAME], source[follows : follows + _FRAME])
        cut = first + int(np.argmax(likeness / loudness[first : first + len(likeness)]))
        result[at : at + _FRAME] += source[cut : cut + _FRAME] * _WINDOW
        follows = cut + _HOP
    return result[_HOP : _HOP + count]


def shifted(samples: Samples, semitones: float) -> Samples:
    """Return speech that is higher or lower by up to an octave, with the same length and the same vowels."""
    ratio = 2 ** (semitones / 12)
    moved = np.asarray(soxr.resample(stretch(samples, 1 / ratio), RATE * ratio, RATE), np.float32)[: len(samples)]
    return with_formants_restored(np.pad(moved, (0, len(samples) - len(moved))), ratio)
