"""Finds words that sound like other words, or are typed like them."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import jellyfish

from companion.kit.text.numbers import NUMBER_WORDS

_SHORTEST = 4
"""Below this a single letter is the whole difference between words: "go" and "no", "bed" and "beg"."""


@lru_cache(maxsize=20_000)
def sound_of(word: str) -> str:
    return jellyfish.metaphone(word)


def is_alike(said: str, word: str) -> bool:
    """Say whether `said` could be a mishearing or a typo for `word`. A number never is: thirteen is not thirty."""
    if min(len(said), len(word)) < _SHORTEST or abs(len(said) - len(word)) > 2 or said in NUMBER_WORDS:
        return False
    if jellyfish.damerau_levenshtein_distance(said, word) <= 1:
        return True
    return sound_of(said) == sound_of(word) != "" and jellyfish.jaro_winkler_similarity(said, word) >= 0.85


def alike(said: str, vocabulary: Collection[str]) -> list[str]:
    """Return the words of the vocabulary that `said` could be a slip for, unless it is one of them itself."""
    return [] if said in vocabulary else sorted(word for word in vocabulary if is_alike(said, word))


def likeness(said: Sequence[str], sentence: Sequence[str]) -> float:
    """Return a similarity from 0 to 1 that ignores word breaks: "a nice mocha" is very like "an iced mocha"."""
    one, other = "".join(said), "".join(sentence)
    return 1 - jellyfish.levenshtein_distance(one, other) / max(len(one), len(other), 1)
