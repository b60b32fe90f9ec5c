"""Tracks the pitch of speech, and makes a question rise at its end, which neither Piper nor Kokoro does."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.speech.sound import RATE, Samples
from companion.speech.sound.loudness import rms

HOP = RATE // 100
_FRAME = 4 * HOP
_SHORTEST_PERIOD, _LONGEST_PERIOD = RATE // 450, RATE // 55
_VOICED = 0.5
"""A frame is voiced if it correlates this well with itself one period later."""
_RISING_FRAMES = 28
"""The rise takes this many voiced frames, which is about the last syllable or two."""
_TOP = 6.0
"""The rise ends this many semitones above the sentence's usual pitch, or above its own start if that is higher."""
_HIGHEST_START = 2.0
_ENOUGH = 3.0
"""A sentence that ends this many semitones above its usual pitch rises already."""


def pitch_track(samples: Samples) -> Samples:
    """Return the pitch in hertz every `HOP` samples, with 0 where there is no voice."""
    frames = sliding_window_view(np.pad(samples, _FRAME // 2), _FRAME)[::HOP]
    spectra = np.fft.rfft(frames, 2 * _FRAME)
    lags = np.arange(_SHORTEST_PERIOD, _LONGEST_PERIOD)
    products = np.fft.irfft(np.abs(spectra) ** 2)[:, lags]
    energy = np.cumsum(np.square(frames, dtype=np.float64), axis=1)
    likeness = products / np.sqrt(energy[:, _FRAME - 1 - lags] * (energy[:, -1:] - energy[:, lags - 1]) + 1e-12)
    # Two periods match as well as one does, and a strong formant nearly as well, so the usual period breaks ties.
    loud = energy[:, -1] > 0.002 * energy[:, -1].max()
    first = np.argmax(likeness - 0.06 * np.log2(lags), axis=1)
    sure = loud & (likeness.max(axis=1) > 0.75)
    usual = np.median(lags[first[sure]]) if sure.any() else lags.mean()
    best = np.argmax(likeness - 0.25 * np.abs(np.log2(lags / usual)), axis=1)
    voiced = loud & (likeness[np.arange(len(best)), best] > _VOICED)
    return np.where(voiced, RATE / lags[best], 0).astype(np.float32)


def final_rise(samples: Samples) -> float:
    """Return how many semitones the last of the voice lies above its median pitch. With no voice that is 0."""
    return _final_rise(pitch_track(samples))


def _final_rise(track: Samples) -> float:
    voiced = track[track > 0]
    return float(12 * np.log2(np.median(voiced[-8:]) / np.median(voiced))) if len(voiced) else 0.0


def rising(samples: Samples) -> Samples:
    """Return speech whose pitch climbs at the end, with the same length and vowels. What already rises is left alone.

    This is TD-PSOLA: single periods of the voice are laid down again, closer together.
    """
    if not samples.any():
        return samples
    track = pitch_track(samples)
    runs = _voiced_runs(track)
    if not runs or _final_rise(track) >= _ENOUGH:
        return samples
    voiced = np.concatenate(runs)
    frames, usual = voiced[-min(_RISING_FRAMES, max(2, len(voiced) // 2)) :], np.median(track[voiced])
    start = np.clip(12 * np.log2(np.median(track[frames[:3]]) / usual), -3, _HIGHEST_START)
    wanted = RATE / (usual * 2 ** (np.linspace(start, _TOP + max(0, start), len(frames)) / 12))
    margin = 2 * _LONGEST_PERIOD + 3 * HOP
    source = np.pad(samples, margin)
    result, places = source.copy(), np.arange(len(source))
    had = np.interp(places, margin + voiced * HOP, RATE / track[voiced])
    periods = np.interp(places, margin + frames * HOP, wanted)
    for run in (run[run >= frames[0]] for run in runs if run[-1] > frames[0]):
        span = slice(margin + (run[0] - 1) * HOP, margin + (run[-1] + 2) * HOP)
        edges = np.arange(span.stop - span.start)
        blend = np.minimum(1, np.minimum(edges, edges[::-1]) / HOP).astype(np.float32)
        remade = _repitched(source, span, had, periods)
        result[span] += blend * (remade * np.float32(rms(source[span]) / max(rms(remade), 1e-9)) - result[span])
    return result[margin:-margin]


def _voiced_runs(track: Samples) -> list[np.ndarray]:
    """Return the numbers of the frames in each stretch of voice. A stretch goes on through a short dropout."""
    voiced = np.flatnonzero(track)
    return [run for run in np.split(voiced, np.flatnonzero(np.diff(voiced) > 3) + 1) if len(run) >= 3]


def _repitched(source: Samples, span: slice, had: np.ndarray, periods: np.ndarray) -> Samples:
    """Return a voiced span with new periods. `had` and `periods` give the old and the new at each sample."""
    marks, result = _pitch_marks(source, span, had), np.zeros_like(source)
    at = float(marks[0])
    while at < span.stop:
        mark, place = marks[np.argmin(np.abs(marks - at))], round(at)
        half = round(min(had[mark], 1.2 * periods[place]))
        result[place - half : place + half + 1] += source[mark - half : mark + half + 1] * np.hanning(2 * half + 1)
        at += periods[place]
    return result[span]


def _pitch_marks(source: Samples, span: slice, had: np.ndarray) -> np.ndarray:
    """Return one place in each period of a span. They start from its highest peak, and keep the same phase."""
    marks = [span.start + int(np.argmax(np.abs(source[span])))]
    for direction in (-1, 1):
        mark = marks[0]
        while span.start <= (guess := mark + direction * round(had[mark])) < span.stop:
            half, reach = round(had[mark] / 2), round(had[mark] / 5)
            near = source[guess - reach - half : guess + reach + half]
            mark = guess - reach + int(np.argmax(np.correlate(near, source[mark - half : mark + half])))
            marks.append(mark)
    return np.sort(marks)
