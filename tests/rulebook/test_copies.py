"""A copy of a rulebook that was made under an earlier release."""

import random

import pytest

from companion.app import cli
from companion.app.catalogue import game_ids, open_game, rulebook_folder
from companion.rulebook.copies import unused_keys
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


@pytest.mark.parametrize("id", game_ids())
def test_check_names_its_unused_keys_and_passes(home, capsys, id):
    released_home(home)
    copy = home / "rulebooks" / id
    unused = list(unused_keys(copy))
    assert cli.main(["check", str(copy)]) == 0
    *notes, verdict = capsys.readouterr().out.splitlines()
    assert unused
    assert (notes, verdict) == ([f"No longer used, and safe to delete: {key}" for key in unused], "No faults found.")


@pytest.mark.parametrize("id", game_ids())
def test_our_own_rulebooks_have_no_unused_keys(id):
    assert list(unused_keys(rulebook_folder(id))) == []
