"""Coffee orders in kitchen noise. Each clip takes one of the levels 6, 9 … 24 dB, in turn."""

import time

from benchmarks.corpus import RECORDINGS, clips, over
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.listeners import listeners
from benchmarks.speech.scenes import outcome_of
from companion.language.templates.sentence_file import read_sentences
from companion.session.focus import Focus

LEVELS = range(6, 25, 3)


def measure(recogniser, focus: Focus, chosen, misses: bool = False) -> int:
    right = 0
    for index, clip in enumerate(chosen):
        level = LEVELS[index % len(LEVELS)]
        outcome = outcome_of(recogniser, focus, over(clip.samples, "noise", level, clip.rng(), around=0))
        good = bool(outcome.acts) and clip.label.items() <= outcome.acts[0].slots.items()
        right += good
        if misses and not good:
            print("   ", level, clip.label, outcome)
    return right


def main() -> None:
    args = arguments(__doc__)
    chosen, focus = clips("orders", args.half), Focus(0, read_sentences(RECORDINGS / "orders" / "sentences.yaml"), True)
    heading(["Listener", "Whole meaning right", "Seconds a clip"])
    for name, recogniser in listeners(args.recognizer, args.baselines).items():
        started = time.perf_counter()
        right = measure(recogniser, focus, chosen, args.misses and name == "ours")
        seconds = (time.perf_counter() - started) / len(chosen)
        row(name, share(right, len(chosen)), "" if name == "unsteered" else f"{seconds:.2f}")


if __name__ == "__main__":
    main()
