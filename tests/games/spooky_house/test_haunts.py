"""Later families in one house: haunts, fading, unfinished families and several houses."""

import json

import pytest

from companion.core.errors import UsageError
from companion.kit.cards import card_name
from tests.games.spooky_house.player import Player


@pytest.fixture
def bereaved():
    player = Player.moved_in(cards="virtual")
    player.live_out(briefly=True)
    return player


def test_haunts_come_back_in_the_players_own_words_and_react(bereaved):
    year, ledger = bereaved.state["year"], bereaved.state["ledger"]
    player, echoes, reacted = bereaved.again(), 0, set()
    assert (player.state["house"], player.state["ledger"], player.state["family"]) == ("Larkspur", ledger, [])
    player.make_family("Ada, 60, she")
    assert player.state["year"] > year
    while player.state["phase"] != "haunting":
        player.play("go upstairs" if player.waiting_for == "entrance" else player.moves[0])
        for cue in player.last["cues"]:
            if cue["id"] in ("haunt.echo", "haunt.speaks") and cue["voice"].startswith("ghost"):
                assert cue["text"].startswith("I will not forget the")
            if cue["id"] == "haunt.echo" and cue["voice"].startswith("ghost"):
                assert card_name(player.hand["turned"][-1]) in cue["text"]
                echoes += 1
        reacted |= {reaction["name"] for reaction in player.state["reactions"]}
    assert echoes >= 1
    assert {"Ada"} < reacted <= {"Ada", "the haunt Ruth", "the haunt Tom"}


def end_a_family(player, *before):
    player.again(cards="real").make_family("Ada, 60, she")
    player.play("I'll roll dice", *before)
    player.give_in()


def left(player):
    return [(haunt["memories"], haunt["experiences"]) for haunt in player.state["ledger"]]


def test_only_older_haunts_fade_and_only_on_a_six(bereaved):
    ruth, tom = left(bereaved)
    end_a_family(bereaved)
    bereaved.play("six", "five")
    assert bereaved.last["ended"] == "succumbed"
    assert left(bereaved)[0] in [(4, ruth[1] - 1), (3, ruth[1])]
    assert left(bereaved)[1:] == [tom, (4, 0)]


def test_a_haunt_with_no_memory_left_is_put_to_the_player():
    player = Player.moved_in("Ruth, 34, she")
    player.give_in()
    for remaining in (3, 2, 1, 0):
        end_a_family(player, "I'll file the memories")
        player.play("six")
        assert left(player)[0] == (remaining, 0)
        if not remaining:
            assert "Ruth has no memories left" in player.text
            player.play("She is the smell of rain in the hall")
        while not player.last["ended"]:
            player.play("one")
    player.again().play("what does Ruth remember")
    assert "smell of rain" in player.text


def test_undoing_the_end_takes_the_family_out_of_the_ledger(bereaved):
    bereaved.play("undo")
    assert (bereaved.state["ledger"], bereaved.last["ended"]) == ([], None)


def test_a_family_left_unfinished_loses_nothing_to_a_later_one():
    player = Player.moved_in(cards="virtual")
    player.play("draw", "We have only just arrived.")
    player.again()
    assert "still living here" in player.text
    player.make_family("Ada, 60, she")
    player.live_out(briefly=True)
    player.resume(1).play("And we are still here.")
    player.live_out(briefly=True)
    assert [haunt["name"] for haunt in player.state["ledger"]] == ["Ruth", "Tom", "Ada"]
    assert "We have only just arrived. And we are still here." in player.chronicle


def test_an_unfinished_family_can_be_taken_up_and_its_old_save_follows():
    player = Player.moved_in(cards="virtual")
    player.play("draw", "We have only just arrived.")
    player.again().play("take up their story", "go on", "draw", "It is a week later.")
    assert player.state["pile"] == 11
    player.resume(1).play("go on", "draw")
    assert player.state["pile"] == 10
    player.live_out(briefly=True)
    assert "We have only just arrived." in player.chronicle
    assert "It is a week later." in player.chronicle
    assert player.resume(2).last["ended"] == "succumbed"


def test_several_houses_are_chosen_by_voice(bereaved):
    player = bereaved.again()
    player.play("a new house")
    assert "already" in player.refused("the larkspur")
    player.play("call it Crow's Nest")
    assert (player.state["house"], player.state["ledger"]) == ("Crow's Nest", [])
    assert player.again().state["house"] == "Crow's Nest"
    assert "no house" in player.refused("go to Manderley")
    player.play("go to Larkspur")
    assert len(player.state["ledger"]) == 2
    assert "Another" in player.refused("rename the house Crow's Nest")
    player.play("rename the house to Wren Hill")
    assert len(player.again(house="wren hill").state["ledger"]) == 2
    with pytest.raises(UsageError, match="needs a letter"):
        player.again(house="???")


def test_the_journal_is_no_part_of_a_snapshot(bereaved):
    steps = bereaved.user_data.saves.steps(1)
    assert not any("will not forget" in json.dumps(step.snapshot) for step in steps)
