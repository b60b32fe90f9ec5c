"""Synthesises the companion's earcons.

They never vary, and differ in contour and register, so that they can be learnt.
"""

import numpy as np

from companion.speech.sound import Samples
from companion.speech.sound.loudness import amplitude, at_peak, faded
from companion.speech.sound.shaping import arranged, times


def your_turn(_: np.random.Generator) -> Samples:
    """Return two notes that go up, as a question does."""
    return _signal((0, _note(587, 0.12)), (0.085, _note(880, 0.15)))


def heard(_: np.random.Generator) -> Samples:
    """Return one dry tap, too short to be a note."""
    return _signal((0, _note(700, 0.035, 1.6, 0.8)))


def not_understood(_: np.random.Generator) -> Samples:
    """Return two low, reedy notes that go down."""
    return _signal((0, _note(392, 0.1, 3, 0.35)), (0.11, _note(311, 0.13, 3, 0.35)))


def chime(_: np.random.Generator) -> Samples:
    """Return a high, shimmering note, like a glass."""
    return _signal((0, _note(1760, 0.24, 2.76, 0.25)), (0, _note(1773, 0.24) * 0.4), (0, _note(2637, 0.2) * 0.5))


def _note(hertz: float, seconds: float, overtone: float = 2, strength: float = 0.15) -> Samples:
    angle, fall = 2 * np.pi * hertz * times(seconds), np.exp(-2 * times(seconds) / seconds)
    return faded((np.sin(angle) + strength * fall * np.sin(overtone * angle)) * fall, 0.006, seconds / 3)


def _signal(*notes: tuple[float, Samples]) -> Samples:
    return at_peak(arranged(*notes), amplitude(-24))
