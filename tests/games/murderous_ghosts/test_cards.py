"""Drawing, throwing the hand away and turning up the MC's cards, with a real deck and a virtual one."""

import pytest

from companion.games.murderous_ghosts.state import Piles
from companion.kit.cards import DECK
from tests.games.murderous_ghosts.scenes import FOUR_CARDS, ONE_CLUE, at_the_party
from tests.support.dialogue import Dialogue


@pytest.fixture
def holding_the_four(table):
    table.play("sorrow", "pass", "four of clubs", "turn to 34")
    return table


def test_a_card_in_the_hand_is_refused_with_a_suggestion(holding_the_four):
    table, before = holding_the_four, holding_the_four.last
    answer = table.say("four of clubs")
    assert not answer["accepted"]
    assert "four of clubs is already in your hand" in table.text
    assert (answer["state"], answer["moves"]) == (before["state"], before["moves"])
    assert table.play("yes")["state"]["hand"] == ["4C", "4S"]


@pytest.mark.parametrize("insisting", ["I'm sure", "four of clubs"])
def test_a_player_who_insists_is_believed(holding_the_four, insisting):
    holding_the_four.say("four of clubs")
    assert holding_the_four.play(insisting)["state"]["total"] == 8


def test_a_discard_is_refused_and_not_offered(holding_the_four):
    holding_the_four.play("throw the hand away")
    assert "four of clubs" not in holding_the_four.moves
    assert not holding_the_four.say("four of clubs")["accepted"]
    assert "discards" in holding_the_four.text


def test_throwing_away_and_drawing_in_one_sentence(holding_the_four):
    assert holding_the_four.play("throw it away, nine of hearts")["state"]["hand"] == ["9H"]
    virtual = Dialogue.begun("sorrow", "pass", "draw", "turn to 12", cards="virtual")
    assert len(virtual.play("discard and draw")["state"]["hand"]) <= 1
    assert "rule.discarded" in virtual.ids


def test_the_explorer_needs_no_suit_but_the_mc_does(table):
    table.play("turn to 30")
    assert not table.say("hearts")["accepted"]
    assert table.play("a queen")["state"]["total"] == 11
    table.play(*FOUR_CARDS)
    assert not table.say("a king")["accepted"]
    assert "suit" in table.text
    assert table.play("spades")["state"]["mc_shown"] == ["?S"]


@pytest.mark.parametrize(
    ("cards", "ending"),
    [
        ("ace of spades, two of hearts, three of clubs and four of diamonds", "escaped"),
        ("hearts hearts hearts hearts", "lost"),
        ("hearts hearts spades clubs", None),
    ],
)
def test_the_mcs_cards_are_asked_for_only_when_turned_up(table, cards, ending):
    table.play("turn to 45", "turn to 45")
    assert len(table.moves) == 2
    assert table.play("turn to 45", cards)["ended"] == ending


@pytest.mark.parametrize(("seventh", "ending"), [("clubs", "escaped"), ("hearts", "lost")])
def test_the_seventh_card_decides(table, seventh, ending):
    table.play(*FOUR_CARDS, "hearts hearts spades spades", "turn to 45", "hearts", "turn to 45", "spades")
    answer = table.play("turn to 45", seventh)
    assert (answer["ended"], answer["state"]["mc_cards"]) == (ending, 7)


def test_47_with_too_few_cards_is_a_new_room(table):
    assert table.play("turn to 47")["state"]["mc_entry"] == 5


def test_a_virtual_draw_waits_for_draw_and_undo_is_no_way_to_redraw():
    table = Dialogue.begun("sorrow", "pass", cards="virtual")
    assert (table.moves, table.say("queen of hearts")["accepted"]) == (["draw"], False)
    first = table.play("draw")["state"]["hand"]
    assert table.play("undo", "undo", "undo", "revenge", "pass", "draw")["state"]["hand"] == first


def test_a_reshuffle_takes_only_the_discards():
    piles = Piles(hand=list(DECK[:2]), discards=list(DECK[2:49]), face_down=3)
    assert piles.reshuffle_if_empty()
    assert piles.in_deck() == list(DECK[2:49])
    assert piles.could_turn_up() == list(DECK[49:])
    assert not piles.reshuffle_if_empty()


def test_a_whole_deck_is_drawn_before_any_card_comes_again():
    table, drawn = Dialogue.begun(cards="virtual"), []
    while "rule.reshuffle.virtual" not in table.ids:
        table.play("turn to 12")
        if "rule.reshuffle.virtual" not in table.ids:
            drawn.append(table.play("draw")["cues"][0]["text"])
    assert len(drawn) == len(set(drawn)) == 51


def test_the_mcs_cards_may_mix_whole_cards_and_suits_and_the_verdict_is_plain(table):
    table.play(*FOUR_CARDS, "Two of hearts, king of spades, five of diamonds and another heart")
    assert len(table.state["mc_shown"]) == 4
    assert "rule.suits.short" in table.ids


@pytest.mark.parametrize("said", ["discard, and the eight of diamonds", "fresh hand, eight of diamonds"])
def test_a_discard_and_its_card_in_one_sentence(table, said):
    assert table.play("turn to 30", "nine of hearts", "turn to 34", said)["state"]["hand"] == ["8D"]


def test_every_draw_says_what_it_is_for():
    assert "status.stakes.30" in at_the_party("turn to 30", "turn to 30").ids


def test_the_safer_way_with_a_high_hand_is_to_throw_it_away():
    assert at_the_party(*ONE_CLUE, "turn to 30", "eight of clubs", "turn to 30", "the safer one").state["hand"] == []


@pytest.mark.parametrize(("said", "cards"), [("chuck it", 0), ("keep it and draw", 2)])
def test_draw_or_throw_away_is_asked_once(said, cards):
    table = Dialogue.begun("betrayal", "pass", "draw", "turn to 30", cards="virtual", seed=3)
    table.play(said)
    piles = table.session.play.now.state.piles
    assert (len(piles.hand + piles.discards), bool(piles.hand) and not cards) == (max(cards, 1), False)


def test_being_ready_draws():
    assert "rule.card" in Dialogue.begun("turn to 30", "ready", cards="virtual").ids


@pytest.mark.parametrize(
    ("said", "hand"),
    [("keep the nine", ["9D"]), ("keep the nine and take another", ["9D"]), ("ditch the nine", [])],
)
def test_the_hand_may_be_called_by_its_total_which_is_no_new_card(said, hand):
    table = Dialogue.begun("turn to 30", "nine of diamonds", "press on", said)
    assert table.state["hand"] == hand


@pytest.mark.parametrize("said", ["can I do anything", "Let go of me!"])
def test_a_struggle_is_left_to_the_card(said):
    assert Dialogue.begun("turn to 29", said, seed=3, cards="virtual").ids[-2] == "status.card-decides"


def test_the_mcs_cards_may_be_counted_by_suit(table):
    shown = table.play(*FOUR_CARDS, "Two hearts, a club and a spade")["state"]["mc_shown"]
    assert [card[-1] for card in shown] == list("HHCS")
