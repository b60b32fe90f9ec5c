"""Plans that are made in a challenge. One that suits it, or uses a fitting thing, takes one off the cost, once."""

from collections.abc import Sequence
from dataclasses import replace

from companion.gamekit.state import copied
from companion.gamekit.world.catalogue import entry_for, key_of
from companion.gamekit.world.deeds import SENSING, Outcome, perform
from companion.gamekit.world.naming import is_a_stand_in
from companion.gamekit.world.resolving import named_by, resolve
from companion.gamekit.world.state import CARRIED, Thing
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.plans import handling, surroundings
from companion.games.treachery_hill.plans.plan import Plan
from companion.games.treachery_hill.props import Approach
from companion.games.treachery_hill.state import Challenge
from companion.games.treachery_hill.turn import Turn

_LETTING_GO = ("throw", "drop", "put", "pour", "block", "give")
_WITH_A_THING = ("use", "throw", "light", "wear", "take", "give", "drop", "put", "pour", "show")
"""In these deeds "it" is the last thing that was handled. In any other it is the hazard."""
_OF_BELONGINGS = ("take", "give", "drop")
"""These are carried out as at any other time, unless they are done to the hazard."""
_FOR_SHOW = ("shout", "pray", "gesture", "show", "phone", "write", "rest")
_NEED_NO_TOOL = ("wear", "light", "climb", "hide", "throw")
"""With a thing, these may help although they are not done to the hazard and have no tool."""


def rule_on(turn: Turn, plan: Plan, challenge: Challenge) -> None:
    plan = _at_the_hazard(turn, plan, challenge)
    outcome = _with_things_lent(turn, plan, challenge)
    if outcome.at_fault and not outcome.at_fault.has("person"):
        handling.say_why_not(turn, outcome)
        return
    line, things = _suiting_line(turn, challenge, outcome), outcome.act.things
    thing = outcome.act.object
    is_a_belonging = thing is not None and thing.has("portable")
    is_a_belonging = is_a_belonging and all(one.source != surroundings.HAZARD for one in things)
    if plan.deed.kind in _OF_BELONGINGS and is_a_belonging and outcome.happened and not _is_a_use(plan, thing, line):
        handling.carry_out(turn, plan)
        return
    plan.say_back(turn)
    if line is None:
        kind = plan.deed.kind
        turn.say("plan.looked" if kind in SENSING else "plan.unmoved" if kind in _FOR_SHOW else "plan.useless")
    elif challenge.eased or not challenge.cost:
        turn.say("plan.eased-already" if challenge.eased else "plan.free-already")
    elif challenge.follows and turn.times_said(line) and not any(thing.where for thing in things):
        turn.say("plan.stale")
    else:
        turn.say(line)
        turn.say("plan.eases")
        challenge.cost, challenge.eased, turn.advances = challenge.cost - rules.PLAN_DISCOUNT, True, True
        plan.guest.turns += 1
        turn.state.outwitted += challenge.kind != "snare"
        if challenge.kind in ("passage", "snare"):
            turn.record("chronicle.planned", name=plan.guest, room=turn.the_room(challenge.room or ""))
        if plan.deed.kind in _LETTING_GO:
            _use_up(turn, plan, things)


def _is_a_use(plan: Plan, thing: Thing | None, line: str | None) -> bool:
    """Return whether a thing is taken, given or dropped in order to do something about the challenge."""
    is_their_own = thing is not None and thing.id.startswith(f"{plan.guest.name}/")
    return line is not None and (plan.deed.kind == "drop" or bool(plan.deed.tool) or is_their_own)


