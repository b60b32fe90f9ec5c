"""Deeds that cost nothing: carrying them out, and telling what followed or why they could not be done."""

from companion.gamekit.world import replies
from companion.gamekit.world.catalogue import key_of
from companion.gamekit.world.deeds import SENSING, Outcome, perform
from companion.gamekit.world.state import Thing
from companion.games.treachery_hill.moves import searching
from companion.games.treachery_hill.plans import surroundings
from companion.games.treachery_hill.plans.plan import Plan
from companion.games.treachery_hill.props import after_line
from companion.games.treachery_hill.turn import Turn

_VIOLENT = ("hit", "cut", "break", "light", "throw")
_RESTRAINING = ("bind", "block", "close", "put")
_LOOKING = ("look", "read", "search")
_SHOWING = (*_LOOKING, "take", "touch", "open", "move", "use", "clean")
"""A thing's description tells what these deeds find."""


def carry_out(turn: Turn, plan: Plan) -> None:
    """Do a deed and tell of it. To handle one of a room's things is also to examine it."""
    world = turn.state.world
    before = list(world.things.values())
    outcome = perform(world, plan.scene, plan.deed)
    thing = outcome.act.object
    if outcome.at_fault:
        say_why_not(turn, outcome)
    elif thing and outcome.act.kind in SENSING and thing.has(*surroundings.SPOILT):
        surroundings.tell_state(turn, thing)
    else:
        replies.tell(turn, outcome, _own_lines(turn, outcome) if thing else ())
        if thing and outcome.happened and (outcome.act.kind in _LOOKING or outcome.act.kind not in SENSING):
            _count_as_examined(turn, plan.guest.room, thing)
    surroundings.tidy(turn, plan.guest)
    if outcome.happened and list(world.things.values()) != before:
        turn.advances = True


def _own_lines(turn: Turn, outcome: Outcome) -> list[str]:
    thing, kind = outcome.act.object, outcome.act.kind
    if thing is None or not outcome.happened:
        return []
    after = [after_line(outcome.scene.room, f"{kind} {noun}") for noun in thing.nouns]
    is_whole = thing.source.startswith("room.") and _is_described(turn, thing)
    shows = is_whole and (kind in _LOOKING or (kind in _SHOWING and not (thing.where or turn.times_said(thing.source))))
    return [*(line for line in after if not turn.times_said(line)), *([thing.source] if shows else [])]


def _is_described(turn: Turn, thing: Thing) -> bool:
    """Return whether a description is of this very thing. The soup has the table's line, which is not about it."""
    things = surroundings.things_in(turn.book, thing.source.split(".")[1])
    return next(one.id for one in things if one.source == thing.source) == thing.id.partition("/one")[0]


def _count_as_examined(turn: Turn, room: str, thing: Thing) -> None:
    if thing.source.startswith(prefix := f"room.{room}.thing.") and _is_described(turn, thing):
        searching.note_seen(turn, room, thing.source.removeprefix(prefix))
        turn.advances = True


def say_why_not(turn: Turn, outcome: Outcome) -> None:
    """Say that a thing is not to be had here, and who has it or where one was seen."""
    state, thing = turn.state, outcome.at_fault
    if thing and (holder := state.guests.get(thing.holder)):
        turn.say("plan.has-it", other=holder, thing=thing.name)
        return
    replies.tell(turn, outcome)
    if thing is None or outcome.result != "absent":
        return
    for room in filter(state.castle.is_entered, state.castle.rooms):
        for one in surroundings.things_in(turn.book, room):
            if key_of(thing.name) in map(key_of, one.nouns) and one.id not in state.world.things:
                turn.say("plan.seen-in", thing=one.name, room=turn.the_room(room))
                return


def at_a_guest(turn: Turn, plan: Plan, name: str) -> None:
    """Answer a deed that is done to another guest. None harms them, holds them, or tells their role."""
    other, kind = turn.state.guests[name], plan.deed.kind
    things = [thing.name for thing in turn.state.world.carried(name)]
    if not other.alive or other.room != plan.guest.room:
        line = "away" if other.alive else "dead"
    elif kind == "search":
        line = "searched" if things else "searched-bare"
    elif kind in _VIOLENT or kind in _RESTRAINING:
        line = "violent" if kind in _VIOLENT else "held"
    else:
        line = "other"
        plan.say_back(turn)
    turn.say(f"plan.at-a-guest.{line}", name=plan.guest, other=other, things=things, room=turn.the_room(other.room))
