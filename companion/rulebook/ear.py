"""How much a listener can hold."""

import re
from collections.abc import Iterator, Mapping

from companion.rulebook.direction import directed
from companion.rulebook.lines import Line

MOST_WORDS = 70
"""About 25 seconds."""
MOST_SENTENCE_WORDS = 30


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", text.strip()) if sentence]


def too_long(lines: Mapping[str, Line]) -> Iterator[str]:
    for id, line in lines.items():
        for wording in line.say + line.instead:
            text = " ".join(part.text for part in directed(wording))
            if len(text.split()) > MOST_WORDS:
                yield f"The line '{id}' is too long for the ear: it has more than {MOST_WORDS} words."
            elif any(len(sentence.split()) > MOST_SENTENCE_WORDS for sentence in sentences_of(text)):
                yield f"The line '{id}' has a sentence of more than {MOST_SENTENCE_WORDS} words."
