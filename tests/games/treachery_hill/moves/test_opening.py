"""Introductions, and getting to the first day."""

import pytest

from companion.core.errors import UsageError
from tests.games.treachery_hill.tables import Castle
from tests.support.dialogue import Sure


@pytest.mark.parametrize("count", [3, 11])
def test_it_takes_four_to_ten(count):
    with pytest.raises(UsageError, match="4 to 10"):
        Castle(players=[f"Guest {letter}" for letter in "ABCDEFGHIJK"[:count]])


def test_a_description_with_no_name_is_given_one_and_stays_text():
    table = Castle()
    table.play("my character is described as a *plumber* with {no} <pause> name")
    assert table.state["guests"]["Mara"]["character"] in [character.name for character in table.book.characters]
    assert r"a \*plumber\* with {no} &lt;pause&gt; name" in table.session.play.game.chronicle(table.inner)


def test_a_character_can_be_put_right_after_the_last_introduction():
    table = Castle()
    table.play("skip the introductions", "Tom's character is Ruby Vane")
    assert (table.inner.guests["Tom"].character, table.inner.guests["Tom"].description) == ("Ruby Vane", "")


def test_a_player_can_leave_before_the_roles_unless_that_leaves_three():
    table = Castle()
    table.play(Sure("Tom leaves the game"))
    assert "Tom" not in table.state["guests"]
    table.refused("Anna leaves the game", "refuse.too-few")


def test_a_table_that_starts_playing_has_skipped_the_opening():
    table = Castle(cards="virtual")
    table.play("Mara tries something risky, cost two")
    assert table.state["phase"] == "day"
    assert table.ids.count("role.told") == 5


def test_a_blind_player_has_the_roles_told_in_place_of_cards():
    table = Castle()
    table.play("skip the introductions", "I cannot see the cards")
    assert [cue["to"] for cue in table.last["cues"] if cue["id"] == "role.told"] == list(table.state["guests"])
    assert table.inner.killer


def test_with_no_private_path_a_blind_player_has_the_roles_drawn_by_touch():
    table = Castle(private=False)
    table.play("Tom is blind", "skip the introductions")
    assert table.ids[-2:] == ["role.coins", "prompt.coins"]
