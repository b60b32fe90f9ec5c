"""`player` in a JSON line says whose voice it was, and proves nothing."""

import random

import pytest

from tests.support.dialogue import Dialogue, templates_only


@pytest.fixture
def seance():
    return Dialogue("phasmagraph", cards="virtual", players=("Mara", "Tom", "Priya"), language=templates_only())


def test_the_move_carries_the_player_in_any_case(seance):
    seance.play(seance.moves[0], player="mARA")
    assert seance.session.play.last_move.player == "Mara"
    assert "seat" not in seance.last


@pytest.mark.parametrize(
    ("extra", "told"),
    [
        ({"player": "Zed"}, "Nobody of that name"),
        ({"player": ""}, "Nobody of that name"),
        ({"player": 3}, "as a string"),
        ({"player": ["Tom"]}, "as a string"),
        ({"player": "Tom", "seat": "Tom"}, "not with a seat"),
    ],
)
def test_a_wrong_player_is_explained_and_moves_nothing(seance, extra, told):
    assert not seance.say({"say": seance.moves[0], **extra})["accepted"]
    assert told in seance.text
    assert seance.session.play.last_move is None


def _secret_inputs(dialogue):
    return [move for move in dialogue.last["moves"] if "seat" in move]


@pytest.mark.parametrize(("game", "players"), [("treachery-hill", 4), ("phasmagraph", 3)])
def test_a_voice_makes_no_secret_move_and_is_told_nothing_that_the_table_is_not(game, players):
    names, whim = ("Mara", "Tom", "Priya", "Leo")[:players], random.Random(2)
    table, tried = Dialogue(game, cards="virtual", players=names, language=templates_only()), 0
    for _ in range(60):
        for move in _secret_inputs(table)[:2]:
            step, tried = table.session.play.now.number, tried + 1
            table.say(move["say"], move["seat"])
            if table.session.play.now.number == step:
                assert {cue["to"] for cue in table.last["cues"]} <= {"table"}
            else:
                # The same words may also be a public move, which anybody could have made aloud.
                assert (table.session.play.last_move.seat, table.session.play.now.snapshot.secret_by) == (None, None)
        for question in ("what's my hand", "what is my role", "am I the Killer", "repeat", "where am I"):
            assert _told(table, question, whim.choice(names)) is None
        if table.last["ended"]:
            break
        table.say(whim.choice(table.last["moves"]))
    assert tried


def _told(table, question, player):
    """Return any secret that the question brought, whether it was sent to a seat or let out at the table."""
    secrets = {cue.text for cue in table.session.play.told() if cue.to != "table"}
    public = {cue.text for cue in table.session.play.told() if cue.to == "table"}
    cues = table.say(question, player)["cues"]
    assert "seat" not in table.last
    return next((cue for cue in cues if cue["to"] != "table" or cue["text"] in secrets - public), None)
