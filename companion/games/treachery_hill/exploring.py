"""Going from room to room, looking at things, and opening locks."""

from companion.core.moves import Move
from companion.games.treachery_hill import guessing, prompts, rules
from companion.games.treachery_hill.castle import CLUES, HALL
from companion.games.treachery_hill.claiming import alive, asked_doer
from companion.games.treachery_hill.dealing import caught_by_a_snare
from companion.games.treachery_hill.material import Puzzle
from companion.games.treachery_hill.names import named, speaker
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Challenge, Guest, quietest

_MISSES_TO_SPRING = 2


def go(narration: Narration, move: Move) -> None:
    state, room = narration.state, room_named(narration, str(move.slots["room"]))
    if "together" in move.slots:
        staying = [named(state, move, slot) for slot in ("stays", "waits")]
        party = [guest for guest in state.marching_order if guest not in staying]
    else:
        others = (named(state, move, slot) for slot in ("second", "third", "fourth"))
        party = [asked_doer(narration, move), *(alive(narration, guest) for guest in others if guest)]
    if "leads" in move.slots:
        party += state.present(party[0].room)
    set_off(narration, list({guest.name: guest for guest in party}.values()), room)
    if "other" in move.slots and (other := room_named(narration, str(move.slots["other"]))) != room:
        slots = ("fifth", "sixth")
        rest = [alive(narration, guest) for slot in slots if (guest := named(state, move, slot))]
        if "me" in move.slots:
            unnamed = [guest for guest in state.living if guest not in (*party, *rest)]
            asked = [guest for guest in unnamed if guest.name == (move.seat or state.asked or state.spotlight)]
            rest = (asked or (unnamed if len(unnamed) == 1 else [])) + rest
        if rest := [guest for guest in rest or state.living if guest not in party and guest.room != other]:
            set_off(narration, rest, other)
            if len(state.challenges) > 1:
                narration.say("go.split", names=rest, room=narration.room(other))


def room_named(narration: Narration, name: str) -> str:
    return next(id for id in (HALL, *narration.state.castle.places) if name in narration.book.rooms[id].names)


def set_off(narration: Narration, party: list[Guest], room: str) -> None:
    state, castle = narration.state, narration.state.castle
    if all(guest.room == room for guest in party):
        narration.refuse("refuse.already-there", room=narration.room(room))
    if not castle.is_entered(room) and room not in castle.doors(state.day):
        narration.refuse("refuse.no-door", room=narration.room(room))
    if castle.is_entered(room) or (id := castle.places[room].hazard) is None:
        enter(narration, party, room)
        return
    state.tried = room
    hazard, names = narration.book.hazards[id], tuple(guest.name for guest in party)
    state.challenges.append(Challenge(names[0], "passage", hazard.cost, hazard.lethal, id, room, names))


def enter(narration: Narration, party: list[Guest], room: str) -> None:
    state = narration.state
    for guest in party:
        guest.room = room
    state.spotlight = party[0].name
    if state.castle.is_entered(room):
        line = "go.back" if len(party) == len(state.living) else "go.apart" if len(party) > 1 else "go.alone"
        if len(party) < len(state.present(room)):
            line = "go.meets"
        narration.say(line, names=party, room=narration.room(room))
    else:
        state.castle.places[room].entered = True
        narration.say(f"room.{room}.arrive")
        narration.record("chronicle.entered", names=party, room=narration.room(room))


def examine(narration: Narration, move: Move) -> None:
    """A lock comes last, since its puzzle needs an answer."""
    state = narration.state
    things = [str(move.slots[slot]) for slot in ("thing", "also") if slot in move.slots]
    things += prompts.unseen(narration, state.here) if "all" in move.slots else []
    locks = [name for room in state.occupied for name in narration.book.rooms[room].lock]
    for name in sorted(dict.fromkeys(things), key=lambda name: name in locks):
        _examine(narration, move, name)
    leaving = named(state, move, "stays")
    if leaving and leaving.room != HALL and (others := [g for g in state.present(leaving.room) if g is not leaving]):
        leaving.room, state.spotlight = HALL, others[0].name
        narration.say("go.waits", name=alive(narration, leaving), room=narration.room(HALL))


