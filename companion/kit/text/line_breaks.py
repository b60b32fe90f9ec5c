"""Joins lines of text, so that a list with one item to a line can still be heard as a list."""

import re
from collections.abc import Sequence

_BULLET = re.compile(r"[-*•·▪◦\N{EN DASH}] +(?=\S)")
_MOST_LETTERS, _MOST_WORDS = 30, 5
"""A longer line may be prose that was wrapped."""


def with_list_pauses(lines: Sequence[str]) -> list[str]:
    """Return the lines, with a comma after each item of a list, and a semicolon if other text follows the last.

    Neither ends a sentence, so the text has the same sentences as it would have without them.
    """
    bullets = [bool(_BULLET.match(line)) for line in lines]
    short = [len(line) <= _MOST_LETTERS and len(line.split()) <= _MOST_WORDS for line in lines]
    bare = [line[-1:].isalnum() or line.endswith(")") for line in lines]
    # Narrow prose has short lines too, but some of them end on a word that no item would end on.
    is_prose = any(re.search(r"(?i)\b(?:the|a|an|of|to|and|in|is|with|you|your)$", line[-6:]) for line in lines)
    paused = list(lines)
    for at in range(len(lines) - 1):
        in_a_row = short[at] and not is_prose and (short[at + 1] or (at > 0 and paused[at - 1] != lines[at - 1]))
        if bare[at] and (bullets[at + 1] or (in_a_row and (bullets[at] or not bullets[at + 1]))):
            paused[at] += "," if short[at + 1] or bullets[at + 1] else ";"
    return paused


def joined(text: str) -> str:
    """Return `text` on one line, with pauses in any list."""
    return " ".join(with_list_pauses([" ".join(line.split()) for line in text.splitlines() if line.strip()]))
