"""`answer_time` with the rich voices, as a share of the quick voices', on a first evening."""

import numpy as np

from benchmarks.report import heading, row
from benchmarks.timing.answer_time import Stopwatch, ours, script
from benchmarks.virtual_table import Person, enter_room
from companion.speech.models.store import installed
from companion.speech.speaking.roles import KOKORO


def main() -> None:
    if KOKORO not in installed():
        raise SystemExit(f"The rich voices are not here; run 'companion models download {KOKORO}'.")
    enter_room("benchmarks.timing.rich_answer_time", echo=False)
    person, stopwatch = Person(), Stopwatch()
    speech = {sentence: person.speech(sentence) for sentence in script()}
    runs = {voices: ours(stopwatch, speech.get, True, voices) for voices in ("quick", "rich")}
    heading(["Voices", "Moves", "Median", "95th percentile", "Median as a share of the first"])
    for voices, times in runs.items():
        median, slowest = np.percentile(times, [50, 95])
        row(voices, len(times), f"{median:.2f} s", f"{slowest:.2f} s", f"{median / np.median(runs['quick']):.2f}")


if __name__ == "__main__":
    main()
