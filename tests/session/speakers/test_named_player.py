"""`player` in a JSON line says whose voice it was, and proves nothing."""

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
