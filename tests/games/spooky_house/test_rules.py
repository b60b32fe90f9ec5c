"""The numbers that cards give, reaction wheels, and the basement's grid."""

from collections import Counter
from itertools import product

import pytest

from companion.games.spooky_house import grid, rules
from companion.kit.cards import DECK
from tests.games.spooky_house.player import Player

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


@pytest.mark.parametrize(
    ("read", "by_rank"),
    [
        (rules.c4, [None, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]),
        (rules.c6, [None, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]),
        (rules.c10, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, None, None, None]),
    ],
)
def test_numbers_go_by_rank_and_are_even_in_any_side_pile(read, by_rank):
    for suit in "CDHS":
        assert [read(rank + suit) for rank in RANKS] == by_rank
    for phase in (None, 0, 1, 2, 3):
        counts = Counter(filter(None, map(read, rules.side_cards(phase))))
        assert sorted(counts) == list(range(1, len(counts) + 1))
        assert len(set(counts.values())) == 1


def at_the_wheel():
    player = Player(house="Larkspur")
    player.play("with cards")
    player.until("person")
    player.play("Ruth, 34, she", "that's everyone")
    player.until("reaction")
    return player


def wheel(player):
    return [tuple(segment.values()) for segment in player.state["family"][0]["wheel"]]


def test_the_books_example():
    player = at_the_wheel()
    player.play("ten of clubs", "nine of hearts", "queen of clubs")
    assert wheel(player) == [("manipulative", 1, 6)]
    player.play("queen of diamonds, nine of clubs, six of diamonds")
    assert wheel(player)[1] == ("friendly", 1, 3)
    player.play("six of clubs", "a two", "king")
    assert wheel(player)[2] == ("jealous", -3, 1)
    assert player.waiting_for != "reaction"


def test_an_ace_is_redrawn_and_a_die_may_stand_in():
    player = at_the_wheel()
    assert "suit" in player.refused("a ten")
    player.play("ten of spades", "ace of hearts")
    assert player.waiting_for == "conviction"
    assert "one to 6" in player.refused("I rolled a seven")
    player.play("I rolled a six", "I rolled a two")
    assert wheel(player) == [("manipulative", 3, 2)]


def test_there_are_twenty_six_reactions():
    reactions = Player().session.play.game.book.tables.reactions
    assert len({*reactions["black"], *reactions["red"]}) == 26


def test_wheels_left_to_the_companion_are_full_in_one_breath():
    for seed in range(8):
        player = Player.moved_in(cards="virtual", seed=seed)
        assert [sum(part["size"] for part in person["wheel"]) for person in player.state["family"]] == [10, 10]


def test_the_grid_is_staggered_and_every_passage_has_a_way_back():
    assert grid.ROWS[0] == ("B1", "D1", "F1", "H1", "J1")
    assert grid.ROWS[3] == ("A4", "C4", "E4", "G4", "I4")
    assert grid.neighbours("F3") == {1: "F1", 2: "G2", 3: "G4", 4: "F5", 5: "E4", 6: "E2"}
    for room in grid.ROOMS:
        assert all(grid.neighbours(far)[grid.opposite(way)] == room for way, far in grid.neighbours(room).items())


def test_three_dice_give_the_exits():
    assert grid.exits("F3", (1, 3, 6)) == {1: 0, 3: 0, 6: 0}
    assert grid.exits("F3", (4, 2, 4)) == {2: 0, 4: 40}
    assert grid.exits("B1", (1, 2, 3)) == {3: 0}
    assert sum(not grid.exits("F3", dice) for dice in product(range(1, 7), repeat=3)) == 6


def test_what_rooms_hold():
    assert Counter(map(grid.holds, DECK)) == {"comfort": 12, "nothing": 20, "bad": 20}
    assert (grid.holds("AH"), grid.holds("10S"), grid.holds("QD")) == ("bad", "nothing", "comfort")
