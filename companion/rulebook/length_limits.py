"""Limits a spoken line to what a listener can take in, and splits text into sentences."""

import re

MOST_WORDS = 70
"""This many words take about 25 seconds to say."""
MOST_SENTENCE_WORDS = 30
# After letters with stops, as in "6 p.m. and", a small letter goes on with the sentence.
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])(?<!Mr\.)(?<!Dr\.)(?<!Mrs\.)(?!(?<=\.[A-Za-z]\.)\s+[a-z])\s+")


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in _BETWEEN_SENTENCES.split(text.strip()) if sentence]