def _examine(narration: Narration, move: Move, name: str) -> None:
    state = narration.state
    guest = named(state, move)
    for room in [alive(narration, guest).room, *state.occupied] if guest else state.occupied:
        if name in narration.book.rooms[room].lock:
            _come_over(narration, guest, room)
            if guest and "sent" in move.slots:
                state.opener = guest.name
                narration.say("examine.sent", name=guest)
            _pose(narration, room)
            return
        for id, thing in narration.book.rooms[room].things.items():
            if name in thing.names:
                _come_over(narration, guest, room)
                _look(narration, room, id)
                return
    # A puzzle's answer may also be a thing in some other room.
    if not (state.is_puzzling and _solved_by(narration, name)):
        prompts.refuse(narration, "refuse.not-here", thing=name)
    answer(narration, Move("answer", {"words": name}))


def _look(narration: Narration, room: str, thing: str) -> None:
    castle = narration.state.castle
    narration.say(f"room.{room}.thing.{thing}")
    if room != narration.state.here:
        narration.state.spotlight = narration.state.present(room)[0].name
    if room == HALL or thing in (place := castle.places[room]).seen:
        return
    place.seen += (thing,)
    if thing == place.clue_in:
        narration.say("clue.found")
        narration.say(f"purpose.{castle.purpose}.clue.{castle.clues}")
        narration.say("clue.all" if castle.clues == CLUES else "clue.count", count=castle.clues, total=CLUES)


def _pose(narration: Narration, room: str) -> None:
    state, place = narration.state, narration.state.castle.places[room]
    if place.opened:
        narration.refuse("refuse.opened", thing=narration.lock(room))
    if not place.posed:
        narration.say("puzzle.voice", thing=narration.lock(room))
    place.posed, state.riddle = True, room
    narration.say(f"puzzle.{place.puzzle}.ask")
    narration.say("puzzle.how" if narration.state.told.get("puzzle.how", 0) < 2 else "puzzle.yours")


def locks_at_hand(narration: Narration) -> list[str]:
    """The rooms where somebody stands at a lock, with the puzzle last put first."""
    state = narration.state
    rooms = [room for room in state.occupied if room in state.castle.locked()]
    return sorted(rooms, key=lambda room: room != state.riddle)


def riddles(narration: Narration) -> list[str]:
    return [room for room in locks_at_hand(narration) if narration.state.castle.places[room].posed]


def read_puzzle(narration: Narration, move: Move) -> None:
    _pose(narration, next(iter(locks_at_hand(narration)), None) or narration.refuse("refuse.no-puzzle"))


def hint(narration: Narration, move: Move) -> None:
    room = next(iter(riddles(narration)), None) or narration.refuse("refuse.no-puzzle")
    place = narration.state.castle.places[room]
    spent = place.hints >= len(narration.book.puzzles[place.puzzle].hints)
    place.hints += not spent
    narration.say(f"puzzle.{place.puzzle}.hint.{place.hints}")
    if spent:
        narration.say("puzzle.no-more", name=narration.state.present(room)[0], thing=narration.lock(room))


def _puzzle(narration: Narration, room: str) -> Puzzle:
    return narration.book.puzzles[narration.state.castle.places[room].puzzle]


def _solved_by(narration: Narration, words: str) -> str | None:
    return next((room for room in riddles(narration) if guessing.is_right(_puzzle(narration, room), words)), None)


