"""Typed sentences in the players' own words, through the whole session, judged by what comes of them.

By default it takes the test set in `training/test`, whose sentences it never prints.
"""

import random
from argparse import ArgumentParser
from collections import Counter, defaultdict
from statistics import median

from benchmarks.outcomes import verdict
from benchmarks.report import heading, row, share
from training.moments import sessions_at
from training.sentences import TEST, TRAINING, WORDS, by_moment


def measure(files: list, part: float = 1.0, *, misses: bool = False) -> tuple[dict[str, Counter], list[float]]:
    """Return the verdicts of each game, of all, and of each kind of sentence, over a seeded `part` of the moments."""
    sentences, counts, times = by_moment(files), defaultdict(Counter), []
    chosen = random.Random(0).sample(sorted(sentences), max(1, round(part * len(sentences))))
    for moment, session, saves in sessions_at(chosen):
        dictating, game = session.focus.dictating, session.play.game.about.title
        for sentence in sentences[moment]:
            judged, got, seconds = verdict(sentence, session, saves)
            times.append(seconds)
            if sentence.means_nothing:
                counts["near" if sentence.manner == "near" else "aside"][judged] += 1
            else:
                for group in (game, "All"):
                    counts[group][judged] += 1
            if dictating and len(sentence.parts) == 1 and not sentence.means_nothing:
                written = got.understood is not None and got.understood.intent == session.focus.story.move.intent
                is_story = WORDS in sentence.labels[0]
                counts["story" if is_story else "order"][
                    "crossed" if written != is_story and got.understood else "not"
                ] += 1
            if misses and judged != "understood":
                print(f"    {judged} at {moment}: {sentence.text} | meant: {sentence.labels} | taken: {got.understood}")
    return counts, times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--training", metavar="GLOB", help="files of training/sentences instead, printing each miss")
    parser.add_argument("--part", type=float, default=1.0, help="the share of the moments to try")
    args = parser.parse_args()
    files = sorted(TRAINING.glob(args.training) if args.training else TEST.glob("*.txt"))
    counts, times = measure(files, args.part, misses=bool(args.training))
    near, aside, story, order = (counts.pop(kind, Counter()) for kind in ("near", "aside", "story", "order"))
    heading(["Game", "Understood", "Asked about, rightly", "Missed", "A wrong move"])
    for game, judged in sorted(counts.items(), key=lambda one: one[0] == "All"):
        row(game, *(share(judged[kind], judged.total()) for kind in ("understood", "asked", "missed", "wrong")))
    print(f"Remarks that resemble a move, acted on: {share(near['wrong'], near.total())}")
    print(f"Other talk, acted on: {share(aside['wrong'], aside.total())}")
    print(f"Orders written into the journal: {share(order['crossed'], order.total())}")
    print(f"Story taken for an order: {share(story['crossed'], story.total())}")
    print(f"Processor time to answer a sentence, median: {1000 * median(times):.0f} ms")


if __name__ == "__main__":
    main()
