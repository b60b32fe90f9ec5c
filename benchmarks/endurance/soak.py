"""Half an hour of narration in the echoing virtual room, with nobody there. Moves are typed, so that it never rests.

It counts actions taken on its own voice and underruns, and follows memory. Every few seconds a sentence is also put
through the recogniser and thrown away, so that the mixer has to keep up with it.
"""

import os
import random
import tempfile
import threading
import time

import psutil

from benchmarks.report import arguments, heading, row
from benchmarks.virtual_table import Person, enter_room
from companion.app import terminal
from companion.app.catalogue import open_game
from companion.app.inputs import Inputs, Typed
from companion.app.table.loop import Table
from companion.app.table.voice import Voice
from companion.app.user_data import UserData
from companion.session.messages import Said
from companion.session.session import Session


class Soak:
    def __init__(self, minutes: float) -> None:
        self.user_data, self.inputs = UserData(spoken=True), Inputs()
        self.voice = Voice(self.user_data.settings.now, self.inputs.put)
        self.voice.prepare(self.user_data.settings.now)
        self.table = Table(self.inputs, self.voice, None)
        self.session: Session | None = None
        self.minutes, self.over = minutes, False
        self.utterances = self.actions = self.recognitions = 0
        self.speaking, self.memory = 0.0, []

    def begin(self, seed: int) -> Session:
        session = self.user_data.new_game(open_game("murderous-ghosts"), seed=seed, manner="open")
        hear = session.hear

        def counted(said: Said):
            answer = hear(said)
            if not isinstance(said.words, str):
                self.utterances += 1
                self.actions += answer.interrupts
                print("    Heard:", said.words.free, "over", said.words.over, "acted" * answer.interrupts, flush=True)
            return answer

        session.hear, session.has_menu, self.session = counted, True, session
        return session

    def drive(self, speech) -> None:
        process, whim = psutil.Process(), random.Random(0)
        time.sleep(5)
        endpointer, started, underruns = self.voice.room.listener.endpointer, time.monotonic(), 0
        for tick in range(round(self.minutes * 60 * 2)):
            time.sleep(max(0.0, started + tick / 2 - time.monotonic()))
            if underruns < (underruns := self.voice.room.speaker.underruns):
                print(f"    Underrun {underruns} at {tick / 2:.0f} s", flush=True)
            self.speaking += self.voice.speaking / 2
            if not self.voice.speaking:
                moves = self.session.moves()
                self.inputs.put(Typed(whim.choice(moves)[0] if moves else "back to the menu"))
            if tick % 8 == 0:
                endpointer._recogniser.hear(speech, self.session.focus.steering)
                self.recognitions += 1
                self.memory.append(process.memory_info().rss / 1e6)
        self.over = True
        self.inputs.put(Typed("save and quit"))


def main() -> None:
    args = arguments(__doc__, minutes=30.0)
    enter_room("benchmarks.endurance.soak", echo=True)
    speech = Person().speech("the queen of hearts")
    terminal.show = lambda cues: None
    with tempfile.TemporaryDirectory() as os.environ["COMPANION_HOME"]:
        soak = Soak(args.minutes)
        threading.Thread(target=soak.drive, args=(speech,), daemon=True).start()
        for seed in range(1000):
            if soak.over or not soak.table.play(soak.begin(seed)):
                break
        underruns = soak.voice.room.speaker.underruns
        soak.voice.close()
    third = len(soak.memory) // 3
    heading(["What", "Figure"])
    row("Minutes of narration", f"{soak.speaking / 60:.1f} of {args.minutes:g}")
    row("Utterances that got past the canceller, and actions on them", f"{soak.utterances}, {soak.actions}")
    row("Underruns, with this many recognitions", f"{underruns}, {soak.recognitions}")
    row("Most memory in each third", ", ".join(f"{max(soak.memory[at * third :][:third]):.0f} MB" for at in range(3)))


if __name__ == "__main__":
    main()
