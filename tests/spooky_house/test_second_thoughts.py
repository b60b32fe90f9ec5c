"""Changing one's mind, and hearing what became of one's words."""

import pytest

from tests.spooky_house.player import Player
from tests.spooky_house.test_table_talk import writing


def test_asking_for_more_and_signing_off_are_not_written_down():
    player = writing("virtual")
    player.play("It was cold.", "Okay that's it, give me another one", "A train. Done.")
    assert (player.state["entry"], len(player.hand["turned"]), player.waiting_for) == (
        "It was cold. A train.",
        2,
        "card",
    )


def test_another_question_takes_the_place_of_the_first():
    player = writing("virtual")
    player.play("can I have a different question?")
    question = player.text
    player.play("Nothing at all.", "end of entry", "read me the last entry")
    assert f"{question} Nothing at all." in player.text


def test_sentences_are_struck_by_a_word_or_by_the_breath():
    player = writing("virtual")
    player.play("It is Samuel. It was cold.", "One went. Two came.", "scratch all of that", "end of entry")
    player.play("take out the bit about Samuel")
    assert player.state["entry"] == "It was cold."
    assert "can't find" in player.refused("take out the bit about the dog")


def test_earlier_entries_are_read():
    player = Player.moved_in(cards="virtual")
    for words in ("Apples fell.", "Bells rang."):
        player.until("write")
        player.play(words)
        player.deal(1)
    for said, heard in {"read me the whole journal": [True, True], "read the entry before that": [True, False]}.items():
        player.play(said)
        assert ["Apples" in player.text, "Bells" in player.text] == heard


def test_a_list_of_real_cards_is_mended_or_refused_whole_and_the_last_need_no_naming():
    player = Player.moved_in()
    player.deal(2)
    assert "Name them" in player.refused("turn them all")
    player.play("Queen and a six, no sorry, it's an eight")
    assert player.hand["turned"] == ["QC", "8C"]
    player.deal(6)
    assert "none of those" in player.refused("jack, king, queen")
    while player.state["pile"] > player.hand["face_down"]:
        player.deal(6)
    player.play("turn them all")
    assert player.state["pile"] == 0


def test_making_it_all_up_goes_on_past_the_side_draws():
    player = Player()
    player.play("make it all up")
    assert player.waiting_for == "recordings"


@pytest.mark.parametrize("said", ["I meant the jack", "no, I said jack", "wait, that king was actually a jack"])
def test_one_card_of_a_list_is_mended_and_the_others_stand(said):
    player = Player.moved_in()
    player.deal(4)
    player.play("eight, ten, nine, king", said)
    assert player.hand["turned"] == ["8C", "10C", "9C", "JC"]


@pytest.mark.parametrize("said", ["it was the jack, not the king", "I meant the jack"])
def test_a_card_is_mended_after_its_hand_is_over(said):
    player = Player.moved_in()
    player.deal(2)
    player.play("you make the side draws", "turn the journal off", "ten and king")
    dealt = player.hand
    player.play(said, "which cards have we had?")
    assert ([rank in player.text for rank in ("ten", "jack", "king")], player.hand) == ([True, True, False], dealt)


def test_a_word_is_mended_in_passing():
    player = writing("virtual")
    player.play("It was a mutton pie.", "Actually make that eel pie, not mutton", "Good, next one please")
    assert (player.state["entry"], len(player.hand["turned"])) == ("It was a eel pie.", 2)


def test_going_back_one_more_is_not_written_down():
    player = writing("virtual")
    player.play("It was cold.", "It was dark.", "It was late.", "undo", "Go back one more")
    assert player.state["entry"] == "It was cold."


def test_an_answer_about_the_family_is_heard_and_changed():
    player = Player(house="Larkspur", cards="virtual")
    player.until("person")
    player.play("Ruth, 34, she", "that's everyone", "It was cheap", "change that answer")
    assert "It was cheap" in player.text
    player.play("For the air")
    player.until("card")
    player.play("Can I change that answer?")
    assert "For the air" in player.text
    player.play("To hide", "why did they come here")
    assert ("To hide" in player.text, player.waiting_for) == (True, "card")
