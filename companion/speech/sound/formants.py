"""Separates the spectral envelope of speech, which carries the words, from its excitation, which carries the pitch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from companion.speech.sound import RATE, Samples
from companion.speech.sound.shaping import band, frequencies

_Spectra = NDArray[np.complex64]

_FRAME = 512
_HOP = _FRAME // 4
_ORDER = 26
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
_HERTZ = frequencies(_FRAME)
# Pre-emphasis flattens the spectrum of speech, so that consonants get as many poles as vowels.
_TILT = np.abs(1 - 0.95 * np.exp(-2j * np.pi * _HERTZ / RATE)).astype(np.float32)
# This blurs the spectrum by 80 Hz, or the poles would settle on the harmonics of a high voice and keep its pitch.
_BLUR = np.exp(-0.5 * (2 * np.pi * 80 * np.arange(_ORDER + 1) / RATE) ** 2)


def whispered(samples: Samples, rng: np.random.Generator) -> Samples:
    """Return the speech as a whisper: noise, shaped by the same spectral envelope."""
    breath = _spectra(rng.standard_normal(len(samples), np.float32))
    # The noise's spectrum is flattened, since its chance peaks sound like gravel.
    breath /= np.abs(breath) + 1e-9
    # A whisper has no low frequencies.
    return _overlap_added(breath * _envelopes(_spectra(samples)) * band(_HERTZ, 420, 9000), len(samples))


def with_formants_restored(shifted: Samples, ratio: float) -> Samples:
    """Return speech whose frequencies were all multiplied by `ratio`, with its formants moved back."""
    spectra = _spectra(shifted)
    envelopes = _envelopes(spectra)
    source = np.minimum(np.arange(len(_HERTZ), dtype=np.float32) * ratio, len(_HERTZ) - 1.001)
    below, share = source.astype(int), source % 1
    wanted = envelopes[:, below] * (1 - share) + envelopes[:, below + 1] * share
    return _overlap_added(spectra * np.clip(wanted / envelopes, 0.1, 6), len(shifted))


def _envelopes(spectra: _Spectra) -> Samples:
    """Return each frame's spectral envelope, by linear prediction. Levinson's recursion runs on all frames at once."""
    lags = np.fft.irfft((np.abs(spectra) * _TILT) ** 2)[:, : _ORDER + 1] * _BLUR
    error = lags[:, 0] * 1.0001 + 1e-14
    taps = np.zeros_like(lags)
    taps[:, 0] = 1
    for order in range(1, _ORDER + 1):
        reflection = -(taps[:, :order] * lags[:, order:0:-1]).sum(axis=1) / error
        taps[:, 1 : order + 1] += reflection[:, None] * taps[:, order - 1 :: -1]
        error *= 1 - reflection**2
    inverse = np.abs(np.fft.rfft(taps.astype(np.float32), _FRAME)) * _TILT
    return np.asarray(np.sqrt(error)[:, None] / inverse, np.float32)


def _spectra(samples: Samples) -> _Spectra:
    frames = sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    return np.asarray(np.fft.rfft(frames * _WINDOW), np.complex64)


def _overlap_added(spectra: NDArray[np.complexfloating], count: int) -> Samples:
    quarters = (np.fft.irfft(spectra) * _WINDOW).reshape(len(spectra), 4, _HOP)
    hops = np.zeros((len(spectra) + 3, _HOP), np.float32)
    for quarter in range(4):
        hops[quarter : quarter + len(spectra)] += quarters[:, quarter]
    return hops.ravel()[_FRAME : _FRAME + count] / np.float32(np.sum(_WINDOW**2) / _HOP)
