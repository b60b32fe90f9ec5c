"""The rules as pure functions, against the odds on the rule sheet."""

from fractions import Fraction
from itertools import product

import pytest

from companion.games.treachery_hill import rules
from companion.games.treachery_hill.rules import Outcome
from companion.games.treachery_hill.state import NightAction
from companion.kit.dice import FACES

ODDS = {0: ("5/6", "35/36"), 1: ("2/3", "8/9"), 2: ("1/2", "3/4"), 3: ("1/3", "5/9"), 4: ("1/6", "11/36"), 5: (0, 0)}
PAIRS = list(product(FACES, FACES))


def chance_to_live(strain, own, attackers=1):
    actions = {"target": own} | {f"attacker {n}": NightAction(attacks="target") for n in range(attackers)}
    throws = list(product(PAIRS, repeat=attackers))
    lives = sum(rules.ambushes({"target": strain}, actions, {"target": dice})["target"] for dice in throws)
    return Fraction(lives, len(throws))


@pytest.mark.parametrize("strain", ODDS)
def test_the_odds_of_living_through_an_ambush(strain):
    plain, on_guard = map(Fraction, ODDS[strain])
    assert chance_to_live(strain, NightAction()) == plain
    assert chance_to_live(strain, NightAction(rests=True)) == plain
    assert chance_to_live(strain, NightAction(guards=True)) == on_guard
    assert chance_to_live(strain, NightAction(guards=True), attackers=2) == on_guard**2


@pytest.mark.parametrize("cost", range(5))
def test_pushing_it(cost):
    failed, free, better = Outcome(False, 2 * cost), Outcome(True, 0), Outcome(True, -1)
    assert [rules.pushed(cost, die) for die in FACES] == [failed, failed, failed, free, free, better]


def test_the_killers_death_is_checked_first_and_two_cannot_escape():
    assert rules.ending("ab", killer_dead=True, escaped=False) == "killer-dead"
    assert rules.ending("ab", killer_dead=False, escaped=True) == "killer-wins"
    assert rules.ending("abc", killer_dead=False, escaped=True) == "escaped"
    assert rules.ending("abc", killer_dead=False, escaped=False) is None
