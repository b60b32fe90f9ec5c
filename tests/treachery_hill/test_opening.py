import pytest

from companion.core.errors import UsageError
from companion.games.treachery_hill.names import sound_alike
from tests.support.dialogue import Sure
from tests.treachery_hill.tables import Castle, secretly


@pytest.mark.parametrize("count", [3, 11])
def test_it_takes_four_to_ten(count):
    with pytest.raises(UsageError, match="4 to 10"):
        Castle(players=[f"Guest {letter}" for letter in "ABCDEFGHIJK"[:count]])


@pytest.mark.parametrize(
    ("words", "character"),
    [
        ("my character is Lady Winter, a retired soprano", "Lady Winter"),
        ("I am Dr. Jones and I keep bees", "Dr. Jones"),
        ("old bess the gardener", "Old Bess"),
        ("I'm Violet. I steal things.", "Violet"),
    ],
)
def test_a_characters_name_is_found_and_can_be_used(words, character):
    table = Castle()
    table.play(words, "skip the introductions", "we are ready", f"{character} tries something risky")
    assert table.state["guests"]["Mara"]["character"] == character
    assert table.state["challenge"]["guest"] == "Mara"


def test_a_description_with_no_name_is_given_one_and_stays_text():
    table = Castle()
    table.play("I'm a *plumber* with {no} <pause> name")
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
