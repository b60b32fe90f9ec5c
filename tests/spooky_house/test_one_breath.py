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
        "veil fire": "session.theme-veil",
        "rule out harm to Tom": "session.theme-rule-out",
        "rule out clowns": "session.no-such-theme",
        "No more moths, please.": "session.theme-rule-out",
    }.items():
        player.play(said)
        assert (line in player.ids, player.state["entry"]) == (True, ""), said
    assert ruled_out(player) == {"drowning", "harm to children", "vermin"}


def test_a_limit_costs_no_story_and_holds_before_a_card_is_turned():
    player = writing("virtual")
    player.play("It was cold. It was wet.", "Delete that. It was dry. Next card. Rule out fire. And rule out gore.")
    assert (player.state["entry"], len(player.hand["turned"])) == ("It was cold. It was dry.", 2)
    assert (ruled_out(player), player.ids[0]) == ({"fire", "gore"}, "session.theme-rule-out")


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


def test_passing_leaves_one_question_and_the_journal_comes_back_at_once():
    player = writing("virtual")
    player.play("pass", "draw")
    assert player.waiting_for == "write"
    player.play("skip the journal", "I do want the questions", "draw", "A bell. That's it for now.")
    assert (player.waiting_for != "write", "A bell." in player.chronicle) == (True, True)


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
