"""The search of the basement. Its cards are drawn as rooms are entered, which comes to the same as laying them out."""

from companion.core.moves import Move
from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.archive import search_key
from companion.games.spooky_house.hands import set_stage
from companion.games.spooky_house.house import Level, Room, Search
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import ORDINALS, listed, number_name

DUES = ("entrance", "room", "exits", "explore")


def search_of(sitting: Sitting) -> Search:
    family = sitting.family
    key = search_key(sitting.state.house, family.number, family.searches)
    return sitting.archive.edit(key, Search(phase=family.phase or 0, levels=[Level()]))


def level_of(sitting: Sitting) -> Level:
    return search_of(sitting).levels[sitting.state.level or 0]


def descend(sitting: Sitting, cause: Due | Move) -> None:
    sitting.family.searches += 1
    sitting.state.level, since = 0, len(sitting.cues)
    search_of(sitting)
    scenes = sitting.page().scenes if isinstance(cause, Due) else []
    sent = [scene for scene in scenes if sitting.book.happenings[scene.source].basement]
    if sent and sent[-1] is not scenes[-1]:
        sitting.say("recall.scene", gist=sent[-1].gist)
    sitting.say("basement.down")
    sitting.set_scene("drips", since)
    sitting.teach("hint.basement")
    _lay_out(sitting)


def _lay_out(sitting: Sitting) -> None:
    if sitting.state.habits.side == "cards":
        sitting.say("basement.lay-out")
    sitting.first("entrance")


def choose_entrance(sitting: Sitting, move: Move) -> None:
    slots = move.slots
    if "column" in slots:
        room = f"{str(slots['column']).upper()}{slots['row']}"
    else:
        row, place = (ORDINALS.index(n) if isinstance(n, str) else int(n) - 1 for n in (slots["row"], slots["place"]))
        room = grid.ROWS[row][place]
    if room not in grid.ROOMS:
        sitting.refuse("refuse.no-room")
    sitting.done()
    start_at(sitting, room)


def start_at(sitting: Sitting, room: str) -> None:
    sitting.first("explore")
    _enter(sitting, room)


def _enter(sitting: Sitting, id: str) -> None:
    level = level_of(sitting)
    level.trail.append(id)
    if id in level.rooms:
        sitting.say("basement.again", cellar=level.rooms[id].name)
        return
    used = {room.name for room in level.rooms.values()}
    level.rooms[id] = Room(name=sitting.pick([name for name in sitting.book.tables.cellars if name not in used]))
    sitting.first("room", "exits")


def unturned(sitting: Sitting) -> list[str]:
    turned = {room.card for room in level_of(sitting).rooms.values()}
    return [card for card in DECK if card not in turned]


def deal_room(sitting: Sitting) -> str:
    """The goal is as likely to be here as in any other room that is still face down."""
    if sitting.pick(range(len(grid.ROOMS) - len(level_of(sitting).rooms) + 1)) == 0:
        return rules.KING_OF_SPADES
    return sitting.pick([card for card in unturned(sitting) if card != rules.KING_OF_SPADES])


def turn_room(sitting: Sitting, due: Due, card: str) -> None:
    if card not in unturned(sitting):
        sitting.refuse("refuse.room-turned", card=card_name(card))
    level = level_of(sitting)
    room = level.rooms[level.trail[-1]]
    room.card = card
    scenes = sitting.page().scenes if sitting.family.pages else []
    set_stage(sitting, scenes[-1].who if scenes else 0)
    sitting.say("basement.room", cellar=room.name)
    if card == rules.KING_OF_SPADES:
        room.found = search_of(sitting).found = sitting.deal("basement.goal")
        _leave(sitting, "basement.found")
        return
    room.found = sitting.deal(f"basement.{grid.holds(card)}")
    if has_way_down(level):
        sitting.say("basement.twin")


def has_way_down(level: Level) -> bool:
    here, entrance = level.rooms[level.trail[-1]].card, level.rooms[level.trail[0]].card
    return bool(here and entrance and grid.is_twin(here, entrance))


def roll_exits(sitting: Sitting, dice: tuple[int, ...]) -> None:
    level = level_of(sitting)
    here = level.trail[-1]
    level.rooms[here].exits = grid.exits(here, dice) | level.rooms[here].exits
    if any(untried(level, id) for id in level.rooms):
        return
    for id in _by_distance(level):
        if hidden := [way for way, beyond in grid.neighbours(id).items() if beyond not in level.rooms]:
            way = sitting.pick(hidden)
            level.rooms[id].exits[way] = grid.DOOR
            line = "basement.opens-here" if id == here else "basement.opens-behind"
            sitting.say(line, cellar=level.rooms[id].name, direction=direction_name(sitting, way))
            return


def untried(level: Level, room: str) -> list[int]:
    return [way for way in sorted(level.rooms[room].exits) if grid.neighbours(room)[way] not in level.rooms]


def _by_distance(level: Level) -> dict[str, list[str]]:
    """Each room that has been entered, nearest first, with the rooms on the way to it."""
    routes: dict[str, list[str]] = {level.trail[-1]: []}
    queue = list(routes)
    for id in queue:
        for way in level.rooms[id].exits:
            if (beyond := grid.neighbours(id)[way]) in level.rooms and beyond not in routes:
                routes[beyond] = [*routes[id], beyond]
                queue.append(beyond)
    return routes


