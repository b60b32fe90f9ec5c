import pytest

from companion.games.murderous_ghosts.state import Piles
from companion.kit.cards import DECK
from tests.support.dialogue import Dialogue

FOUR_CARDS = ["turn to 45"] * 3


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


def test_throwing_away_and_drawing_in_one_breath(holding_the_four):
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
