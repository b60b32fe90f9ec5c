"""Dictation's word error rate on real read speech, and what it writes down when nobody is speaking."""

import time

import numpy as np

from benchmarks.corpus import background, clips
from benchmarks.narration import word_errors
from benchmarks.report import arguments, heading, row, share
from companion.app import equipment
from companion.app.hear import dictated
from companion.speech.audio import HEARING_RATE


def main() -> None:
    args = arguments(__doc__)
    recogniser, reading = equipment.recogniser(args.recognizer), clips("reading")
    started, results = time.process_time(), []
    for clip in reading:
        heard = dictated(recogniser, clip.samples)
        results.append((clip, heard, *word_errors(clip.label, heard)))
        if args.misses and results[-1][2]:
            print(f"{clip.path.name}: {heard!r}, for {clip.label.lower()!r}")
    cost = (time.process_time() - started) / (sum(len(clip.samples) for clip in reading) / HEARING_RATE)
    heading(["Recordings", "Clips", "Word errors", "Clips with punctuation"])
    for name, wanted in (("all", (True, False)), ("held-out speakers", (True,))):
        _, texts, errors, words = zip(*(result for result in results if result[0].held_out in wanted), strict=True)
        punctuated = sum(any(mark in text for mark in ".,?!") for text in texts)
        row(name, len(texts), share(sum(errors), sum(words)), share(punctuated, len(texts)))
    print(f"\nSeconds of one core for each second of speech: {cost:.2f}")
    for name, samples in (("silence", np.zeros(60 * HEARING_RATE, np.float32)), ("a kitchen", background("noise"))):
        words = len(dictated(recogniser, samples).split())
        print(f"Words written for {len(samples) / HEARING_RATE:.0f} s of {name}: {words}")


if __name__ == "__main__":
    main()
