"""Hands and decks: what is dealt, what is replaced, and what stays secret."""

import json
import random

import pytest

from companion.kit.cards import card_name, rank_of, suit_of
from tests.games.phasmagraph.seances import (
    FOUR,
    RITUAL,
    asked,
    inner,
    last_answer,
    midway,
    refused,
    seance,
    solo,
)


class TestVirtualHands:
    def test_only_the_face_down_card_opens(self):
        table = asked(cards="virtual")
        held = card_name(inner(table).sitter("Tom").hand[0])
        assert refused(table, f"{held}, thief") == "not-face-down"
        laid = inner(table).face_down[0].card
        table.play("Tom turns it over")
        assert last_answer(table)["cards"] == [laid]

    def test_a_card_names_its_holder_and_a_colour_does_not(self):
        table = seance(cards="virtual", players=FOUR)
        table.play("Mara wants to be the Medium", RITUAL[0], "Tom lays a card", RITUAL[1], "Tom lays a card")
        table.play(*("Is it dark?", "Tom turns it over") * 2, "Mara asks is it dark", "red")
        assert table.ids == ["prompt.whose"]
        table.play(card_name(inner(table).sitter("Ben").hand[1]), {"wait": 6})
        assert last_answer(table)["by"] == "Ben"

    @pytest.mark.parametrize("mode", ["companion-medium", "human-medium", "spirit"])
    def test_no_card_in_a_hand_is_public_and_none_is_dealt_twice(self, mode):
        table, whim = seance(mode, "virtual", FOUR[:3], seed=5), random.Random(5)
        while not table.last["ended"]:
            state = inner(table)
            held = [card for s in state.people for card in s.hand] + [c.card for c in state.face_down]
            told = [cue["text"] for cue in table.last["cues"] if cue["to"] == "table" and cue["id"] != "answer.cards"]
            public = json.dumps([told, [move for move in table.last["moves"] if "seat" not in move]])
            assert not any(card_name(card) in public for card in held if card != "5H")
            assert table.session.play.game.view(state, None).keys().isdisjoint({"hand", "laid"})
            in_play = [card for s in state.people for card in s.hand] + state.decks["virtual"]
            assert len(set(in_play)) == len(in_play)
            table.play(whim.choice(table.last["moves"]))
        assert sorted(table.state["subjects"]) == sorted(FOUR[:3] + ("Companion",) * (mode == "spirit"))


def test_an_empty_deck_gives_no_replacement():
    table = midway()
    for _ in range(len(inner(table).decks["real"])):
        table.play("Is it dark?", "red")
    table.play("Is it dark?", "red", "Ben")
    assert "answer.empty-deck" in table.ids
    assert table.state["hands"]["Ben"] == 2
    table.play("no more questions")
    assert table.state["hands"]["Ben"] == 3


def test_somebody_who_only_asks_is_not_read_a_hand():
    assert "You hold" not in seance("spirit", "virtual", ("Sam",)).text


def test_an_empty_hand_is_explained():
    table = midway()
    table.play("Who did it?", "Ada plays the ace of clubs and the two of clubs and the two of hearts, thief")
    assert "teach.empty-hand" in table.ids


@pytest.mark.parametrize("seed", range(4))
def test_a_virtual_hand_is_sorted_and_read(seed):
    table = solo(seed)
    dealt = inner(table).sitter("Sam").hand
    table.play("sort my hand")
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    by_rank = sorted(dealt, key=lambda card: ranks.index(rank_of(card)))
    assert inner(table).sitter("Sam").hand == by_rank
    assert "You hold" in table.text
    table.play("sort my cards by suit")
    assert inner(table).sitter("Sam").hand == sorted(by_rank, key=lambda card: "SHDC".index(suit_of(card)))


def test_in_company_a_hand_is_sorted_in_secret():
    table = seance(cards="virtual")
    assert refused(table, "sort my hand") == "whose-hand"
    table.play({"seat": "Ada", "say": "sort my hand"})
    assert [cue["to"] for cue in table.last["cues"]] == ["Ada"]


def test_a_real_hand_is_the_players_to_sort():
    assert refused(seance(), "sort my hand") == "real-hand"


def test_somebody_who_asks_aloud_for_their_cards_is_offered_them_in_private():
    table = seance(cards="virtual")
    assert refused(table, "This is Ada, what are my cards?") == "in-private"
    table.play("yes")
    assert {cue["to"] for cue in table.last["cues"]} == {"table", "Ada"}
