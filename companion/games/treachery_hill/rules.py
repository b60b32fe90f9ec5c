"""The rules of Treachery Hill. Nothing here says a line or changes the state.

- Strain runs from 0 to 5. Nobody may choose to pass 5, and whoever is forced past it dies.
- A challenge is paid for, pushed with one die, or settled by a ghost. Any failure at a lethal one kills.
- A plan that suits a challenge takes one off its cost, once.
- All of a night's Ambushes are rolled against the Strain at nightfall.
- The Killer's death is checked before any other ending.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from companion.games.treachery_hill.state import Castle, Ending, Guest, NightAction, State

FEWEST_GUESTS = 4
MOST_STRAIN = 5
COSTS = (1, 2)
CHANGED_COSTS = range(5)
"""What help and hindrance may make of a cost."""
ASSAULT_COST = 2
FORCING_COST = 2
SEARCH_COST = 1
PLAN_DISCOUNT = 1
MOST_CLEARED = 1
MOST_ALSO_SNARED = 1
ECTOPLASM = 3
LAST_TWO = 2
DAY_MINUTES = 20
DAY_LENGTHS = range(1, 121)
"""The minutes that a table may ask for instead."""
DAYS_TO_ESCAPE = {4: (2, 3), 5: (3,), 6: (4,)}
"""By the number of guests. A larger table gives the Killer more to do, and so more nights to do it in."""
CLUES = 4
MISSES_TO_SPRING = 2
"""Every so many wrong answers spring a lock's snare."""
MOST_MISCOUNTS = 3
"""After this many wrong counts of the role cards, the night stands."""


@dataclass(frozen=True)
class Outcome:
    succeeds: bool
    strain: int
    """The Strain that is taken. Below zero, Strain is lost."""


def can_take(strain: int, more: int) -> bool:
    return strain + more <= MOST_STRAIN


def strain_after(strain: int, change: int) -> int:
    return min(max(strain + change, 0), MOST_STRAIN)


def able_to_take(guests: list[Guest], strain: int) -> list[Guest]:
    return [guest for guest in guests if can_take(guest.strain, strain)]


def paid(cost: int) -> Outcome:
    return Outcome(True, cost)


def pushed(cost: int, die: int) -> Outcome:
    if die <= 3:
        return Outcome(False, 2 * cost)
    return Outcome(True, -1 if die == 6 else 0)


def settled_by_a_ghost(cost: int, *, succeeds: bool) -> Outcome:
    return Outcome(succeeds, 0 if succeeds else cost)


def kills(outcome: Outcome, strain: int, *, lethal: bool) -> bool:
    return not can_take(strain, outcome.strain) or (lethal and not outcome.succeeds)


def least_to_live(strain: int) -> int:
    """Return the lowest die that survives an Ambush: it must be greater than the target's Strain + 1."""
    return strain + 2


def lives_through_ambush(strain: int, dice: Sequence[int]) -> bool:
    return max(dice) >= least_to_live(strain)


def ambushes(
    strains: Mapping[str, int], actions: Mapping[str, NightAction], dice: Mapping[str, Sequence[Sequence[int]]]
) -> dict[str, bool]:
    """Return whether each target lives, in the order of `strains`. `dice` has a pair for each possible Ambush."""
    lives = {}
    for target, strain in strains.items():
        if attackers := sum(action.attacks == target for action in actions.values()):
            rolled = 2 if actions[target].guards else 1
            lives[target] = all(lives_through_ambush(strain, pair[:rolled]) for pair in dice[target][:attackers])
    return lives


def cleared(suspects: Sequence[str], attackers: Collection[str], finder: str) -> list[str]:
    """Return whom a clue clears: somebody besides its finder, so long as two suspects are left."""
    others = [name for name in suspects if name != finder]
    count = min(len(suspects) - 2, MOST_CLEARED)
    return [name for name in others if name not in attackers][: max(count, 0)]


def is_dusk(state: State) -> bool:
    return state.elapsed >= state.day_seconds


def quietest_first(guests: list[Guest]) -> list[Guest]:
    return sorted(guests, key=lambda guest: guest.turns)


def is_too_hurt_to_lead(guest: Guest) -> bool:
    return not can_take(guest.strain, max(COSTS))


def marching_order(state: State) -> list[Guest]:
    """Return the living, led by whoever has had least of the spotlight and could pay for any hazard."""
    return sorted(quietest_first(state.living), key=is_too_hurt_to_lead)


def snared(state: State, room: str) -> list[Guest]:
    """Return whom a lock's snare catches: one guest, or more at a large table once the lock is open."""
    nearest = sorted(quietest_first(state.present(room)), key=lambda guest: guest.name != state.opener)
    return nearest[: _usually_snared(state, room) + also_snared(state, room)]


def _usually_snared(state: State, room: str) -> int:
    return max(1, len(state.guests) - 5) if state.castle.places[room].opened else 1


def also_snared(state: State, room: str) -> int:
    """Return how many more an opened lock's snare catches, because the host has been outwitted.

    Without this, the Strain that plans save would leave the Killer too little chance.
    """
    others = len(state.present(room)) - _usually_snared(state, room)
    return max(0, min(state.outwitted, MOST_ALSO_SNARED, others)) if state.castle.places[room].opened else 0


def crossing_cost(castle: Castle) -> int:
    """Return what it costs each guest to leave the castle, which is less with every clue found."""
    return min(COSTS) if castle.clues == CLUES else max(COSTS)


def ending(living: Collection[str], *, killer_dead: bool, escaped: bool) -> Ending | None:
    if killer_dead:
        return "killer-dead"
    if len(living) <= LAST_TWO:
        return "killer-wins"
    return "escaped" if escaped else None
