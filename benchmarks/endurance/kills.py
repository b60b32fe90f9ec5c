"""SIGKILL at random moments, across all the games. Every answered move must still be there. Fails if one is not.

Each victim is a fork of this process that runs the real command line, which saves starting Python hundreds of times.
The moment is a random one in the course of a move, so some fall inside its transaction.
"""

import json
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from importlib import import_module
from pathlib import Path

from benchmarks.report import arguments, heading, row
from companion.app import cli
from companion.app.catalogue import game_ids, open_game
from companion.storage.saves import Saves

COMMAND = [sys.executable, "-m", "benchmarks.endurance.kills"]


class Victim:
    def __init__(self, *command: str) -> None:
        (read_in, write_in), (read_out, write_out) = os.pipe(), os.pipe()
        sys.stdout.flush()
        self.id = os.fork()
        if self.id == 0:
            os.dup2(read_in, 0)
            os.dup2(write_out, 1)
            sys.stdout = os.fdopen(1, "w")
            os._exit(cli.main([*command, "--json"]))
        os.close(read_in)
        os.close(write_out)
        self._in, self._out = os.fdopen(write_in, "w"), os.fdopen(read_out)
        self.answer = json.loads(self._out.readline())

    def send(self, move: dict) -> None:
        print(json.dumps(move), file=self._in, flush=True)

    def play(self, move: dict) -> None:
        self.send(move)
        self.answer = json.loads(self._out.readline())

    def kill(self) -> bool:
        """Whether the last move sent had been answered."""
        os.kill(self.id, signal.SIGKILL)
        os.waitpid(self.id, 0)
        with self._in, self._out:
            late = self._out.readline()
        if answered := late.endswith("\n"):
            self.answer = json.loads(late)
        return answered


def main() -> None:
    args = arguments(__doc__, kills=500)
    import_module("companion.app.cli.play")
    whim, counts = random.Random(0), Counter()
    for game in game_ids():
        open_game(game)
        with tempfile.TemporaryDirectory() as os.environ["COMPANION_HOME"]:
            victim = Victim("play", game, "--seed", "0")
            for _ in range(args.kills // len(game_ids())):
                victim = _killed_and_resumed(victim, game, whim, counts)
            victim.kill()
    heading(["What", "Kills"])
    for what, count in sorted(counts.items()):
        row(what, count)
    sys.exit(counts["LOST"] > 0)


def _killed_and_resumed(victim: Victim, game: str, whim: random.Random, counts: Counter) -> Victim:
    took = 0.0
    for _ in range(whim.randint(2, 4)):
        began = time.monotonic()
        victim.play(whim.choice(victim.answer["moves"] or [{"say": "undo"}]))
        took = time.monotonic() - began
    if victim.answer["ended"]:
        victim.kill()
        return _killed_and_resumed(Victim("play", game, "--seed", str(whim.randrange(999))), game, whim, counts)
    name, steps = _latest()
    victim.send(whim.choice(victim.answer["moves"]))
    time.sleep(whim.uniform(0, 1.5 * took))
    answered, last = victim.kill(), victim.answer
    resumed, saved = Victim("resume", name), _latest()[1]
    if resumed.answer["state"] == last["state"] and saved >= steps:
        counts["answered, and there" if answered else "not answered, and the game unchanged to the table"] += 1
    else:
        counts["not answered, but saved" if not answered and saved > steps else "LOST"] += 1
    return resumed


def _latest() -> tuple[str, int]:
    """The game's name, and its last step. The connection is closed again, since one must not cross a fork."""
    saves = Saves(Path(os.environ["COMPANION_HOME"]) / "games.sqlite")
    try:
        latest = saves.games()[0]
        return latest.name, saves.last_step(latest.id).number
    finally:
        saves.close()


if __name__ == "__main__":
    main()
