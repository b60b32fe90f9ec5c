"""Finding one voice that rises clear of the talk around it. Times are in frames of 32 ms, and levels in decibels."""

from collections import deque
from dataclasses import dataclass, field

ABOVE_THE_REST = 5.0
_RISES = 2.0
_OWN_RANGE = 14.0
"""A voice's own weak syllables are within this of its peak."""
_MEMORY = 250
_LEAST_OTHER_TALK = 10
_ONSET = 14
"""Talk this close before a rise may be the same voice's soft start."""
_GAP = 12
LONGEST = 110
PADDING = 6


@dataclass
class _Burst:
    first: int
    last: int
    rest: float
    levels: list[float] = field(default_factory=list)


class DominantVoiceDetector:
    def __init__(self) -> None:
        self._talk: deque[tuple[int, float]] = deque()
        self._burst: _Burst | None = None

    def feed(self, frame: int, level: float, voiced: bool) -> range | None:
        """The frames of such a voice, once it has ended."""
        while self._talk and self._talk[0][0] < frame - _MEMORY:
            self._talk.popleft()
        if voiced and self._burst is None:
            earlier = sorted(was for when, was in self._talk if when < frame - _ONSET)
            if len(earlier) >= _LEAST_OTHER_TALK and level > (rest := earlier[len(earlier) * 9 // 10]) + _RISES:
                self._burst = _Burst(frame, frame, rest)
        if voiced:
            self._talk.append((frame, level))
        burst = self._burst
        if burst is None:
            return None
        burst.levels.append(level)
        if level > max(burst.rest + _RISES, max(burst.levels) - _OWN_RANGE):
            burst.last = frame
        if frame - burst.last < _GAP and frame - burst.first < LONGEST:
            return None
        self._burst = None
        if max(burst.levels) < burst.rest + ABOVE_THE_REST or frame - burst.last < _GAP:
            return None
        # It may have begun as a swell in the other talk.
        loud = next(at for at, was in enumerate(burst.levels) if was > max(burst.levels) - _OWN_RANGE / 2)
        return range(burst.first + max(0, loud - _GAP) - PADDING, burst.last + PADDING + 2)

    def forget(self, since: int) -> None:
        """That was a player speaking to the companion, and no measure of the talk around them."""
        self._burst = None
        while self._talk and self._talk[-1][0] >= since:
            self._talk.pop()
