"""Questions about the castle, and what has been found in it. They change nothing."""

from companion.core.moves import Move
from companion.games.treachery_hill import exploring
from companion.games.treachery_hill.castle import CLUES, HALL
from companion.games.treachery_hill.names import speaker
from companion.games.treachery_hill.narration import Narration


def whereabouts(narration: Narration, query: Move) -> None:
    state = narration.state
    for room in state.occupied:
        line = "status.apart" if len(state.occupied) > 1 else "status.together"
        narration.say(line, names=state.present(room), room=narration.room(room))


def look(narration: Narration, query: Move) -> None:
    state, guest = narration.state, speaker(narration.state, query)
    _describe(narration, guest.room if guest else state.here)
    exits(narration, query)


def _describe(narration: Narration, room: str) -> None:
    things = [narration.text("the", thing=thing.names[0]) for thing in narration.book.rooms[room].things.values()]
    narration.say(f"room.{room}.arrive")
    narration.say("status.things", things=things + ([narration.lock(room)] if room != HALL else []))


def exits(narration: Narration, query: Move) -> None:
    state, castle = narration.state, narration.state.castle
    if doors := castle.doors(state.day):
        narration.say("status.doors", rooms=narration.rooms(doors))
    else:
        narration.say("status.no-doors" if state.day < castle.days else "status.all-doors")
    if elsewhere := [room for room in castle.locked() if room not in state.occupied]:
        narration.say("status.locked", rooms=narration.rooms(elsewhere))


def progress(narration: Narration, query: Move) -> None:
    castle, ways = narration.state.castle, narration.book.ways
    asked = [way for way in castle.ways if query.slots.get("way") in ways[way].names]
    begun = [way for way in castle.ways if castle.parts(way)]
    for way in asked or begun:
        found = [ways[way].parts[day - 1] for day in castle.parts(way)]
        line = "status.way" if found else "status.way-bare"
        narration.say(line, way=narration.way(way), count=len(found), total=castle.days, things=found)
        if lacking := [part for part in ways[way].parts[: castle.days] if part not in found]:
            narration.say("status.lacks" if asked else "status.needs", things=lacking)
    if not asked and (bare := [narration.way(way) for way in castle.ways if way not in begun]):
        narration.say("status.ways-bare", things=bare, total=castle.days)


def scenery(narration: Narration, query: Move) -> None:
    rooms = narration.book.rooms
    sights = ((room, id, thing) for room in narration.state.occupied for id, thing in rooms[room].scenery.items())
    lines = (f"room.{room}.scenery.{id}" for room, id, thing in sights if query.slots["scenery"] in thing.names)
    narration.say(next(lines, "refuse.nothing-there"))


def leave_it(narration: Narration, query: Move) -> None:
    """The answer to "no, leave it"."""
    doors = narration.state.castle.doors(narration.state.day)
    narration.say("status.instead" if doors else "status.instead-night", rooms=narration.rooms(doors, "or"))


def stuck(narration: Narration, query: Move) -> None:
    state = narration.state
    narration.say("puzzle.stuck", name=state.present(state.riddle or state.here)[0])
    exits(narration, query)


def no_room(narration: Narration, query: Move) -> None:
    narration.say("status.no-room")
    exits(narration, query)


def about_room(narration: Narration, query: Move) -> None:
    room = exploring.room_named(narration, str(query.slots["room"]))
    if narration.state.castle.is_entered(room):
        _describe(narration, room)
    else:
        narration.say("status.unentered", room=narration.room(room))


def clues(narration: Narration, query: Move) -> None:
    castle = narration.state.castle
    for number in range(1, castle.clues + 1):
        narration.say(f"purpose.{castle.purpose}.clue.{number}")
    narration.say("clue.count" if castle.clues else "clue.none", count=castle.clues, total=CLUES)
