"""Finds the labels that name nothing at their moment. One that the rules would refuse still says what was meant.

Usage: python -m training.check [FILE...]. It prints labels, and never a sentence, so it may be run on the test set.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.core.moves import Standing
from companion.language.reading import Fit
from companion.rulebook.common import common_book
from companion.session.session import Session
from training.moments import sessions_at
from training.sentences import HELP, INSTEAD, NOTHING, RULES, SCENE, TEST, TRAINING, WORDS, Sentence, by_moment


def fault(session: Session, seat: str | None, label: str) -> str | None:
    kind, _, rest = label.partition(" ")
    if label in (NOTHING, WORDS, SCENE, RULES):
        return None
    if kind == HELP:
        return None if rest in {**common_book().help, **session.play.game.about.help} else "no such help topic"
    grammar, instead = session.focus_of(seat).grammar, kind == INSTEAD
    if instead and grammar.earlier is None:
        return "nothing to correct"
    # A command is one while a journal is open too, and there any other words would pass as story.
    focus = replace(session.focus_of(seat), grammar=grammar.earlier if instead else grammar)
    reading = focus.read(rest if instead else label, loosely=False)
    if reading is None or kind.startswith("=") != instead or (reading.fit >= Fit.FREE and not reading.words):
        return None if reading and label in reading.option.examples else "no such move"
    return "out of turn" if reading.option.standing == Standing.NOT_NOW else None


def faults(files: list[Path]) -> Iterator[tuple[Sentence, str]]:
    """Yield each sentence for which no meaning of its first part holds. Later parts depend on what that one did."""
    sentences = by_moment(files)
    for moment, session, _ in sessions_at(sentences):
        for sentence in sentences.pop(moment):
            if sentence.seat not in (None, *session.seats):
                yield sentence, f"no such seat: {sentence.seat}"
            elif all(found := list(map(partial(fault, session, sentence.seat), sentence.labels[0]))):
                yield sentence, f"{found[0]}: {sentence.labels[0][0]}"
    yield from ((sentence, "no such moment") for lost in sentences.values() for sentence in lost)


if __name__ == "__main__":
    wrong = False
    for one, why in faults([*map(Path, sys.argv[1:])] or sorted((*TRAINING.glob("*.txt"), *TEST.glob("*.txt")))):
        wrong = True
        print(f"{one.file}:{one.line}: {why}", flush=True)
    sys.exit(wrong)
