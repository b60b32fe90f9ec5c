"""Going from room to room, in one party or several, and leaving the castle."""

from companion.core.moves import Move
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.plans import surroundings
from companion.games.treachery_hill.state import Challenge, Guest
from companion.games.treachery_hill.turn import Turn


def go(turn: Turn, move: Move) -> None:
    """Send a party to a room, and perhaps a second party to the room in the slot `other`."""
    room, party = turn.named_room(move) or turn.refuse("refuse.not-now"), _first_party(turn, move)
    set_off(turn, party, room)
    other = turn.named_room(move, "other")
    if other is None or other == room:
        return
    if rest := [guest for guest in _second_party(turn, move, party) if guest.room != other]:
        set_off(turn, rest, other)
        if len(turn.state.challenges) > 1:
            turn.say("go.split", names=rest, room=turn.the_room(other))


def _first_party(turn: Turn, move: Move) -> list[Guest]:
    if "together" in move.slots:
        staying = turn.all_named(move, "stays", "waits")
        party = [guest for guest in rules.marching_order(turn.state) if guest not in staying]
    else:
        party = [asked_actor(turn, move), *map(turn.require_alive, turn.all_named(move, "second", "third", "fourth"))]
    if "leads" in move.slots:
        party += turn.state.present(party[0].room)
    return list({guest.name: guest for guest in party}.values())


def _second_party(turn: Turn, move: Move, first: list[Guest]) -> list[Guest]:
    """Return those who are named for the second party, or else everyone who is not in the first."""
    state = turn.state
    party = [turn.require_alive(guest) for guest in turn.all_named(move, "fifth", "sixth")]
    if "me" in move.slots:
        unnamed = [guest for guest in state.living if guest not in (*first, *party)]
        speaker = turn.speaker(move) if move.speaker in [guest.name for guest in unnamed] else None
        me = speaker.name if speaker else move.seat or state.asked or state.spotlight
        party = [guest for guest in unnamed if len(unnamed) == 1 or guest.name == me] + party
    return [guest for guest in party or state.living if guest not in first]


def asked_actor(turn: Turn, move: Move) -> Guest:
    """Return who acts. In an unknown voice, "I" is the guest who was last asked, unless they are named as another."""
    state, others = turn.state, turn.companions(move)
    asked = [guest for guest in state.living if guest.name == (state.asked or state.spotlight) and guest not in others]
    return turn.require_living_actor(move, asked)


def set_off(turn: Turn, party: list[Guest], room: str) -> None:
    """Take a party into a room, or open a challenge for its leader if a hazard bars the way."""
    state, castle = turn.state, turn.state.castle
    if all(guest.room == room for guest in party):
        turn.refuse("refuse.already-there", room=turn.the_room(room))
    if not castle.is_entered(room) and room not in state.doors:
        turn.refuse("refuse.no-door", room=turn.the_room(room))
    if castle.is_entered(room) or (id := castle.places[room].hazard) is None:
        enter(turn, party, room)
        return
    state.tried = room
    hazard, names = turn.book.hazards[id], tuple(guest.name for guest in party)
    state.challenges.append(Challenge(names[0], "passage", hazard.cost, hazard.lethal, id, room, names))


def enter(turn: Turn, party: list[Guest], room: str) -> None:
    state = turn.state
    for guest in party:
        guest.room = room
    state.spotlight = party[0].name
    if not state.castle.is_entered(room):
        state.castle.places[room].entered = True
        turn.say(f"room.{room}.arrive")
        turn.record("chronicle.entered", name=party[0], names=party, room=turn.the_room(room))
        return
    if len(party) < len(state.present(room)):
        turn.say("go.meets", names=party, room=turn.the_room(room))
    elif len(party) == len(state.living):
        turn.say("go.back", names=party, room=turn.the_room(room))
    else:
        turn.say("go.apart" if len(party) > 1 else "go.alone", names=party, room=turn.the_room(room))
    surroundings.tell_changes(turn, room)


def join(turn: Turn, move: Move) -> None:
    """Add latecomers to a party, at its doorway or in its room."""
    state = turn.state
    guests = [turn.require_living_actor(move, state.left_behind)]
    guests += map(turn.require_alive, turn.all_named(move, "second"))
    host, room = turn.named(move, "target"), turn.named_room(move)
    if not state.challenge:
        elsewhere = (other for other in state.occupied if other != guests[0].room)
        set_off(turn, guests, room or (turn.require_alive(host).room if host else next(elsewhere, state.here)))
        return
    passages = (one for one in state.challenges if one.kind == "passage" and room in (None, one.room))
    passage = next((one for one in passages if host is None or host.name in one.party), None)
    if passage is None:
        turn.refuse("refuse.challenge-open", name=state.guests[state.challenge.guest])
    for guest in guests:
        for other in (one for one in state.challenges if one is not passage):
            if other.guest == guest.name:
                turn.refuse("refuse.other-party", name=guest)
            other.party = tuple(name for name in other.party if name != guest.name)
        passage.party = tuple(dict.fromkeys((*passage.party, guest.name)))
    turn.say("go.joins", names=guests, room=turn.the_room(passage.room or ""))
    prompts.ask(turn)


def turn_to(turn: Turn, move: Move) -> None:
    """Move the spotlight to another party."""
    state, guest = turn.state, turn.named(move)
    if guest is None:
        room = turn.named_room(move) or next(iter(state.occupied[1:]), state.here)
        guest = next(iter(state.present(room)), None) or turn.refuse("refuse.empty", room=turn.the_room(room))
    state.spotlight = turn.require_alive(guest).name
    turn.say("go.turn", names=state.present(guest.room))
    prompts.ask_what_next(turn)


def escape(turn: Turn, move: Move) -> None:
    """Open a lethal challenge for each of the living, if the way out has all its parts."""
    state, castle = turn.state, turn.state.castle
    if guest := turn.stated_actor(move):
        turn.require_alive(guest)
    asked = (id for id, way in turn.book.ways.items() if move.slots.get("way") in way.names)
    way = next(asked, max(castle.ways, key=lambda id: len(castle.parts(id))))
    if way not in castle.ready_ways:
        turn.refuse("refuse.not-ready", way=turn.the_way(way), count=len(castle.parts(way)), total=castle.days)
    state.leaving_by = way
    for at, guest in enumerate(state.living):
        state.challenges.append(Challenge(guest.name, "crossing", rules.crossing_cost(castle), True, follows=at > 0))
