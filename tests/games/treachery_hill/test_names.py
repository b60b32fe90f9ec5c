"""What a guest answers to, and names that sound alike."""

import pytest

from companion.games.treachery_hill.names import sound_alike
from tests.games.treachery_hill.tables import Castle, secretly
from tests.support.dialogue import Sure


@pytest.mark.parametrize("name", ["Dame Philippa Wrexford", "Dame Philippa", "Philippa", "Wrexford", "the soprano"])
def test_a_character_answers_to_any_part_of_a_name_or_to_a_trade(name):
    table = Castle()
    table.play("my character is Dame Philippa Wrexford, a retired soprano", "skip the introductions", "we are ready")
    assert table.state["guests"]["Mara"]["character"] == "Dame Philippa Wrexford"
    assert table.play(f"{name} tries something risky")["understood"]["guest"] == "Mara"


@pytest.mark.parametrize("pair", ["Ann Anna", "Jon John", "Tim Tom", "Zoë Zoe", "Catherine Kathryn", "Mary Marie"])
def test_names_that_sound_alike(pair):
    assert sound_alike(*pair.split())


@pytest.mark.parametrize("pair", ["Mara Omar", "Tom Anna", "Leo Luis", "Al Ed", "Bob Beth", "Sam Siobhan", "李明 王芳"])
def test_names_that_do_not(pair):
    assert not sound_alike(*pair.split())


def test_sound_alikes_go_by_their_characters_names():
    table = Castle(players=["Ann", "Anna", "Tom", "Leo"], cards="virtual")
    assert "opening.alike" in table.ids
    table.refused("my character is Anne, a pilot", "refuse.alike")
    table.play("my character is Violet, a pilot", "skip the introductions", "we are ready", "call the night")
    called = [guest["called"] for guest in table.state["guests"].values()]
    assert called[0] == "Violet"
    assert "Ann" not in table.text
    table.play(secretly("Tom", "attack Violet"), Sure(secretly("Leo", "attack Anna")))
    assert [action.attacks for action in table.inner.actions.values()] == ["Ann", "Anna"]
