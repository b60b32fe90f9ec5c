"""From the end of speech to the first word of the answer, in the virtual room, over one game with a synthetic player.

Also the memory that the game is played in.
"""

import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
import psutil

from benchmarks.report import arguments, heading, row
from benchmarks.virtual_table import COMPANION, Person, Recording, enter_room, play_into_room, saved_position
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.language.reading import Fit
from companion.session.focus import Focus
from companion.session.messages import Said
from companion.speech.models.store import installed
from tests.support.players import careful_sentence

SEED = 5
THINKING = 2.5
PARAPHRASED = 3
"""One in so many of the moves that can be put another way is."""


def paraphrase(focus: Focus, sentence: str) -> str | None:
    """Return words for the same move that fit no template, if the rulebook has any."""
    listed = focus.read(sentence)
    for words in (words for words in listed.option.phrasing.means if set(words).isdisjoint("<{")):
        other = focus.read(words)
        if other and other.move == listed.move and other.fit == Fit.PARAPHRASE and not other.doubtful:
            return words
    return None


@cache
def script() -> tuple[str, ...]:
    """Return the sentences of one game: listed moves, answers in the player's own words, and some paraphrases."""
    session = UserData(keeping=False).new_game(open_game("murderous-ghosts"), cards="real", seed=SEED)
    whim, sentences, chances = random.Random(SEED), [], 0
    while not session.ended:
        sentence = careful_sentence(session.play.now, whim)
        if other := paraphrase(session.focus, sentence):
            chances += 1
        sentences.append(other if other and chances % PARAPHRASED == 0 else sentence)
        session.hear(Said(sentences[-1]))
    return tuple(sentences)


class Stopwatch:
    def __init__(self) -> None:
        self.room, self.speaker = Recording("room.monitor"), Recording("speaker.monitor")

    def time(self, speech) -> float | None:
        began = time.monotonic()
        play_into_room(speech)
        ended = self.room.loud_since(began, level=0.004)[-1]
        answered = self.speaker.wait_for_speech(ended, limit=6)
        return answered and answered - ended


@dataclass
class Run:
    times: list[tuple[float, str]] = field(default_factory=list)
    """The seconds that each answer took, with the sentence that it answered."""
    megabytes: list[float] = field(default_factory=list)

    def watch_memory(self, pid: int) -> None:
        """Note ten times a second what a process holds, until it ends."""

        def watch() -> None:
            with suppress(psutil.Error):
                while resident := process.memory_info().rss:
                    self.megabytes.append(resident / 1e6)
                    time.sleep(0.1)

        process = psutil.Process(pid)
        threading.Thread(target=watch, daemon=True).start()

    @property
    def median_and_slowest(self) -> np.ndarray:
        return np.percentile([taken for taken, _ in self.times], [50, 95])


@contextmanager
def playing(settings: str, *, cached: bool = True) -> Iterator[tuple[subprocess.Popen, Path]]:
    """Start the game on a first evening, and yield it with its home folder. Unless `cached`, it can keep no speech."""
    with tempfile.TemporaryDirectory() as folder:
        home, models = Path(folder) / "home", Path(folder) / "models"
        models.mkdir()
        for model in installed().values():
            (models / model.id).symlink_to(model.folder)
        if not cached:
            (models / "narration").touch()
        home.mkdir()
        (home / "settings.yaml").write_text(settings)
        environment = os.environ | {"COMPANION_HOME": str(home), "COMPANION_MODELS": str(models)}
        command = [COMPANION, "play", "murderous-ghosts", "--cards", "real", "--seed", str(SEED)]
        with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            try:
                yield process, home
            finally:
                process.terminate()


def type_into(process: subprocess.Popen, line: str) -> None:
    os.write(process.stdin.fileno(), f"{line}\n".encode())


def ours(
    stopwatch: Stopwatch, speak: Callable[[str], np.ndarray], cached: bool, voices: str = "quick", moves: int = 99
) -> Run:
    run = Run()
    # A drip must not pass for a first word.
    with playing(f"ambience: 0.3\neffects: 0.1\nvoices: {voices}\n", cached=cached) as (process, home):
        stopwatch.speaker.wait_for_speech(time.monotonic())
        run.watch_memory(process.pid)
        for number, sentence in enumerate(script()[:moves], 1):
            time.sleep(THINKING)
            type_into(process, "stop")
            time.sleep(1)
            taken = stopwatch.time(speak(sentence))
            if taken and saved_position(home).number == number:
                run.times.append((taken, sentence))
            else:
                print(f"    Not understood, and typed instead: {sentence}")
                type_into(process, sentence)
    return run


def start_usual_loop() -> subprocess.Popen:
    command = [sys.executable, "-m", "benchmarks.timing.usual_loop", str(SEED)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def baseline(stopwatch: Stopwatch, speak: Callable[[str], np.ndarray], moves: int) -> Run:
    run = Run()
    with start_usual_loop() as process:
        for number, sentence in enumerate(script()[:moves]):
            stopwatch.speaker.wait_for_quiet(0.6)
            print(sentence, file=process.stdin, flush=True)
            process.stdout.readline()
            if not number:
                run.watch_memory(process.pid)
            time.sleep(0.3)
            if taken := stopwatch.time(speak(sentence)):
                run.times.append((taken, sentence))
    return run


def report(runs: dict[str, Run], *, every_move: bool = False) -> None:
    """Print each run's times, also as shares of the first run's, and its memory."""
    heading(["Loop", "Moves", "Median", "95th percentile", "As shares of the first", "Memory: median, most"])
    first = next(iter(runs.values())).median_and_slowest
    for name, run in runs.items():
        seconds = (f"{one:.2f} s" for one in run.median_and_slowest)
        shares = ", ".join(f"{one:.2f}" for one in run.median_and_slowest / first)
        row(name, len(run.times), *seconds, shares, f"{np.median(run.megabytes):.0f}, {max(run.megabytes):.0f} MB")
    for name, run in runs.items() if every_move else ():
        print(f"\n{name}:", *(f"    {taken:.2f} s  {text}" for taken, text in sorted(run.times)), sep="\n")


def main() -> None:
    args = arguments(__doc__, moves=99)
    enter_room("benchmarks.timing.answer_time", echo=False)
    person = Person()
    speech = {sentence: person.speech(sentence) for sentence in script()[: args.moves]}
    stopwatch = Stopwatch()
    runs = {"the usual loop": baseline(stopwatch, speech.get, args.moves)} if args.baselines else {}
    for name, cached in (("ours", True), ("ours, with no cache", False)):
        runs[name] = ours(stopwatch, speech.get, cached, moves=args.moves)
    report(runs, every_move=args.misses)


if __name__ == "__main__":
    main()
