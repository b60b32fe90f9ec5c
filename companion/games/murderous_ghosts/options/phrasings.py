"""Adding to an option's ways of being said, where the moment allows more of them."""

from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Phrasing
from companion.games.murderous_ghosts.book import OPTION
from companion.kit.text.english import said_back


def widened(phrasing: Phrasing, more: Phrasing | None) -> Phrasing:
    """Return a phrasing with another's sentences added. It keeps its own label."""
    if more is None:
        return phrasing
    say, aside, means = phrasing.say + more.say, phrasing.aside + more.aside, phrasing.means + more.means
    return replace(phrasing, say=say, aside=aside, means=means)


@lru_cache(maxsize=1024)
def framed(phrasing: Phrasing, frame: Phrasing | None) -> Phrasing:
    """Return an option that may also be said as it was heard ("look at you"), or in a frame ("I hope it won't ...")."""
    phrasing = replace(phrasing, say=(*phrasing.say, said_back(phrasing.label)))
    if frame is None:
        return phrasing
    any_wording = f"({'|'.join((phrasing.label, *phrasing.say))})"
    say = tuple(text.replace(OPTION, any_wording) for text in frame.say)
    aside = tuple(text.replace(OPTION, any_wording) for text in frame.aside)
    means = tuple(text.replace(OPTION, phrasing.label) for text in frame.means)
    return widened(phrasing, Phrasing("", say, aside, means))
