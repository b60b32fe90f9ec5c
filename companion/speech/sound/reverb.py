"""Adds the reverberation of a room with stone walls, to a whole sound or to a stream."""

import numpy as np

from companion.speech.sound import RATE, Samples
from companion.speech.sound.loudness import at_rms, faded
from companion.speech.sound.shaping import arranged, convolved, decay, noise

# Each band has its edges, a weight and a share of the decay time. Damp air and rough walls take the treble first.
_BANDS = ((110, 600, 1.0, 1.0), (600, 2200, 0.9, 0.75), (2200, 6000, 0.6, 0.4))
_FIRST_WALL = 0.012


def room_response(rng: np.random.Generator, seconds: float) -> Samples:
    """Return a room's impulse response, without the direct sound. Its energy is 1."""
    bands = (
        (_FIRST_WALL, faded(weight * noise(rng, seconds * share, low, high) * decay(seconds * share), 0.02))
        for low, high, weight, share in _BANDS
    )
    response = arranged(*bands)
    # A few distinct echoes off the near walls are what tells the ear how small the room is.
    echoes = (rng.uniform(_FIRST_WALL, 0.06, 9) * RATE).astype(int)
    response[echoes] += rng.uniform(4, 9, 9) * rng.choice([-1, 1], 9)
    return at_rms(response, len(response) ** -0.5)


def in_room(samples: Samples, rng: np.random.Generator, seconds: float, wet: float) -> Samples:
    """Return the sound with its reverberation, which makes it `seconds` longer."""
    response = room_response(rng, seconds) * np.float32(wet)
    response[0] += 1
    return convolved(samples, response)


class Reverb:
    """Reverberates a stream by partitioned convolution, so that every hop has the same small cost."""

    def __init__(self, response: Samples, hop: int) -> None:
        parts = np.pad(response, (0, -len(response) % hop)).reshape(-1, hop)
        self._parts = np.fft.rfft(parts, 2 * hop).astype(np.complex64)
        self._heard = np.zeros_like(self._parts)
        self._overlap: Samples = np.zeros(hop, np.float32)

    def answer(self, hop: Samples) -> Samples:
        """Take the next hop of the dry sound, and return the next hop of its reverberation."""
        self._heard[1:] = self._heard[:-1]
        self._heard[0] = np.fft.rfft(hop, 2 * len(hop))
        both = np.asarray(np.fft.irfft((self._heard * self._parts).sum(axis=0)), np.float32)
        result, self._overlap = both[: len(hop)] + self._overlap, both[len(hop) :]
        return result
