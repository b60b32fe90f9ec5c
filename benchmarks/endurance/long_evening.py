"""Three hours of all four games in one run of the installed command, in the echoing room, with chatter.

A synthetic player speaks random legal moves, and between them real meetings are played into the room. The menu's
answers, the secret moves and whatever was twice not understood are typed. A game that lasts too long is left.
Each answer time has a fixed sum timed beside it, so that a machine that slows is not taken for a program that does.
"""

import itertools
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
import yaml

from benchmarks.corpus import background
from benchmarks.report import arguments, heading, row
from benchmarks.virtual_table import Person, Recording, enter_room, play_into_room, saved_position, start_companion
from companion.app.catalogue import about_of
from companion.speech.audio import HEARING_RATE

TABLES = {
    "murderous-ghosts": {"mode": "companion-mc", "cards": "real", "players": ["Sam"]},
    "phasmagraph": {"mode": "companion-medium", "cards": "virtual", "players": ["Mara", "Tom", "Anna"]},
    "spooky-house": {"mode": "solo", "cards": "virtual", "players": ["Keeper"]},
    "treachery-hill": {"mode": "companion-gm", "cards": "virtual", "players": ["Mara", "Tom", "Anna", "Leo", "David"]},
}
SETTINGS = {"output": "both", "speed": 1.3, "ambience": 0.2, "effects": 0.1, "day_minutes": 3, "last": TABLES}
CHATTER_SECONDS = 4
CHATTER_LEVEL = 0.02
_MATRIX = np.random.default_rng(0).random((200, 200))


@dataclass(frozen=True)
class Sample:
    minute: float
    game: str
    resident: float
    allocated: float
    """Which a machine that pages idle memory out does not hide."""
    threads: int
    files: int
    answer: float | None
    fixed_sum: float


def fixed_sum() -> float:
    began = time.perf_counter()
    for _ in range(100):
        np.sort(_MATRIX)
    return time.perf_counter() - began


