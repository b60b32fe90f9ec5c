"""Generates the layers of a soundscape. Each is an endless generator of hops, and holds only what is still sounding."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, repeat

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
# The window's squares add up to 1, so unrelated frames join with no dip in loudness.
_WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP)).astype(np.float32)
_PHASES = np.exp(2j * np.pi * np.arange(256) / 256).astype(np.complex64)
_TABLE = 16_384
# Events closer together than this are heard as a texture, and are too many to make one by one.
_TEXTURE_SECONDS = 0.4
_STOCK = 24


def air_layers(noises: Sequence[Noise], rumbles: Sequence[Rumble], rng: np.random.Generator) -> list[Iterator[Samples]]:
    """Return the layers for noises and rumbles. Those that throb alike share one FFT, which is most of their cost."""
    groups: dict[float, list[Iterator[Samples]]] = {}
    for noise in noises:
        groups.setdefault(noise.throb, []).append(_gusts(noise, rng))
    for rumble in rumbles:
        groups.setdefault(0, []).append(_rolls(rumble, rng))
    return [_throbbing(_air(group, rng), throb, rng) if throb else _air(group, rng) for throb, group in groups.items()]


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


def _air(sources: Sequence[Iterator[Samples]], rng: np.random.Generator) -> Iterator[Samples]:
    """Yield hops of noise with the sum of these spectra, which may change from hop to hop."""
    overlap = np.zeros(HOP, np.float32)
    for spectra in zip(*sources, strict=True):
        spectrum = np.sqrt(sum(each * each for each in spectra))
        phases = _PHASES.take(rng.integers(len(_PHASES), size=len(spectrum)))
        frame = np.asarray(np.fft.irfft(phases * spectrum) * _WINDOW, np.float32)
        yield frame[:HOP] + overlap
        overlap = frame[HOP:]


def _throbbing(hops: Iterator[Samples], hertz: float, rng: np.random.Generator) -> Iterator[Samples]:
    phase = 0.0
    for hop, slip in zip(hops, _drift(rng, 5), strict=True):
        step = 2 * math.pi * hertz * (1 + 0.03 * slip) / RATE
        yield np.asarray(hop * (0.93 + 0.5 * np.sin(phase + step * _STEPS)), np.float32)
        phase = (phase + step * HOP) % (2 * math.pi)


def _gusts(layer: Noise, rng: np.random.Generator) -> Iterator[Samples]:
    shape = _spectrum(layer, rng)
    for gust in _drift(rng, layer.pace):
        # Faster air sings higher, so the pitch follows the loudness.
        bent = np.interp(_HERTZ * 2 ** (-gust * layer.bend / 12), _HERTZ, shape) if layer.bend else shape
        yield np.asarray(bent, np.float32) * amplitude(layer.level + gust * layer.swing)


def _rolls(layer: Rumble, rng: np.random.Generator) -> Iterator[Samples]:
    shape, rolls = _spectrum(layer, rng), _drift(rng, 0.35)
    wait = layer.every * rng.uniform(0.1, 0.5)
    while True:
        yield from repeat(np.zeros_like(shape), round(wait / _HOP_SECONDS))
        hops, level = round(layer.lasts * rng.uniform(0.7, 1.3) / _HOP_SECONDS), layer.level - rng.uniform(0, 4)
        for way in np.linspace(0, 1, hops).tolist():
            # What arrives last has come furthest, and has lost its treble.
            dulled = shape / (1 + way * (_HERTZ / layer.high) ** 2)
            yield dulled * (min(way / 0.1, 1) * (1 - way) * amplitude(level + 7 * next(rolls)))
        wait = layer.every * rng.uniform(0.4, 1.6)


def _spectrum(layer: Band, rng: np.random.Generator) -> Samples:
    """Return the band's spectrum, scaled to give noise with an RMS of 1."""
    shape = band(_HERTZ, layer.low, layer.high)
    if layer.resonances:
        shape *= min(0.25, 2 / layer.sharpness) + resonance(_HERTZ, layer.resonances, layer.sharpness)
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
    """Yield a value for each hop, easing between random points from -1 to 1 that are about `pace` seconds apart."""
    here = 0.0
    while True:
        there = rng.uniform(-1, 1)
        hops = math.ceil(pace * rng.uniform(0.4, 1.6) / _HOP_SECONDS)
        for hop in range(hops):
            yield here + (there - here) * math.sin(hop / hops * math.pi / 2) ** 2
        here = there


def _maker(layer: Events, rng: np.random.Generator) -> Callable[[], Samples]:
    """Return a function that makes one event's sound. Frequent events are drawn from a stock."""
    pitches = cycle(layer.pitches)

    def fresh() -> Samples:
        return IMPACTS[layer.sound](rng, next(pitches) * 2 ** (rng.uniform(-1, 1) * layer.detune / 12))

    if layer.every >= _TEXTURE_SECONDS:
        return fresh
    stock = [fresh() for _ in range(_STOCK)]

    def stocked() -> Samples:
        index = int(rng.random() * _STOCK)
        # About two are replaced each second, so the ear never learns them.
        if rng.random() < min(2 * layer.every, 0.3):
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
