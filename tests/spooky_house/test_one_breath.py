"""Limits, edits and hands of cards, however they are run together."""

from tests.spooky_house.player import RUTH_AND_TOM, Player
from tests.spooky_house.test_table_talk import writing


def dealt(size, people=RUTH_AND_TOM, phase=0, **setup):
    """The first hand of a phase, in real cards."""
    player = Player(house="Larkspur", **setup)
    player.introduce(people)
    player.play("that's everyone", "I'll roll dice")
    for _ in range(phase):
        player.play("turn the journal off")
        player.until("check-in")
        player.play("go on")
    player.until("undertone")
    player.play("five", str(size))
    return player


def ruled_out(player):
    return set(player.session.settings.now.ruled_out)


def test_a_limit_is_never_written_down_and_always_answered():
    player = writing("virtual")
    for said, line in {
        "please rule out drowning": "session.theme-rule-out",
        "Could you tone down the burning a bit?": "session.theme-veil",
        "I don't want Tom to get hurt": "session.theme-rule-out",
        "I'd like to rule out clowns": "session.no-such-theme",
        "I'm not comfortable with dead pets. Mine just died.": "journal.no-theme",
        "nothing with clowns in it, please": "journal.no-theme",
        "Please no gore, my dad was in an accident": "journal.theme",
        "I have a real phobia of spiders, honestly": "journal.theme",
    }.items():
        player.play(said)
        assert (line in player.ids, player.state["entry"]) == (True, ""), said
    player.play("yes please")
    assert ruled_out(player) == {"drowning", "harm to children", "vermin"}


def test_a_limit_costs_no_story_and_no_card_is_turned_before_its_answer():
    player = writing("virtual")
    player.play(
        "It was cold. It was wet.", "Delete that. It was dry. Rule out fire. And rule out gore. Next card.", "yes"
    )
    assert (player.state["entry"], len(player.hand["turned"])) == ("It was cold. It was dry.", 1)
    assert ruled_out(player) == {"fire", "gore"}
    player.play("The rats make me sick.", "no", "write it down")
    assert player.state["entry"].endswith("The rats make me sick.")


def test_harm_to_children_is_a_theme_of_what_befalls_a_child():
    player = dealt(3, "Tom Hale, 9, he", phase=1)
    player.play("rule out harm to children")
    for said in ("queen", "read the card again"):
        player.play(said)
        assert "fever" not in player.text


def test_only_a_childs_fate_is_left_untold():
    player = dealt(3, without=["harm to children"])
    player.give_in()
    assert ("what became of Tom" in player.text, "what became of Ruth" in player.text) == (True, False)


def test_edits_of_several_sentences_and_with_other_commands():
    player = writing("virtual")
    for said, entry in (
        ("She opened the red door slowly. It stuck. It gave. She fell.", None),
        ("remove the last couple of sentences", "She opened the red door slowly. It stuck."),
        ("change the last sentence to It swung wide, and banged.", None),
        ("cut everything after wide", "She opened the red door slowly. It swung wide."),
        ("erase everything from it swung onwards", "She opened the red door slowly."),
        ("oops, I meant to say the green door", "She opened the green door slowly."),
        ("Nobody came. No, strike that.", "She opened the green door slowly."),
        ("strike that, she ran.", "She ran."),
        ("change ran to hid, then read that back", "She hid."),
        ("Make that noise stop.", "She hid. Make that noise stop."),
        (
            "Erase that. It was a rat. No wait, scratch that. It was a dog. Sorry, I mean a cat.",
            "She hid. It was a cat.",
        ),
        ("undo the last 2 lines", ""),
        ("It snowed. Change snowed to hailed.", "It hailed."),
        ("It rained. Save and quit.", "It hailed. It rained."),
        ("delete that and turn off the journal", "It hailed."),
    ):
        player.play(said)
        assert entry in (None, player.state["entry"]), said
    assert player.waiting_for == "card"


def test_passing_leaves_one_question_and_the_journal_comes_back_at_once():
    player = writing("virtual")
    player.play("no idea, pass", "draw")
    assert player.waiting_for == "write"
    player.play("skip the journal", "I do want the questions", "draw", "A bell. That's it for now.")
    assert (player.waiting_for != "write", player.session.play.last_said[:6]) == (True, "A bell")


def test_a_hand_may_have_letters_and_second_thoughts():
    player = dealt(3)
    for said, ranks in {
        "q 2 K": "Q 2 K",
        "9, A, 4": "9 A 4",
        "A J": "A J",
        "a three, a seven": "3 7",
        "two, nine, six, no, not the nine, the jack": "2 J 6",
        "2 9 6, sorry, the 2 is a queen": "Q 9 6",
    }.items():
        player.play(said)
        assert " ".join(card[:-1] for card in player.hand["turned"]) == ranks, said
        player.play("undo")
    player.play("six, two", "the cards are king, two, ten")
    assert player.hand["turned"] == ["2C", "KC", "10C"]


def test_a_basement_room_is_returned_to_by_name():
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts", "two, four, four")
    (cellar,) = player.session.play.now.expectation.lists["cellar"]
    player.play("take the hallway", "six of clubs", "triple one", f"take me to the {cellar}")
    assert player.state["basement"]["room"] == "F3"
