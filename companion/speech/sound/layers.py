"""The layers of a soundscape. Each is an endless generator of hops, and holds only what is still sounding."""

import math
from collections.abc import Callable, Iterator
from itertools import count, cycle

import numpy as np

from companion.speech.sound import RATE, Samples
from companion.speech.sound.impacts import IMPACTS
from companion.speech.sound.loudness import amplitude, at_rms
from companion.speech.sound.recipes import Band, Events, Hum, Noise, Rumble
from companion.speech.sound.shaping import band, frequencies, resonance

HOP = 2048

_HOP_SECONDS = HOP / RATE
_STEPS = np.arange(HOP, dtype=np.float32)
_RAMP = _STEPS / HOP
_HERTZ = frequencies(2 * HOP)
# Its squares add up to 1, so unrelated frames join with no dip in loudness.
_WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP)).astype(np.float32)
_PHASES = np.exp(2j * np.pi * np.arange(256) / 256).astype(np.complex64)
_TABLE = 16_384
# Events closer together than this are heard as a texture, and are too many to make one by one.
_CROWDED = 0.4
_STOCK = 24


def noise_layer(layer: Noise, rng: np.random.Generator) -> Iterator[Samples]:
    shape, air = _spectrum(layer, rng), _Air(rng)
    phase = 0.0
    for gust in _drift(rng, layer.pace):
        # Faster air sings higher, so the pitch follows the loudness.
        bent = np.interp(_HERTZ * 2 ** (-gust * layer.bend / 12), _HERTZ, shape) if layer.bend else shape
        hop = air.hop(np.asarray(bent * amplitude(layer.level + gust * layer.swing), np.float32))
        if layer.throb:
            step = 2 * math.pi * layer.throb * (1 + 0.03 * gust) / RATE
            hop *= 0.93 + 0.5 * np.sin(phase + step * _STEPS)
            phase = (phase + step * HOP) % (2 * math.pi)
        yield hop


def rumble_layer(layer: Rumble, rng: np.random.Generator) -> Iterator[Samples]:
    shape, air = _spectrum(layer, rng), _Air(rng)
    nothing, rolls = np.zeros(HOP, np.float32), _drift(rng, 0.3)
    wait = layer.every * rng.uniform(0.1, 0.5)
    while True:
        for _ in range(round(wait / _HOP_SECONDS)):
            yield nothing
        hops, level = round(layer.lasts * rng.uniform(0.7, 1.3) / _HOP_SECONDS), layer.level - rng.uniform(0, 5)
        for way in np.linspace(0, 1, hops).tolist():
            # What arrives last has come furthest, and has lost its treble.
            dulled = shape / (1 + way * (_HERTZ / layer.high) ** 2)
            yield air.hop(dulled * (min(way / 0.1, 1) * (1 - way) ** 1.5 * amplitude(level + 5 * next(rolls))))
        wait = layer.every * rng.uniform(0.4, 1.6)


def hum_layer(layer: Hum, rng: np.random.Generator) -> Iterator[Samples]:
    # Moving between two timbres makes each harmonic come and go by itself, as it does when a casing rattles.
    one, other = _waveform(layer, rng), _waveform(layer, rng)
    phase = gain = other_gain = 0.0
    for load, timbre, slip in zip(_drift(rng, layer.pace), _drift(rng, layer.pace), _drift(rng, 1.5), strict=True):
        step = layer.pitch * (1 + 0.004 * slip) * _TABLE / RATE
        index = (phase + step * _STEPS).astype(np.intp) & (_TABLE - 1)
        level, angle = amplitude(layer.level + load * layer.swing), (timbre + 1) * math.pi / 4
        to, other_to = level * math.cos(angle), level * math.sin(angle)
        yield one[index] * (gain + (to - gain) * _RAMP) + other[index] * (other_gain + (other_to - other_gain) * _RAMP)
        phase, gain, other_gain = (phase + step * HOP) % _TABLE, to, other_to


