"""A challenge up to its outcome: opening it, changing its cost, and paying or pushing."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.moves import endings, outcomes
from companion.games.treachery_hill.plans import easing
from companion.games.treachery_hill.state import Challenge, Guest
from companion.games.treachery_hill.turn import IncompleteMoveError, Turn
from companion.kit.dice import FACES


def risk(turn: Turn, move: Move) -> None:
    if (cost := int(move.slots.get("number", min(rules.COSTS)))) not in rules.COSTS:
        turn.refuse("refuse.cost")
    guest = turn.require_living_actor(move)
    turn.state.challenges.append(Challenge(guest.name, "risk", cost, lethal="lethal" in move.slots))


def assault(turn: Turn, move: Move) -> None:
    """Attack a guest by daylight, which is an Ambush with one die."""
    state = turn.state
    # A Night action sent too early must not be made public.
    if move.seat and "guest" not in move.slots and "openly" not in move.slots:
        turn.refuse("refuse.daylight")
    move = _with_fighters_filled(turn, move)
    if (target := turn.named(move, "target")) is None:
        known = turn.actor(move)
        raise IncompleteMoveError("target", **({"guest": turn.require_alive(known).name} if known else {}))
    turn.require_alive(target)
    attacker = turn.require_living_actor(move, rules.able_to_take(state.living_except(target), rules.ASSAULT_COST))
    if attacker is target:
        turn.refuse("refuse.self")
    if not rules.can_take(attacker.strain, rules.ASSAULT_COST):
        turn.refuse("refuse.too-weak", name=attacker, strain=attacker.strain)
    _take_strain(turn, attacker, rules.ASSAULT_COST, "assault")
    attacker.room, state.assaulted, state.assailant = target.room, target.name, attacker.name
    turn.warn("assault", final=True, name=attacker, other=target)
    turn.say("assault.begin", name=attacker, other=target)
    turn.say("strain.now", name=attacker, strain=attacker.strain)
    turn.record("chronicle.assault", name=attacker, other=target)
    spent = (attacker.name,) * rules.ASSAULT_COST
    state.challenges.append(Challenge(target.name, "assault", 0, lethal=True, rolling=True, spent=spent))


def _with_fighters_filled(turn: Turn, move: Move) -> Move:
    """Fill in "him" after an attack. It is the target; but to the target, or once they are dead, the attacker."""
    victim, assailant = turn.state.guests.get(turn.state.assaulted or ""), turn.state.assailant
    if victim is None or "me" in move.slots:
        return move
    slots, guest = dict(move.slots), turn.actor(move)
    if "back" in slots and guest is None and victim.alive and turn.named(move, "target") is not victim:
        guest, slots["guest"] = victim, victim.name
    slots.setdefault("target", assailant if assailant and (guest is victim or not victim.alive) else victim.name)
    return replace(move, slots=slots)


def announce(turn: Turn, challenge: Challenge) -> None:
    """Tell the table of a challenge whose turn has come, and ask its player what they do."""
    state, guest = turn.state, turn.state.guests[challenge.guest]
    challenge.announced = True
    guest.turns += 2
    if challenge.kind == "passage":
        turn.say("challenge.leads", name=guest, room=turn.the_room(challenge.room or ""))
    if followers := [state.guests[name] for name in challenge.party[1:]]:
        if len(challenge.party) < len(state.living):
            turn.say("challenge.party", names=followers)
        if behind := [one for one in state.left_behind if one.room == guest.room]:
            turn.say("challenge.behind", names=behind)
        # The first two challenges have enough to teach.
        if turn.times_said("teach.plan"):
            turn.teach("teach.lead", name=followers[0])
    if challenge.victim:
        own = challenge.victim == guest.name
        turn.say("trace.enters-own" if own else "trace.enters", name=guest, other=state.guests[challenge.victim])
    if challenge.kind != "assault":
        again = "challenge.next" if challenge.kind == "crossing" else "challenge.too"
        if challenge.kind == "risk" and challenge.deed:
            turn.say(f"plan.risky.{challenge.deed}")
        elif not challenge.deed:
            turn.say(again if challenge.follows else f"{turn.story_of(challenge)}.meet", name=guest)
        if not turn.teach("teach.challenge") and challenge.hazard:
            turn.teach("teach.plan")
        easing.remind(turn, challenge)
        prompts.ask_pay_or_push(turn, challenge)
    else:
        _ask_for_the_die(turn, challenge)


def _require_undecided(turn: Turn, move: Move, *, own: bool = False) -> tuple[Challenge, Guest]:
    """Return the open challenge and its guest, if they have yet to choose. With `own`, the move must be theirs."""
    challenge = turn.state.challenge or turn.refuse("refuse.no-challenge")
    guest = turn.state.guests[challenge.guest]
    if challenge.rolling:
        turn.refuse("refuse.ambush" if challenge.kind == "assault" else "refuse.pushed", name=guest)
    if turn.named(move, "target") not in (None, guest) or (own and turn.stated_actor(move) not in (None, guest)):
        turn.refuse("refuse.not-theirs", name=guest)
    return challenge, guest


def _take_strain(turn: Turn, guest: Guest, strain: int, cause: str) -> None:
    if not rules.can_take(guest.strain, strain):
        turn.refuse("refuse.too-strained", name=guest, strain=guest.strain, cost=strain)
    guest.strain, guest.cause = guest.strain + strain, (cause, strain)


def help_or_hinder(turn: Turn, move: Move) -> None:
    """Change the cost by one for each Strain that other guests take. From a ghost, this spends Ectoplasm instead."""
    challenge, guest = _require_undecided(turn, move)
    amount, helps = int(move.slots.get("number", 2 if "twice" in move.slots else 1)), move.intent == "help"
    if amount < 1:
        turn.refuse("refuse.no-amount")
    first = turn.require_actor(move, turn.state.living_except(guest))
    if not first.alive and "second" not in move.slots:
        spend_ectoplasm(turn, replace(move, slots={"guest": first.name, "succeeds": helps}))
        return
    for other in (first, *turn.all_named(move, "second")):
        if not other.alive:
            turn.refuse("refuse.ghost-helps", name=other)
        if other is guest:
            prompts.refuse_and_ask(turn, "refuse.own-challenge", name=guest)
        if (cost := challenge.cost + (-amount if helps else amount)) not in rules.CHANGED_COSTS:
            turn.refuse("refuse.cost-range", cost=challenge.cost)
        _take_strain(turn, other, amount, move.intent)
        challenge.cost, other.turns = cost, other.turns + 1
        challenge.spent += (other.name,) * amount
        turn.say("challenge.helps" if helps else "challenge.hinders", name=other, other=guest)
        turn.record("chronicle.helped" if helps else "chronicle.hindered", name=other, other=guest)
        turn.say("strain.now", name=other, strain=other.strain)
    prompts.ask_pay_or_push(turn, challenge)


def spend_ectoplasm(turn: Turn, move: Move) -> None:
    challenge, guest = _require_undecided(turn, move)
    ghosts = turn.state.ghosts or turn.refuse("refuse.no-ghosts")
    ghost = turn.require_actor(move, [ghost for ghost in ghosts if ghost.ectoplasm] or ghosts[:1])
    if ghost.alive:
        turn.refuse("refuse.living", name=ghost)
    if not ghost.ectoplasm:
        turn.refuse("refuse.no-ectoplasm", name=ghost)
    if "succeeds" not in move.slots:
        raise IncompleteMoveError("succeeds", guest=ghost.name)
    succeeds = bool(move.slots["succeeds"])
    ghost.ectoplasm -= 1
    turn.say("ghost.lifts" if succeeds else "ghost.drags", name=ghost, other=guest)
    turn.say("ghost.left", name=ghost, count=ghost.ectoplasm)
    outcomes.settle(turn, rules.settled_by_a_ghost(challenge.cost, succeeds=succeeds))


def take_the_lead(turn: Turn, move: Move) -> None:
    """Put another guest in front. It is the same as backing away and setting off again, so no Strain may be spent."""
    challenge, guest = _require_undecided(turn, move)
    if challenge.kind != "passage" or challenge.spent:
        turn.refuse("refuse.no-swap", name=guest)
    leader = turn.require_living_actor(move)
    if leader is guest:
        turn.refuse("refuse.in-front", name=guest)
    if any(leader.name in other.party for other in turn.state.challenges[1:]):
        turn.refuse("refuse.other-party", name=leader)
    challenge.guest, challenge.party = leader.name, tuple(dict.fromkeys((leader.name, *challenge.party)))
    turn.say("challenge.steps-up", name=guest, other=leader)
    prompts.ask_pay_or_push(turn, challenge)


def back_away(turn: Turn, move: Move) -> None:
    challenge, guest = _require_undecided(turn, move, own=True)
    if not challenge.is_voluntary:
        turn.refuse("refuse.no-way-back", name=guest)
    turn.state.challenges.pop(0)
    turn.say("challenge.backs-away", name=guest)


def pay(turn: Turn, move: Move) -> None:
    challenge, guest = _require_undecided(turn, move, own=True)
    if not rules.can_take(guest.strain, challenge.cost):
        turn.refuse("refuse.cannot-pay", name=guest, strain=guest.strain, cost=challenge.cost)
    outcomes.settle(turn, rules.paid(challenge.cost))


def push(turn: Turn, move: Move) -> None:
    """Leave only the die to come. If it is the companion's, the session deals it at once."""
    challenge, _ = _require_undecided(turn, move, own=True)
    challenge.rolling, challenge.called_for = True, move.intent == "roll"
    _ask_for_the_die(turn, challenge)


