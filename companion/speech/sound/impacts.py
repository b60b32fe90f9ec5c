"""Synthesises things being struck. Each is a handful of decaying modes, and is never quite the same twice."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

from companion.speech.sound import RATE, Samples
from companion.speech.sound.loudness import at_peak, faded
from companion.speech.sound.shaping import arranged, decay, glide, noise, times

Mode = tuple[float, float, float]
"""A mode has a frequency as a multiple of the pitch, a strength, and the seconds that it takes to die away."""


def struck(rng: np.random.Generator, pitch: float, modes: Iterable[Mode], rise: float = 0.0006) -> Samples:
    """Return the ring of these modes. Their strengths vary, as if the blow landed somewhere new each time."""
    parts = [(0.0, np.zeros(1, np.float32))]
    for ratio, strength, seconds in modes:
        hertz = pitch * ratio * rng.uniform(0.996, 1.004)
        if hertz < 0.47 * RATE:
            wave = np.sin(times(seconds) * np.float32(2 * np.pi * hertz)) * decay(seconds)
            parts.append((0.0, wave * np.float32(strength * rng.uniform(0.45, 1) * (-1) ** int(rng.integers(2)))))
    return at_peak(faded(arranged(*parts), rise))


def burst(rng: np.random.Generator, seconds: float, low: float, high: float) -> Samples:
    """Return a short burst of noise, for the contact itself."""
    return at_peak(faded(noise(rng, seconds, low, high) * decay(seconds), 0.0004, 0.001))


def bubble(rng: np.random.Generator, pitch: float) -> Samples:
    """Return a bubble, which rings higher as it nears the surface. Small bubbles die sooner."""
    seconds = rng.uniform(0.7, 1.3) * 0.075 * (1000 / pitch) ** 0.5
    rising = pitch * (1 + times(seconds) * np.float32(rng.uniform(0.2, 0.8) / seconds))
    return at_peak(faded(glide(np.minimum(rising, 0.45 * RATE)) * decay(seconds), 0.0015))


def drip(rng: np.random.Generator, pitch: float) -> Samples:
    """Return a drop's slap on a puddle, and the bubble that follows a moment later."""
    slap = burst(rng, 0.015, 1200, 6000) * np.float32(0.4)
    return at_peak(arranged((0, slap), (rng.uniform(0.008, 0.03), bubble(rng, pitch) * rng.uniform(0.25, 1))))


def splat(rng: np.random.Generator, pitch: float) -> Samples:
    """Return the sound of water on stone."""
    return burst(rng, rng.uniform(0.015, 0.05), pitch * 0.6, pitch * 1.6)


def crackle(rng: np.random.Generator, pitch: float) -> Samples:
    snaps = [(rng.uniform(0, 0.025), burst(rng, 0.006, pitch / 2, pitch * 2) * 0.5**n) for n in range(3)]
    return at_peak(arranged(*snaps))


def pipe(rng: np.random.Generator, pitch: float) -> Samples:
    """Return a struck pipe. It has the modes of a free bar, the lowest split in two since no pipe is quite round."""
    modes = ((1, 0.8, 0.9), (1.02, 0.4, 0.7), (2.76, 1, 0.6), (5.4, 0.6, 0.35), (8.93, 0.4, 0.2), (13.3, 0.25, 0.1))
    return _with_contact(rng, struck(rng, pitch, modes), pitch * 8, 0.4)


def wood(rng: np.random.Generator, pitch: float) -> Samples:
    ratios = (1, 1.58, 2.14, 2.9, 3.7, 4.9, 6.6, 8.8)
    modes = [(ratio, ratio**-0.5, 0.17 * ratio**-0.7) for ratio in ratios]
    return _with_contact(rng, struck(rng, pitch, modes), pitch * 9, 0.5)


def tick(rng: np.random.Generator, pitch: float) -> Samples:
    """Return a clock's tick: an escapement lets go and catches, inside a wooden case."""
    modes = ((0.19, 0.6, 0.09), (0.33, 0.5, 0.07), (1, 1, 0.04), (1.47, 0.7, 0.035), (2.3, 0.6, 0.02), (3.4, 0.4, 0.02))
    catch = _with_contact(rng, struck(rng, pitch, modes), pitch * 3, 0.5)
    return at_peak(arranged((0, catch * np.float32(0.25)), (rng.uniform(0.016, 0.021), catch)))


def _with_contact(rng: np.random.Generator, ring: Samples, brightness: float, share: float) -> Samples:
    return at_peak(arranged((0, ring), (0, burst(rng, 0.025, brightness / 6, brightness) * np.float32(share))))


IMPACTS: Mapping[str, Callable[[np.random.Generator, float], Samples]] = {
    impact.__name__: impact for impact in (bubble, crackle, drip, pipe, splat, tick, wood)
}
