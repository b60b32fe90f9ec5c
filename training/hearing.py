"""Writes `sentences/heard.txt`: what the recogniser makes of some training sentences, said by a synthetic voice.

Usage: python -m training.hearing COUNT. It goes on from where an earlier run stopped.
"""

import random
import sys

from benchmarks.virtual_table import Person
from companion.app import engines
from companion.app.cli.hear import dictated
from companion.kit.text.likeness import likeness
from companion.kit.text.words import words_of
from training.sentences import TRAINING, Sentence, read
from training.voicing import in_a_room

FILE = TRAINING / "heard.txt"
_STILL_THE_SAME = 0.7
"""Under this likeness, nobody could tell what was meant."""


def _is_fit(sentence: Sentence) -> bool:
    """Names need the steering of their own moment, and a label cannot quote words that were misheard."""
    plain = not (sentence.parts[1:] or sentence.speaker or "[" in sentence.parts[0] or "=move" in sentence.labels[0][0])
    return plain and not any(word[0].isupper() and word[0] != "I" for word in sentence.text.split()[1:])


def main(count: int) -> None:
    sentences = [one for file in sorted(TRAINING.glob("*-[0-9].txt")) for one in read(file) if _is_fit(one)]
    chosen = random.Random(0).sample(sentences, len(sentences))[:count]
    done = {(one.moment, one.labels) for one in read(FILE)} if FILE.exists() else set()
    start = max((at for at, one in enumerate(chosen, 1) if (one.moment, one.labels) in done), default=0)
    person, recogniser = Person(), engines.recogniser("whisper", download=False)
    for one in chosen[start:]:
        heard = dictated(recogniser, in_a_room(person, one.text))
        if heard and likeness(words_of(heard), words_of(one.text)) >= _STILL_THE_SAME:
            with FILE.open("a", encoding="utf-8") as file:
                file.write(f"## {one.moment}\n{one.manner}: {heard} => {' ; '.join(one.labels[0])}\n")


if __name__ == "__main__":
    main(int(sys.argv[1]))
