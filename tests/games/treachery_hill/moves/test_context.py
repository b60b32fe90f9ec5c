"""Who is asked, and what "I", "yes", "it" and "him" then mean."""

import pytest

from tests.games.treachery_hill.tables import FIVE, RISK, Castle, door, in_a_room, secretly
from tests.support.dialogue import Sure


def test_the_spotlight_goes_to_those_who_have_not_acted():
    table, asked = Castle.by_day(), set()
    for _ in range(4):
        table.play("Mara tries something risky", "I rolled a five")
        asked |= {name for name in FIVE if name in table.last["cues"][-1]["text"]}
    assert asked == set(FIVE) - {"Mara"}


def test_whoever_is_asked_where_to_goes_in_front():
    table = Castle.by_day()
    for _ in FIVE:
        asked = table.inner.asked
        assert asked in table.session.play.now.expectation.prompt[0].text
        table.play(f"we go to the {door(table).names[0]}")
        assert table.inner.challenge.guest == asked
        table.play("back away", f"set {asked}'s strain to four", "Tom tries something risky", "back away")


def test_i_is_whoever_was_asked_where_to():
    table = Castle.by_day()
    asked = table.inner.asked
    table.play(f"I'll go to the {door(table).names[0]}")
    assert table.inner.challenge.party == (asked,)


def test_it_asks_who_unless_the_seat_says():
    table = Castle.by_day(RISK, "I'll help")
    assert table.ids == ["prompt.who"]
    assert table.moves[:4] == ["Tom", "Kwame", "Siobhan", "Anna"]
    table.play("it's Kwame", secretly("Anna", "I help"))
    assert table.strains == {"Kwame": 1, "Anna": 1}


def test_doors_by_their_place_and_by_what_has_just_happened():
    table = Castle.by_day()
    first, second, _ = table.state["doors"]
    table.play("the second one")
    assert table.inner.challenge.room == second
    table.play(f"let's go to the {door(table).names[0]} instead")
    assert [challenge.room for challenge in table.inner.challenges] == [first]
    table.play("back away")
    asked = table.inner.asked
    table.play("I'll have a go at the same door")
    assert (table.inner.challenge.room, table.inner.challenge.guest) == (first, asked)


def test_the_last_door_is_not_put_as_a_choice():
    table = Castle.by_day()
    while len(table.state["doors"]) > 1:
        table.play(f"we go to the {door(table).names[0]}")
        table.get_through()
    table.play("we go to the great hall")
    assert "prompt.door" in table.ids


@pytest.mark.parametrize("words", ["sure", "I'll have a look", "open it"])
def test_yes_and_it_are_the_one_thing_left(words):
    table, _ = in_a_room()
    table.refused("I'll have a look", "refuse.which")
    table.play("we look at all of them", words)
    assert table.inner.is_at_a_puzzle


def test_him_is_only_whoever_has_just_been_attacked():
    table = Castle.by_day(Sure("Mara attacks Tom"), "I rolled a six", Sure("Anna attacks him too"))
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2, "Anna": 2})
    table.play("I rolled a six", "examine the portrait")
    table.play("Siobhan attacks him too")
    assert (table.ids, table.state["challenge"]) == (["prompt.attacks-whom"], None)


def test_to_fight_back_is_to_attack_the_attacker():
    table = Castle.by_day("Mara assaults Tom", "I rolled a six", Sure("Tom hits her back"))
    assert (table.inner.challenge.guest, table.strains) == ("Mara", {"Mara": 2, "Tom": 2})