def events_layer(layer: Events, rng: np.random.Generator) -> Iterator[Samples]:
    make, onsets = _maker(layer, rng), _onsets(layer, rng)
    due = next(onsets)
    sounding: list[tuple[int, Samples]] = []
    for start in count(0, HOP):
        while due < start + HOP:
            sounding.append((due, make() * amplitude(layer.level - layer.swing * rng.random() ** 0.6)))
            due = next(onsets)
        hop = np.zeros(HOP, np.float32)
        for at, sound in sounding:
            part = sound[max(start - at, 0) : start + HOP - at]
            hop[max(at - start, 0) :][: len(part)] += part
        sounding = [(at, sound) for at, sound in sounding if at + len(sound) > start + HOP]
        yield hop


class _Air:
    """Noise of any spectrum, which may change from hop to hop."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._overlap = np.zeros(HOP, np.float32)

    def hop(self, spectrum: Samples) -> Samples:
        phases = _PHASES.take(self._rng.integers(256, size=len(spectrum), dtype=np.uint8))
        frame = np.fft.irfft(phases * spectrum) * _WINDOW
        hop, self._overlap = frame[:HOP] + self._overlap, frame[HOP:]
        return np.asarray(hop, np.float32)


def _spectrum(layer: Band, rng: np.random.Generator) -> Samples:
    """Scaled to give noise with an RMS of 1."""
    shape = band(_HERTZ, layer.low, layer.high)
    if layer.resonances:
        shape *= 0.25 + resonance(_HERTZ, layer.resonances, layer.sharpness)
    # A real room favours some frequencies and swallows others. A smooth spectrum sounds like a machine for sleep.
    knots = np.geomspace(20, RATE / 2, 90)
    shape *= 10 ** (np.interp(_HERTZ, knots, rng.uniform(-3, 3, len(knots))) / 20)
    return at_rms(shape, math.sqrt(2 * HOP))


def _waveform(layer: Hum, rng: np.random.Generator) -> Samples:
    spectrum = np.zeros(_TABLE // 2 + 1, np.complex64)
    size = len(layer.harmonics)
    spectrum[1 : size + 1] = rng.uniform(0.5, 1, size) * layer.harmonics * rng.choice(_PHASES, size)
    return at_rms(np.fft.irfft(spectrum).astype(np.float32), 1)


def _drift(rng: np.random.Generator, pace: float) -> Iterator[float]:
    """A value for each hop, easing between chance points from -1 to 1 that are about `pace` seconds apart."""
    here = 0.0
    while True:
        # Mostly across the middle, so that the loudness over any half minute is the one asked for.
        there = rng.uniform(-0.3, 1) * (-1 if here > 0 else 1)
        hops = math.ceil(pace * rng.uniform(0.4, 1.6) / _HOP_SECONDS)
        for hop in range(hops):
            yield here + (there - here) * math.sin(hop / hops * math.pi / 2) ** 2
        here = there


def _maker(layer: Events, rng: np.random.Generator) -> Callable[[], Samples]:
    pitches = cycle(layer.pitches)

    def fresh() -> Samples:
        return IMPACTS[layer.sound](rng, next(pitches) * 2 ** (rng.uniform(-1, 1) * layer.detune / 12))

    if layer.every >= _CROWDED:
        return fresh
    stock = [fresh() for _ in range(_STOCK)]

    def stocked() -> Samples:
        index = int(rng.random() * _STOCK)
        # About three are replaced each second, so the ear never learns them.
        if rng.random() < min(3 * layer.every, 0.3):
            stock[index] = fresh()
        return stock[index]

    return stocked


def _onsets(layer: Events, rng: np.random.Generator) -> Iterator[int]:
    now = layer.every * rng.uniform(0.1, 0.7)
    while True:
        yield round(now * RATE)
        for _ in range(int(rng.random() * layer.run)):
            now += layer.gap * rng.uniform(0.6, 1.4)
            yield round(now * RATE)
        now += layer.every * (1 - layer.scatter + layer.scatter * rng.exponential())
