"""What a move means in its context: "yes", "it" or "the same door"."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.treachery_hill import exploring, names, prompts
from companion.games.treachery_hill.narration import Narration


def resolved(narration: Narration, move: Move) -> Move:
    """The same move, with nothing left to the context."""
    state, slots = narration.state, move.slots
    if state.phase != "day" or state.challenge:
        return move
    if move.intent == "agree":
        return _chosen(narration, move)
    if move.intent == "go" and "room" not in slots:
        # "I'll have a go" is at a door only if one has beaten them, or nothing nearer was offered.
        if "leads" in slots and state.tried not in state.castle.doors(state.day) and state.offered:
            chosen = _chosen(narration, move)
            return replace(move, slots={**slots, "room": chosen.slots["room"]}) if chosen.intent == "go" else chosen
        return replace(move, slots={**slots, "room": _the_door(narration, move)})
    if move.intent == "examine" and "thing" not in slots:
        return replace(move, slots={**slots, "thing": _the_thing(narration, move)})
    return move


def turns_aside(narration: Narration, move: Move) -> bool:
    """To choose another door, or a lock's puzzle after all, is to back away, while that would waste nobody's Strain."""
    challenges = narration.state.challenges
    if len(challenges) != 1 or challenges[0].rolling or challenges[0].spent or move.seat:
        return False
    if challenges[0].kind == "passage" and move.intent == "go" and "room" in move.slots:
        return exploring.room_named(narration, str(move.slots["room"])) != challenges[0].room
    return challenges[0].kind == "lock" and move.intent == "puzzle"


def as_meant(narration: Narration, move: Move) -> Move:
    """To send a party to the room that it is in is to turn to it, and to lead at a doorway is to swap."""
    state = narration.state
    if state.challenge and state.challenge.kind == "passage" and move.intent == "go" and "leads" in move.slots:
        same = "room" in move.slots and exploring.room_named(narration, str(move.slots["room"])) == state.challenge.room
        return replace(move, intent="lead") if same else move
    if move.intent != "go" or "other" in move.slots or "leads" in move.slots or len(state.occupied) < 2:
        return move
    guests = [guest for slot in ("guest", "second", "third", "fourth") if (guest := names.named(state, move, slot))]
    room = exploring.room_named(narration, str(move.slots["room"]))
    is_there = "guest" in move.slots and all(guest.room == room for guest in guests)
    return replace(move, intent="turn-to") if is_there else move


def _chosen(narration: Narration, move: Move) -> Move:
    offered, place = narration.state.offered, move.slots.get("place")
    if (place is None and len(offered) != 1) or int(place or 0) >= len(offered):
        prompts.refuse(narration, "refuse.which")
    return replace(move, intent=offered[int(place or 0)].intent, slots=offered[int(place or 0)].slots)


def _the_door(narration: Narration, move: Move) -> str:
    state = narration.state
    doors = state.castle.doors(state.day)
    doors = [room for room in doors if (room == state.tried) != ("onward" in move.slots)] or doors
    if not doors:
        prompts.refuse(narration, "status.no-doors")
    if len(doors) > 1:
        narration.refuse("refuse.which-door", rooms=narration.rooms(doors, "or"))
    return narration.book.rooms[doors[0]].names[0]


def _the_thing(narration: Narration, move: Move) -> str:
    state = narration.state
    if "lock" in move.slots and state.here in state.castle.locked():
        return narration.book.rooms[state.here].lock[0]
    things = [str(one.slots["thing"]) for one in state.offered if "thing" in one.slots]
    if not things or (things[1:] and "all" not in move.slots):
        prompts.refuse(narration, "refuse.which" if things else "refuse.nothing-there")
    return things[0]
