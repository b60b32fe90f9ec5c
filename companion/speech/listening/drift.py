"""Follows the drift between the microphone's clock and the loudspeaker's. Delays are in samples.

A USB or Bluetooth device has a clock of its own, so the echo's delay creeps by a sample or two every second. The echo
filter has thousands of weights, and cannot keep up. The delay is one number, and can be followed closely.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.speech.audio import Samples

REACH = 16
"""Reading between two samples takes this many on either side, so no delay is shorter."""
_PHASES = 256
_OFFSETS = np.arange(-REACH, REACH + 1) + np.arange(_PHASES + 1)[:, None] / _PHASES
_KERNELS = (np.sinc(_OFFSETS) * np.cos(np.pi * _OFFSETS / (2 * REACH + 2)) ** 2).astype(np.float32)

_MOST_DRIFT = 500e-6
_CANDIDATES = np.linspace(-_MOST_DRIFT, _MOST_DRIFT, 1001)
_FRAME, _HOP = 4096, 2048
_BINS = _FRAME // 4
"""Only the lower half of the spectrum is compared, which is where speech has its power."""
_SIGNIFICANT = 8.0
"""A drift is believed if its score is this many times what chance gives."""
_NEARLY_AS_GOOD = 0.9

_MEASURING_ERROR = 10e-6
_DRIFT_WANDER = 1e-16
_DELAY_WANDER = 1e-9
"""The variances of the drift and of the delay grow by these with each sample."""
_MOST_DOUBT = 4.0
"""A measurement holds only for an error of a sample or two, so the delay's variance is kept within this."""


def delayed(track: Samples, end: int, count: int, delay: float) -> Samples:
    """Return the `count` samples before `end`, as they would be if `track` came `delay` later.

    A streaming resampler would not do, as it neither tells its exact position nor can be moved to another.
    """
    whole, fraction = divmod(delay, 1)
    stop = end - int(whole)
    return np.correlate(track[stop - count - REACH : stop + REACH], _KERNELS[round(fraction * _PHASES)], "valid")


def better_drift(heard: Samples, played: Samples, assumed: float) -> float | None:
    """Return the drift that two roughly aligned tracks show, or None unless it fits clearly better than `assumed`.

    The room gives each frequency a fixed phase, and drift turns that phase steadily. So the cross-spectra of two frames
    differ by a pure delay, whatever the room, and that delay grows with the time between them.
    """
    frames = sliding_window_view(np.array([heard, played]), _FRAME, axis=1)[:, ::_HOP]
    spectra = np.fft.rfft(frames * np.hanning(_FRAME).astype(np.float32))[..., :_BINS]
    cross = spectra[0] * spectra[1].conj()
    cross /= np.abs(cross) + 1e-9
    scores, chance = np.zeros(len(_CANDIDATES)), 0.0
    # Neighbouring frames overlap, and would agree even with no echo.
    for apart in range(2, len(cross)):
        turned = (cross[apart:] * cross[:-apart].conj()).sum(axis=0)
        # This has the match at every quarter of a sample, with no delay in the middle.
        match = np.fft.fftshift(np.fft.irfft(turned, 4 * _FRAME, norm="forward"))
        scores += np.interp(2 * _FRAME + 4 * _CANDIDATES * apart * _HOP, np.arange(len(match)), match)
        chance += float(np.mean(match**2))
    best = scores.max()
    if best <= _SIGNIFICANT * np.sqrt(chance) or np.interp(assumed, _CANDIDATES, scores) > _NEARLY_AS_GOOD * best:
        return None
    return float(_CANDIDATES[scores.argmax()])


class DriftFollower:
    """A Kalman filter over the reference's delay, and the rate at which that changes."""

    def __init__(self, most_delay: float) -> None:
        self.delay = float(REACH)
        self.drift = 0.0
        """The delay grows by this with each sample. It is positive if the microphone's clock is the faster."""
        self._most_delay = most_delay
        self._delay_variance = self._covariance = 0.0
        self._drift_variance = _MEASURING_ERROR**2

    def advance(self, samples: int) -> None:
        """Let time pass, whether or not anything was heard in it."""
        self._set_delay(self.delay + self.drift * samples)
        self._delay_variance += samples * (2 * self._covariance + samples * self._drift_variance + _DELAY_WANDER)
        self._covariance += samples * self._drift_variance
        self._drift_variance = min(self._drift_variance + samples * _DRIFT_WANDER, _MEASURING_ERROR**2)
        if self._delay_variance > _MOST_DOUBT:
            self._delay_variance, self._covariance = _MOST_DOUBT, 0.0

    def correct(self, late: float, precision: float) -> None:
        """Take a measurement of how much later the echo came than was expected. `precision` is 1 over its variance."""
        weight = precision / (1 + precision * self._delay_variance)
        self._set_delay(self.delay + weight * self._delay_variance * late)
        self.drift = min(max(self.drift + weight * self._covariance * late, -_MOST_DRIFT), _MOST_DRIFT)
        self._drift_variance -= weight * self._covariance**2
        kept = 1 - weight * self._delay_variance
        self._covariance *= kept
        self._delay_variance *= kept

    def jump(self, delay: float) -> None:
        """Move to a delay that is known to the nearest sample, and keep the drift."""
        self._set_delay(delay)
        self._delay_variance, self._covariance = 1.0, 0.0

    def restart(self, delay: float, drift: float) -> None:
        """Start again with a new echo filter, which will learn the room as it is at exactly this delay."""
        self._set_delay(delay)
        self.drift = drift
        self._delay_variance = self._covariance = 0.0
        self._drift_variance = _MEASURING_ERROR**2

    def _set_delay(self, delay: float) -> None:
        self.delay = min(max(delay, REACH), self._most_delay)
