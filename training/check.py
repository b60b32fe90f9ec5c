"""Finds the labels that name nothing at their moment. One that the rules would refuse still says what was meant.

Usage: python -m training.check [FILE...]. It prints labels, and never a sentence, so it may be run on the test set.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from companion.session.session import Session
from training.labels import LabelError, meanings
from training.moments import sessions_at
from training.sentences import TEST, TRAINING, WORDS, Sentence, by_moment


def fault(session: Session, sentence: Sentence, label: str) -> str | None:
    try:
        meanings(session.focus_of(sentence.seat).grammar, label, sentence.parts[0])
    except LabelError as error:
        return None if label == WORDS and TEST in sentence.file.parents else str(error)
    return None


def faults(files: list[Path]) -> Iterator[tuple[Sentence, str]]:
    """Yield each sentence for which no meaning of its first part holds. Later parts depend on what that one did."""
    sentences = by_moment(files)
    for moment, session, _ in sessions_at(sentences):
        for sentence in sentences.pop(moment):
            if sentence.seat not in (None, *session.seats):
                yield sentence, f"no such seat: {sentence.seat}"
            elif all(found := [fault(session, sentence, label) for label in sentence.labels[0]]):
                yield sentence, f"{found[0]}: {sentence.labels[0][0]}"
    yield from ((sentence, "no such moment") for lost in sentences.values() for sentence in lost)


if __name__ == "__main__":
    wrong = False
    files = [Path(name).resolve() for name in sys.argv[1:]] or sorted((*TRAINING.glob("*.txt"), *TEST.glob("*.txt")))
    for one, why in faults(files):
        wrong = True
        print(f"{one.file}:{one.line}: {why}", flush=True)
    sys.exit(wrong)
