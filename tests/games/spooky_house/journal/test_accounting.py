"""Each sentence said to an open journal is written, or obeyed, or said back as left out."""

import pytest

from companion.core.hearing import Guess, Hearing
from companion.games.spooky_house.journal import writing as journal_writing
from companion.session.messages import Said
from tests.games.spooky_house.player import Player, at, dictating, speak, templates_only, writing


@pytest.mark.parametrize("tell", [Player.say, speak])
@pytest.mark.parametrize(
    ("said", "entry", "waiting_for", "turned"),
    [
        ("I do not like it. Next card.", "I do not like it.", "write", 2),
        ("Nothing. End of entry.", "Nothing.", "card", 1),
        ("Yes. Next card.", "Yes.", "write", 2),
        ("It was wet, Companion, next card", "It was wet", "write", 2),
    ],
)
def test_an_answer_before_a_command_is_written(tell, said, entry, waiting_for, turned):
    player = dictating()
    tell(player, said)
    assert (player.state["entry"], player.waiting_for, len(player.hand["turned"])) == (entry, waiting_for, turned)


@pytest.mark.parametrize("tell", [Player.say, speak])
def test_i_said_draw_keeps_the_story_and_draws(tell):
    player = dictating()
    tell(player, "The stairs were wet. The boy was gone. Draw.")
    tell(player, "I said draw")
    assert (player.state["entry"], len(player.hand["turned"])) == ("The stairs were wet. The boy was gone.", 2)


def test_a_correction_takes_only_the_misheard_sentence_out_of_a_story():
    player = dictating()
    player.play("The stairs were wet. Text cart.", "no, I said next card")
    assert (player.state["entry"], len(player.hand["turned"])) == ("The stairs were wet.", 2)
    assert player.text.startswith("Struck out: Text cart.")
    player.play("The boy was gone.", "no, I said end of entry")
    assert (player.state["entry"], player.waiting_for) == ("The stairs were wet. The boy was gone.", "card")


def test_a_card_that_came_with_a_story_is_corrected_alone():
    player = Player.moved_in()
    player.deal(3)
    player.play("king", "It was a doll. Seven of clubs.", "no, I said six of clubs")
    assert (player.state["entry"], player.hand["turned"]) == ("It was a doll.", ["KC", "6C"])


@pytest.mark.parametrize("tell", [Player.say, speak])
@pytest.mark.parametrize(
    "said",
    ["Companion, blah blah", "Companion, Pat is a she", "hey companion the stairs were wet"],
)
def test_what_begins_with_the_name_is_never_story(tell, said):
    player = dictating()
    tell(player, said)
    assert (player.state["entry"], bool(player.text)) == ("", True)


def test_the_name_does_not_reach_back_into_a_closed_journal_or_answer_a_question():
    player = dictating()
    player.play("It was cold. End of entry.")
    assert "didn't follow" in player.refused("Companion, no, I said it was warm")
    player = at("ask")
    assert "didn't follow" in player.refused("Companion, Pat is a she")


def test_with_a_screen_reader_the_name_alone_opens_the_journal():
    player = dictating()
    player.session.attention.read_aloud = True
    assert not speak(player, "Nobody asked for this.").cues
    assert speak(player, "Companion, the stairs were wet.").signal == "not-understood"
    for text in ("Companion", "It was cold.", "It was dark.", "Companion, write this down: it was late."):
        assert speak(player, text).accepted, text
    assert player.state["entry"] == "It was cold. It was dark. it was late"


def test_in_the_push_manner_the_key_opens_the_journal():
    player = dictating(manner="push")
    assert not speak(player, "Companion, nobody pressed the key. Next card.").cues
    speak(player, "It was cold.", addressed=True)
    speak(player, "Nothing. End of entry.")
    assert (player.state["entry"], player.waiting_for) == ("It was cold. Nothing.", "card")


def test_an_answer_begun_over_the_question_is_written_and_an_echo_is_not():
    player = dictating()
    speak(player, "The box is tied with string.", over="box is tied with green string")
    speak(player, "A lock of grey hair and two teeth.", over="say, next card.")
    assert player.state["entry"] == "A lock of grey hair and two teeth."


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("Companion, read that back. It was a goose.", "It was a goose."),
        ("Companion, end of entry. It was a goose.", "It was a goose."),
        ("End of entry. Yes.", "Yes."),
    ],
)
def test_what_is_left_out_is_said_back_and_can_be_written_after_all(said, left):
    player = dictating()
    player.play(said)
    assert (player.state["entry"], f"Left out: {left}" in player.text) == ("", True)
    player.play("write it down")
    assert player.state["entry"] == left


def test_a_full_entry_costs_neither_the_words_nor_the_command(monkeypatch):
    monkeypatch.setattr(journal_writing, "MOST_ENTRY", 20)
    player = dictating()
    player.play("It was cold.")
    assert "Left out: The boy was gone." in player.refused("The boy was gone.")
    player.play("The dog was gone. Next card.")
    assert ("Left out: The dog was gone." in player.text, len(player.hand["turned"])) == (True, 2)
    player.play("delete the words it was cold", "write it down")
    assert player.state["entry"] == "The dog was gone."


