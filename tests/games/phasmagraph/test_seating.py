"""Who is the Medium, and who joins or leaves."""

import pytest

from companion.core.game import Setup
from companion.session.position import Position
from tests.games.phasmagraph.seances import (
    FOUR,
    RITUAL,
    inner,
    last_answer,
    opened,
    refused,
    seance,
)
from tests.support.dialogue import Sure


def sit(table, subject):
    table.play(RITUAL[0], f"{subject} lays a card", RITUAL[1], f"{subject} lays a card", "no more questions")


@pytest.mark.parametrize(
    ("cards", "medium"),
    [
        (("ace of spades", "two of clubs"), "Tom"),
        (("jack of clubs", "ten of spades"), "Mara"),
        (("queen of spades", "king of clubs"), "Tom"),
        (("nine of spades", "nine of hearts"), "Mara"),
        (("nine of clubs", "nine of diamonds"), "Tom"),
    ],
)
def test_the_highest_card_leads(cards, medium):
    table = seance(players=FOUR[:2])
    table.play(f"Mara has the {cards[0]}", f"Tom has the {cards[1]}")
    assert table.state["medium"] == medium


def test_with_virtual_cards_it_knows_the_highest_and_a_volunteer_from_the_menu_comes_first():
    table = seance(cards="virtual")
    assert "KS" in inner(table).sitter(table.state["medium"]).hand
    assert table.state["medium"] != "Mara"
    setup = Setup("human-medium", FOUR, "virtual", 1, volunteer=True)
    assert Position.first(table.session.play.game, setup).state.medium == "Mara"


def test_the_next_medium():
    table = opened()
    table.play("Tom wants to be the Medium", "Ben wants to be the Medium", "Ada wants to be the Medium")
    assert refused(table, "Mara wants to be the Medium") == "has-led"
    table.play("no more questions")
    assert table.state["medium"] == "Tom"
    sit(table, "Ben")
    # Mara and Ada are left to be the Subject, so Ada cannot wait until the last round.
    assert table.state["medium"] == "Ada"
    sit(table, "Mara")
    assert table.state["medium"] == "Ben"
    sit(table, "Ada")
    assert table.last["ended"] == "goodbye"


def test_a_volunteer_who_already_has_the_seat_keeps_it():
    table = seance()
    table.play("Mara has the highest card", "Mara wants to be the Medium", "Ada wants to be the Medium")
    assert table.state["medium"] == "Mara"


def test_neither_the_last_medium_nor_the_last_subject_leads():
    table = opened()
    table.play("no more questions")
    assert refused(table, "Mara has the highest card") == "led-last"
    table.play("Tom has the highest card")
    sit(table, "Mara")
    table.play("Mara has the highest card")
    sit(table, "Ada")
    assert refused(table, "Ben wants to be the Medium") == "last-subject"


def test_joining_and_leaving_between_rounds():
    table = opened()
    assert refused(table, "Zoe is joining us") == refused(table, "Ben is leaving") == "mid-round"
    table.play("no more questions", "Zoe is joining us", Sure("Tom is leaving"), "tom joins us", Sure("Ben has to go"))
    assert table.state["hands"] == dict.fromkeys(("Mara", "Ada", "Zoe", "Tom"), 3)
    assert refused(table, "Zoe is joining us") == "cannot-join"
    table.play("Zoe is the Medium", RITUAL[0], "Tom lays a card", RITUAL[1])
    assert refused(table, "Tom lays a card") == "subject-twice"


def test_the_companion_takes_a_hand_when_one_player_is_left():
    table = seance(players=FOUR[:2])
    table.play(Sure("Tom is leaving"), *RITUAL, "Who are you?")
    assert last_answer(table)["by"] == "Companion"


def test_several_best_cards_in_one_breath_choose_the_medium():
    table = seance()
    table.play("Mara has a four, Tom a queen and Ada a nine")
    assert table.state["medium"] == "Tom"
    table.play("Can Ben be the Medium instead?")
    assert table.state["medium"] == "Ben"


def test_a_claim_without_a_suit_is_asked_for_it():
    table = seance()
    assert refused(table, "Ben's got a king") == "no-suit"
    table.play("Ben's got the king of hearts")
    assert inner(table).claims == {"Ben": "KH"}
