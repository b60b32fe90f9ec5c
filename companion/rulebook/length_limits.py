"""Limits a spoken line to what a listener can take in, and splits text into sentences."""

import re

from companion.kit.text.abbreviations import goes_on

MOST_WORDS = 70
"""This many words take about 25 seconds to say."""
MOST_SENTENCE_WORDS = 30
_AFTER_A_STOP = re.compile(r"(?<=[.!?])\s+")
_CONTEXT = 24
"""So many characters on each side of a stop show whether it belongs to an abbreviation."""


def sentences_of(text: str) -> list[str]:
    text, sentences, start = text.strip(), [], 0
    for gap in _AFTER_A_STOP.finditer(text):
        before, after = text[max(0, gap.start() - _CONTEXT) : gap.start()], text[gap.end() : gap.end() + _CONTEXT]
        if not goes_on(before, after):
            sentences.append(text[start : gap.start()])
            start = gap.end()
    return [*sentences, text[start:]] if text else []
