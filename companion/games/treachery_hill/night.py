"""Night, and its rehearsal.

Nothing said to the table, and no use of chance, may depend on a role or on what a seat chose: only on who has handed
in, who was attacked and their fate, and everyone's Strain.
"""

from companion.core.game import Chance
from companion.core.moves import Move
from companion.games.treachery_hill import fates, haunting, prompts, rules
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.names import named
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.rules import NightAction
from companion.games.treachery_hill.state import Guest
from companion.kit.dice import roll

ROLE_KEYS = {"y": True, "n": False}
REST, GUARD, ATTACK, BOTH = "rgab"
_MOST_MISCOUNTS = 3


def fall(narration: Narration) -> None:
    state = narration.state
    state.phase, state.unclaimed, state.miscounts = "night", None, 0
    narration.say("night.falls")
    haunting.prompt_the_rest(narration)
    narration.teach("teach.night")


def hand_in(narration: Narration, move: Move) -> None:
    """An action, a role card, or both, as a sentence."""
    state, guest = narration.state, _seat(narration, move)
    if move.intent != "role":
        target = named(state, move, "target")
        if move.intent == "attack" and (target is None or target is guest or not target.alive):
            narration.refuse("refuse.target")
        if target and state.phase == "night":
            narration.warn("attack", final=True, other=target)
        rests = move.intent == "rest" or "rests" in move.slots
        _act(narration, guest, NightAction(rests, move.intent == "guard", target.name if target else None))
    if move.slots.keys() & {"ace", "card"} and state.counts_cards:
        state.claims[guest.name] = fates.is_the_ace(move)
    elif move.intent == "role":
        narration.refuse("refuse.role-known")
    if guest in state.awaited:
        narration.whisper(guest.name, "night.and-action" if move.intent == "role" else "night.and-role")


def press(narration: Narration, move: Move) -> None:
    """The same from the keyboard. Every slip gets the same answer, so that none tells what it was."""
    state, guest = narration.state, _seat(narration, move)
    keys = [str(move.slots[slot]) for slot in ("first", "second", "third") if slot in move.slots]
    if len(keys) != 2 + state.counts_cards or (state.counts_cards and keys[0] not in ROLE_KEYS):
        narration.refuse("refuse.slip")
    deed, number = keys[-2:]
    others = {str(prompts.key_of(state, other.name)): other.name for other in state.living if other is not guest}
    attacks = deed in (ATTACK, BOTH)
    if deed not in (REST, GUARD) and not (attacks and number in others):
        narration.refuse("refuse.slip")
    if state.counts_cards:
        state.claims[guest.name] = ROLE_KEYS[keys[0]]
    state.actions[guest.name] = NightAction(deed in (REST, BOTH), deed == GUARD, others[number] if attacks else None)


def _seat(narration: Narration, move: Move) -> Guest:
    guest = narration.state.guests.get(move.seat or "") or narration.refuse("refuse.aloud")
    if not guest.alive:
        narration.refuse("refuse.only-the-living")
    if guest not in narration.state.awaited:
        narration.refuse("refuse.handed-in")
    return guest


def _act(narration: Narration, guest: Guest, action: NightAction) -> None:
    if guest.name in narration.state.actions:
        narration.refuse("night.and-role")
    narration.state.actions[guest.name] = action


def count_cards(narration: Narration) -> None:
    """Starts the night over if the count is wrong. A table that keeps getting it wrong goes on, and shows its cards."""
    state = narration.state
    holders = [name for name, holds in state.claims.items() if holds]
    state.claims = {}
    if len(holders) == 1:
        state.killer = holders[0]
        return
    state.miscounts += 1
    if state.miscounts < _MOST_MISCOUNTS:
        state.actions = {}
    narration.say("night.uncounted" if state.actions else "night.miscount")


def dawn(narration: Narration, chance: Chance) -> None:
    state, living = narration.state, narration.state.living
    # Dice are rolled for every Ambush that there could have been, so that their number gives nothing away.
    dice = {guest.name: [roll(chance, 2) for _ in living[1:]] for guest in living}
    lives = rules.ambushes({guest.name: guest.strain for guest in living}, state.actions, dice)
    narration.reveals = True
    narration.say("dawn.breaks")
    for name, survived in lives.items():
        narration.say("dawn.survived" if survived else "dawn.killed", name=state.guests[name])
        narration.record("chronicle.ambushed", name=state.guests[name])
        if not survived:
            fates.die(narration, state.guests[name])
    if not lives:
        narration.say("dawn.quiet")
    for guest in state.living:
        if guest.strain and state.actions[guest.name].rests:
            guest.cause = ("night", 1)
        guest.strain, guest.room = rules.strain_after(guest.strain, -state.actions[guest.name].rests), HALL
    state.nights.append(state.actions)
    state.phase, state.day, state.actions, state.elapsed, state.idle = "day", state.day + 1, {}, 0.0, 0.0


def morning(narration: Narration) -> None:
    """For those who go on."""
    state = narration.state
    narration.say("dawn.suspicion")
    prompts.strains(narration)
    narration.say("dawn.unlocks" if state.day <= state.castle.days else "dawn.day", day=state.day)
