"""Recorded games of every kind, which a change of structure must leave as they are, line for line.

After a change that is meant to be heard, record them again with `python -m tests.test_playthroughs`, and read the diff.
"""

import json
import random
from itertools import product
from pathlib import Path

import pytest

from companion import places
from companion.app.catalogue import about_of, game_ids
from companion.games.gamebook.game import Gamebook
from tests.support.dialogue import Dialogue

FOLDER = Path(__file__).with_name("playthroughs")
MODES = [*((id, mode) for id in game_ids() for mode in about_of(id).modes), ("gamebook", "reader")]
WAYS = [(*way, cards) for way, cards in product(MODES, ("virtual", "real"))]
LONGEST = ("spooky-house", "treachery-hill")
SELDOM = ("goodbye", "close", "finish", "assault", "call-night", "skip-introductions", "risk")
"""They cut a game short, so the recording player leaves them for late."""
_INPUT = "> "


def begun(game, mode, cards):
    game = Gamebook(places.shipped("rulebooks") / "gamebook" / "starter") if game == "gamebook" else game
    return Dialogue(game, mode, cards, seed=7)


def lines_of(table):
    cues = [f"{cue['id']} ({cue['voice']}, to {cue['to']}): {cue['text']}".rstrip() for cue in table.last["cues"]]
    return cues + [f"= {table.last['ended']} {json.dumps(table.state)}"] * bool(table.last["ended"])


def recording(way):
    return FOLDER / f"{'.'.join(way)}.txt"


@pytest.mark.parametrize(
    "way", [pytest.param(way, id="-".join(way), marks=[pytest.mark.long] * (way[0] in LONGEST)) for way in WAYS]
)
def test_it_plays_as_it_was_recorded(way):
    recorded, table = recording(way).read_text("utf-8").splitlines(), begun(*way)
    played = lines_of(table)
    for line in (line for line in recorded if line.startswith(_INPUT)):
        table.play(json.loads(line.removeprefix(_INPUT)))
        played += [line, *lines_of(table)]
    assert played == recorded
    assert table.last["ended"]


def record(way):
    table, whim = begun(*way), random.Random(7)
    lines = lines_of(table)
    while not table.last["ended"]:
        intents = {text: o.move.intent for o in table.session.focus.grammar.options for text in o.examples}
        kinds = [intents.get(move.get("say"), "call-night") for move in table.last["moves"]]
        weights = [(0.1 if kind in SELDOM else 1) / kinds.count(kind) for kind in kinds]
        move = whim.choices(table.last["moves"], weights)[0]
        table.play(move)
        lines += [_INPUT + json.dumps(move, ensure_ascii=False), *lines_of(table)]
    recording(way).write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    for one in WAYS:
        record(one)
