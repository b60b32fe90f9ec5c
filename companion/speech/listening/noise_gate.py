"""Most of an evening is silence, and it is not worth cancelling or searching. This holds a quiet room back."""

from collections import deque

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples

_KEPT = round(0.5 * HEARING_RATE)
"""What came just before a sound is let through with it."""
_STAYS_AWAKE = HEARING_RATE
_ABOVE = 3.0
_FLOOR_RISES = 1.005
_LOUD = 1e-3


class NoiseGate:
    def __init__(self) -> None:
        self._held: deque[Samples] = deque()
        self._held_length = 0
        self._played: deque[float] = deque(maxlen=50)
        self._floor = 1.0
        self._awake_for = _STAYS_AWAKE

    def admit(self, both: Samples, echo_gain: float, busy: bool) -> tuple[int, Samples]:
        """`both` is what was heard and what was played. Returns how many samples were dropped, and what to work on."""
        heard, played = (float(track @ track) / len(track) for track in both)
        self._played.append(played)
        self._floor = max(1e-10, min(self._floor * _FLOOR_RISES, heard))
        if busy or played > _LOUD or heard > _ABOVE * (self._floor + echo_gain * max(self._played)):
            self._awake_for = _STAYS_AWAKE
        self._held.append(both)
        self._held_length += both.shape[1]
        if self._awake_for > 0:
            self._awake_for -= both.shape[1]
            held, self._held, self._held_length = np.concatenate(self._held, axis=1), deque(), 0
            return 0, held
        dropped = self._held.popleft().shape[1] if self._held_length > _KEPT else 0
        self._held_length -= dropped
        return dropped, both[:, :0]
