"""Finding one voice that is clearly louder than the talk around it. Lengths are in frames of 32 ms."""

from collections.abc import Sequence

import numpy as np

ABOVE_THE_REST = 5.0
"""Decibels between its peak and the peak of the talk on either side."""
_AFTER = 12
_BEFORE = 30
_LEAST_OTHER_TALK = 12
_GAP = 10
_LONGEST = 95
_PADDING = 6


def standout(levels: Sequence[float], start: int, lead: int, quiet: int) -> range | None:
    """A stretch after `start` that has just ended. The first `lead` and last `quiet` frames hold no voice."""
    start = max(start, len(levels) - _LONGEST - _AFTER - _BEFORE)
    recent = np.array(levels[start:])
    if len(recent) < _AFTER + _LEAST_OTHER_TALK:
        return None
    loud = np.flatnonzero(recent > recent[-_LONGEST - _AFTER :].max() - ABOVE_THE_REST)
    last = int(loud[-1])
    if len(recent) - 1 - last != _AFTER:
        return None
    first = int(loud[np.flatnonzero(np.diff(loud, prepend=-_LONGEST) > _GAP)[-1]])
    alone = not np.any((loud < first) & (loud > first - _BEFORE))
    # Talk after it could be the rest of its own sentence, so there must have been other talk before.
    talk_before = start + first - _PADDING - lead >= _LEAST_OTHER_TALK
    if not (alone and talk_before and last - first < _LONGEST):
        return None
    return range(start + max(0, first - _PADDING), start + min(len(recent), last + _PADDING + 4))