def _ask_for_the_die(turn: Turn, challenge: Challenge) -> None:
    if turn.state.rolls_own_die(challenge.guest):
        prompts.ask_pay_or_push(turn, challenge)
    else:
        prompts.say_what_is_needed(turn, challenge)


def is_roll_from_habit(turn: Turn, move: Move) -> bool:
    """Return whether the move asks for the die that has just been rolled, and so must not push the next challenge."""
    rolled, challenge = turn.state.rolled, turn.state.challenge
    if move.intent != "roll" or "number" in move.slots or rolled is None:
        return False
    stated = turn.stated_actor(move)
    sayer = stated.name if stated else move.player
    return challenge is None or sayer != challenge.guest or sayer == rolled[0]


def recall_the_die(turn: Turn, move: Move) -> None:
    name, die = turn.state.rolled or turn.refuse("refuse.no-challenge")
    turn.say("challenge.rolled-already", name=turn.state.guests[name], die=die)
    if turn.state.challenge:
        prompts.ask(turn)


def roll(turn: Turn, move: Move) -> None:
    """Settle a push or an assault. A real die comes as `die`, and one that the session dealt as `roll`."""
    challenge = turn.state.challenge or turn.refuse("refuse.no-challenge")
    guest = turn.state.guests[challenge.guest]
    if "number" not in move.slots and not challenge.rolling:
        push(turn, move)
        return
    if challenge.kind != "assault" and turn.stated_actor(move) not in (None, guest):
        turn.refuse("refuse.not-theirs", name=guest)
    if turn.state.rolls_own_die(guest.name) != (move.intent == "die"):
        turn.refuse("refuse.my-dice" if move.intent == "die" else "refuse.your-dice")
    if "number" not in move.slots:
        # An earlier release saved the game while it waited for this word. The session deals the die next.
        challenge.called_for = True
        return
    if (die := int(move.slots["number"])) not in FACES:
        turn.refuse("refuse.die")
    if move.intent == "roll" and not challenge.called_for:
        turn.state.rolled = (guest.name, die)
    turn.say("challenge.rolled" if move.intent == "roll" else "challenge.heard", die=die)
    if challenge.kind != "assault":
        outcomes.settle(turn, rules.pushed(challenge.cost, die))
        return
    turn.state.challenges.pop(0)
    lives = rules.lives_through_ambush(guest.strain, [die])
    turn.say("assault.lives" if lives else "assault.dies", name=guest)
    if not lives:
        endings.kill(turn, guest)


def set_cost(turn: Turn, move: Move) -> None:
    challenge = turn.state.challenge
    if challenge is None or challenge.kind == "assault":
        turn.refuse("refuse.no-challenge")
    if (cost := int(move.slots["number"])) not in rules.CHANGED_COSTS:
        turn.refuse("refuse.cost-range", cost=challenge.cost)
    challenge.cost = cost
    turn.warn("set-cost", shared=True, cost=cost)
    prompts.ask_pay_or_push(turn, challenge)


def set_strain(turn: Turn, move: Move) -> None:
    if (strain := int(move.slots["number"])) > rules.MOST_STRAIN:
        turn.refuse("refuse.strain-range")
    guest = turn.require_living_actor(move)
    guest.strain, guest.cause = strain, None
    turn.warn("set-strain", shared=True, name=guest, strain=strain)
    turn.say("strain.now", name=guest, strain=strain)