def answer(narration: Narration, move: Move) -> None:
    state, words = narration.state, str(move.slots["words"])
    solved = _solved_by(narration, words)
    room = solved or next(iter(riddles(narration)), None) or narration.refuse("refuse.no-puzzle")
    if guessing.is_hedged(_puzzle(narration, room), words):
        narration.refuse("refuse.hedged")
    if solved:
        narration.say("puzzle.right")
        open_lock(narration, room)
        return
    place = state.castle.places[room]
    place.misses += 1
    narration.say("puzzle.wrong", words=" ".join(words.split()[:8]))
    if place.misses % _MISSES_TO_SPRING == 0:
        _spring(narration, room, 1)
    else:
        narration.teach("teach.wrong")


def force(narration: Narration, move: Move) -> None:
    """ "The door" is the next door, if there is one; anything else is the nearest lock, in whichever room."""
    state, guest = narration.state, asked_doer(narration, move)
    doors = sorted(state.castle.doors(state.day), key=lambda room: state.castle.places[room].behind != guest.room)
    thing = move.slots.get("thing")
    near = [room for room in (guest.room, *state.occupied, *state.castle.locked()) if state.castle.is_entered(room)]
    named_locks = [room for room in near if thing in narration.book.rooms[room].lock]
    locks = [room for room in (named_locks if thing else near) if room in state.castle.locked()]
    if named_locks and not locks:
        prompts.refuse(narration, "refuse.opened", thing=narration.lock(named_locks[0]))
    if thing and not locks:
        _examine(narration, move, str(thing))
    elif doors and not thing and ("door" in move.slots or not set(locks) & set(state.occupied)):
        set_off(narration, [guest, *(other for other in state.present(guest.room) if other is not guest)], doors[0])
    elif locks:
        _come_over(narration, guest, locks[0])
        state.challenges.append(Challenge(guest.name, "lock", max(rules.COSTS), room=guest.room))
    else:
        narration.refuse("refuse.nothing-to-force", name=guest)


def _come_over(narration: Narration, guest: Guest | None, room: str) -> None:
    """A room that has been entered is free to walk into."""
    if guest and guest.room != room:
        guest.room = room
        narration.say("go.comes", name=guest, room=narration.room(room))


def open_lock(narration: Narration, room: str) -> None:
    state, castle, place = narration.state, narration.state.castle, narration.state.castle.places[room]
    place.opened, state.riddle = True, None
    part, way = narration.book.ways[place.way].parts[place.day - 1], narration.way(place.way)
    narration.say("part.found", thing=narration.lock(room), part=part)
    narration.say("part.count", way=way, count=len(castle.parts(place.way)), total=castle.days)
    narration.record("chronicle.found", part=part, room=narration.room(room))
    if place.way in castle.ready():
        narration.say("part.all", way=way, cost=crossing_cost(narration))
    if place.snare:
        narration.teach("teach.snare")
    _spring(narration, room, caught_by_a_snare(len(state.guests)))
    state.opener = None


def _spring(narration: Narration, room: str, count: int) -> None:
    state = narration.state
    if snare := state.castle.places[room].snare:
        cost = narration.book.hazards[snare].cost
        nearest = sorted(quietest(state.present(room)), key=lambda guest: guest.name != state.opener)
        for at, guest in enumerate(nearest[:count]):
            state.challenges.append(Challenge(guest.name, "snare", cost, False, snare, room, follows=at > 0))


def crossing_cost(narration: Narration) -> int:
    return min(rules.COSTS) if narration.state.castle.clues == CLUES else max(rules.COSTS)


def escape(narration: Narration, move: Move) -> None:
    state, ready = narration.state, narration.state.castle.ready()
    if guest := speaker(state, move):
        alive(narration, guest)
    asked = [id for id, way in narration.book.ways.items() if move.slots.get("way") in way.names]
    way = (asked or ready or [max(state.castle.ways, key=lambda id: len(state.castle.parts(id)))])[0]
    if way not in ready:
        found = len(state.castle.parts(way))
        narration.refuse("refuse.not-ready", way=narration.way(way), count=found, total=state.castle.days)
    state.leaving_by = way
    for at, guest in enumerate(state.living):
        state.challenges.append(Challenge(guest.name, "crossing", crossing_cost(narration), True, follows=at > 0))
