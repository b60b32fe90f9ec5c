"""A purely linear echo canceller: a Kalman filter over the room's response, in partitioned frequency blocks.

WebRTC's canceller also mutes whatever it is unsure of, which is right for finding a voice and ruins the word. This
one removes less, but leaves the person untouched, and WebRTC does not expose its own linear stage.
"""

import numpy as np

from companion.speech.audio import Samples

_PARTITIONS = 40
"""The filter models this many blocks of the room's response."""
_INITIAL_COVARIANCE = 0.03
_TRANSITION = 0.9997
_SILENT = 1e-3


class Subtractor:
    def __init__(self, block: int) -> None:
        self._block = block
        self._window = np.zeros(2 * block, np.float32)
        self._played = np.zeros((_PARTITIONS, block + 1), np.complex64)
        self._power = np.zeros(self._played.shape, np.float32)
        self._response = np.zeros_like(self._played)
        self._covariance = np.full(self._played.shape, _INITIAL_COVARIANCE, np.float32)
        self._noise = np.zeros(block + 1, np.float32)
        self._count = 0
        self._silent_for = _PARTITIONS
        self._frequencies = np.linspace(0, np.pi, block + 1, dtype=np.float32)
        self.timing = (0.0, 0.0)
        """How many samples later than its estimate the last block's echo came, and the precision of that figure."""

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """Return one block of `heard`, less the estimated echo of `played`."""
        block = self._block
        self._silent_for = self._silent_for + 1 if np.abs(played).max() < _SILENT else 0
        if self._silent_for > _PARTITIONS:
            self.timing = (0.0, 0.0)
            return heard
        self._window = np.concatenate([self._window[block:], played])
        self._played[1:], self._power[1:] = self._played[:-1], self._power[:-1]
        self._played[0] = np.fft.rfft(self._window)
        self._power[0] = np.abs(self._played[0]) ** 2
        echo = (self._response * self._played).sum(axis=0)
        left = np.asarray(heard - np.fft.irfft(echo)[block:], np.float32)
        error = np.fft.rfft(np.concatenate([np.zeros(block, np.float32), left]))
        self._noise = 0.7 * self._noise + 0.3 * np.abs(error) ** 2
        variance = (self._covariance * self._power).sum(axis=0) + 2 * self._noise + 1e-8
        self.timing = self._timing(echo, error, variance)
        self._learn(error, variance)
        # Until it has learnt the room, it can add more than it takes away.
        return left if left @ left <= 2 * (heard @ heard) else heard

    def gain(self) -> float:
        """Return the power gain of the estimated echo path."""
        return float((np.abs(self._response) ** 2).sum(axis=0).mean())

    def response(self) -> Samples:
        """Return the impulse response of the estimated echo path."""
        return np.asarray(np.fft.irfft(self._response)[:, : self._block].ravel(), np.float32)

    def _timing(self, echo: np.ndarray, error: np.ndarray, variance: np.ndarray) -> tuple[float, float]:
        """Fit the error to the echo's slope, which is what a small delay leaves behind.

        A frequency at which somebody is talking has a large variance, and so counts for little.
        """
        slope = -1j * self._frequencies * echo
        weighted = slope / variance
        # The error fills half of its window.
        precision = float(np.vdot(weighted, slope).real) / 2
        return (float(np.vdot(weighted, error).real) / precision if precision > 0 else 0.0), precision

    def _learn(self, error: np.ndarray, variance: np.ndarray) -> None:
        gain = self._covariance / variance
        self._response += gain * self._played.conj() * error
        self._covariance *= _TRANSITION * (1 - 0.5 * gain * self._power)
        self._covariance += (1 - _TRANSITION) * (np.abs(self._response) ** 2 + 1e-4)
        # Keeping each part's response from wrapping round costs two transforms, so the parts take turns.
        self._count += 1
        turn = slice(self._count % 8, None, 8)
        self._response[turn] = np.fft.rfft(np.fft.irfft(self._response[turn])[:, : self._block], 2 * self._block)