def test_a_story_is_no_reply_to_the_companions_question():
    player = dictating()
    player.play("It was cold.")
    for said in ("No, the boy was gone.", "No. The dog came."):
        player.refused("delete the whole entry")
        player.play(said)
    assert player.state["entry"] == "It was cold. No, the boy was gone. The dog came."


def test_an_edit_that_finds_nothing_is_said_back_and_costs_no_other_story():
    player = writing("virtual")
    player.play("Change came slowly to the house. It was cold.")
    assert (player.state["entry"], "Left out: Change came slowly to the house." in player.text) == (
        "It was cold.",
        True,
    )


def test_an_answer_about_the_house_says_what_was_left_out_and_what_went():
    player = at("ask")
    player.play("On a hill.", "no, I said in a valley")
    assert "Struck out: On a hill." in player.text
    player.play("No journal. Tall and thin. It has gulls.")
    assert "Left out: It has gulls." in player.text


def test_a_long_entry_that_goes_is_named_by_its_ends():
    player = dictating()
    player.play(" ".join(f"The clock struck {hour} and nobody came." for hour in range(1, 40)), "undo")
    assert ("struck 1 " in player.text, "struck 39 " in player.text, len(player.text.split()) < 60) == (True,) * 3


def test_say_backs_are_brief():
    player = dictating()
    player.say("Companion, gulls.")
    assert player.text.endswith("Left out: gulls.")
    player.play("Inside there was a christening spoon.", "I meant to say a christening cup.")
    assert player.text.startswith("Struck out: spoon. It now ends")
    player.play("change cup to mug")
    assert player.text == "It says mug now, not cup."


def test_a_steered_guess_does_not_stand_for_the_answer_before_it():
    player = dictating()
    player.session.hear(Said(Hearing(Guess("A cat. End of entry.", -2.0), (Guess("end of entry", -2.0),))))
    player.say({"wait": 0})
    assert (player.state["entry"], player.waiting_for) == ("A cat.", "card")


def test_a_deletion_that_is_turned_down_costs_no_story():
    player = dictating()
    player.play("It was cold.")
    assert "Left out: It was a goose." in player.refused("Start this answer again. It was a goose.")
    player.play("no", "write it down")
    assert player.state["entry"] == "It was cold. It was a goose."


@pytest.mark.parametrize("tell", [Player.say, speak])
def test_write_it_down_writes_what_was_not_followed_and_never_itself(tell):
    player = dictating()
    tell(player, "write it down")
    assert (player.state["entry"], player.ids) == ("", ["refuse.nothing-held"])
    tell(player, "The wind rose. Companion, the dog barked.")
    assert player.text.startswith("I didn't follow that. Left out: the dog barked.")
    tell(player, "write it down")
    tell(player, "He put it down.")
    assert player.state["entry"] == "The wind rose. the dog barked. He put it down."


def test_a_pause_holds_what_is_typed_or_addressed_and_keeps_no_table_talk():
    player = dictating()
    player.play("Companion, pause")
    assert "Left out: The attic was hot." in player.refused("The attic was hot.")
    before = player.session.play.now
    assert (speak(player, "Who wants more tea?").cues, player.session.play.now) == ((), before)
    speak(player, "Companion, the boy was gone.")
    player.play("Resume. The dog came.", "write it down")
    assert player.state["entry"] == "The attic was hot. the boy was gone. The dog came."


def test_a_sentence_that_goes_twice_is_named_twice():
    player = dictating()
    player.play("Go down. That is what the voice said. Go down.", "Undo.")
    assert player.text.startswith("Struck out: Go down. That is what the voice said. Go down.")


@pytest.mark.parametrize("given", [str, lambda text: Hearing(Guess(text, -0.5))])
def test_a_story_may_end_with_save_and_quit(given):
    player = dictating()
    answer = player.session.hear(Said(given("The night was long. Save and quit.")))
    player.say({"wait": 0})
    assert (player.state["entry"], answer.leave) == ("The night was long.", True)


def test_words_given_to_write_are_said_to_be_written_and_the_whole_entry_can_be_read():
    player = dictating()
    player.play("It was cold. Next card.", "Companion, write this down: Next card.")
    assert player.text == "Written down."
    player.play("Companion, read me the whole entry")
    assert player.text == "It was cold. Next card"


def test_write_this_down_quotes_one_sentence_and_never_swallows_the_x_card():
    player = Player.moved_in(cards="virtual")
    player.play("draw", "write this down: next card")
    assert (player.waiting_for, player.state["entry"]) == ("write", "next card")
    player.say("Write this down: it was late. X card.")
    assert player.last["understood"]["intent"] == "x-card"


def test_story_that_comes_just_after_the_entry_has_closed_is_said_back_and_held():
    player = Player.moved_in(cards="virtual")
    player.play("draw", "It was warm.", "end of entry")
    with templates_only():
        assert "Left out: She locked the pantry afterwards." in player.refused("She locked the pantry afterwards.")
    player.play("write it down")
    assert player.state["entry"] == "It was warm. She locked the pantry afterwards."
