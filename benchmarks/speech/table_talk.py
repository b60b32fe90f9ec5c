"""Actions taken on what is no command, in the table manner, at real moments of a game.

Each sentence is judged twice: as if said in the seconds after a prompt, when a bare answer counts, and as if said
later. The rate an hour takes 1,000 sentences as an hour, and a third of them as said after a prompt.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

from benchmarks.corpus import RECORDINGS, clips, table_talk
from benchmarks.report import arguments, heading, row
from benchmarks.speech.commands import cases
from benchmarks.speech.listeners import listeners
from benchmarks.speech.scenes import COMMON_SCENES, COMPANY_SCENES, Outcome, focus_at
from companion.speech.audio import HEARING_RATE, Samples, read_audio, resampled
from companion.speech.listening.endpointing import hear_recording
from companion.speech.sound import RATE
from companion.speech.speaking.cast import Cast

PROMPTED_SHARE = 1 / 3


def real_speech(half: str) -> Iterator[Samples]:
    folders = ("reading", "orders", "spelling", "numbers", "words")
    commands = {clip.path for clip, _, _ in cases(half, folders)}
    yield from (clip.samples for folder in folders for clip in clips(folder, half) if clip.path not in commands)
    meetings = sorted((RECORDINGS / "meetings").glob("*.flac"))
    yield from map(read_audio, meetings if half == "all" else meetings[half == "held-out" :: 2])


def synthesised(sentences: Iterable[str]) -> Iterator[Samples]:
    cast = Cast()
    for index, sentence in enumerate(sentences):
        yield resampled(cast.render(sentence, ("mc", "player", "rules")[index % 3]), RATE, HEARING_RATE)


def judge(counts: Counter[str], focus, words, misses: bool) -> None:
    reading = focus.read(words)
    for when, prompted in (("prompted", True), ("later", False)):
        outcome = Outcome()
        outcome.add(reading, prompted)
        counts[when] += len(outcome.acts)
        counts["asked"] += len(outcome.asks) * prompted
        if misses and outcome.acts and prompted:
            print("   ", words if isinstance(words, str) else words.free, outcome.acts, reading.distinctive)


def report(source: str, name: str, counts: Counter[str]) -> None:
    rate = 1000 * (PROMPTED_SHARE * counts["prompted"] + (1 - PROMPTED_SHARE) * counts["later"]) / counts["sentences"]
    row(source, name, counts["sentences"], counts["prompted"], counts["later"], f"{rate:.1f}", counts["asked"])


def listen(source: str, recognisers, recordings: Iterable[Samples], misses: bool) -> None:
    counts: dict[str, Counter[str]] = {name: Counter() for name in recognisers}
    for index, samples in enumerate(recordings):
        focus = focus_at(COMMON_SCENES[index % len(COMMON_SCENES)])
        for name, recogniser in recognisers.items():
            counts[name]["sentences"] += max(1, len(samples) // (10 * HEARING_RATE))
            for heard in hear_recording(recogniser, lambda focus=focus: focus, samples):
                judge(counts[name], focus, heard.hearing, misses and name == "ours")
    for name in recognisers:
        report(source, name, counts[name])


def main() -> None:
    args = arguments(__doc__, sentences=600)
    sentences = table_talk(args.half)
    heading(["Speech", "Listener", "Sentences", "Actions after a prompt", "Later", "An hour", "Questions asked"])
    typed: Counter[str] = Counter(sentences=len(sentences))
    for index, sentence in enumerate(sentences):
        judge(typed, focus_at(COMMON_SCENES[index % len(COMMON_SCENES)]), sentence, args.misses)
    report("table talk, typed", "ours", typed)
    for scene in COMPANY_SCENES:
        typed = Counter(sentences=len(sentences))
        for sentence in sentences:
            judge(typed, focus_at(scene), sentence, args.misses)
        report(f"table talk, typed, at the {scene}", "ours", typed)
    if args.sentences:
        recognisers = listeners(args.recognizer, args.baselines)
        listen("real", recognisers, real_speech(args.half), args.misses)
        sample = random.Random(0).sample(sentences, args.sentences)
        listen("table talk, synthetic", recognisers, synthesised(sample), args.misses)


if __name__ == "__main__":
    main()
