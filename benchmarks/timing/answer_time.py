"""From the end of speech to the first word of the answer, in the virtual room, over one game with a synthetic player.

Also the share of real speakers who are cut off: acted on, or split in two, before they have finished.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.corpus import RECORDINGS, clips
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.commands import cases
from benchmarks.virtual_table import COMPANION, Person, Recording, enter_room, play_into_room, saved_position
from companion.app import engines
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.language.templates.sentence_file import read_sentences
from companion.session.focus import Focus
from companion.session.messages import Said
from companion.speech.listening.endpointing import hear_recording
from companion.speech.models.store import installed
from tests.support.players import careful_sentence

SEED = 5
THINKING = 2.5


def script() -> list[str]:
    session, whim = (
        UserData(keeping=False).new_game(open_game("murderous-ghosts"), cards="real", seed=SEED),
        random.Random(SEED),
    )
    sentences = []
    while not session.ended:
        sentences.append(careful_sentence(session.play.now, whim))
        session.hear(Said(sentences[-1]))
    return sentences


class Stopwatch:
    def __init__(self) -> None:
        self.room, self.speaker = Recording("room.monitor"), Recording("speaker.monitor")

    def time(self, speech) -> float | None:
        began = time.monotonic()
        play_into_room(speech)
        ended = self.room.loud_since(began, level=0.004)[-1]
        answered = self.speaker.wait_for_speech(ended, limit=6)
        return answered and answered - ended


def ours(stopwatch: Stopwatch, speak: Callable[[str], np.ndarray], cached: bool) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        home, models = Path(folder) / "home", Path(folder) / "models"
        models.mkdir()
        for model in installed().values():
            (models / model.id).symlink_to(model.folder)
        if not cached:
            (models / "narration").touch()
        # A drip must not pass for a first word.
        home.mkdir()
        (home / "settings.yaml").write_text("ambience: 0.3\neffects: 0.1\n")
        environment = os.environ | {"COMPANION_HOME": str(home), "COMPANION_MODELS": str(models)}
        command = [COMPANION, "play", "murderous-ghosts", "--cards", "real", "--seed", str(SEED)]
        times = []
        with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            stopwatch.speaker.wait_for_speech(time.monotonic())
            for number, sentence in enumerate(script(), 1):
                time.sleep(THINKING)
                os.write(process.stdin.fileno(), b"stop\n")
                time.sleep(1)
                taken = stopwatch.time(speak(sentence))
                if taken and saved_position(home).number == number:
                    times.append(taken)
                else:
                    print(f"    Not understood, and typed instead: {sentence}")
                    os.write(process.stdin.fileno(), f"{sentence}\n".encode())
            process.terminate()
        return times


def baseline(stopwatch: Stopwatch, speak: Callable[[str], np.ndarray]) -> list[float]:
    command, times = [sys.executable, "-m", "benchmarks.timing.usual_loop", str(SEED)], []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for sentence in script():
            stopwatch.speaker.wait_for_quiet(0.6)
            print(sentence, file=process.stdin, flush=True)
            process.stdout.readline()
            time.sleep(0.3)
            times.append(stopwatch.time(speak(sentence)))
    return [taken for taken in times if taken]


def cut_off(half: str) -> str:
    recogniser, orders = engines.recogniser("whisper"), Focus(0, read_sentences(RECORDINGS / "orders/sentences.yaml"))
    spoken = [(clip, focus) for clip, focus, _ in cases(half, ("cards", "numbers"))]
    spoken += [(clip, orders) for clip in clips("orders", half)]
    count = 0
    for clip, focus in spoken:
        heard = hear_recording(recogniser, lambda focus=focus: focus, clip.samples)
        count += sum(one.ended - one.began > 0.3 for one in heard) > 1
    return share(count, len(spoken))


def main() -> None:
    args = arguments(__doc__)
    enter_room("benchmarks.timing.answer_time", echo=False)
    person = Person()
    speech = {sentence: person.speech(sentence) for sentence in script()}
    stopwatch = Stopwatch()
    runs = {"the usual loop": baseline(stopwatch, speech.get)} if args.baselines else {}
    runs |= {"ours": ours(stopwatch, speech.get, True), "ours, with no cache": ours(stopwatch, speech.get, False)}
    heading(["Loop", "Moves", "Median", "95th percentile", "Median as a share of the first"])
    for name, times in runs.items():
        median, slowest = np.percentile(times, [50, 95])
        row(
            name,
            len(times),
            f"{median:.2f} s",
            f"{slowest:.2f} s",
            f"{median / np.median(next(iter(runs.values()))):.2f}",
        )
    if args.baselines:
        print("\nReal speakers cut off:", cut_off(args.half))


if __name__ == "__main__":
    main()
