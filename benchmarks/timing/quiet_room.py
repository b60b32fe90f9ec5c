"""The share of a core that listening takes while nobody speaks, in the echoing virtual room, with faint noise in it.

Rendering ahead is left to finish first, which can be told only if the machine has nothing else to do. The baseline is
the usual loop, which runs its voice detector on everything.
"""

import subprocess
import threading
import time
from itertools import repeat

import numpy as np
import psutil

from benchmarks.report import arguments, heading, row
from benchmarks.timing.answer_time import playing, start_usual_loop, type_into
from benchmarks.virtual_table import RAW, enter_room
from companion.speech.audio import HEARING_RATE

MOMENTS = {"with a soundscape": ("Sam",), "with a heartbeat too": ("turn to 30", "king of diamonds", "press on")}
"""Each moment follows the one before, by these typed moves."""
_SETTLED, _LONGEST_WAIT = 15, 150
"""The work that follows a move is over once it takes less than this per cent of a core, or after so many seconds."""


def start_noise() -> None:
    """Play pink noise, 54 dB below full scale and with no gap, for as long as this program runs."""
    length = 60 * HEARING_RATE
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / HEARING_RATE), 50)
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(0).standard_normal(length)) / np.sqrt(hertz))
    raw = (noise / noise.std() * 2e-3).astype("<f4").tobytes()
    player = subprocess.Popen(["paplay", "-d", "room", *RAW], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
    threading.Thread(target=player.stdin.writelines, args=(repeat(raw),), daemon=True).start()


def idle_share(started: subprocess.Popen, seconds: float) -> float:
    """Return the per cent of a core that a process takes, once it has settled."""
    process, deadline = psutil.Process(started.pid), time.monotonic() + _LONGEST_WAIT
    while process.cpu_percent(4) > _SETTLED and time.monotonic() < deadline:
        pass
    return process.cpu_percent(seconds)


def main() -> None:
    args = arguments(__doc__, seconds=20.0)
    enter_room("benchmarks.timing.quiet_room", echo=True)
    start_noise()
    heading(["Loop", "Share of a core"])
    if args.baselines:
        with start_usual_loop() as process:
            print("Sam", file=process.stdin, flush=True)
            process.stdout.readline()
            row("the usual loop, which plays nothing", f"{idle_share(process, args.seconds):.1f} %")
            process.terminate()
    with playing("voices: quick\n") as (process, _):
        # The echo canceller learns the room from the opening.
        time.sleep(10)
        for moment, lines in MOMENTS.items():
            for line in (*lines, "stop"):
                type_into(process, line)
                time.sleep(3)
            row(f"ours, {moment}", f"{idle_share(process, args.seconds):.1f} %")


if __name__ == "__main__":
    main()
