"""The opening of a round: the Medium's two calls, and the two face-down cards."""

import pytest

from companion.games.phasmagraph import rules
from companion.kit.cards import RANKS, rank_of
from tests.games.phasmagraph.seances import (
    RITUAL,
    inner,
    opened,
    refused,
    seance,
)


def test_who_may_lay_the_opening_cards():
    table = opened()
    table.play("no more questions", "Ada has the highest card", RITUAL[0])
    assert refused(table, "Ada lays a card") == "medium-lays"
    assert refused(table, "I lay a card") == "who-lays"
    table.play("Tom")
    refused(table, "Ben lays a card")
    assert refused(table, {"say": RITUAL[1], "seat": "Ben"}) == "not-the-medium"
    table.play(RITUAL[1])
    assert refused(table, "Tom lays a card") == "subject-twice"
    table.play("Ben lays a card")
    assert (table.state["subject"], table.state["face_down"]) == ("Ben", ["Tom", "Ben"])


@pytest.mark.parametrize(
    "lines",
    [
        ("Is anybody there? Ben lays a card", "Do you have a message for us? Ada lays a card"),
        (RITUAL[0], "Ben lays the first and Ada the second", RITUAL[1]),
    ],
)
def test_cards_may_come_with_the_ritual(lines):
    table = seance()
    table.play("Mara is the Medium", *lines)
    assert [laid.owner for laid in inner(table).face_down] == ["Ben", "Ada"]


def test_what_comes_too_early_is_told_why():
    table = seance()
    table.play("Mara is the Medium", RITUAL[0], "Tom lays a card")
    assert [refused(table, said) for said in ("Ada lays a card", "What's your name?")] == ["message-first", "too-early"]


def test_a_dealt_card_may_be_laid_by_its_height():
    table = seance("companion-medium", "virtual")
    highest = max(inner(table).sitter("Tom").hand, key=rules.height)
    table.play("Tom puts down his highest card")
    assert inner(table).face_down[0].card == highest


def test_a_dealt_card_may_be_laid_by_its_rank():
    table = seance("companion-medium", "virtual")
    rank = rank_of(inner(table).sitter("Tom").hand[-1])
    table.play(f"Tom puts his {RANKS[rank]} face down")
    assert rank_of(inner(table).face_down[0].card) == rank
