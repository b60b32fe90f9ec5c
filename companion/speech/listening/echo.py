"""Takes the companion's own sound out of what the microphone hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller as WebRtcCanceller

from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.listening.subtraction import Subtractor

BLOCK = 160
"""WebRTC works on 10 ms at a time."""
MOST_DELAY = 0.8
"""In seconds. It allows for half a second of Bluetooth on top of the sound card's own buffers."""

_HISTORY = 4 * HEARING_RATE
_MEASURED_EVERY = HEARING_RATE
_LEFT_TO_WEBRTC = round(0.04 * HEARING_RATE)
_PEAK_TO_RMS = 12.0


def measure_delay(heard: Samples, played: Samples) -> float | None:
    """Return the echo's delay in seconds, by whitened cross-correlation, or None if no echo stands out."""
    size = 1 << (len(heard) + round(MOST_DELAY * HEARING_RATE)).bit_length()
    cross = np.fft.rfft(heard, size) * np.conj(np.fft.rfft(played, size))
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9), size)[: round(MOST_DELAY * HEARING_RATE)])
    clear = match.max() > _PEAK_TO_RMS * np.sqrt(np.mean(match**2))
    return int(match.argmax()) / HEARING_RATE if clear else None


def lost_onset(heard: Samples, played: Samples, delay: float) -> float:
    """Return the seconds that the loudspeaker lost from the start of one steady sound that followed silence."""

    def onset(samples: Samples) -> float:
        energy = (samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK) ** 2).mean(axis=1)
        return int(np.argmax(energy > 0.25 * np.percentile(energy, 90))) * BLOCK / HEARING_RATE

    return max(0.0, onset(heard) - onset(played) - delay)


class EchoCanceller:
    def __init__(self) -> None:
        self._webrtc = WebRtcCanceller(HEARING_RATE)
        self._subtractor = Subtractor(BLOCK)
        self._history = np.zeros((2, _HISTORY + _MEASURED_EVERY), np.float32)
        self._filled = _HISTORY
        self._reference_delay = 0
        self.delay: float | None = None
        self.echo_gain = 0.0
        """The echo's energy, as a share of what was played."""

    def cancel(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """Take one `BLOCK` of each, from one moment. Return a track to recognise, and a track to detect voices in."""
        start, self._filled = self._filled, self._filled + BLOCK
        self._history[:, start : self._filled] = heard, played
        reference = self._history[1, start - self._reference_delay : self._filled - self._reference_delay].copy()
        if self._filled == self._history.shape[1]:
            self._history[:, :_HISTORY] = self._history[:, _MEASURED_EVERY:]
            self._filled = _HISTORY
            self._follow_delay()
            self.echo_gain = self._subtractor.gain()
        whole = self._subtractor.subtract(heard, reference)
        return whole, self._webrtc.process(np.ascontiguousarray(whole), reference)

    def _follow_delay(self) -> None:
        """Measure the delay again, and delay the reference to match, less a short delay that WebRTC finds by itself."""
        heard, played = self._history[:, :_HISTORY]
        if np.abs(played[-2 * _MEASURED_EVERY :]).max() < 0.02 or (delay := measure_delay(heard, played)) is None:
            return
        self.delay = delay
        left = round(delay * HEARING_RATE) - self._reference_delay
        if not 0 <= left <= 3 * _LEFT_TO_WEBRTC:
            self._reference_delay = max(0, round(delay * HEARING_RATE) - _LEFT_TO_WEBRTC)
            self._webrtc.reset()
            self._subtractor = Subtractor(BLOCK)
