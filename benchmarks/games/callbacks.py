"""How much of a game of Murderous Ghosts comes back, how often a menu is repeated, and whether stakes are said.

`python -m benchmarks.games.callbacks [GAMES]` plays simulated games, and judges them by the lines that were said.
"""

import random
import sys
from collections import Counter
from itertools import pairwise

from companion.app.catalogue import open_game
from companion.core.game import Setup
from companion.kit.text.quotation import holds
from companion.session.position import Position
from tests.support.players import at_random, offered, play_out, sharply

WINDOW, TOO_OFTEN = 15, 3


def confiding(position, whim):
    """Choose at random, but answer every question."""
    return offered(position).get("answer") or at_random(position, whim)


def played(game, seed, explorer):
    """Return every position of a game at a table that has played before, and so is taught nothing."""
    first = Position.first(game, Setup("companion-mc", ("Sam",), seed=seed, teach=False))
    return list(play_out(first, explorer, random.Random(seed)))


def come_back(positions):
    """Return what was recalled in a later turn, each with whether it was the player's own words or a wound."""
    found = {}
    for before, position in pairwise(positions):
        state = before.state
        for cue in position.cues:
            if "recall." not in cue.id:
                continue
            memory = cue.id.partition("recall.")[2].split(".")[1]
            if memory in state.marks or holds(cue.text, state.words.get(memory, "")):
                found[memory] = memory in state.marks or state.notes.get(memory) == "own"
            elif cue.id.endswith(f".{memory}.{state.notes.get(memory)}"):
                found[memory] = False
    return found


def repeats_a_menu(positions):
    """Return whether the same options were read out in the same words three times in fifteen turns."""
    menus = []
    for position in positions:
        is_menu = any(option.numbered for option in position.expectation.options)
        asked = [cue.text for cue in position.cues if is_menu and cue.id.startswith("prompt.")]
        # Only the list counts, so that another question in front of it makes no new menu.
        menus.append(asked and asked[-1].lower().rstrip("?").split("? ")[-1].removeprefix("do you "))
    windows = (Counter(filter(None, menus[at : at + WINDOW])) for at in range(len(menus)))
    return any(max(window.values(), default=0) >= TOO_OFTEN for window in windows)


def stakes_said(positions):
    """Return, for each draw as it fell due, whether the table was told what it was for."""
    return [
        any(cue.id.startswith(("status.stakes.", "rule.free-draw")) for cue in position.cues)
        for position in positions
        if any(cue.id.startswith("prompt.draw") for cue in position.cues)
        and not any(cue.id == "rule.discarded" for cue in position.cues)
    ]


def main(games="300"):
    game = open_game("murderous-ghosts")
    print("| Explorer | Two things come back | Two of their own answers or wounds | A menu thrice | Stakes said |")
    print("|---|---|---|---|---|")
    for explorer in (at_random, confiding, sharply):
        runs = [played(game, seed, explorer) for seed in range(int(games))]
        recalled = [come_back(run) for run in runs]
        columns = (
            [len(one) >= 2 for one in recalled],
            [sum(one.values()) >= 2 for one in recalled],
            [repeats_a_menu(run) for run in runs],
            [said for run in runs for said in stakes_said(run)],
        )
        print(f"| {explorer.__name__} |", *(f"{sum(column) / len(column):.1%} |" for column in columns))


if __name__ == "__main__":
    main(*sys.argv[1:])
