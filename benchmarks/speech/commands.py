"""Real cards, commands and numbers, said at real moments of a game, just after the prompt."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.corpus import Clip, clips, in_condition
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.listeners import listeners
from benchmarks.speech.scenes import focus_at, outcome_of
from companion.core.moves import Move, Standing
from companion.language.reading import Reading
from companion.session.focus import Focus

_SCENES = {"yes": "confirm", "no": "confirm", "start": "menu", "go": "opening"}
_SCENES |= {"repeat": "ghost", "help": "draw", "stop": "motive"}


def cases(half: str, folders: tuple[str, ...]) -> Iterator[tuple[Clip, Focus, Move]]:
    """Each clip whose label, typed, is a legal sentence at the moment where one would say it.

    In company a bare number needs the companion's name, so those are said in the open manner.
    """
    for folder in folders:
        for clip in clips(folder, half):
            label = str(clip.label)
            scene = _SCENES.get(label, "human MC")
            if folder == "cards":
                scene = "draw" if label.count(" of ") < 2 else "turn up"
            reading = focus_at(scene).match(label)
            if reading and " ".join(reading.words) == label and _is_legal(reading):
                yield clip, focus_at(scene, "open" if reading.aside else "table"), reading.move


def _is_legal(reading: Reading) -> bool:
    standing = reading.option.standing
    return standing == Standing.ASKED or (standing == Standing.ALWAYS and not reading.aside)


def measure(recogniser, chosen, condition: str, misses: bool = False) -> Counter[str]:
    counts: Counter[str] = Counter()
    for clip, focus, meant in chosen:
        outcome = outcome_of(recogniser, focus, in_condition(clip, condition))
        wrong = any(act != meant for act in outcome.acts)
        verdict = "wrong" if wrong else "right" if outcome.acts else "asked" if outcome.asks else "passed"
        counts[verdict] += 1
        if misses and verdict != "right":
            print("   ", verdict, repr(clip.label), outcome.texts, [dict(m.slots) or m.intent for m in outcome.acts])
    return counts


def main() -> None:
    args = arguments(__doc__)
    recognisers = listeners(args.recognizer, args.baselines)
    chosen = list(cases(args.half, ("cards", "commands", "numbers", "words")))
    runs = [(condition, chosen, condition) for condition in ("clean", "room", "chatter")]
    heading(["Condition", "Listener", "Right first time", "Wrong action", "Asked", "Let pass"])
    for title, these, condition in [*runs, ("8 kHz digits", list(cases(args.half, ("digits",))), "clean")]:
        for name, recogniser in recognisers.items():
            counts = measure(recogniser, these, condition, args.misses and name == "ours")
            row(title, name, *(share(counts[v], len(these)) for v in ("right", "wrong", "asked", "passed")))


if __name__ == "__main__":
    main()
