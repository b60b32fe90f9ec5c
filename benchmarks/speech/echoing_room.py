"""A loudspeaker and a microphone in a reverberant room, simulated faster than real time.

The virtual room's echo has no reverberation, which flatters a canceller. This one has, and the loop is closed: the
narration drops when the listener hears a voice, as it does in play.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np
import soxr

from benchmarks.corpus import room_response
from companion.speech.audio import HEARING_RATE, Samples, silence
from companion.speech.devices.streams import converter
from companion.speech.listening.endpointing import Heard
from companion.speech.listening.listener import Listener
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import Mixer

BLOCK = HEARING_RATE // 50
ECHO_GAIN = 0.25
_FFT = 8192
_SLACK = 0.1
"""This many seconds of the delay cover the resampler's own, and some minutes of a slow microphone."""


class EchoingRoom:
    def __init__(self, mixer: Mixer, listener: Listener, delay: float, seed: int = 0) -> None:
        self.mixer, self.listener = mixer, listener
        self.echo: list[Samples] = []
        self._rng = np.random.default_rng(seed)
        self._response = np.fft.rfft(room_response(self._rng) * ECHO_GAIN, _FFT)
        self._convert = converter(RATE, HEARING_RATE)
        self._played = np.zeros(0, np.float32)
        self._ringing = np.zeros(_FFT + round(delay * HEARING_RATE), np.float32)
        # The loudspeaker's own queue, which the canceller's reference comes after.
        self._queued = deque([(np.zeros(441, np.float32), None)] * 3)

    def run(self, person: Samples) -> Iterator[Heard]:
        """For as long as `person` lasts."""
        for at in range(0, len(person) - BLOCK + 1, BLOCK):
            while len(self._played) < BLOCK:
                self._queued.append((self.mixer.render(), self.mixer.saying))
                block, self._saying = self._queued.popleft()
                self._played = np.concatenate([self._played, self._convert(block)])
            played, self._played = self._played[:BLOCK], self._played[BLOCK:]
            heard = (
                self._echo_of(played) + person[at : at + BLOCK] + self._rng.standard_normal(BLOCK, np.float32) * 2e-4
            )
            yield from self.listener.feed(heard, played, self._saying)
            self.listener.give_way(self.mixer)

    def _echo_of(self, played: Samples) -> Samples:
        self._ringing[-_FFT:] += np.fft.irfft(np.fft.rfft(played, _FFT) * self._response)
        self.echo.append(self._ringing[:BLOCK].copy())
        self._ringing = np.pad(self._ringing[BLOCK:], (0, BLOCK))
        return self.echo[-1]


class DriftingRoom(EchoingRoom):
    """A room in which the microphone's clock runs `ppm` parts in a million faster than the loudspeaker's."""

    def __init__(self, mixer: Mixer, listener: Listener, delay: float, seed: int = 0, ppm: float = 100) -> None:
        super().__init__(mixer, listener, delay - _SLACK, seed)
        self._drift = soxr.ResampleStream(HEARING_RATE, HEARING_RATE * (1 + ppm / 1e6), 1, quality="MQ").resample_chunk
        self._drifted = silence(_SLACK, HEARING_RATE)

    def _echo_of(self, played: Samples) -> Samples:
        drifted = np.concatenate([self._drifted, self._drift(super()._echo_of(played))])
        echo, self._drifted = np.split(drifted, [len(played)])
        return echo
