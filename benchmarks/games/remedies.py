"""The remedies, for a blind trial. `without N` and `with N` print each haunting's four, shuffled by N, after the
ghost's first appearance or after its clues alone. `score N FILE` marks answers given as {"1": "B", …}."""

import json
import random
import sys
from pathlib import Path

from companion.app.catalogue import open_game
from companion.rulebook.direction import directed


def main(action: str, seed: str, file: str | None = None) -> None:
    whim, missed = random.Random(seed), []
    hauntings = open_game("murderous-ghosts").book.hauntings
    for number, (id, haunting) in enumerate(hauntings.items(), 1):
        remedies = dict(zip("ABCD", whim.sample(list(haunting.remedies.values()), 4), strict=True))
        if action == "score":
            missed += [id] * (not remedies[json.loads(Path(file).read_text())[str(number)]].right)
            continue
        lines = [clue.learn for clue in haunting.clues] if action == "with" else [haunting.lines["appears"]]
        print(f"{number}.", *(part.text for line in lines for part in directed(line.say[0])))
        print(*(f"   {letter}: {remedy.label}" for letter, remedy in remedies.items()), sep="\n")
    if action == "score":
        print(f"{len(hauntings) - len(missed)} of {len(hauntings)} right. Missed: {', '.join(missed) or 'none'}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
