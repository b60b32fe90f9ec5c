"""Sentences in the players' own words, through the whole session, judged by what comes of them.

By default it takes the test set in `training/test`, whose sentences it never prints.
"""

import random
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from benchmarks.outcomes import Ear, differs_only_in_words, verdict
from benchmarks.report import heading, row, share
from companion.language.model.network import Network
from companion.speech.models.store import installed
from training.moments import GAMES, language, sessions_at
from training.sentences import TEST, TRAINING, WORDS, by_moment, is_held_out

_VERDICTS = ("understood", "asked", "missed", "misheard", "wrong")


def measure(
    files: list[Path],
    part: float = 1.0,
    *,
    only: Callable[[str], bool] = bool,
    ear: Ear | None = None,
    misses: bool = False,
) -> dict[str, Counter]:
    """Return the verdicts of each game, of all, and of each kind of sentence, over a seeded `part` of the moments."""
    sentences, counts = by_moment(files), defaultdict(Counter)
    moments = sorted(filter(only, sentences))
    chosen = random.Random(0).sample(moments, max(1, round(part * len(moments))))
    for moment, session, saves in sessions_at(chosen):
        story, game = session.focus.story, session.play.game.about.title
        game = game if session.play.game.id in GAMES else "a gamebook"
        for sentence in sentences[moment]:
            judged, got = verdict(sentence, session, saves, ear)
            if ear and judged == "wrong" and differs_only_in_words(sentence, session, saves, got):
                judged = "misheard"
            if sentence.means_nothing:
                counts["near" if sentence.manner == "near" else "aside"]["asked" if got.asks else judged] += 1
            else:
                for group in (game, "All"):
                    counts[group][judged] += 1
            if story and len(sentence.parts) == 1 and not sentence.means_nothing:
                intent, is_story = got.understood and got.understood.intent, WORDS in sentence.labels[0]
                taken = (
                    "story" if intent == story.move.intent else "unused" if intent in (None, "leave-out") else "order"
                )
                counts["story" if is_story else "order"][taken] += 1
            if misses and judged != "understood":
                print(f"    {judged} at {moment}: {sentence.text} | meant: {sentence.labels} | taken: {got.understood}")
    return counts


def report(counts: dict[str, Counter]) -> None:
    near, aside, story, order = (counts.pop(kind, Counter()) for kind in ("near", "aside", "story", "order"))
    heading(["Game", "Understood", "Asked about, rightly", "Missed", "The right move, words misheard", "A wrong move"])
    for game, judged in sorted(counts.items(), key=lambda one: one[0] == "All"):
        row(game, *(share(judged[kind], judged.total()) for kind in _VERDICTS))
    for name, talk in (("Remarks that resemble a move", near), ("Other talk", aside)):
        print(
            f"{name}, acted on: {share(talk['wrong'], talk.total())}; asked about: {share(talk['asked'], talk.total())}"
        )
    print(f"Orders written into the journal: {share(order['story'], order.total())}")
    print(f"Story taken for an order: {share(story['order'], story.total())}")
    print(f"Story said back as left out: {share(story['unused'], story.total())}")


def _synthetic_ear() -> Ear:
    from benchmarks.virtual_table import Person
    from companion.app import engines
    from companion.speech.listening.endpointing import hear_recording
    from training.voicing import in_a_room

    person, recogniser = Person(), engines.recogniser("whisper", download=False)
    return lambda focus, text: [
        one.hearing for one in hear_recording(recogniser, lambda: focus, in_a_room(person, text))
    ]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--training", metavar="GLOB", help="files of training/sentences instead, printing each miss")
    parser.add_argument("--held-out", action="store_true", help="of those, only the moments that are not trained on")
    parser.add_argument("--part", type=float, default=1.0, help="the share of the moments to try")
    parser.add_argument(
        "--spoken", action="store_true", help="also say them, in a synthetic voice and a simulated room"
    )
    parser.add_argument("--weights", type=Path, help="another interpreter.npz")
    args = parser.parse_args()
    if args.weights:
        language().network = Network(installed()["minilm"].folder, args.weights)
    files = sorted(TRAINING.glob(args.training) if args.training else TEST.glob("*.txt"))
    only = is_held_out if args.held_out else bool
    report(measure(files, args.part, only=only, misses=bool(args.training)))
    if args.spoken:
        print("\nSpoken (synthetic):")
        report(measure(files, args.part, only=only, ear=_synthetic_ear(), misses=bool(args.training)))


if __name__ == "__main__":
    main()
