"""Processor time to read a sentence, beside that of another checkout in the same run.

Usage: python -m benchmarks.timing.reading_time CHECKOUT. Each side plays the same tables in its own process.
At each moment one sentence is read first and not timed, as it is at a live table while the companion speaks.
"""

import inspect
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

_MOMENTS = 24


def timed(cases: list[dict]) -> list[float]:
    """Return the time of each sentence. It uses only what both checkouts have."""
    from companion.app.catalogue import open_game
    from tests.support.dialogue import Dialogue

    times = []
    for case in cases:
        table = Dialogue(open_game(case["game"]), case["mode"], case["cards"], case["seed"], players=case["players"])
        for said in case["inputs"]:
            table.say(said if isinstance(said, str) else {"say": said[0], "seat": said[1]})
        read = table.session.focus.read
        options = {"loosely": True} if "loosely" in inspect.signature(read).parameters else {}
        read("what about the rest of it", **options)
        for sentence in case["sentences"]:
            began = time.process_time()
            read(sentence, **options)
            times.append(time.process_time() - began)
    return times


def main(other: Path) -> None:
    from training.moments import GAMES, tables
    from training.sentences import TEST, by_moment

    sentences = by_moment(sorted(TEST.glob("*.txt")))
    played = {table.id: table for game in GAMES if game not in ("menu", "gamebook") for table in tables(game)}
    moments = [moment.rpartition(".")[::2] for moment in sorted(sentences) if moment.rpartition(".")[0] in played]
    cases = [
        vars(played[id])
        | {"inputs": played[id].inputs[: int(count)], "sentences": [s.text for s in sentences[f"{id}.{count}"]]}
        for id, count in random.Random(0).sample(moments, _MOMENTS)
    ]
    times = {}
    for name, root in (("theirs", other.resolve()), ("ours", Path(__file__).resolve().parents[2])):
        command, environment = [sys.executable, "-P", __file__], os.environ | {"PYTHONPATH": str(root)}
        output = subprocess.check_output(command, input=json.dumps(cases), env=environment, text=True)
        times[name] = json.loads(output)
        usual, slow = 1000 * median(times[name]), 1000 * quantiles(times[name], n=20)[-1]
        print(f"{name}: median {usual:.1f} ms, 95 % under {slow:.1f} ms")
    print(f"Ours over theirs, of {len(times['ours'])} sentences: {median(times['ours']) / median(times['theirs']):.2f}")


if __name__ == "__main__":
    if sys.argv[1:]:
        main(Path(sys.argv[1]))
    else:
        print(json.dumps(timed(json.load(sys.stdin))))
