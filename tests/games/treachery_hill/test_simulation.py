"""Whole games, played by simulated tables."""

from collections import Counter

import pytest

from benchmarks.games.castle_players import TEMPERS, PlausibleTable, escape_day
from companion.app.catalogue import open_game

GAME = open_game("treachery-hill")


@pytest.mark.parametrize("guests", range(4, 11))
def test_every_castle_can_be_escaped_in_two_to_four_days(guests):
    assert {escape_day(GAME, guests, seed) for seed in range(6)} <= {2, 3, 4}


@pytest.mark.long
@pytest.mark.parametrize("guests", [5, 6, 7])
def test_each_side_wins_its_share(guests):
    ends = Counter(PlausibleTable(GAME, guests, seed, t).play().ended for t in TEMPERS.values() for seed in range(100))
    assert 0.3 <= ends["killer-wins"] / ends.total() <= 0.7
    assert ends["escaped"]
