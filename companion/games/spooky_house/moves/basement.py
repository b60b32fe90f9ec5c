"""Searching the basement. A room's card is drawn when it is entered, which comes to the same as laying out the grid."""

from collections.abc import Sequence

from companion.core.moves import Move
from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.moves import apparitions
from companion.games.spooky_house.records import Level, Room
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import ORDINALS, listed, number_name

TASKS = ("entrance", "room", "exits", "explore")
"""These tasks are on the agenda only during a search."""


def task_below(turn: Turn) -> str:
    """Return the kind of task that the game waits on, apart from an open journal."""
    return next((task.what for task in turn.state.agenda if task.what != "write"), "nothing")


def descend(turn: Turn, move: Move) -> None:
    """Begin a search that the player has chosen, and so ask only where it starts."""
    _begin_search(turn)
    turn.state.agenda[0] = Task(what="entrance", about="chosen")


def send_down(turn: Turn) -> None:
    """Begin the search that an experience calls for. If other cards were turned after it, say which it was."""
    scenes = turn.page().scenes
    causes = [scene for scene in scenes if turn.book.experiences[scene.source].basement]
    _begin_search(turn, causes[-1].gist if causes and causes[-1] is not scenes[-1] else "")


def _begin_search(turn: Turn, reminder: str = "") -> None:
    turn.family.searches += 1
    turn.search()  # This makes its record, which is kept even if the player goes no further.
    turn.state.level, first_cue = 0, len(turn.cues)
    if reminder:
        turn.say("recall.scene", gist=reminder)
    turn.say("basement.down")
    turn.change_soundscape(first_cue)
    turn.teach("hint.basement")
    _ask_for_entrance(turn)


def _ask_for_entrance(turn: Turn) -> None:
    if turn.state.habits.side == "cards":
        turn.say("basement.lay-out")
    turn.push("entrance")


def choose_entrance(turn: Turn, move: Move) -> None:
    slots = move.slots
    if "column" in slots:
        room = f"{str(slots['column']).upper()}{slots['row']}"
    else:
        row, place = (ORDINALS.index(n) if isinstance(n, str) else int(n) - 1 for n in (slots["row"], slots["place"]))
        room = grid.ROWS[row][place]
    if room not in grid.ROOMS:
        turn.refuse("refuse.no-room")
    turn.pop()
    start_at(turn, room)


def start_at(turn: Turn, room: str) -> None:
    turn.push("explore")
    _enter(turn, room)


def _enter(turn: Turn, id: str) -> None:
    """Step into a room. A new one is given a name, and then needs its card and its exits."""
    level = turn.level
    level.trail.append(id)
    if id in level.rooms:
        turn.say("basement.again", cellar=level.room.name)
        return
    used = {room.name for room in level.rooms.values()}
    level.rooms[id] = Room(name=turn.pick([name for name in turn.book.tables.cellars if name not in used]))
    turn.push("room", "exits")


def unturned_cards(turn: Turn) -> list[str]:
    turned = {room.card for room in turn.level.rooms.values()}
    return [card for card in DECK if card not in turned]


def deal_room_card(turn: Turn) -> str:
    """Return a card for this room. The goal is as likely to be here as in any other room that is still face down."""
    if turn.pick(range(len(grid.ROOMS) - len(turn.level.rooms) + 1)) == 0:
        return rules.KING_OF_SPADES
    return turn.pick([card for card in unturned_cards(turn) if card != rules.KING_OF_SPADES])


def turn_room_card(turn: Turn, card: str) -> None:
    """Tell what the room holds. The goal ends the search."""
    if card not in unturned_cards(turn):
        turn.refuse("refuse.room-turned", card=card_name(card))
    room = turn.level.room
    room.card = card
    scenes = turn.page().scenes if turn.family.pages else []
    turn.set_scene(scenes[-1].who if scenes else 0)
    turn.say("basement.room", cellar=room.name)
    if card == rules.KING_OF_SPADES:
        room.found = turn.search().found = turn.deal("basement.goal")
        _leave(turn, "basement.found")
        return
    room.found = turn.deal(f"basement.{grid.holds(card)}")
    apparitions.leave_cellar_note(turn, room.name)
    if turn.level.has_way_down:
        turn.say("basement.twin")


