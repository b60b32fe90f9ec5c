"""Rebuilds `models/trigrams.npz`, the recogniser's language model, from the training sentences. It takes seconds.

Usage: python -m training.trigrams
"""

import json
import re
from collections import Counter
from functools import cache

import numpy as np

from companion.speech.models.store import installed
from companion.speech.recognisers.whisper.tokens import Vocabulary
from companion.speech.recognisers.whisper.trigrams import FILE, NAME, ORDER, START
from training.sentences import TRAINING, is_held_out, read

_GARBLED = ("heard", "common-advice")
"""These files have a recogniser's errors in them."""
_WORD = re.compile(r"[A-Za-z]+|'[a-z]+|\d+")
_INNER_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z]+")


def _sentences() -> list[list[str]]:
    """Return the units of each sentence, with names masked so that none is favoured."""
    files = (file for file in TRAINING.glob("*.txt") if file.stem not in _GARBLED)
    texts = sorted({one.text for file in files for one in read(file) if not is_held_out(one.moment)})
    inner = Counter(word for text in texts for word in _INNER_WORD.findall(text))
    vocabulary = Vocabulary(installed()["whisper-base.en"].folder / "vocabulary.json")

    @cache
    def units(word: str) -> list[str]:
        if word.istitle() and len(word) > 1 and inner[word] > 3 * inner[word.lower()]:
            return [NAME]
        return [vocabulary.piece(token) for token in vocabulary.encode(" " * (word[0] != "'") + word)]

    # Whisper begins with a capital, and may then divide the word otherwise.
    words = (_WORD.findall(text[0].upper() + text[1:]) for text in texts)
    return [[START, START, *(unit for word in sentence for unit in units(word))] for sentence in words]


def main() -> None:
    sentences = _sentences()
    units = sorted({unit for sentence in sentences for unit in sentence})
    indices, base = {unit: index for index, unit in enumerate(units, 1)}, len(units) + 1
    rows = ([indices[unit] for unit in sentence] for sentence in sentences)
    keys = np.array([(a * base + b) * base + c for row in rows for a, b, c in zip(row, row[1:], row[2:], strict=False)])
    arrays = {"units": np.frombuffer(json.dumps(units).encode(), np.uint8)}
    for length in reversed(range(ORDER)):
        # A shorter n-gram counts the different longer ones that end in it.
        keys, counts = np.unique(keys % base ** (length + 1), return_counts=True)
        arrays |= {f"gaps{length}": np.diff(keys, prepend=0), f"counts{length}": counts.astype(np.int32)}
    np.savez_compressed(FILE, **arrays)
    print(f"{FILE.name}: {len(sentences):,} sentences, {FILE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
