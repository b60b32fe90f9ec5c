"""The answers to questions about the castle: its rooms, its puzzles, and what has been found in it."""

from companion.core.moves import Move
from companion.games.treachery_hill.moves import traces
from companion.games.treachery_hill.plans import surroundings
from companion.games.treachery_hill.rules import CLUES
from companion.games.treachery_hill.state import HALL
from companion.games.treachery_hill.turn import Turn


def look(turn: Turn, query: Move) -> None:
    is_elsewhere = any(one.name == query.player and one.room != turn.state.here for one in turn.state.living)
    guest = turn.actor(query) if is_elsewhere else turn.stated_actor(query)
    _describe(turn, guest.room if guest else turn.state.here)
    exits(turn, query)


def about_room(turn: Turn, query: Move) -> None:
    room = turn.named_room(query) or turn.refuse("refuse.not-now")
    if turn.state.castle.is_entered(room):
        _describe(turn, room)
    else:
        turn.say("status.unentered", room=turn.the_room(room))


def _describe(turn: Turn, room: str) -> None:
    things = [turn.text("the", thing=thing.names[0]) for thing in turn.book.rooms[room].things.values()]
    turn.say(f"room.{room}.arrive")
    surroundings.tell_changes(turn, room)
    turn.say("status.things", things=things if room == HALL else [*things, turn.the_lock(room)])


def scenery(turn: Turn, query: Move) -> None:
    sights = ((room, id, one) for room in turn.state.occupied for id, one in turn.book.rooms[room].scenery.items())
    lines = (f"room.{room}.scenery.{id}" for room, id, one in sights if query.slots["scenery"] in one.names)
    line = next(lines, "refuse.nothing-there")
    if not surroundings.tell_if_spoilt(turn, line, str(query.slots["scenery"])):
        turn.say(line)


def exits(turn: Turn, query: Move) -> None:
    state = turn.state
    if state.doors:
        turn.say("status.doors", rooms=turn.the_rooms(state.doors))
    else:
        turn.say("status.no-doors" if state.day < state.castle.days else "status.all-doors")
    if elsewhere := [room for room in state.castle.locks if room not in state.occupied]:
        turn.say("status.locked", rooms=turn.the_rooms(elsewhere))


def no_such_room(turn: Turn, query: Move) -> None:
    turn.say("status.no-room")
    exits(turn, query)


def what_else(turn: Turn, query: Move) -> None:
    """Say what the table could do instead, when it has said "no, leave it"."""
    doors = turn.state.doors
    turn.say("status.instead" if doors else "status.instead-night", rooms=turn.the_rooms(doors, "or"))


def about_puzzle(turn: Turn, query: Move) -> None:
    turn.say("puzzle.no-questions")
    if rooms := turn.state.puzzles_at_hand:
        turn.say(f"puzzle.{turn.state.castle.places[rooms[0]].puzzle}.ask")


def stuck(turn: Turn, query: Move) -> None:
    turn.say("puzzle.stuck", name=turn.state.present(turn.state.riddle or turn.state.here)[0])
    exits(turn, query)


def progress(turn: Turn, query: Move) -> None:
    """Say which parts have been found and which are lacking, for the way out that is named or for them all."""
    castle, ways = turn.state.castle, turn.book.ways
    asked = [way for way in castle.ways if query.slots.get("way") in ways[way].names]
    begun = [way for way in castle.ways if castle.parts(way)]
    for way in asked or begun:
        found = [ways[way].parts[day - 1] for day in castle.parts(way)]
        line = "status.way" if found else "status.way-bare"
        turn.say(line, way=turn.the_way(way), count=len(found), total=castle.days, things=found)
        if lacking := [part for part in ways[way].parts[: castle.days] if part not in found]:
            turn.say("status.lacks" if asked else "status.needs", things=lacking)
    if not asked and (not_begun := [turn.the_way(way) for way in castle.ways if way not in begun]):
        turn.say("status.ways-bare", things=not_begun, total=castle.days)


def clues(turn: Turn, query: Move) -> None:
    castle = turn.state.castle
    for number in range(1, castle.clues + 1):
        turn.say(f"purpose.{castle.purpose}.clue.{number}")
    turn.say("clue.count" if castle.clues else "clue.none", count=castle.clues, total=CLUES)
    for trace in turn.state.traces:
        if not turn.state.setup.private or trace.finder == query.seat:
            traces.tell(turn, trace)