def direction_name(sitting: Sitting, way: int) -> str:
    return sitting.book.tables.directions[way - 1]


def go(sitting: Sitting, move: Move) -> None:
    level, way = level_of(sitting), int(move.slots["direction"])
    here = level.trail[-1]
    if way not in level.rooms[here].exits:
        ways = [direction_name(sitting, other) for other in sorted(level.rooms[here].exits)]
        sitting.refuse("refuse.wall", direction=direction_name(sitting, way), ways=listed(ways, "or"))
    beyond = grid.neighbours(here)[way]
    _enter(sitting, beyond)
    level.rooms[beyond].exits.setdefault(grid.opposite(way), level.rooms[here].exits[way])


def go_somewhere_new(sitting: Sitting, move: Move) -> None:
    level = level_of(sitting)
    if "nth" in move.slots:
        _go_by_place(sitting, level, ORDINALS.index(str(move.slots["nth"])))
        return
    if kind := move.slots.get("kind"):
        here = level.trail[-1]
        ways = [way for way in untried(level, here) if (level.rooms[here].exits[way] == grid.DOOR) == (kind == "door")]
        if not ways:
            sitting.refuse("refuse.no-door" if kind == "door" else "refuse.no-hallway")
        sitting.say("basement.onward", cellar=level.rooms[here].name, direction=direction_name(sitting, ways[0]))
        go(sitting, Move("go", {"direction": ways[0]}))
        return
    nearest = next(((id, route) for id, route in _by_distance(level).items() if untried(level, id)), None)
    if nearest is None:
        sitting.refuse("refuse.all-searched")
    id, route = nearest
    way = untried(level, id)[0]
    level.trail += route
    line = "basement.retraced" if route else "basement.onward"
    sitting.say(line, cellar=level.rooms[id].name, direction=direction_name(sitting, way))
    go(sitting, Move("go", {"direction": way}))


def _go_by_place(sitting: Sitting, level: Level, place: int) -> None:
    """In the order in which they are read out."""
    room = level.rooms[level.trail[-1]]
    ways = sorted(untried(level, level.trail[-1]), key=lambda way: room.exits[way] != grid.DOOR)
    if place >= len(ways):
        sitting.refuse("refuse.no-such-exit")
    sitting.say("basement.onward", cellar=room.name, direction=direction_name(sitting, ways[place]))
    go(sitting, Move("go", {"direction": ways[place]}))


def go_back(sitting: Sitting, move: Move) -> None:
    level = level_of(sitting)
    if len(level.trail) > 1:
        level.trail.pop()
    elif level.above is None:
        give_up(sitting, move)
        return
    else:
        sitting.state.level = level.above
        level = level_of(sitting)
    sitting.say("basement.again", cellar=level.rooms[level.trail[-1]].name)


def go_to_room(sitting: Sitting, move: Move) -> None:
    level = level_of(sitting)
    routes = _by_distance(level)
    id = next((id for id in routes if level.rooms[id].name == move.slots["cellar"]), level.trail[-1])
    level.trail += routes[id]
    sitting.say("basement.again", cellar=level.rooms[id].name)


def go_to_stairs(sitting: Sitting, move: Move) -> None:
    level = level_of(sitting)
    del level.trail[1:]
    sitting.say("basement.stairs", cellar=level.rooms[level.trail[0]].name)


def go_deeper(sitting: Sitting, move: Move) -> None:
    level, levels = level_of(sitting), search_of(sitting).levels
    if not has_way_down(level):
        sitting.refuse("refuse.no-way-down")
    levels.append(Level(depth=level.depth + 1, above=sitting.state.level))
    sitting.state.level = len(levels) - 1
    sitting.done()
    sitting.say("basement.deeper")
    _lay_out(sitting)


def give_up(sitting: Sitting, move: Move) -> None:
    went_down = sitting.state.level or level_of(sitting).trail
    _leave(sitting, "basement.given-up" if went_down else "basement.declined")


def _leave(sitting: Sitting, line: str) -> None:
    since = len(sitting.cues)
    sitting.state.agenda = [due for due in sitting.state.agenda if due.what not in DUES]
    sitting.state.level = None
    sitting.say(line)
    for scene in sitting.page().scenes if sitting.due.what == "write" else ():
        if scene.card == sitting.due.about:
            sitting.say("recall.scene", gist=scene.gist)
    sitting.set_scene(sitting.book.tables.soundscapes[sitting.family.overtone][sitting.phase or 0], since)


def say_untried(sitting: Sitting) -> bool:
    """Whether there were any."""
    level = level_of(sitting)
    here = level.trail[-1]
    lengths = {direction_name(sitting, way): level.rooms[here].exits[way] for way in untried(level, here)}
    if doors := [direction for direction, feet in lengths.items() if feet == grid.DOOR]:
        sitting.say("exits.doors" if len(doors) > 1 else "exits.door", directions=listed(doors))
    for direction, feet in lengths.items():
        if feet != grid.DOOR:
            sitting.say("exits.hallway", direction=direction, feet=number_name(feet))
    return bool(lengths)


def say_tried(sitting: Sitting) -> bool:
    level = level_of(sitting)
    here = level.trail[-1]
    ways = [way for way in sorted(level.rooms[here].exits) if way not in untried(level, here)]
    for way in ways:
        beyond = level.rooms[grid.neighbours(here)[way]]
        sitting.say("exits.tried", direction=direction_name(sitting, way), cellar=beyond.name)
    return bool(ways)