class Evening:
    def __init__(self, home: Path, log: bool) -> None:
        (home / "settings.yaml").write_text(yaml.safe_dump(SETTINGS))
        self.home, self.log, self.whim, self.person = home, log, random.Random(0), Person()
        self.room, self.speaker = Recording("room.monitor"), Recording("speaker.monitor")
        self.companion = start_companion(home, keyboard=subprocess.PIPE)
        self.began = time.monotonic()
        self.samples: list[Sample] = []
        self.games = self.spoken = self.typed_instead = 0
        self.chats, self.moved_by_chatter = Counter(), Counter()
        self.speaker.wait_for_speech(self.began, limit=90)
        self.listen()

    @property
    def minute(self) -> float:
        return (time.monotonic() - self.began) / 60

    def listen(self) -> None:
        self.speaker.wait_for_quiet(1.5, limit=300, level=0.012)
        for recording in (self.room, self.speaker):
            del recording.blocks[:], recording.levels[:-6000]

    def type(self, text: str) -> None:
        os.write(self.companion.stdin.fileno(), f"{text}\n".encode())
        self.speaker.wait_for_speech(time.monotonic(), limit=2)
        self.listen()

    def play(self, game: str, until: float) -> None:
        for _ in range(3):
            for text in ("companion, back to the menu", about_of(game).phrasing.label, "yes"):
                self.type(text)
            if saved_position(self.home).game.id == game:
                break
        assert saved_position(self.home).game.id == game, "the menu did not start the game"
        self.games += 1
        while not self.ended() and self.minute < until:
            self.chatter()
            self.move()
        # An ending has long silences in it.
        self.speaker.wait_for_quiet(5, limit=300, level=0.012)

    def ended(self) -> bool:
        position = saved_position(self.home)
        return position.game.ending(position.state) is not None

    def chatter(self) -> None:
        before, meetings = saved_position(self.home), background("meetings")
        start = self.whim.randrange(len(meetings) - CHATTER_SECONDS * HEARING_RATE)
        talk = meetings[start : start + CHATTER_SECONDS * HEARING_RATE]
        play_into_room(talk * np.float32(CHATTER_LEVEL / np.sqrt(np.mean(meetings**2))))
        self.listen()
        if not (before.expectation.timer or before.expectation.dictation):
            self.chats[before.game.id] += 1
            self.moved_by_chatter[before.game.id] += saved_position(self.home).number != before.number

    def move(self) -> None:
        before = saved_position(self.home)
        options = [o for o in before.expectation.options if o.examples and not o.query and o.move.intent != "stop-game"]
        handover = before.expectation.handover
        options = [option for option in options if option.move.seat == (handover.seat if handover else None)]
        if not options:
            return
        option = self.whim.choice(options)
        text = self.whim.choice(option.examples)
        if option.move.seat:
            self.type(text)
            return
        for said in (text, f"companion, {text}"):
            answer = self.say(said)
            if option.confirm:
                self.say("yes")
            if (after := saved_position(self.home)).number != before.number and after.cues:
                self.spoken += 1
                self.sample(before.game.id, answer)
                return
        self.typed_instead += 1
        self.type(f"companion, {text}")
        self.sample(before.game.id, None)

    def say(self, text: str) -> float | None:
        """Seconds from the last sound of it to the first word of the answer. The room has the answer's echo too."""
        speech, began = self.person.speech(text), time.monotonic()
        play_into_room(speech)
        loud = np.flatnonzero(np.abs(speech) > 0.01)
        first = self.room.loud_since(began, level=0.01)[0]
        ended = first + (loud[-1] - loud[0]) / HEARING_RATE
        answered = self.speaker.wait_for_speech(ended, limit=6)
        self.listen()
        return answered and answered - ended

    def sample(self, game: str, answer: float | None) -> None:
        process = psutil.Process(self.companion.pid)
        family = [process, *process.children(recursive=True)]
        memory = [one.memory_info() for one in family]
        resident, allocated = (sum(getattr(one, kind) for one in memory) / 1e6 for kind in ("rss", "data"))
        threads, files = sum(one.num_threads() for one in family), sum(one.num_fds() for one in family)
        self.samples.append(Sample(self.minute, game, resident, allocated, threads, files, answer, fixed_sum()))
        if self.log:
            print("   ", self.samples[-1], flush=True)


def report(evening: Evening, parts: int) -> None:
    heading(["Minutes", "Moves", "Resident", "Allocated", "Threads", "Open files", "Answer", "In fixed sums"])
    length = evening.minute / parts
    for part in range(parts):
        samples = [sample for sample in evening.samples if part <= sample.minute / length < part + 1]
        answered = [sample for sample in samples if sample.answer]
        if answered:
            row(
                f"{part * length:.0f} to {(part + 1) * length:.0f}",
                len(samples),
                *(f"{max(getattr(one, kind) for one in samples):.0f} MB" for kind in ("resident", "allocated")),
                *(max(getattr(one, kind) for one in samples) for kind in ("threads", "files")),
                f"{np.median([one.answer for one in answered]):.2f} s",
                f"{np.median([one.answer / one.fixed_sum for one in answered]):.0f}",
            )
    print(f"\nGames: {evening.games}. Moves spoken: {evening.spoken}. Typed after two tries: {evening.typed_instead}.")
    print("Spells of chatter that were taken for a move or a question, outside dictation and timed moments:")
    for game, spells in evening.chats.items():
        print(f"    {game}: {evening.moved_by_chatter[game]} of {spells}")


def main() -> None:
    """`--misses` prints each sample as it is taken."""
    args = arguments(__doc__, minutes=180.0, longest=7.0, parts=6)
    enter_room("benchmarks.endurance.long_evening", echo=True)
    with tempfile.TemporaryDirectory() as home:
        evening = Evening(Path(home), args.misses)
        try:
            for game in itertools.cycle(TABLES):
                if evening.minute >= args.minutes:
                    break
                evening.play(game, min(args.minutes, evening.minute + args.longest))
        except Exception:
            print((Path(home) / "transcript.txt").read_text()[-3000:])
            raise
        finally:
            evening.companion.kill()
            report(evening, args.parts)


if __name__ == "__main__":
    main()
