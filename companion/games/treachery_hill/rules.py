"""The rules, with no words and no state.

Strain runs from 0 to 5. Nobody may choose to pass 5, and whoever is forced past it dies.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

FEWEST_GUESTS = 4
MOST_STRAIN = 5
COSTS = (1, 2)
CHANGED_COSTS = range(5)
"""What help and hindrance may make of a cost."""
ECTOPLASM = 3
ASSAULT_COST = 2
LAST_TWO = 2

Ending = Literal["escaped", "killer-dead", "killer-wins"]


@dataclass(frozen=True)
class Outcome:
    succeeds: bool
    strain: int
    """Taken, or below zero, lost."""


@dataclass(frozen=True)
class NightAction:
    """An attacker may rest too, so that their Strain does not give them away."""

    rests: bool = False
    guards: bool = False
    attacks: str | None = None


def can_take(strain: int, more: int) -> bool:
    return strain + more <= MOST_STRAIN


def strain_after(strain: int, change: int) -> int:
    return min(max(strain + change, 0), MOST_STRAIN)


def paid(cost: int) -> Outcome:
    return Outcome(True, cost)


def pushed(cost: int, die: int) -> Outcome:
    if die <= 3:
        return Outcome(False, 2 * cost)
    return Outcome(True, -1 if die == 6 else 0)


def forced(cost: int, *, succeeds: bool) -> Outcome:
    """By a point of Ectoplasm."""
    return Outcome(succeeds, 0 if succeeds else cost)


def kills(outcome: Outcome, strain: int, *, lethal: bool) -> bool:
    return not can_take(strain, outcome.strain) or (lethal and not outcome.succeeds)


def least_to_live(strain: int) -> int:
    return strain + 2


def lives_through_ambush(strain: int, dice: Sequence[int]) -> bool:
    return max(dice) >= least_to_live(strain)


def ambushes(
    strains: Mapping[str, int], actions: Mapping[str, NightAction], dice: Mapping[str, Sequence[Sequence[int]]]
) -> dict[str, bool]:
    """Whether each target lives, in the order of `strains`. `dice` holds a pair for each Ambush that one could face."""
    fates = {}
    for target, strain in strains.items():
        if attackers := sum(action.attacks == target for action in actions.values()):
            rolled = 2 if actions[target].guards else 1
            fates[target] = all(lives_through_ambush(strain, pair[:rolled]) for pair in dice[target][:attackers])
    return fates


def ending(living: Collection[str], *, killer_dead: bool, escaped: bool) -> Ending | None:
    if killer_dead:
        return "killer-dead"
    if len(living) <= LAST_TWO:
        return "killer-wins"
    return "escaped" if escaped else None
