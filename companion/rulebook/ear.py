"""How much a listener can hold."""

import re

MOST_WORDS = 70
"""About 25 seconds."""
MOST_SENTENCE_WORDS = 30


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", text.strip()) if sentence]
