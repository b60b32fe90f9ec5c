import pytest

from companion.core.errors import UsageError
from companion.games.treachery_hill.names import sound_alike
from tests.support.dialogue import Sure
from tests.treachery_hill.tables import Castle, secretly


@pytest.mark.parametrize("count", [3, 11])
def test_it_takes_four_to_ten(count):
    with pytest.raises(UsageError, match="4 to 10"):
        Castle(players=[f"Guest {letter}" for letter in "ABCDEFGHIJK"[:count]])


@pytest.mark.parametrize("name", ["Dame Philippa Wrexford", "Dame Philippa", "Philippa", "Wrexford", "the soprano"])
def test_a_character_answers_to_any_part_of_a_name_or_to_a_trade(name):
    table = Castle()
    table.play("my character is Dame Philippa Wrexford, a retired soprano", "skip the introductions", "we are ready")
    assert table.state["guests"]["Mara"]["character"] == "Dame Philippa Wrexford"
    assert table.play(f"{name} tries something risky")["understood"]["guest"] == "Mara"


def test_a_description_with_no_name_is_given_one_and_stays_text():
    table = Castle()
    table.play("my character is described as a *plumber* with {no} <pause> name")
    assert table.state["guests"]["Mara"]["character"] in [character.name for character in table.book.characters]
    assert r"a \*plumber\* with {no} &lt;pause&gt; name" in table.session.play.game.chronicle(table.inner)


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


def test_a_character_can_be_put_right_after_the_last_introduction():
    table = Castle()
    table.play("skip the introductions", "Tom's character is Ruby Vane")
    assert (table.inner.guests["Tom"].character, table.inner.guests["Tom"].description) == ("Ruby Vane", "")
