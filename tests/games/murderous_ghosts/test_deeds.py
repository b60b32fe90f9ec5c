"""The explorer's free actions: each is told, lasts, can be asked about, and leaves the rules alone."""

from dataclasses import replace

import pytest

from companion.core.moves import Move
from companion.games.murderous_ghosts.scene.surroundings import scene_of
from companion.rulebook.common import common_book
from tests.games.murderous_ghosts.scenes import BOOK, Reply, alone, scene


def do(table, words, deed, object="", **spans):
    return Reply(table, words, "handle", deed=deed, object=object, **spans).text


def state_of(table):
    return table.session.play.now.state


def carried(table):
    return [thing.name for thing in state_of(table).world.carried("explorer")]


def test_a_strip_of_shirt_binds_the_arm():
    table = alone("short-weight", "sick-bay")
    reply = do(table, "I tear a strip off my shirt and tie it round my arm", "bind", "my arm", tool="my shirt")
    assert reply.startswith("You tear a strip off your shirt and tie it round your arm. ")
    assert "chart" not in reply
    assert Reply(table, "is {my arm} still *bandaged*?", "whether").text == "Your arm is still bound with your shirt."


def test_a_things_own_line_follows_the_deed():
    reply = do(alone("short-weight", "locker-room"), "I smash the mirror", "break", "the mirror")
    assert reply == "You smash the mirror. Warm steam rolls out of the hole, and a shower shuts off."


def test_a_things_own_line_says_why_not():
    reply = do(alone("short-weight", "boiler-house"), "I open the hatch", "open", "the hatch")
    assert reply.startswith("You try to open the hatch. It has rusted shut")


def test_a_broken_thing_is_not_described_as_whole():
    table = alone("short-weight", "locker-room")
    do(table, "I smash the mirror", "break", "the mirror")
    assert "is broken" in do(table, "I look at the mirror", "look", "the mirror")
    assert "is broken" in Reply(table, "what's in the mirror?", "what inside").text
    assert Reply(table, "what do I see?", "what").text.endswith("The mirror is broken, and will stay so.")


def test_a_taken_thing_is_not_left_in_another_things_description():
    table = alone("short-weight", "sick-bay")
    do(table, "I take the gauze", "take", "the gauze")
    assert Reply(table, "what's in the cupboard?", "what inside").text.endswith("You have the roll of gauze.")


@pytest.mark.parametrize("span", ["chair", "grab the chair", "the chair and"])
def test_a_span_that_is_a_word_out_still_finds_its_thing(span):
    table = alone("short-weight", "sick-bay")
    do(table, "I grab the chair and swing it", "take", span)
    assert carried(table) == ["the chair"]


def test_a_plain_question_is_never_carried_out():
    table = alone("short-weight", "sick-bay")
    Reply(table, "who broke the chair?", "what maker", asks=True, deed="break", object="the chair")
    assert not state_of(table).world.log


def test_a_leg_comes_off_a_chair():
    table = alone("short-weight", "sick-bay")
    do(table, "I snap off a chair leg", "take", "a chair leg")
    assert carried(table) == ["the chair leg"]


def test_what_is_carried_can_be_listed_and_asked_about_in_another_room():
    table = alone("short-weight", "bowling-alley")
    do(table, "I take the trophy", "take", "the trophy")
    state_of(table).rooms.append("stable")
    table.play("turn to 2")
    assert "the little trophy" in Reply(table, "what am I carrying?", "what").text
    assert "getting farthest" in Reply(table, "what does the trophy say?", "what contents").text
    assert table.session.play.game.boards(state_of(table), None)[-1].lines == ("The little trophy",)


def test_what_is_left_is_not_carried_home():
    table = alone("short-weight", "canteen")
    do(table, "I take a cup", "take", "a cup")
    do(table, "I put it on the counter", "put", "it", target="the counter")
    assert Reply(table, "where did I leave {the cup}?", "what since").text == "The china cup is on the counter."
    table.play("turn to 50")
    assert "china cup" not in table.text


def test_a_thing_that_is_not_there_is_named():
    assert "no anvil" in do(alone("short-weight", "canteen"), "I grab the anvil", "take", "the anvil")


@pytest.mark.parametrize(("thing", "answer"), [("lighter", "Yes. You have your lighter."), ("gun", "no gun")])
def test_the_explorer_has_what_is_within_reason(thing, answer):
    assert answer in Reply(alone("short-weight", "canteen"), f"do I have a *{thing}*?", "whether supplies").text


def test_the_headlamp_is_never_given_up_and_no_light_replaces_a_lost_one():
    table = alone("short-weight", "canteen")
    assert "will not do it" in do(table, "I throw my headlamp", "throw", "my headlamp")
    state_of(table).mark("lost-light")
    assert "is gone" in do(table, "I turn on my headlamp", "light", "my headlamp")
    assert "dies" in do(table, "I turn on my torch", "light", "my torch")


def test_a_barricade_is_cleared_before_leaving_by_it():
    table = alone("short-weight", "sick-bay")
    do(table, "I block the doors with the chair", "block", "the doors", tool="the chair")
    assert "still blocked with the chair" in Reply(table, "are the doors still blocked?", "whether open").text
    state_of(table).at = next(id for id, one in BOOK.passages.items() if one.pick and one.pick.among == "ways")
    cues = table.session.play.move(Move("choose", {"option": "rubber-doors"}), "")
    assert cues[0].text == "First you have to clear the doors again."


@pytest.mark.parametrize("kind", common_book().deeds)
def test_no_deed_aimed_at_the_ghost_moves_the_rules(kind):
    table = scene()
    before = state_of(table)
    assert do(table, "I do it to her", kind, "her", tool="my belt")
    assert do(table, "I do it with my scarf", kind, "my scarf", target="her")
    assert replace(state_of(table), world=before.world, told=before.told, notes=before.notes) == before


@pytest.mark.parametrize("room", BOOK.rooms)
def test_every_line_for_a_deed_names_a_kind_and_a_thing_of_its_own(room):
    table = alone("short-weight", room)
    things = scene_of(table.session.play.game.turn(state_of(table))).things
    for id in (id for id in BOOK.lines if id.startswith(f"{room}.") and ".deed." in id):
        source, _, key = id.partition(".deed.")
        kind, _, noun = key.partition(".")
        assert kind in common_book().deeds
        assert not noun or any(thing.source == source and noun in thing.name for thing in things)


def test_a_save_from_before_there_was_a_world_keeps_what_was_picked_up():
    state = state_of(scene())
    assert replace(state, words={"kept": "the china cup"}).kept == {"kept": "the china cup"}


def test_the_x_card_takes_out_a_thing_that_the_player_named():
    table = alone("short-weight", "canteen")
    table.play("I pick up the cup")
    assert carried(table) == ["the china cup"]
    table.play("x card")
    assert not carried(table)
