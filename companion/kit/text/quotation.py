"""Tells whether one text repeats another's words, however it is punctuated or cut short."""

import re
from functools import lru_cache

_DISTINCTIVE_RUN = 5
"""So many words in a row are seldom shared by chance."""
_MOST_OF = 0.6


@lru_cache(maxsize=4096)
def bare_words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.casefold())))


def holds(text: str, phrase: str) -> bool:
    """Return whether all of the phrase's words stand in the text, in a row."""
    words = bare_words(phrase)
    return bool(words) and f" {' '.join(words)} " in f" {' '.join(bare_words(text))} "


def quotes(text: str, phrase: str) -> bool:
    """Return whether the text holds the phrase, or the opening of a long one."""
    return holds(text, " ".join(bare_words(phrase)[:_DISTINCTIVE_RUN]))


def led_to(said: str, kept: str) -> bool:
    """Return whether `kept` could be what a game made of `said`, by trimming it or mending its spelling."""
    words = set(bare_words(kept))
    return bool(words) and len(words.intersection(bare_words(said))) >= _MOST_OF * len(words)
