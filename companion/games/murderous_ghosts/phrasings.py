"""An option's ways of being said, with those that only its moment adds."""

from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Phrasing
from companion.kit.text.english import said_back

OPTION = "OPTION"


def any_of(phrasing: Phrasing) -> str:
    return f"({'|'.join((phrasing.label, *phrasing.say))})"


def widened(phrasing: Phrasing, more: Phrasing | None) -> Phrasing:
    if more is None:
        return phrasing
    say, aside, means = phrasing.say + more.say, phrasing.aside + more.aside, phrasing.means + more.means
    return replace(phrasing, say=say, aside=aside, means=means)


@lru_cache(maxsize=1024)
def framed(phrasing: Phrasing, frame: Phrasing | None) -> Phrasing:
    """Players say "look at you" as they heard it, and at a dread "I hope it doesn't look at me"."""
    phrasing = replace(phrasing, say=(*phrasing.say, said_back(phrasing.label)))
    if frame is None:
        return phrasing
    say, aside = (tuple(text.replace(OPTION, any_of(phrasing)) for text in texts) for texts in (frame.say, frame.aside))
    means = tuple(text.replace(OPTION, phrasing.label) for text in frame.means)
    return widened(phrasing, replace(frame, say=say, aside=aside, means=means))
