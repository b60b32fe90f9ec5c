"""Takes the companion's own sound out of what the microphone hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller as WebRtcCanceller

from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.listening.drift import REACH, DriftFollower, better_drift, delayed
from companion.speech.listening.subtraction import Subtractor

BLOCK = 160
"""WebRTC works on 10 ms at a time."""
MOST_DELAY = 0.8
"""In seconds. It allows for half a second of Bluetooth on top of the sound card's own buffers."""

_HISTORY = 4 * HEARING_RATE
_MEASURED_EVERY = HEARING_RATE
_LEFT_TO_WEBRTC = round(0.04 * HEARING_RATE)
_PEAK_TO_RMS = 12.0
_MOST_LAG = round(MOST_DELAY * HEARING_RATE)
_AUDIBLE = 0.02
_REPLAYED = 2 * HEARING_RATE
_CHECKED_EVERY = HEARING_RATE // 4
_JUMP_WINDOW = HEARING_RATE // 2
_POORLY_CANCELLED = 0.1
"""With more than this share of the microphone's energy left, either somebody is talking or the delay has jumped."""


def measure_delay(heard: Samples, played: Samples) -> float | None:
    """Return the echo's delay in seconds, by whitened cross-correlation, or None if no echo stands out."""
    match = np.abs(_correlation(heard, played))
    return int(match.argmax()) / HEARING_RATE if _stands_out(match) else None


def _correlation(heard: Samples, played: Samples, response: Samples | None = None) -> np.ndarray:
    """Return the whitened cross-correlation at each delay. With a room's `response`, `played` goes through it first."""
    size = 1 << (len(heard) + _MOST_LAG).bit_length()
    cross = np.fft.rfft(heard, size) * np.conj(np.fft.rfft(played, size))
    if response is not None:
        cross *= np.conj(np.fft.rfft(response, size))
    return np.fft.irfft(cross / (np.abs(cross) + 1e-9), size)[: _MOST_LAG + 1]


def _stands_out(match: np.ndarray) -> bool:
    return bool(match.max() > _PEAK_TO_RMS * np.sqrt(np.mean(match**2)))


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
        self.follower = DriftFollower(_MOST_LAG)
        self._history = np.zeros((2, _HISTORY + _MEASURED_EVERY), np.float32)
        self._filled = _HISTORY
        self._heard_energy = self._left_energy = 0.0
        self.delay: float | None = None
        self.echo_gain = 0.0
        """The echo's energy, as a share of what was played."""

    def skip(self, samples: int) -> None:
        """Let the clocks drift through a stretch that the noise gate dropped."""
        if samples:
            self.follower.advance(samples)
            self._forget_heard(self._filled)

    def cancel(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """Take one `BLOCK` of each, from one moment. Return a track to recognise, and a track to detect voices in."""
        start, self._filled = self._filled, self._filled + BLOCK
        self._history[:, start : self._filled] = heard, played
        whole, voices = self._cancel_at(self._filled)
        self._heard_energy += float(heard @ heard)
        self._left_energy += float(whole @ whole)
        if self._filled % _CHECKED_EVERY == 0:
            if self.delay is not None and self._left_energy > _POORLY_CANCELLED * self._heard_energy:
                self._follow_jump()
            self._heard_energy = self._left_energy = 0.0
        if self._filled == self._history.shape[1]:
            self._history[:, :_HISTORY] = self._history[:, _MEASURED_EVERY:]
            self._filled = _HISTORY
            self._follow_delay()
            self.echo_gain = self._subtractor.gain()
        return whole, voices

    def _cancel_at(self, end: int) -> tuple[Samples, Samples]:
        """Return the two tracks for the block of the history that ends at `end`."""
        heard, played = self._history
        self.follower.advance(BLOCK)
        reference = delayed(played, end, BLOCK, self.follower.delay)
        whole = self._subtractor.subtract(heard[end - BLOCK : end].copy(), reference)
        self.follower.correct(*self._subtractor.timing)
        return whole, self._webrtc.process(np.ascontiguousarray(whole), reference)

    def _follow_jump(self) -> None:
        """Move the reference if the same echo now comes at another delay, as it does after a dropped buffer.

        The room has not changed, so the filter is kept.
        """
        heard, played = self._history[:, self._filled - _JUMP_WINDOW - _MOST_LAG : self._filled]
        if np.abs(played).max() < _AUDIBLE:
            return
        match = _correlation(np.pad(heard[_MOST_LAG:], (_MOST_LAG, 0)), played, self._subtractor.response())
        delay, expected = int(match.argmax()), round(self.follower.delay)
        if delay < REACH or not _stands_out(match) or match[delay] < 2 * match[expected - 1 : expected + 2].max():
            return
        self.follower.jump(delay + self.follower.drift * _JUMP_WINDOW / 2)
        self._forget_heard(self._filled - _JUMP_WINDOW)

    def _forget_heard(self, end: int) -> None:
        """Silence the microphone's history up to `end`, where it would give a delay that no longer holds."""
        self._history[0, :end] = 0

    def _follow_delay(self) -> None:
        """Measure the delay again, if there has been anything to echo."""
        heard, played = self._history[:, :_HISTORY]
        if np.abs(played[-2 * _MEASURED_EVERY :]).max() < _AUDIBLE or (delay := measure_delay(heard, played)) is None:
            return
        self._follow_drift(round(delay * HEARING_RATE))
        self.delay = delay

    def _follow_drift(self, lag: int) -> None:
        """Measure the drift of an echo that is `lag` samples late. Start a new filter if this one cannot catch up."""
        heard, played = self._history[:, :_HISTORY]
        drift = better_drift(heard[lag:], played[: _HISTORY - lag], self.follower.drift)
        # The reference takes at least half of a short delay, so that it can drift either way.
        wanted = max(lag - _LEFT_TO_WEBRTC, lag / 2)
        cornered = self.follower.delay < REACH + 1 and wanted > BLOCK
        if self.delay is None or drift is not None or cornered or not self._is_in_reach(lag):
            self._restart(wanted, self.follower.drift if drift is None else drift)

    def _is_in_reach(self, lag: int) -> bool:
        return -REACH <= lag - self.follower.delay <= 3 * _LEFT_TO_WEBRTC

    def _restart(self, delay: float, drift: float) -> None:
        """Delay the reference by `delay` samples, and teach both cancellers afresh from what was just heard.

        WebRTC's mutes a person for its first second or two, and this gets those over with.
        """
        self._webrtc.reset()
        self._subtractor = Subtractor(BLOCK)
        self.follower.restart(delay, drift)
        for end in range(self._filled - _REPLAYED + BLOCK, self._filled + 1, BLOCK):
            if self._history[0, end - BLOCK : end].any():
                self._cancel_at(end)
