"""Synthesises a heartbeat that follows the tension of the game."""

import numpy as np

from companion.speech.sound import RATE, Samples
from companion.speech.sound.impacts import struck
from companion.speech.sound.loudness import amplitude, at_peak
from companion.speech.sound.shaping import arranged

_CALM, _PANIC = 58, 138
_PEAK = amplitude(-18)
_MOST_CHANGE = 1 / (2 * RATE)
# A real heart is all below 100 Hz, where a laptop plays nothing. The ear infers it from the upper modes.
_MODES = ((1, 0.55, 0.2), (1.7, 0.45, 0.16), (2.9, 1, 0.15), (3.6, 0.9, 0.12), (4.7, 0.6, 0.1), (6.3, 0.3, 0.07))


class Heartbeat:
    def __init__(self) -> None:
        self._rng = rng = np.random.default_rng(0)
        self._lubs = [struck(rng, 58, _MODES, rise=0.014) for _ in range(7)]
        self._dubs = [struck(rng, 70, _MODES, rise=0.009) for _ in range(7)]
        self._tension = 0.0
        self._beat = np.zeros(0, np.float32)

    def render(self, count: int, tension: float) -> Samples:
        """Return the next `count` samples. It takes two seconds to ease from a tension of 0 to 1, or back."""
        wanted = min(tension, 1.0) if tension > 0 else 0.0
        block = np.zeros(count, np.float32)
        if not count or wanted == self._tension == 0:
            return block
        reach = np.arange(1, count + 1) * _MOST_CHANGE
        eased = self._tension + np.clip(wanted - self._tension, -reach, reach)
        self._tension = float(eased[-1])
        done = 0
        while done < count:
            if not len(self._beat):
                self._beat = self._next_beat(float(eased[done]))
            part, self._beat = self._beat[: count - done], self._beat[count - done :]
            block[done : done + len(part)] = part
            done += len(part)
        block *= eased * _PEAK
        return block

    def _next_beat(self, tension: float) -> Samples:
        """Return one beat's two sounds and the rest after them, which is what shrinks most as a heart speeds up."""
        rng = self._rng
        seconds = 60 / (_CALM + (_PANIC - _CALM) * tension) * rng.uniform(0.97, 1.03)
        lub, dub = (sounds[rng.integers(len(sounds))] for sounds in (self._lubs, self._dubs))
        beat = at_peak(arranged((0, lub), (0.05 + 0.24 * seconds, dub * np.float32(0.65))), rng.uniform(0.88, 1))
        return np.pad(beat, (0, max(round(seconds * RATE) - len(beat), 0)))
