"""Drops the sound of a quiet room. Most of an evening is silence, which is not worth cancelling or searching."""

from collections import deque
from functools import lru_cache

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples

_PRE_ROLL = round(0.5 * HEARING_RATE)
"""This many samples from just before a sound are let through with it."""
_HOLD = HEARING_RATE
"""The gate stays open for this many samples after a sound."""
_THRESHOLD_RATIO = 3.0
"""The gate opens at this multiple of the power of the noise floor and the expected echo."""
_FLOOR_GROWTH = 1.005
_LOUD_PLAYBACK = 1e-3
_BAND = (400, 4000)
"""In hertz. A heartbeat and a room's rumble lie below it, and would hold the gate open."""
_taper = lru_cache(maxsize=8)(lambda size: np.hanning(size + 2)[1:-1].astype(np.float32))


def _speech_power(tracks: Samples) -> list[float]:
    """Return each track's mean square within `_BAND`."""
    size = tracks.shape[1]
    low, high = (hertz * size // HEARING_RATE for hertz in _BAND)
    spectra = np.fft.rfft(tracks * _taper(size))[:, low:high]
    # The spectrum is one-sided, and the taper leaves three eighths of the power.
    return [float(np.vdot(spectrum, spectrum).real) * 16 / 3 / size**2 for spectrum in spectra]


class NoiseGate:
    def __init__(self) -> None:
        self._held: deque[Samples] = deque()
        self._held_length = 0
        self._played: deque[float] = deque(maxlen=50)
        self._floor, self._smoothed = 1.0, 0.0
        self._open_for = _HOLD

    @property
    def is_open(self) -> bool:
        return self._open_for > 0

    def admit(self, both: Samples, echo_gain: float, busy: bool) -> tuple[int, Samples]:
        """Return how many samples were dropped, and the samples to process now.

        `both` has a row for the microphone and a row for the loudspeaker. While `busy`, the gate stays open.
        """
        heard, played = _speech_power(both)
        self._smoothed = heard = (heard + self._smoothed) / 2 if self._smoothed else heard
        self._played.append(played)
        self._floor = max(1e-10, min(self._floor * _FLOOR_GROWTH, heard))
        if busy or played > _LOUD_PLAYBACK or heard > _THRESHOLD_RATIO * (self._floor + echo_gain * max(self._played)):
            self._open_for = _HOLD
        self._held.append(both)
        self._held_length += both.shape[1]
        if self.is_open:
            self._open_for -= both.shape[1]
            held, self._held, self._held_length = np.concatenate(self._held, axis=1), deque(), 0
            return 0, held
        dropped = self._held.popleft().shape[1] if self._held_length > _PRE_ROLL else 0
        self._held_length -= dropped
        return dropped, both[:, :0]
