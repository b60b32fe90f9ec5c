"""A copy of a rulebook that was made under an earlier release."""

import random

import pytest

from companion.app.catalogue import game_ids, open_game
from tests.support.dialogue import Dialogue
from tests.support.released import released_home


@pytest.mark.parametrize("seeds", [1, pytest.param(6, marks=pytest.mark.long)])
@pytest.mark.parametrize("id", game_ids())
def test_it_still_plays(home, id, seeds):
    released_home(home)
    game = open_game(id)
    for seed in range(seeds):
        whim = random.Random(seed)
        table = Dialogue(game, whim.choice(list(game.about.modes)), ("virtual", "real")[seed % 2], seed)
        for _ in range(20 * seeds):
            if not table.last["ended"]:
                table.play(whim.choice(table.last["moves"]))
        for asked in ("where am I", "how do I play", "what can I say"):
            table.play(asked)


def test_its_own_wording_stands(home):
    released_home(home)
    file = home / "rulebooks" / "murderous-ghosts" / "lines" / "rules.yaml"
    file.write_text(file.read_text("utf-8").replace("is free", "is on the house"), "utf-8")
    assert "is on the house" in Dialogue.begun("sorrow", "pass").text
