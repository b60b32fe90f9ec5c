"""Night, and its rehearsal.

Nothing said to the table, and no use of chance, may depend on a role or on what a seat chose: only on who has handed
in, who was attacked and their fate, and everyone's Strain.
"""

from companion.core.moves import Move
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.moves import endings, ghosts
from companion.games.treachery_hill.plans import memories
from companion.games.treachery_hill.state import HALL, Guest, NightAction, State
from companion.games.treachery_hill.turn import Turn
from companion.kit.dice import roll

_HOLDS_THE_ACE = {"y": True, "n": False}
_REST, _GUARD, _ATTACK, _ATTACK_AND_REST = "rgab"


def begin(turn: Turn) -> None:
    state = turn.state
    state.phase, state.unclaimed, state.miscounts = "night", None, 0
    turn.say("night.falls")
    memories.recall(turn, "dusk")
    ghosts.ask_remaining_ghosts(turn)
    turn.teach("teach.night")
    prompts.ask(turn)


def hand_in(turn: Turn, move: Move) -> None:
    """Take a seat's action, its role card, or both, from a sentence."""
    state, guest = turn.state, _require_awaited(turn, move)
    if move.intent != "role":
        target = turn.named(move, "target")
        if move.intent == "attack" and (target is None or target is guest or not target.alive):
            turn.refuse("refuse.target")
        if target and state.phase == "night":
            turn.warn("attack", final=True, other=target)
        if guest.name in state.actions:
            turn.refuse("night.and-role")
        rests = move.intent == "rest" or "rests" in move.slots
        state.actions[guest.name] = NightAction(rests, move.intent == "guard", target.name if target else None)
    if move.slots.keys() & {"ace", "card"} and state.is_counting_cards:
        state.claims[guest.name] = endings.is_the_ace(move)
    elif move.intent == "role":
        turn.refuse("refuse.role-known")
    if guest in state.awaited:
        turn.whisper(guest.name, "night.and-action" if move.intent == "role" else "night.and-role")
    else:
        _confirm(turn, guest)


def _confirm(turn: Turn, guest: Guest) -> None:
    """Whisper to a guest what they have handed in. Only the one line is counted in the state, whatever they chose."""
    action = turn.state.actions[guest.name]
    if action.attacks:
        words = turn.text(
            f"night.chosen.{'both' if action.rests else 'attack'}", other=turn.state.guests[action.attacks]
        )
    else:
        words = turn.text(f"night.chosen.{'rest' if action.rests else 'guard'}")
    turn.whisper(guest.name, "night.taken", words=words)


def keys_per_guest(state: State) -> int:
    """Return how many keys each guest presses: an action and a number, after their role if the cards are counted."""
    return 3 if state.is_counting_cards else 2


def press_keys(turn: Turn, move: Move) -> None:
    """Take a seat's night from the keyboard. Every slip gets the same answer, so that none tells what it was."""
    state, guest = turn.state, _require_awaited(turn, move)
    keys = [str(move.slots[slot]) for slot in ("first", "second", "third") if slot in move.slots]
    if len(keys) != keys_per_guest(state) or (state.is_counting_cards and keys[0] not in _HOLDS_THE_ACE):
        turn.refuse("refuse.slip")
    action, number = keys[-2:]
    targets = {str(prompts.key_of(state, other.name)): other.name for other in state.living_except(guest)}
    target = targets.get(number) if action in (_ATTACK, _ATTACK_AND_REST) else None
    if action not in (_REST, _GUARD) and target is None:
        turn.refuse("refuse.slip")
    if state.is_counting_cards:
        state.claims[guest.name] = _HOLDS_THE_ACE[keys[0]]
    state.actions[guest.name] = NightAction(action in (_REST, _ATTACK_AND_REST), action == _GUARD, target)


def _require_awaited(turn: Turn, move: Move) -> Guest:
    guest = turn.state.guests.get(move.seat or "") or turn.refuse("refuse.aloud")
    if not guest.alive:
        turn.refuse("refuse.only-the-living")
    if guest not in turn.state.awaited:
        turn.refuse("refuse.handed-in")
    return guest


def finish(turn: Turn) -> None:
    """Play out a night that everyone has handed in, and begin the next day if the game goes on."""
    state = turn.state
    if state.is_counting_cards:
        _count_cards(turn)
    if not state.actions:
        return
    _dawn(turn)
    endings.end_if_over(turn)
    if not (state.ended or state.closing):
        if not memories.recall(turn, "dawn"):
            turn.say("dawn.suspicion")
        prompts.say_strains(turn)
        turn.say("dawn.unlocks" if state.day <= state.castle.days else "dawn.day", day=state.day)


def _count_cards(turn: Turn) -> None:
    """Learn who the Killer is, or start the night over. A table that keeps miscounting goes on, and shows its cards."""
    state = turn.state
    holders = [name for name, holds in state.claims.items() if holds]
    state.claims = {}
    if len(holders) == 1:
        state.killer = holders[0]
        return
    state.miscounts += 1
    if state.miscounts < rules.MOST_MISCOUNTS:
        state.actions = {}
    turn.say("night.uncounted" if state.actions else "night.miscount")


def _dawn(turn: Turn) -> None:
    state, living = turn.state, turn.state.living
    # Dice are rolled for every Ambush that there could have been, so that their number gives nothing away.
    dice = {guest.name: [roll(turn.chance, 2) for _ in living[1:]] for guest in living}
    lives = rules.ambushes({guest.name: guest.strain for guest in living}, state.actions, dice)
    turn.reveals = True
    turn.say("dawn.breaks")
    for name, survived in lives.items():
        turn.say("dawn.survived" if survived else "dawn.killed", name=state.guests[name])
        turn.record("chronicle.ambushed", name=state.guests[name])
        if not survived:
            endings.kill(turn, state.guests[name])
    if not lives:
        turn.say("dawn.quiet")
    for guest in state.living:
        guest.room = HALL
        if guest.strain and state.actions[guest.name].rests:
            guest.strain, guest.cause = rules.strain_after(guest.strain, -1), ("night", 1)
    state.nights.append(state.actions)
    state.phase, state.day, state.actions, state.elapsed, state.idle = "day", state.day + 1, {}, 0.0, 0.0
