"""Finds a dead, clipping or quiet microphone from its samples."""

from typing import Literal

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples

Trouble = Literal["zeros", "clipping", "quiet"]

_ZEROS_FOR = 20.0
_CLIPPED_SAMPLES = 800
_QUIET_PEAK = 0.02


class MicrophoneHealth:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.peak = 0.0
        self._clipped = 0

    def feed(self, samples: Samples) -> None:
        sizes = np.abs(samples)
        self.seconds += len(samples) / HEARING_RATE
        self.peak = max(self.peak, float(sizes.max(initial=0)))
        self._clipped += int(np.count_nonzero(sizes > 0.985))

    def trouble(self, *, spoken_to: bool = False) -> Trouble | None:
        """Return what is wrong so far, if anything. `spoken_to` means that somebody is known to have been talking."""
        if self.peak == 0:
            return "zeros" if spoken_to or self.seconds > _ZEROS_FOR else None
        if self._clipped > (_CLIPPED_SAMPLES // 20 if spoken_to else _CLIPPED_SAMPLES):
            return "clipping"
        return "quiet" if spoken_to and self.peak < _QUIET_PEAK else None
