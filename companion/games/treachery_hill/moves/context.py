"""What a move means after what has just been said: "yes", "it", "the same door" or the answer to "who?"."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.treachery_hill import prompts
from companion.games.treachery_hill.state import State
from companion.games.treachery_hill.turn import Turn


def resolve(turn: Turn, move: Move) -> Move:
    """Return the move that was meant, with nothing left to the context."""
    move = _with_me_filled(turn, with_pending_move(turn.state, move))
    if move.intent == "haunt" and turn.state.haunter and move.player in [guest.name for guest in turn.state.living]:
        # A friend has answered for the ghost who was asked.
        move = replace(move, player=None)
    if turn.state.phase == "day" and not turn.state.challenge:
        move = _with_references_filled(turn, move)
    return replace(move, intent=_intent_of_going(turn, move)) if move.intent == "go" else move


def with_pending_move(state: State, move: Move) -> Move:
    """Return the move that was waiting, if this one supplies what it lacked, and otherwise this one."""
    held = state.unclaimed
    if held is None or move.intent != ("ectoplasm" if held.lacks == "succeeds" else "who"):
        return move
    given = move.slots
    if held.lacks == "target":
        given = {"target": given["guest"]} if "guest" in given else {"me": "me"}
        # Whoever names the target may not be the attacker.
        move = move if "me" in given else replace(move, player=None)
    return replace(move, intent=held.intent, slots={**held.slots, **given})


def _with_me_filled(turn: Turn, move: Move) -> Move:
    """Make the speaker the target of "Tom attacks me"."""
    if move.intent not in ("assault", "haunt") or "me" not in move.slots or "target" in move.slots:
        return move
    speaker = turn.speaker(move)
    return replace(move, slots={**move.slots, "target": speaker.name}, player=None) if speaker else move


def implies_backing_away(turn: Turn, move: Move) -> bool:
    """Return whether the move picks another door, or a lock's puzzle after all, while that wastes nobody's Strain."""
    challenges = turn.state.challenges
    if len(challenges) != 1 or challenges[0].rolling or challenges[0].spent or move.seat:
        return False
    if challenges[0].kind == "passage" and move.intent == "go":
        return turn.named_room(move) not in (None, challenges[0].room)
    return challenges[0].kind == "lock" and move.intent == "puzzle"


def _with_references_filled(turn: Turn, move: Move) -> Move:
    state, slots = turn.state, move.slots
    if move.intent == "agree":
        return _accepted_offer(turn, move)
    if move.intent == "go" and "room" not in slots:
        # "I'll have a go" is at a door only if one has beaten them, or nothing nearer was offered.
        if "leads" in slots and state.tried not in state.doors and state.offered:
            offer = _accepted_offer(turn, move)
            return replace(move, slots={**slots, "room": offer.slots["room"]}) if offer.intent == "go" else offer
        return replace(move, slots={**slots, "room": _door_meant(turn, move)})
    if move.intent == "examine" and "thing" not in slots:
        return replace(move, slots={**slots, "thing": _thing_meant(turn, move)})
    return move


def _intent_of_going(turn: Turn, move: Move) -> str:
    """Return `lead` for leading into the room being tried, `turn-to` for a party that is there already, or `go`."""
    challenge, room = turn.state.challenge, turn.named_room(move)
    if "leads" in move.slots:
        return "lead" if challenge and challenge.kind == "passage" and challenge.room == room else "go"
    if "other" in move.slots or "guest" not in move.slots or len(turn.state.occupied) < 2:
        return "go"
    party = turn.all_named(move, "guest", "second", "third", "fourth")
    return "turn-to" if all(guest.room == room for guest in party) else "go"


def _accepted_offer(turn: Turn, move: Move) -> Move:
    offered, place = turn.state.offered, int(move.slots.get("place", 0))
    if ("place" not in move.slots and len(offered) != 1) or place >= len(offered):
        prompts.refuse_and_ask(turn, "refuse.which")
    return replace(move, intent=offered[place].intent, slots=offered[place].slots)


def _door_meant(turn: Turn, move: Move) -> str:
    """Return the name of the door that was last tried, or of the only other one if the move is to go onward."""
    doors, tried = turn.state.doors, turn.state.tried
    if "onward" in move.slots:
        doors = [room for room in doors if room != tried] or doors
    elif tried in doors:
        doors = [tried]
    if not doors:
        prompts.refuse_and_ask(turn, "status.no-doors")
    if len(doors) > 1:
        turn.refuse("refuse.which-door", rooms=turn.the_rooms(doors, "or"))
    return turn.book.rooms[doors[0]].names[0]


def _thing_meant(turn: Turn, move: Move) -> str:
    state = turn.state
    if "lock" in move.slots and state.here in state.castle.locks:
        return turn.book.rooms[state.here].lock[0]
    things = [str(one.slots["thing"]) for one in state.offered if "thing" in one.slots]
    if not things or (len(things) > 1 and "all" not in move.slots):
        prompts.refuse_and_ask(turn, "refuse.which" if things else "refuse.nothing-there")
    return things[0]
