"""Dictation's word error rate on real read speech, and what it writes down when nobody is speaking."""

import time
from collections import Counter

import numpy as np

from benchmarks.corpus import Clip, background, clips, in_condition
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.narration import word_errors
from companion.app import engines
from companion.app.cli.hear import dictated, transcript
from companion.speech.audio import HEARING_RATE


def measure(recogniser, reading: list[Clip], condition: str, misses: bool = False) -> Counter[str]:
    counts: Counter[str] = Counter()
    for clip in reading:
        samples = in_condition(clip, condition)
        heard, missed = transcript(recogniser, samples)
        errors, words = word_errors(clip.label, heard)
        counts.update(errors=errors, words=words, empty=int(not heard), missed=missed, samples=len(samples))
        if misses and errors:
            print(f"{clip.path.name}: {heard!r}, for {clip.label.lower()!r}")
    return counts


def main() -> None:
    args = arguments(__doc__)
    recogniser, reading = engines.recogniser(args.recognizer), clips("reading", args.half)
    heading(["Condition", "Word errors", "Clips with no words", "Utterances missed", "Core seconds a second"])
    for condition in ("clean", "room"):
        started = time.process_time()
        counts = measure(recogniser, reading, condition, args.misses)
        cost = (time.process_time() - started) / (counts["samples"] / HEARING_RATE)
        errors, empty = share(counts["errors"], counts["words"]), share(counts["empty"], len(reading))
        row(condition, errors, empty, counts["missed"], f"{cost:.2f}")
    for name, samples in (("silence", np.zeros(60 * HEARING_RATE, np.float32)), ("a kitchen", background("noise"))):
        words = len(dictated(recogniser, samples).split())
        print(f"Words written for {len(samples) / HEARING_RATE:.0f} s of {name}: {words}")


if __name__ == "__main__":
    main()
