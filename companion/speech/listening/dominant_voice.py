"""Finds one voice that rises above the talk around it. Times are in frames of 32 ms, and levels in decibels."""

from collections import deque
from dataclasses import dataclass, field

_PEAK_MARGIN_DB = 5.0
_RISE_DB = 2.0
_VOICE_RANGE_DB = 14.0
"""A voice's own weak syllables are within this of its peak."""
_MEMORY = 250
_LEAST_OTHER_TALK = 10
_ONSET = 14
"""Talk this close before a rise may be the same voice's soft start."""
_GAP = 12
_LONGEST = 110
_PADDING = 6


@dataclass
class _Burst:
    first: int
    last: int
    background: float
    levels: list[float] = field(default_factory=list)


class DominantVoiceDetector:
    def __init__(self) -> None:
        self._talk: deque[tuple[int, float]] = deque()
        self._burst: _Burst | None = None

    def feed(self, frame: int, level: float, voiced: bool) -> range | None:
        """Take one frame's level, and return the frames of a dominant voice if one has just ended."""
        while self._talk and self._talk[0][0] < frame - _MEMORY:
            self._talk.popleft()
        if voiced and self._burst is None:
            earlier = sorted(was for when, was in self._talk if when < frame - _ONSET)
            if len(earlier) >= _LEAST_OTHER_TALK and level > (background := earlier[len(earlier) * 9 // 10]) + _RISE_DB:
                self._burst = _Burst(frame, frame, background)
        if voiced:
            self._talk.append((frame, level))
        burst = self._burst
        if burst is None:
            return None
        burst.levels.append(level)
        if level > max(burst.background + _RISE_DB, max(burst.levels) - _VOICE_RANGE_DB):
            burst.last = frame
        if frame - burst.last < _GAP and frame - burst.first < _LONGEST:
            return None
        self._burst = None
        if max(burst.levels) < burst.background + _PEAK_MARGIN_DB or frame - burst.last < _GAP:
            return None
        # It may have begun as a swell in the other talk.
        loud = next(at for at, was in enumerate(burst.levels) if was > max(burst.levels) - _VOICE_RANGE_DB / 2)
        return range(burst.first + max(0, loud - _GAP) - _PADDING, burst.last + _PADDING + 2)

    def forget(self, since: int) -> None:
        """Drop the levels from frame `since` on.

        They were a player addressing the companion, and not background talk.
        """
        self._burst = None
        while self._talk and self._talk[-1][0] >= since:
            self._talk.pop()
