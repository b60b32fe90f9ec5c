"""The ruling on a plan of the players' own: it is free, or risky at a cost, or cannot be done here."""

from companion.core.moves import Move
from companion.gamekit.world import questions
from companion.gamekit.world.deeds import SENSING, Deed, Outcome
from companion.gamekit.world.state import Scene
from companion.games.treachery_hill import names, rules
from companion.games.treachery_hill.moves import searching
from companion.games.treachery_hill.plans import easing, handling, surroundings
from companion.games.treachery_hill.plans.plan import Plan, plan_in
from companion.games.treachery_hill.state import Challenge
from companion.games.treachery_hill.turn import Turn
from companion.kit.text.quotation import holds

_FORCING = ("open", "break", "hit", "cut", "free")
_GETTING_OUT = (*_FORCING, "climb", "move")


def rule_on(turn: Turn, move: Move) -> None:
    """Answer whatever is done or asked in the story that no other move covers."""
    challenge, deed = turn.state.challenge, Deed.of(move)
    if deed is None:
        _answer_remark(turn, move)
        return
    plan = plan_in(turn, move, deed)
    if not plan.guest.alive:
        turn.say("refuse.left" if plan.guest.left else "plan.ghost", name=plan.guest)
    elif challenge is None:
        _between_challenges(turn, plan)
    elif challenge.rolling:
        turn.say("plan.too-late")
    else:
        easing.rule_on(turn, plan, challenge)


def _answer_remark(turn: Turn, move: Move) -> None:
    state = turn.state
    scene, words = Scene("-", state.here, turn.the_room(state.here)), str(move.slots.get("words", ""))
    if not move.slots.get("asks"):
        turn.say("status.flourish" if state.challenge and not state.challenge.rolling else "nod.remark")
    elif thing := questions.asked_about(state.world, scene, words):
        surroundings.tell_state(turn, thing)
    else:
        turn.say("nod.question")


def _between_challenges(turn: Turn, plan: Plan) -> None:
    outcome, guest, kind = plan.tried(turn), plan.guest, plan.deed.kind
    thing = outcome.act.object or (outcome.act.target if kind == "climb" else None)
    source = thing.source if thing else ""
    if name := _guest_aimed_at(turn, plan, outcome):
        handling.at_a_guest(turn, plan, name)
    elif outcome.at_fault:
        handling.say_why_not(turn, outcome)
    elif guest.room in turn.state.castle.locks and _is_at_the_lock(outcome):
        _at_the_lock(turn, plan, outcome)
    elif thing and thing.id == f"{guest.room}/door" and kind in _FORCING and turn.state.doors:
        searching.force(turn, Move("force", {"guest": guest.name, "door": True}))
        turn.advances = True
    elif thing and source == surroundings.WAY_OUT:
        turn.say("plan.way-out", way=thing.name)
    elif thing and source == surroundings.BARRED and kind == "light":
        turn.say("plan.fireproof", name=guest)
    elif (
        thing and (source == surroundings.BARRED or (thing.has("stuck") and kind != "move")) and _is_a_breakout(outcome)
    ):
        turn.say("plan.barred", name=guest, thing=thing.name)
    elif cost := _cost_of(outcome):
        plan.say_back(turn)
        turn.state.challenges.append(Challenge(guest.name, "risk", cost, deed=kind))
        turn.advances = True
    else:
        handling.carry_out(turn, plan)


def _guest_aimed_at(turn: Turn, plan: Plan, outcome: Outcome) -> str | None:
    """Return the guest whom the deed is done to, or whose pockets are gone through, or who is too far off for it."""
    state, act = turn.state, outcome.act
    if act.object and act.object.id in state.guests:
        return act.object.id
    if act.target and (taker := state.guests.get(act.target.id)):
        return taker.name if not taker.alive or taker.room != plan.guest.room else None
    seats = names.seats_by_name(state) if plan.deed.kind == "search" else {}
    return next((seat for name, seat in seats.items() if holds(plan.deed.words, names.possessive(name))), None)


def _is_at_the_lock(outcome: Outcome) -> bool:
    act = outcome.act
    if act.target and act.target.source == surroundings.LOCK:
        return act.kind in ("use", "throw", "hit")
    is_the_lock = act.object is not None and act.object.source == surroundings.LOCK
    return is_the_lock and act.kind in (*_FORCING, *SENSING, "use", "knock", "touch")


def _at_the_lock(turn: Turn, plan: Plan, outcome: Outcome) -> None:
    """Force the lock, for one less with a fitting tool. A gentler deed wakes its puzzle."""
    act, guest = outcome.act, plan.guest
    has_a_tool = act.tool is not None or act.target is not None
    turn.advances = True
    if act.kind in (*SENSING, "knock", "touch") or (act.kind in ("open", "use") and not has_a_tool):
        searching.pose_puzzle(turn, guest.room)
        return
    challenge = Challenge(guest.name, "lock", rules.FORCING_COST, room=guest.room)
    turn.state.challenges.append(challenge)
    if has_a_tool:
        easing.rule_on(turn, plan, challenge)
        challenge.deed = act.kind


def _is_a_breakout(outcome: Outcome) -> bool:
    thing = outcome.act.object
    is_a_blow = outcome.act.kind == "hit" and not outcome.act.tool
    is_a_wall = outcome.act.kind == "climb" and thing is not None and thing.has("stone", "deep")
    return outcome.act.kind in _GETTING_OUT and not (is_a_blow or is_a_wall)


def _cost_of(outcome: Outcome) -> int:
    """Return what a risky deed costs, or nothing. It is risky to climb what is fixed, and to taste the host's food."""
    act = outcome.act
    thing = act.object or act.target
    if act.kind == "eat":
        return min(rules.COSTS) if outcome.result == "unwholesome" else 0
    if act.kind != "climb" or (thing and thing.has("portable", "bulky", "liquid")):
        return 0
    return max(rules.COSTS) if thing and thing.has("far", "deep") else min(rules.COSTS)
