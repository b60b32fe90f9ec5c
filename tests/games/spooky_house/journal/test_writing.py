"""What is written down as story, what is obeyed as a command, and how an entry is closed or skipped."""

import re

import pytest

from companion.app.catalogue import open_game
from companion.games.spooky_house.text import respelled
from tests.games.spooky_house.player import TOLD, Player, writing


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


def test_only_a_whole_sentence_ends_an_entry():
    player = writing("virtual")
    player.play("She read on. Under it was written, end of entry.", "It was the king.", "no wait, scratch that")
    assert (player.state["entry"], player.waiting_for) == ("She read on. Under it was written, end of entry.", "write")


@pytest.mark.parametrize(
    ("cards", "last", "waiting_for", "turned"),
    [
        ("virtual", "End of entry", "card", 1),
        ("virtual", "Okay, next card.", "write", 2),
        ("real", "Next card", "write", 1),
    ],
)
def test_an_entry_can_be_ended_in_the_same_breath(cards, last, waiting_for, turned):
    player = writing(cards)
    player.play(f"It was a doll. {last}")
    assert player.state["entry"] == "It was a doll."
    assert (player.waiting_for, len(player.hand["turned"])) == (waiting_for, turned)
    assert player.text


def test_a_card_or_a_wish_to_go_on_may_end_a_story():
    player = Player.moved_in()
    player.deal(3)
    player.play("king", "It was a doll. Seven of clubs.", "It was wet. Okay, I'm done.")
    assert (player.state["entry"], player.hand["turned"]) == ("It was a doll. It was wet.", ["KC", "7C"])
    assert player.waiting_for == "card"


@pytest.mark.parametrize(("card", "turned"), [("ten of clubs", ["KC", "10C"]), ("five of hearts", ["KC"])])
def test_a_card_named_after_a_story_never_costs_the_story(card, turned):
    player = Player.moved_in()
    player.deal(3)
    player.play("king", f"It was a doll. Next is the {card}.")
    assert (player.state["entry"], player.hand["turned"]) == ("It was a doll.", turned)


def test_asking_for_more_and_signing_off_are_not_written_down():
    player = writing("virtual")
    player.play("It was cold.", "Okay that's it, give me another one", "A train. Done.")
    assert (player.state["entry"], len(player.hand["turned"]), player.waiting_for) == (
        "It was cold. A train.",
        2,
        "card",
    )


def test_asking_for_the_next_hand_closes_the_entry_and_is_not_written():
    for said in (["It was cold.", "Draw another"], ["It was cold. Next hand please"]):
        player = Player.moved_in(cards="virtual")
        player.deal(1)
        player.play(player.moves[0], *said)
        assert (player.waiting_for != "write", player.state["entry"]) == (True, "It was cold.")


def test_a_question_that_is_written_down_is_said_to_be():
    player = writing("virtual")
    player.play("Who would do such a thing?")
    assert ("hint.question" in player.ids, player.state["entry"]) == (True, "Who would do such a thing?")


def test_a_plea_gets_an_idea_each_time_and_a_breath_goes_whole_only_when_that_is_asked():
    player = writing("virtual")
    for said in ("give me an idea", "you tell me", "you tell me"):
        player.play(said)
        assert ("card.oracle" in player.ids, player.state["entry"]) == (True, "")
    player.play(TOLD, "Goodness me. What a question. Sorry about this.", "scratch all of that")
    assert player.state["entry"] == TOLD


def test_another_question_takes_the_place_of_the_first():
    player = writing("virtual")
    player.play("can I have a different question?")
    question = player.text
    player.play("Nothing at all.", "end of entry", "read me the last entry")
    assert f"{question} Nothing at all." in player.text


def test_passing_leaves_one_question_and_the_journal_comes_back_at_once():
    player = writing("virtual")
    player.play("pass", "draw")
    assert player.waiting_for == "write"
    player.play("skip the journal", "I do want the questions", "draw", "A bell. That's it for now.")
    assert (player.waiting_for != "write", "A bell." in player.chronicle) == (True, True)


def test_the_journal_can_be_skipped(writer):
    writer.play("skip the journal")
    while writer.hand["turned"]:
        assert writer.waiting_for == "card"
        writer.play(writer.moves[0])
    writer.play(writer.moves[0])
    assert writer.waiting_for == "write"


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
