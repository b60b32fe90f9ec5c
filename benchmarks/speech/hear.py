"""The recordings of cards, commands, numbers and single words, through the `companion hear` command itself."""

import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmarks.corpus import Clip, clips, in_condition
from benchmarks.report import arguments, heading, row, share
from benchmarks.virtual_table import COMPANION
from companion.app.json_lines import understood
from companion.language.reading import Fit
from companion.language.templates.matching import match
from companion.language.templates.sentence_file import read_sentences
from companion.speech.audio import HEARING_RATE, write_audio

SENTENCES = Path(__file__).with_name("sentences.yaml")


def labelled(half: str) -> list[tuple[Clip, dict | None]]:
    """Each clip, with what its label means if that is one of the sentences."""
    grammar, found = read_sentences(SENTENCES), []
    for clip in (clip for folder in ("cards", "commands", "numbers", "words") for clip in clips(folder, half)):
        reading = match(grammar, str(clip.label))
        legal = reading and reading.fit == Fit.EXACT and " ".join(reading.words) == clip.label
        found.append((clip, understood(reading.move) if legal else None))
    return found


def heard(chosen: list[Clip], condition: str, recognizer: str) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"{index}.wav" for index in range(len(chosen))]
        for clip, file in zip(chosen, files, strict=True):
            write_audio(file, in_condition(clip, condition), HEARING_RATE)
        command = [COMPANION, "hear", "--recognizer", recognizer, "--sentences", SENTENCES, *files]
        return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def main() -> None:
    args = arguments(__doc__)
    cases = labelled(args.half)
    heading(["Condition", "Commands right", "Wrong command", "Other speech taken for a command", "Median time"])
    for condition in ("clean", "room"):
        results = list(zip(cases, heard([clip for clip, _ in cases], condition, args.recognizer), strict=True))
        commands = [(meant, result) for (_, meant), result in results if meant]
        others = [result["understood"] for (_, meant), result in results if not meant]
        right = sum(result["understood"] == meant for meant, result in commands)
        wrong = sum(result["understood"] not in (meant, None) for meant, result in commands)
        taken, time = sum(map(bool, others)), statistics.median(result["ms"] for _, result in commands)
        row(condition, share(right, len(commands)), wrong, share(taken, len(others)), f"{time:.0f} ms")
        for (clip, meant), result in results if args.misses else ():
            if result["understood"] != meant:
                print("   ", clip.label, result)


if __name__ == "__main__":
    main()