def roll_exits(turn: Turn, dice: Sequence[int]) -> None:
    """Give the room its exits. If that leaves nowhere new to go, the nearest door to an unvisited room opens."""
    level = turn.level
    level.room.exits = grid.exits(level.here, dice) | level.room.exits
    if any(level.untried(id) for id in level.rooms):
        return
    for id in level.routes():
        if hidden := [way for way, beyond in grid.neighbours(id).items() if beyond not in level.rooms]:
            way = turn.pick(hidden)
            level.rooms[id].exits[way] = grid.DOOR
            line = "basement.opens-here" if id == level.here else "basement.opens-behind"
            turn.say(line, cellar=level.rooms[id].name, direction=turn.book.tables.direction_name(way))
            return


def go(turn: Turn, move: Move) -> None:
    exits, way, name = turn.level.room.exits, int(move.slots["direction"]), turn.book.tables.direction_name
    if way not in exits:
        turn.refuse("refuse.wall", direction=name(way), ways=listed([name(other) for other in sorted(exits)], "or"))
    _take_exit(turn, way)


def _take_exit(turn: Turn, way: int) -> None:
    """Go through an exit. The room beyond gets the same exit back, so that the player can always return."""
    level = turn.level
    feet = level.room.exits[way]
    _enter(turn, grid.neighbours(level.here)[way])
    level.room.exits.setdefault(grid.opposite(way), feet)


def go_somewhere_new(turn: Turn, move: Move) -> None:
    """Take an untried exit: the nth of this room's, one of a kind, or else the nearest, however far off."""
    level, line = turn.level, "basement.onward"
    doors = [way for way in level.untried(level.here) if level.room.exits[way] == grid.DOOR]
    hallways = [way for way in level.untried(level.here) if way not in doors]
    if "nth" in move.slots:
        # They are counted as they are read out, with the doors first.
        ways, refusal = (doors + hallways)[ORDINALS.index(str(move.slots["nth"])) :], "refuse.no-such-exit"
    elif kind := move.slots.get("kind"):
        ways, refusal = (doors, "refuse.no-door") if kind == "door" else (hallways, "refuse.no-hallway")
    else:
        if route := next((route for id, route in level.routes().items() if level.untried(id)), None):
            level.trail += route
            line = "basement.retraced"
        ways, refusal = level.untried(level.here), "refuse.all-searched"
    if not ways:
        turn.refuse(refusal)
    turn.say(line, cellar=level.room.name, direction=turn.book.tables.direction_name(ways[0]))
    _take_exit(turn, ways[0])


def go_back(turn: Turn, move: Move) -> None:
    """Go back one room. From an entrance, that is to the level above, or out of the basement."""
    level = turn.level
    if len(level.trail) > 1:
        level.trail.pop()
    elif level.above is not None:
        turn.state.level = level.above
    else:
        give_up(turn, move)
        return
    turn.say("basement.again", cellar=turn.level.room.name)


def go_to_room(turn: Turn, move: Move) -> None:
    level = turn.level
    level.trail += next((way for id, way in level.routes().items() if level.rooms[id].name == move.slots["cellar"]), [])
    turn.say("basement.again", cellar=level.room.name)


def go_to_stairs(turn: Turn, move: Move) -> None:
    del turn.level.trail[1:]
    turn.say("basement.stairs", cellar=turn.level.room.name)


def go_deeper(turn: Turn, move: Move) -> None:
    if not turn.level.has_way_down:
        turn.refuse("refuse.no-way-down")
    turn.search().levels.append(Level(depth=turn.level.depth + 1, above=turn.state.level))
    turn.state.level = len(turn.search().levels) - 1
    turn.pop()
    turn.say("basement.deeper")
    _ask_for_entrance(turn)


def give_up(turn: Turn, move: Move) -> None:
    went_down = turn.state.level or turn.level.trail
    _leave(turn, "basement.given-up" if went_down else "basement.declined")


def _leave(turn: Turn, line: str) -> None:
    """End the search, and remind the player of any experience whose question is still waiting."""
    first_cue = len(turn.cues)
    turn.cancel(*TASKS)
    turn.state.level = None
    turn.say(line)
    if turn.task.what == "write" and (scene := turn.page().scene_of(turn.task.about)):
        turn.say("recall.scene", gist=scene.gist)
    turn.change_soundscape(first_cue)


def say_untried_exits(turn: Turn) -> bool:
    """Read out this room's untried exits, and return whether there were any."""
    level = turn.level
    lengths = {turn.book.tables.direction_name(way): level.room.exits[way] for way in level.untried(level.here)}
    if doors := [direction for direction, feet in lengths.items() if feet == grid.DOOR]:
        turn.say("exits.doors" if len(doors) > 1 else "exits.door", directions=listed(doors))
    for direction, feet in lengths.items():
        if feet != grid.DOOR:
            turn.say("exits.hallway", direction=direction, feet=number_name(feet))
    return bool(lengths)
