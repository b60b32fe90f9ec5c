"""Real cards: naming one or several, and putting right one that was named wrongly."""

import pytest

from tests.games.spooky_house.player import Player, dealt


def test_real_cards_must_be_in_the_pile():
    player = Player.moved_in()
    assert "clubs" in player.refused("queen of hearts")
    player.play("the nine")
    player.until("card")
    assert "already" in player.refused("nine of clubs")


@pytest.mark.parametrize(("said", "card"), [("Oops, I meant clubs", "QC"), ("yes", "QC"), ("the five", "5C")])
def test_a_wrong_suit_needs_only_the_suit_mended(said, card):
    player = Player.moved_in()
    player.refused("queen of hearts")
    player.play(said)
    assert player.hand["turned"] == [card]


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


@pytest.mark.parametrize("said", ["I meant the jack", "no, I said jack", "wait, that king was actually a jack"])
def test_one_card_of_a_list_is_mended_and_the_others_stand(said):
    player = Player.moved_in()
    player.deal(4)
    player.play("eight, ten, nine, king", said)
    assert player.hand["turned"] == ["8C", "10C", "9C", "JC"]


def test_a_misread_card_is_replaced_and_the_entry_kept():
    player = Player.moved_in()
    player.deal(3)
    player.play("king", "It was cold.", "oops, sorry, that was the queen, not the king")
    assert (player.hand["turned"], player.hand["face_down"], player.state["entry"]) == (["QC"], 2, "It was cold.")
    player.play("king of clubs, then the jack")
    assert player.hand["turned"] == ["QC", "KC", "JC"]


@pytest.mark.parametrize("said", ["it was the jack, not the king", "I meant the jack"])
def test_a_card_is_mended_after_its_hand_is_over(said):
    player = Player.moved_in()
    player.deal(2)
    player.play("you make the side draws", "turn the journal off", "ten and king")
    dealt = player.hand
    player.play(said, "which cards have we had?")
    assert ([rank in player.text for rank in ("ten", "jack", "king")], player.hand) == ([True, True, False], dealt)
