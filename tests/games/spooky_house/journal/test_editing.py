"""Deleting and replacing what has been written."""

import pytest

from tests.games.spooky_house.player import TOLD, dictating, writing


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


def test_an_order_about_the_journal_is_obeyed_and_not_written():
    player = writing("virtual")
    for said, left in {
        "delete the last sentence": "Four steps. We found a wet glove, on the stairs.",
        "erase the words on the stairs": "Four steps. We found a wet glove. Tom kept it.",
        "remove the first sentence please": "We found a wet glove, on the stairs. Tom kept it.",
        "take out the bit about the glove": "Four steps. Tom kept it.",
        "change glove to sock": TOLD.replace("glove", "sock"),
        "make that nine steps": TOLD.replace("Four", "Nine"),
    }.items():
        player.play(TOLD, said)
        assert player.state["entry"] == left, said
        player.refused("start this answer again")
        player.play("yes")
    assert not player.state["entry"]


def test_edits_of_several_sentences_and_with_other_commands():
    player = writing("virtual")
    for said, entry in (
        ("She opened the red door slowly. It stuck. It gave. She fell.", None),
        ("remove the last couple of sentences", "She opened the red door slowly. It stuck."),
        ("change the last sentence to It swung wide, and banged.", None),
        ("cut everything after wide", "She opened the red door slowly. It swung wide."),
        ("erase everything from it swung onwards", "She opened the red door slowly."),
        ("I meant to say the green door", "She opened the green door slowly."),
        ("Nobody came. No, strike that.", "She opened the green door slowly."),
        ("delete the last word", "She opened the green door."),
        ("Strike that. She ran.", "She ran."),
        ("Change ran to hid. Read that back.", "She hid."),
        ("It was a rat. No wait, scratch that. It was a cat.", "She hid. It was a cat."),
        ("undo the last 2 lines", ""),
        ("It snowed. Change snowed to hailed.", "It hailed."),
        ("It rained. Save and quit.", "It hailed. It rained."),
        ("Delete that. Turn off the journal.", "It hailed."),
    ):
        player.play(said)
        assert entry in (None, player.state["entry"]), said
    assert player.waiting_for == "card"


def test_sentences_are_struck_by_a_word_or_by_the_breath():
    player = writing("virtual")
    player.play("It is Samuel. It was cold.", "One went. Two came.", "scratch all of that", "end of entry")
    player.play("take out the bit about Samuel")
    assert player.state["entry"] == "It was cold."
    assert "can't find" in player.refused("take out the bit about the dog")


def test_a_word_is_mended_in_passing():
    player = writing("virtual")
    player.play("It was a mutton pie.", "Actually make that eel pie, not mutton", "Good, next one please")
    assert (player.state["entry"], len(player.hand["turned"])) == ("It was a eel pie.", 2)


def test_going_back_one_more_is_not_written_down():
    player = writing("virtual")
    player.play("It was cold.", "It was dark.", "It was late.", "undo", "Go back one more")
    assert player.state["entry"] == "It was cold."


def test_a_change_takes_only_the_latest_place_unless_it_is_a_name():
    player = dictating()
    player.play("A red bird saw Mabel, and Mabel hid.", "The red door and the red chair.", "change red to blue")
    assert player.text == "It says blue now, not red."
    player.play("change Mabel to Rose")
    assert player.text == "It says Rose now, not Mabel."
    assert player.state["entry"] == "A red bird saw Rose, and Rose hid. The red door and the blue chair."


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("It rained. We left at 6 p.m. and never looked back.", "It rained."),
        ("it rained. we left at 6 p.m. and never looked back.", "it rained."),
        ("We left at 6 p.m. Nobody looked back.", "We left at 6 p.m."),
    ],
)
def test_an_abbreviation_ends_a_sentence_only_before_a_capital(said, kept):
    player = dictating()
    player.play(said, "scratch that")
    assert player.state["entry"] == kept


def test_an_edit_in_other_words_is_obeyed_after_the_name():
    player = dictating()
    player.play("She opened the red door.", "Companion, make that the blue door")
    assert player.state["entry"] == "She opened the blue door."


@pytest.mark.parametrize("reply", ["red", "instead of red", "Red."])
def test_in_place_of_which_word_takes_a_bare_answer(writer, reply):
    writer.play("Tom wore a red coat.")
    assert "which word?" in writer.refused("make that blue")
    writer.play(reply)
    assert writer.state["entry"] == "Tom wore a blue coat."


def test_story_after_in_place_of_which_word_is_still_written(writer):
    writer.play("Tom wore a red coat.")
    writer.refused("make that blue")
    writer.play("Night fell.")
    assert writer.state["entry"] == "Tom wore a red coat. Night fell."
