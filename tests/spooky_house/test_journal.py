import re

import pytest

from companion.app.catalogue import open_game
from companion.games.spooky_house.text import respelled
from tests.spooky_house.player import Player


@pytest.fixture
def writer():
    player = Player.moved_in("Martha Hale, 34, she; Tom, 9, he")
    player.play("ace of clubs")
    return player


@pytest.mark.parametrize(
    "sentence",
    [
        "She drew the curtains and said stop.",
        "That's all I could get out of him, and then he slept.",
        "Who lives here now, I asked the grocer.",
        "We found the queen of hearts under the rug.",
        "Go to the basement, the voice said.",
        "No, I said, not that door.",
        "Yes.",
        "<ghost>{name}</ghost> & *stars*",
    ],
)
def test_command_words_inside_a_story_stay_story(writer, sentence):
    writer.play(sentence)
    assert (writer.state["entry"], writer.waiting_for, writer.text) == (sentence, "write", "")
    writer.play("read that back")
    assert writer.text == sentence


@pytest.mark.parametrize(
    ("sentence", "intent"),
    [
        ("I'm finished with this entry.", "end-entry"),
        ("Can you read that back to me?", "read-back"),
        ("Tell me what Martha remembers.", "remembers"),
        ("What are their memories?", "remembers"),
        ("How old is Tom?", "who-is"),
        ("What happened back in 1925?", "what-happened"),
        ("I need a break.", "not-okay"),
    ],
)
def test_a_whole_command_is_not_written_down(writer, sentence, intent):
    assert writer.play(sentence)["understood"]["intent"] == intent
    assert writer.state["entry"] == ""


def test_corrections(writer):
    writer.play("The key was warm.", "It fits the red door. It fits nothing.", "scratch that")
    writer.play("change red door to blue chest")
    assert writer.state["entry"] == "The key was warm. It fits the blue chest."
    writer.play("end of entry", "add to that", "I have hidden it.", "that's all", "read me the last entry")
    assert writer.text.endswith("The key was warm. It fits the blue chest. I have hidden it.")
    writer.play("undo", "undo")
    assert writer.state["entry"] == "The key was warm. It fits the blue chest."


def test_a_story_that_looks_like_a_correction_is_not_lost(writer):
    writer.refused("Change came slowly to the house.")
    writer.play("write it down")
    assert writer.state["entry"] == "Change came slowly to the house."


def test_a_persons_name_changes_everywhere_but_not_inside_other_words(writer):
    writer.play("Tom said that tomorrow the tom cat would come.", "change Tom to Thomas")
    assert writer.state["entry"] == "Thomas said that tomorrow the tom cat would come."
    assert [person["name"] for person in writer.state["family"]] == ["Martha", "Thomas"]


def test_the_familys_names_are_mended_and_given_to_the_recogniser(writer):
    writer.play("Marta told Thom about Tim and Maria.", "change Marta to Martha")
    assert writer.state["entry"] == "Martha told Tom about Tim and Maria."
    assert {"Martha", "Tom", "Hale"} <= set(writer.session.focus.steering.names())


def test_accents_are_put_back_and_short_openers_are_left():
    assert respelled("Zoe woke. Same as Samm.", ["Zoë", "Sam"]) == "Zoë woke. Same as Sam."


def test_no_ordinary_word_of_the_rulebook_is_mended_into_one_of_its_names():
    game = open_game("spooky-house")
    names = [name for era in game.book.tables.eras for name in (*era.she, *era.he, *era.surnames)]
    words = {word for _, wordings in game.wordings() for text in wordings for word in re.findall(r"\b[a-z]+\b", text)}
    assert {word: new for word in words if (new := respelled(word.title(), names)) != word.title()} == {}


def test_each_sentence_is_saved_as_it_is_spoken(writer):
    writer.play("First this.", "Then this.")
    writer.resume(1)
    assert "Then this." in writer.text
    writer.play("And this.")
    assert writer.state["entry"] == "First this. Then this. And this."


def test_recordings_are_kept_only_by_agreement_which_is_asked_once_a_house():
    player = Player(cards="virtual", house="Wren Hill")
    player.play("make it all up", "yes", "draw")
    assert player.session.play.now.expectation.dictation.keep_as == "wren-hill-1-1"
    player.again().play("move in", "make it all up", "draw", "stop keeping recordings")
    assert player.session.play.now.expectation.dictation.keep_as is None


def test_the_journal_can_be_skipped(writer):
    writer.play("skip the journal")
    while writer.hand["turned"]:
        assert writer.waiting_for == "card"
        writer.play(writer.moves[0])
    writer.play(writer.moves[0])
    assert writer.waiting_for == "write"


def test_asking_the_house(writer):
    writer.play("Martha wore it round her neck.", "who lives here?")
    assert "Martha, 34, and Tom, 9" in writer.text
    writer.until("check-in")
    owner = next(p["name"] for p in writer.state["family"] if "the extra key" in p["memories"][0]["experiences"])
    writer.play(f"what does {owner} remember?")
    assert "the extra key" in writer.text
    assert "round her neck" in writer.text
    writer.play(f"what happened in {writer.state['year']}?")
    assert "Hale family moved in" in writer.text
    writer.play("what happened in 1066")
    assert "Nothing is written for 1066" in writer.text
    writer.play("who haunts this place?")
    assert "Nobody" in writer.text
    assert "Nobody called Zed" in writer.refused("what does Zed remember")
