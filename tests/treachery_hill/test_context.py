"""What the game remembers of the talk: who was asked, what was offered, and what has been read out already."""

import pytest

from tests.support.dialogue import Sure
from tests.treachery_hill.tables import FIVE, Castle, secretly


def door(table, at=0):
    return table.book.rooms[table.state["doors"][at]]


def in_a_room():
    table = Castle.by_day()
    room = door(table)
    table.play(f"we go to the {room.names[0]}", "pay")
    return table, room


def test_whoever_is_asked_where_to_goes_in_front():
    table = Castle.by_day()
    for _ in FIVE:
        asked = table.inner.asked
        assert asked in table.session.play.now.expectation.prompt[0].text
        table.play(f"we go to the {door(table).names[0]}")
        assert table.inner.challenge.guest == asked
        table.play("back away", f"set {asked}'s strain to four", "Tom tries something risky", "back away")


def test_the_keys_are_read_once_a_night_and_on_request():
    table = Castle.by_day("call the night")
    assert "prompt.keys" in table.ids
    for name in FIVE[:-1]:
        table.play(secretly(name, "n g 1"))
        assert "prompt.call" in table.ids
        assert "prompt.keys" not in table.ids
    table.play("what are the keys?")
    assert "prompt.keys" in table.ids
    table.refused(secretly(FIVE[-1], "r"), "refuse.slip")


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


def test_one_may_stay_behind():
    table = Castle.by_day()
    table.play(f"everyone except Tom goes to the {door(table).names[0]}")
    assert set(table.inner.challenge.party) == set(FIVE) - {"Tom"}


@pytest.mark.parametrize("words", ["sure", "I'll have a look", "open it"])
def test_yes_and_it_are_the_one_thing_left(words):
    table, _ = in_a_room()
    table.refused("I'll have a look", "refuse.which")
    table.play("we look at all of them", words)
    assert table.inner.is_puzzling


def test_what_a_description_speaks_of_can_be_asked_about():
    table, room = in_a_room()
    id, thing = next(iter(room.scenery.items()))
    table.play(f"what about the {thing.names[0]}?")
    assert table.ids == [f"room.{table.inner.here}.scenery.{id}"]


def test_a_remark_gets_a_nod_and_the_question_again():
    table = Castle.by_day()
    before = table.inner
    table.say("I merely remark that my pearls are ruined")
    assert (table.ids[:2], table.inner) == (["nod.remark", "prompt.doors"], before)


def test_why_a_guest_has_that_much_strain():
    table = Castle.by_day("Mara tries something risky, cost two", "Tom helps", "pay the cost")
    assert (table.strains, table.state["challenge"]) == ({"Mara": 1, "Tom": 1}, None)
    table.play("why is Tom on one?")
    assert "status.cause.help" in table.ids


def test_a_challenge_that_costs_nothing():
    table = Castle.by_day("Tom tries something risky, cost one", "Anna helps")
    assert "prompt.free" in table.ids
    table.play("great")
    assert (table.strains, table.state["challenge"]) == ({"Anna": 1}, None)


def test_with_a_real_die_rolling_is_pushing():
    table = Castle.by_day("Tom tries something risky, cost one", "roll the die")
    assert table.state["challenge"]["rolling"]


def test_a_haunting_is_asked_for():
    table = Castle.with_a_ghost("examine the portrait")
    assert "haunt.prompt" in table.ids
    table.play("I haunt Kwame")
    assert table.inner.events[-1].slots == {"name": "Anna", "other": "Kwame"}


def test_i_is_whoever_was_asked_where_to():
    table = Castle.by_day()
    asked = table.inner.asked
    table.play(f"I'll go to the {door(table).names[0]}")
    assert table.inner.challenge.party == (asked,)


def test_urging_rolls_the_die_only_after_a_push():
    table = Castle.by_day("Tom tries something risky, cost two", cards="virtual")
    table.say("go on then")
    assert not table.state["challenge"]["rolling"]
    for urging in ("go on then", "roll"):
        table.play("push it", urging)
        assert "challenge.rolled" in table.ids
        table.play("set Tom's strain to zero", "Tom tries something risky, cost two")


def test_the_last_door_is_not_put_as_a_choice():
    table = Castle.by_day()
    while len(table.state["doors"]) > 1:
        table.play(f"we go to the {door(table).names[0]}")
        table.get_through()
    table.play("we go to the great hall")
    assert "prompt.door" in table.ids


def test_a_lock_is_forced_from_another_room():
    table = Castle.by_day()
    room = door(table)
    table.play(f"Tom goes to the {room.names[0]}", "pay", f"Mara forces the lock of the {room.lock[0]}", "pay")
    assert "part.found" in table.ids


def test_whoever_is_made_to_open_a_lock_is_nearest():
    table = Castle.by_day()
    lock, puzzle = door(table).lock[0], table.at_a_puzzle()
    table.play(f"get Kwame to open the {lock}", f"our answer is {puzzle.answers[0]}")
    assert table.inner.challenge.guest == "Kwame"


def test_to_fight_back_is_to_attack_the_attacker():
    table = Castle.by_day("Mara assaults Tom", "I rolled a six", Sure("Tom hits her back"))
    assert (table.inner.challenge.guest, table.strains) == ("Mara", {"Mara": 2, "Tom": 2})


@pytest.mark.parametrize(("line", "id"), [("Anna hinders", "drags"), ("Anna helps", "lifts")])
def test_help_or_hindrance_from_the_dead_spends_ectoplasm(line, id):
    assert f"ghost.{id}" in Castle.with_a_ghost("Tom tries something risky, cost one", line).ids


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("what does push mean?", "teach.challenge"),
        ("can somebody help me?", "status.helpers"),
        ("what is strain?", "teach.strain"),
        ("what does the killer do?", "teach.killer"),
        ("can we vote?", "teach.accusing"),
        ("what happens at night?", "teach.night"),
        ("what have we found?", "status.ways-bare"),
        ("what does the boat need?", "status.lacks"),
        ("I accuse Siobhan", "role.accused"),
        ("who is alive?", "status.dead"),
    ],
)
def test_questions_change_nothing(words, id):
    table = Castle.with_a_ghost("Tom tries something risky, cost two")
    before = table.inner
    table.say(words)
    assert id in table.ids
    assert table.inner == before
