"""The share of real speakers who are cut off: acted on, or split in two, before they have finished.

Each is taken to be playing alone, which is when the companion waits least.

With `--keep FILE` the recogniser's results are kept, so that a run with other patiences is quick. Delete the file
after a change to the recogniser or to the sentences.
"""

import hashlib
import shelve
from collections.abc import MutableMapping
from contextlib import nullcontext
from dataclasses import dataclass, replace

import numpy as np

from benchmarks.corpus import RECORDINGS, Clip, clips
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.commands import cases
from benchmarks.speech.scenes import focus_at
from benchmarks.timing.usual_loop import SILENCE
from companion.app import engines
from companion.core.hearing import Guess, Hearing
from companion.language.templates.sentence_file import read_sentences
from companion.session.focus import Focus
from companion.speech.listening.endpointing import hear_recording

_SHORTEST_PIECE = 0.3
"""A shorter utterance is a breath or a click, in seconds."""


@dataclass
class Keeping:
    """A recogniser that hears each stretch of sound only once at each moment of a game."""

    recogniser: object
    kept: MutableMapping[str, Hearing]
    moment: str

    def hear(self, samples, steering) -> Hearing:
        key = f"{self.moment}/{hashlib.blake2b(samples.tobytes(), digest_size=16).hexdigest()}"
        if key not in self.kept:
            self.kept[key] = self.recogniser.hear(samples, steering)
        return self.kept[key]


class FixedSilence:
    """The usual loop, as a recogniser and a focus: it waits as long whatever was said."""

    steering, dictating = None, False

    def hear(self, samples, steering) -> Hearing:
        return Hearing(Guess("", 0.0))

    def patience(self, hearing: Hearing) -> float:
        return SILENCE

    def is_clear(self, hearing: Hearing) -> bool:
        return False


def measure(recogniser, spoken: list[tuple[Clip, Focus]], misses: bool = False) -> tuple[str, str]:
    """Return the share of the clips that were split, and the median silence that was waited for at their ends."""
    count, waits = 0, []
    for clip, focus in spoken:
        heard = hear_recording(recogniser, lambda focus=focus: focus, clip.samples)
        pieces = [one for one in heard if one.ended - one.began > _SHORTEST_PIECE]
        count += len(pieces) > 1
        waits += [focus.patience(one.hearing) for one in heard[-1:]]
        if misses and pieces[1:]:
            print("   ", clip.path.name, [one.hearing.free.text for one in pieces])
    return share(count, len(spoken)), f"{np.median(waits):.2f} s"


def main() -> None:
    args = arguments(__doc__, keep="")
    sentences, orders = Focus(0, read_sentences(RECORDINGS / "orders/sentences.yaml")), clips("orders", args.half)
    moves = [(clip, replace(focus, company=False)) for clip, focus, _ in cases(args.half, ("cards", "numbers"))]
    sets = {
        "cards, numbers and orders": moves + [(clip, sentences) for clip in orders],
        "the orders, as a player's own words": [(clip, focus_at("own words", "open")) for clip in orders],
    }
    recogniser, usual = engines.recogniser(args.recognizer), FixedSilence()
    heading(["Real speakers", "Cut off", "Median wait", *["By the usual loop", "Its wait"] * args.baselines])
    with shelve.open(args.keep) if args.keep else nullcontext({}) as kept:
        for title, spoken in sets.items():
            cells = measure(Keeping(recogniser, kept, f"{args.recognizer}/{title}"), spoken, args.misses)
            row(title, *cells, *(measure(usual, [(clip, usual) for clip, _ in spoken]) if args.baselines else ()))


if __name__ == "__main__":
    main()
