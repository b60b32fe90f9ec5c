"""Risky actions: help, hindrance, Ectoplasm, paying, pushing, and assaults by daylight."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.treachery_hill import fates, prompts, rules
from companion.games.treachery_hill.claiming import alive, doer, living_doer
from companion.games.treachery_hill.names import named, speaker
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.outcomes import resolve, story_of
from companion.games.treachery_hill.state import Challenge, Guest, State
from companion.kit.dice import FACES


def risk(narration: Narration, move: Move) -> None:
    cost = int(move.slots.get("number", min(rules.COSTS)))
    if cost not in rules.COSTS:
        narration.refuse("refuse.cost")
    guest = living_doer(narration, move)
    narration.state.challenges.append(Challenge(guest.name, "risk", cost, lethal="lethal" in move.slots))


def assault(narration: Narration, move: Move) -> None:
    state = narration.state
    # A Night action sent too early must not be made public.
    if move.seat and "guest" not in move.slots and "openly" not in move.slots:
        narration.refuse("refuse.daylight")
    move = _in_the_fight(state, move)
    meant = named(state, move, "target")
    target = alive(narration, meant or narration.refuse("refuse.whom"))
    others = [guest for guest in state.living if guest is not target]
    attacker = living_doer(
        narration, move, [guest for guest in others if rules.can_take(guest.strain, rules.ASSAULT_COST)]
    )
    if attacker is target:
        narration.refuse("refuse.self")
    if not rules.can_take(attacker.strain, rules.ASSAULT_COST):
        narration.refuse("refuse.too-weak", name=attacker, strain=attacker.strain)
    _take(narration, attacker, rules.ASSAULT_COST, "assault")
    attacker.room, state.assaulted, state.assailant = target.room, target.name, attacker.name
    narration.warn("assault", final=True, name=attacker, other=target)
    narration.say("assault.begin", name=attacker, other=target)
    narration.say("strain.now", name=attacker, strain=attacker.strain)
    narration.record("chronicle.assault", name=attacker, other=target)
    spent = (attacker.name,) * rules.ASSAULT_COST
    state.challenges.append(Challenge(target.name, "assault", 0, lethal=True, rolling=True, spent=spent))


def _in_the_fight(state: State, move: Move) -> Move:
    """Just after an attack, "him" is its target; but to that target, or once they are dead, it is the attacker."""
    victim, assailant = state.guests.get(state.assaulted or ""), state.assailant
    if victim is None:
        return move
    slots, guest = dict(move.slots), speaker(state, move)
    if "back" in slots and guest is None and victim.alive and named(state, move, "target") is not victim:
        guest, slots["guest"] = victim, victim.name
    slots.setdefault("target", assailant if assailant and (guest is victim or not victim.alive) else victim.name)
    return replace(move, slots=slots)


def announce(narration: Narration, challenge: Challenge) -> None:
    state, guest = narration.state, narration.state.guests[challenge.guest]
    challenge.announced = True
    guest.turns += 2
    if challenge.kind == "passage":
        narration.say("challenge.leads", name=guest, room=narration.room(challenge.room or ""))
        if 1 < len(challenge.party) < len(state.living):
            narration.say("challenge.party", names=[state.guests[name] for name in challenge.party[1:]])
        if len(challenge.party) > 1 and (behind := [one for one in state.left_behind if one.room == guest.room]):
            narration.say("challenge.behind", names=behind)
        # The first challenge has enough to teach.
        if len(challenge.party) > 1 and narration.times_said("teach.challenge"):
            narration.teach("teach.lead", name=state.guests[challenge.party[1]])
    if challenge.follows:
        narration.say("challenge.next" if challenge.kind == "crossing" else "challenge.too", name=guest)
    elif challenge.kind != "assault":
        narration.say(f"{story_of(narration, challenge)}.meet", name=guest)
    if challenge.kind != "assault":
        narration.teach("teach.challenge")
    prompts.choice(narration, challenge)


def _open(narration: Narration, move: Move) -> tuple[Challenge, Guest]:
    """The challenge, if its player has yet to choose and it is the one that the sentence is about."""
    state = narration.state
    challenge = state.challenge or narration.refuse("refuse.no-challenge")
    guest = state.guests[challenge.guest]
    if challenge.rolling:
        narration.refuse("refuse.ambush" if challenge.kind == "assault" else "refuse.pushed", name=guest)
    if named(state, move, "target") not in (None, guest):
        narration.refuse("refuse.not-theirs", name=guest)
    return challenge, guest


def _own(narration: Narration, move: Move, guest: Guest) -> None:
    if speaker(narration.state, move) not in (None, guest):
        narration.refuse("refuse.not-theirs", name=guest)


def _take(narration: Narration, guest: Guest, strain: int, cause: str) -> None:
    if not rules.can_take(guest.strain, strain):
        narration.refuse("refuse.too-strained", name=guest, strain=guest.strain, cost=strain)
    guest.strain, guest.cause = guest.strain + strain, (cause, strain)


def interfere(narration: Narration, move: Move) -> None:
    """Help and hindrance."""
    state, (challenge, guest) = narration.state, _open(narration, move)
    amount, helps = int(move.slots.get("number", 2 if "twice" in move.slots else 1)), move.intent == "help"
    if amount < 1:
        narration.refuse("refuse.no-amount")
    first = doer(narration, move, [other for other in state.living if other is not guest])
    if not first.alive and "second" not in move.slots:
        ectoplasm(narration, replace(move, slots={"guest": first.name, "succeeds": helps}))
        return
    for other in filter(None, (first, named(state, move, "second"))):
        if not other.alive:
            narration.refuse("refuse.ghost-helps", name=other)
        if other is guest:
            prompts.refuse(narration, "refuse.own-challenge", name=guest)
        cost = challenge.cost + (-amount if helps else amount)
        if cost not in rules.CHANGED_COSTS:
            narration.refuse("refuse.cost-range", cost=challenge.cost)
        _take(narration, other, amount, move.intent)
        challenge.cost, other.turns = cost, other.turns + 1
        challenge.spent += (other.name,) * amount
        narration.say("challenge.helps" if helps else "challenge.hinders", name=other, other=guest)
        narration.say("strain.now", name=other, strain=other.strain)
    prompts.choice(narration, challenge)


def ectoplasm(narration: Narration, move: Move) -> None:
    state, (challenge, _) = narration.state, _open(narration, move)
    if not state.ghosts:
        narration.refuse("refuse.no-ghosts")
    ghost = doer(narration, move, [ghost for ghost in state.ghosts if ghost.ectoplasm] or state.ghosts[:1])
    if ghost.alive:
        narration.refuse("refuse.living", name=ghost)
    if not ghost.ectoplasm:
        narration.refuse("refuse.no-ectoplasm", name=ghost)
    if "succeeds" not in move.slots:
        narration.refuse("refuse.which-way", name=ghost)
    succeeds = bool(move.slots["succeeds"])
    ghost.ectoplasm -= 1
    narration.say("ghost.lifts" if succeeds else "ghost.drags", name=ghost, other=state.guests[challenge.guest])
    narration.say("ghost.left", name=ghost, count=ghost.ectoplasm)
    resolve(narration, rules.forced(challenge.cost, succeeds=succeeds))


def pay(narration: Narration, move: Move) -> None:
    challenge, guest = _open(narration, move)
    _own(narration, move, guest)
    if not rules.can_take(guest.strain, challenge.cost):
        narration.refuse("refuse.cannot-pay", name=guest, strain=guest.strain, cost=challenge.cost)
    resolve(narration, rules.paid(challenge.cost))


def push(narration: Narration, move: Move) -> None:
    challenge, guest = _open(narration, move)
    _own(narration, move, guest)
    challenge.rolling = True
    prompts.choice(narration, challenge)


def lead(narration: Narration, move: Move) -> None:
    """The same as backing away and setting off again, so it is not allowed once Strain has been spent."""
    challenge, guest = _open(narration, move)
    if challenge.kind != "passage" or challenge.spent:
        narration.refuse("refuse.no-swap", name=guest)
    leader = living_doer(narration, move)
    if leader is guest:
        narration.refuse("refuse.in-front", name=guest)
    if any(leader.name in other.party for other in narration.state.challenges[1:]):
        narration.refuse("refuse.other-party", name=leader)
    challenge.guest, challenge.party = leader.name, tuple(dict.fromkeys((leader.name, *challenge.party)))
    narration.say("challenge.steps-up", name=guest, other=leader)
    prompts.choice(narration, challenge)


def back_away(narration: Narration, move: Move) -> None:
    challenge, guest = _open(narration, move)
    _own(narration, move, guest)
    if not challenge.is_voluntary:
        narration.refuse("refuse.no-way-back", name=guest)
    narration.state.challenges.pop(0)
    narration.say("challenge.backs-away", name=guest)


def roll(narration: Narration, move: Move) -> None:
    """A virtual die comes as `roll`, with the face that the session dealt; a real one as `die`. Either is a push."""
    challenge = narration.state.challenge or narration.refuse("refuse.no-challenge")
    guest = narration.state.guests[challenge.guest]
    if "number" not in move.slots and not challenge.rolling:
        push(narration, move)
        return
    if challenge.kind != "assault":
        _own(narration, move, guest)
    if narration.state.rolls_own_die(guest.name) != (move.intent == "die"):
        narration.refuse("refuse.my-dice" if move.intent == "die" else "refuse.your-dice")
    if (die := int(move.slots["number"])) not in FACES:
        narration.refuse("refuse.die")
    narration.say("challenge.rolled" if move.intent == "roll" else "challenge.heard", die=die)
    if challenge.kind != "assault":
        resolve(narration, rules.pushed(challenge.cost, die))
        return
    narration.state.challenges.pop(0)
    if rules.lives_through_ambush(guest.strain, [die]):
        narration.say("assault.lives", name=guest)
    else:
        narration.say("assault.dies", name=guest)
        fates.die(narration, guest)