def _at_the_hazard(turn: Turn, plan: Plan, challenge: Challenge) -> Plan:
    """Return the plan in a scene that also has the hazard, by whatever name it is called."""
    deed, met = plan.deed, " ".join(turn.book.lines[f"{turn.story_of(challenge)}.meet"].say)
    if deed.kind not in _WITH_A_THING and is_a_stand_in(deed.object):
        deed = replace(deed, object="")
    scene, parts = replace(plan.scene, described=f"{plan.scene.described} {met}"), list[Thing]()
    bare = replace(scene, is_furnished=False)
    for span in filter(None, (deed.object, deed.target)):
        thing, named = resolve(turn.state.world, bare, span), named_by(turn.state.world, scene, span)
        if thing is None or named is None or thing.has("person") or thing.holder:
            continue
        words, entry = named.words, entry_for(named.words)
        is_no_tool = entry is None or "portable" not in entry.properties
        if key_of(words[-1])[0] in key_of(met) or (thing.has("absent") and is_no_tool):
            parts.append(Thing(f"{surroundings.HAZARD}/{words[-1]}", thing.name, words[-1:], (), surroundings.HAZARD))
    return replace(plan, deed=deed, scene=replace(scene, things=(*parts, *scene.things)))


def _with_things_lent(turn: Turn, plan: Plan, challenge: Challenge) -> Outcome:
    """Try the plan as if it had what another guest holds. They really hand that over only if it would help."""
    outcome = plan.tried(turn)
    thing, lent = outcome.at_fault, copied(turn.state.world)
    if thing is None or thing.holder not in turn.state.guests or plan.deed.kind in ("take", "give"):
        return outcome
    lent.place(thing, holder=plan.guest.name, where=CARRIED)
    outcome = perform(lent, plan.scene, plan.deed)
    if challenge.cost and not (challenge.eased or outcome.at_fault) and _suiting_line(turn, challenge, outcome):
        turn.state.world.place(thing, holder=plan.guest.name, where=CARRIED)
        turn.say("plan.lent", other=turn.state.guests[thing.holder], thing=thing.name)
    return outcome


def _approaches(turn: Turn, challenge: Challenge) -> dict[str, Approach]:
    """Return the plans that suit a challenge, by the id of the line that says so."""
    story = turn.story_of(challenge)
    if challenge.deed == "eat":
        return {}
    return {f"{story}.plan.{at}": one for at, one in enumerate(turn.book.plans.get(story.partition(".")[2], ()), 1)}


def _suiting_line(turn: Turn, challenge: Challenge, outcome: Outcome) -> str | None:
    act, deed = outcome.act, outcome.deed
    said = set(key_of(f"{deed.object} {deed.tool} {deed.target}"))
    means = [one for one in act.things if one.source not in (surroundings.LOCK, surroundings.HAZARD)]
    for line, approach in _approaches(turn, challenge).items():
        is_named = any(key_of(noun)[0] in said for noun in approach.using)
        has_means = not approach.using or is_named or any(_serves(one, approach) for one in means)
        is_such_a_deed = not approach.deeds or act.kind in approach.deeds or (act.kind == "use" and approach.using)
        if has_means and is_such_a_deed and act.kind != "eat":
            return line
    if act.kind in (*SENSING, *_FOR_SHOW, "eat", "touch") or not _approaches(turn, challenge):
        return None
    if any(one.source in (surroundings.LOCK, surroundings.HAZARD) for one in act.things):
        return "plan.direct" if means or act.kind not in ("open", "use", "knock", "take") else None
    is_equipped = act.tool or (act.object and (act.kind in _NEED_NO_TOOL or (act.target and act.kind != "give")))
    return "plan.equipped" if is_equipped and not any(one.has("body") for one in means[-1:]) else None


def _serves(thing: Thing, approach: Approach) -> bool:
    return thing.has(*approach.using) or not set(thing.nouns).isdisjoint(approach.using)


def _use_up(turn: Turn, plan: Plan, things: Sequence[Thing]) -> None:
    world = turn.state.world
    for thing in (one for one in things if one in world.carried(plan.guest.name)):
        world.place(thing, where="with the trap")


def remind(turn: Turn, challenge: Challenge) -> None:
    """Mention one thing that somebody has picked up, and that would help with this challenge, once a day."""
    state, approaches = turn.state, _approaches(turn, challenge).values()
    if challenge.eased or challenge.follows or not challenge.cost:
        return
    for guest in sorted(state.living, key=lambda guest: guest.name != challenge.guest):
        for thing in reversed(state.world.carried(guest.name)):
            if state.reminded.get(thing.id) != state.day and any(_serves(thing, one) for one in approaches):
                state.reminded[thing.id] = state.day
                turn.say("plan.could-use", name=guest, thing=thing.name)
                state.world.it = thing.id
                return
