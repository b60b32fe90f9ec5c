"""What only the trained model can read, in any game. `benchmarks.wordings` measures how much it understands."""

import pytest

from companion.app.user_data import UserData
from companion.core.moves import Move, Option, Phrasing
from companion.language.interpret import read
from companion.language.templates.examples import match_example
from companion.language.templates.grammar import Grammar
from tests.support.dialogue import Dialogue


@pytest.fixture
def castle():
    castle = Dialogue("treachery-hill", cards="virtual", players=["Mara", "Tom", "Anna", "Leo"], seed=4)
    castle.play("skip the introductions", "we are ready")
    return castle


@pytest.mark.parametrize(
    ("said", "number"),
    [("Make it three.", 3), ("I reckon we have 5 between us", 5), ("um, there are at least twelve", 12)],
)
def test_a_new_games_own_examples_are_taken_with_their_slots(said, number):
    means = ("make it {number}", "I reckon we have {number} between us", "there are at least {number}", "I fold")
    bid = Option(Move("bid"), Phrasing("I bid {number}", means=means), examples=("I bid one",))
    grammar = Grammar(UserData(keeping=False).language, [bid])
    reading = read(grammar, said).reading
    assert (reading.move, reading.doubtful) == (Move("bid", {"number": number}), False)
    assert match_example(grammar, said).move == reading.move
    assert match_example(grammar, "don't make it three") is None
    assert match_example(grammar, "I fold") is None, "no template leaves the number out"


@pytest.mark.parametrize("said", ["my train leaves at six", "pass the crisps", "don't go to the ice house"])
def test_other_talk_changes_nothing(castle, said):
    before = castle.state
    assert castle.say(said)["state"] == before
