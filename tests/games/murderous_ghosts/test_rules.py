"""The figures on the rule sheet."""

from collections import Counter
from fractions import Fraction

import pytest

from companion.games.murderous_ghosts import rules


@pytest.mark.parametrize(
    ("held", "ranks"),
    [
        *[(0, (0, 8, 5)), (1, (0, 9, 4)), (2, (3, 7, 3)), (5, (6, 7, 0)), (9, (10, 3, 0))],
        *[(10, (8, 2, 3)), (12, (8, 0, 5)), (13, (7, 0, 6)), (17, (3, 0, 10)), (20, (0, 0, 13))],
    ],
)
def test_ranks_giving_best_middling_and_bust(held, ranks):
    assert tuple(rules.odds(held)[result] for result in rules.RESULTS) == ranks


def test_an_ace_is_one_and_every_court_card_eleven():
    assert [rules.total_of([card]) for card in ("AS", "2H", "10D", "JC", "QH", "KS")] == [1, 2, 10, 11, 11, 11]


def test_the_mcs_hand_from_a_full_deck():
    endings = Counter()

    def deal(hand, chance):
        reading = rules.read_suits(hand) if len(hand) >= 4 else None
        if reading in ("escape", "lost"):
            endings[reading, len(hand)] += chance
            return
        for suit in "SHDC":
            deal([*hand, f"?{suit}"], chance * Fraction(13 - hand.count(f"?{suit}"), 52 - len(hand)))

    deal([], Fraction(100))
    assert {key: round(float(share), 2) for key, share in endings.items()} == {
        ("escape", 4): 10.55,
        ("escape", 5): 15.82,
        ("escape", 6): 16.27,
        ("escape", 7): 53.63,
        ("lost", 4): 1.06,
        ("lost", 7): 2.67,
    }
