"""Writing away from a card: in the basement, and after the end."""

import pytest

from tests.games.spooky_house.player import Player

JARS = "There were jars of teeth on every shelf."
GLOVE = "A glove, nailed inside the pantry door."


@pytest.fixture
def below(writer):
    writer.play("go to the basement", "anywhere")
    return writer


@pytest.fixture
def ended():
    player = Player.moved_in(cards="virtual")
    player.play("turn the journal off", "always turn the whole hand")
    while player.state["phase"] != "finale":
        player.until("check-in")
        player.play("go on")
    player.play("turn the journal on")
    player.live_out()
    return player


def test_the_journal_stays_open_from_room_to_room_and_the_card_keeps_its_question(below):
    below.play("open the journal", JARS, "somewhere new", "It smelled of plums.", "read that back")
    assert (below.text, len(below.state["basement"]["visited"])) == ("It smelled of plums.", 2)
    below.play("go upstairs")
    assert "hope that it opens?" in below.text
    below.play("read me the last entry")
    assert below.text.count("In the ") == 2
    assert JARS in below.chronicle


def test_story_told_in_the_basement_with_the_journal_closed_is_held(below):
    below.say(JARS)
    assert f"Left out: {JARS}" in below.text
    below.play("write it down", "end of entry")
    assert (below.state["entry"], below.waiting_for) == (JARS, "explore")


def test_a_last_entry_follows_the_king_of_spades_and_the_next_family_finds_it(ended):
    ledger = ended.state["ledger"]
    assert "a last entry" in ended.text
    assert ended.session.play.now.expectation.lingers
    ended.play("a last entry")
    assert "What is left for the next family to find?" in ended.text
    ended.play(GLOVE, "And a mistake.", "scratch that", "end of entry")
    assert (ended.last["ended"], ended.state["ledger"], ended.moves) == ("succumbed", ledger, [])
    assert not ended.session.play.now.expectation.lingers
    ended.again().make_family("Ada, 60, she")
    assert GLOVE in ended.text


def test_story_told_after_the_end_is_held(writer):
    writer.give_in()
    writer.say(GLOVE)
    assert writer.last["ended"] == "succumbed"
    writer.play("write it down", "end of entry")
    assert GLOVE in writer.chronicle
