"""Searching a room: looking at its things, and opening its lock by the puzzle or by force."""

from companion.core.moves import Move
from companion.games.treachery_hill import guessing, prompts, rules
from companion.games.treachery_hill.book import Puzzle
from companion.games.treachery_hill.moves import travel
from companion.games.treachery_hill.plans import surroundings
from companion.games.treachery_hill.state import HALL, Challenge, Guest
from companion.games.treachery_hill.turn import Turn


def examine(turn: Turn, move: Move) -> None:
    """Examine each thing that the move names. A lock comes last, since its puzzle needs an answer."""
    state = turn.state
    things = [str(move.slots[slot]) for slot in ("thing", "also") if slot in move.slots]
    things += turn.unseen_things(state.here) if "all" in move.slots else []
    locks = [name for room in state.occupied for name in turn.book.rooms[room].lock]
    for name in sorted(dict.fromkeys(things), key=lambda name: name in locks):
        _examine_one(turn, move, name)
    leaving = turn.named(move, "stays")
    if leaving and leaving.room != HALL:
        others = [guest for guest in state.present(leaving.room) if guest is not leaving]
        if others:
            leaving.room, state.spotlight = HALL, others[0].name
            turn.say("go.waits", name=turn.require_alive(leaving), room=turn.the_room(HALL))


def _examine_one(turn: Turn, move: Move, name: str) -> None:
    state, guest = turn.state, turn.named(move)
    for room in [turn.require_alive(guest).room, *state.occupied] if guest else state.occupied:
        if name in turn.book.rooms[room].lock:
            _walk_over(turn, guest, room)
            if guest and "sent" in move.slots:
                state.opener = guest.name
                turn.say("examine.sent", name=guest)
            pose_puzzle(turn, room)
            return
        for id, thing in turn.book.rooms[room].things.items():
            if name in thing.names:
                _walk_over(turn, guest, room)
                _look_at(turn, room, id, name)
                return
    carried = (one for holder in state.living for one in state.world.carried(holder.name))
    if source := next((one.source for one in carried if name in one.nouns and one.source in turn.book.lines), None):
        turn.say(source)
        return
    # A puzzle's answer may also be a thing in some other room.
    if not (state.is_at_a_puzzle and _room_solved_by(turn, name)):
        prompts.refuse_and_ask(turn, "refuse.not-here", thing=name)
    answer(turn, Move("answer", {"words": name}))


def _walk_over(turn: Turn, guest: Guest | None, room: str) -> None:
    """Move a guest to a room that has been entered before, which costs nothing."""
    if guest and guest.room != room:
        guest.room = room
        turn.say("go.comes", name=guest, room=turn.the_room(room))


def _look_at(turn: Turn, room: str, thing: str, name: str) -> None:
    if not surroundings.tell_if_spoilt(turn, line := f"room.{room}.thing.{thing}", name):
        turn.say(line)
    if room != turn.state.here:
        turn.state.spotlight = turn.state.present(room)[0].name
    note_seen(turn, room, thing)


def note_seen(turn: Turn, room: str, thing: str) -> None:
    """Count a thing as examined, and give the clue that it hides."""
    castle = turn.state.castle
    if room == HALL or thing in (place := castle.places[room]).seen:
        return
    place.seen += (thing,)
    if thing == place.clue_in:
        turn.say("clue.found")
        turn.say(f"purpose.{castle.purpose}.clue.{castle.clues}")
        turn.say("clue.all" if castle.clues == rules.CLUES else "clue.count", count=castle.clues, total=rules.CLUES)


def pose_puzzle(turn: Turn, room: str) -> None:
    place = turn.state.castle.places[room]
    if place.opened:
        turn.refuse("refuse.opened", thing=turn.the_lock(room))
    if not place.posed:
        turn.say("puzzle.voice", thing=turn.the_lock(room))
    place.posed, turn.state.riddle = True, room
    turn.say(f"puzzle.{place.puzzle}.ask")
    turn.say("puzzle.how" if turn.times_said("puzzle.how") < 2 else "puzzle.yours")


def back_to_lock(turn: Turn, move: Move) -> None:
    """Take everyone back to a lock that they left shut, and put its puzzle, since that is what they came for."""
    room = turn.named_room(move) or turn.refuse("refuse.not-now")
    travel.set_off(turn, rules.marching_order(turn.state), room)
    pose_puzzle(turn, room)


def read_puzzle(turn: Turn, move: Move) -> None:
    pose_puzzle(turn, next(iter(turn.state.locks_at_hand), None) or turn.refuse("refuse.no-puzzle"))


def hint(turn: Turn, move: Move) -> None:
    room = next(iter(turn.state.puzzles_at_hand), None) or turn.refuse("refuse.no-puzzle")
    place = turn.state.castle.places[room]
    has_more = place.hints < len(_puzzle_in(turn, room).hints)
    if has_more:
        place.hints += 1
    turn.say(f"puzzle.{place.puzzle}.hint.{place.hints}")
    if not has_more:
        turn.say("puzzle.no-more", name=turn.state.present(room)[0], thing=turn.the_lock(room))


def _puzzle_in(turn: Turn, room: str) -> Puzzle:
    return turn.book.puzzles[turn.state.castle.places[room].puzzle]


def _room_solved_by(turn: Turn, words: str) -> str | None:
    return next((room for room in turn.state.puzzles_at_hand if guessing.is_right(_puzzle_in(turn, room), words)), None)


def answer(turn: Turn, move: Move) -> None:
    words = str(move.slots["words"])
    solved = _room_solved_by(turn, words)
    room = solved or next(iter(turn.state.puzzles_at_hand), None) or turn.refuse("refuse.no-puzzle")
    if guessing.is_hedged(_puzzle_in(turn, room), words):
        turn.refuse("refuse.hedged")
    if solved:
        turn.say("puzzle.right")
        open_lock(turn, room)
        return
    place = turn.state.castle.places[room]
    place.misses += 1
    turn.say("puzzle.wrong", words=" ".join(words.split()[:8]))
    if place.misses % rules.MISSES_TO_SPRING == 0:
        _spring_snare(turn, room)
    else:
        turn.teach("teach.wrong")


def force(turn: Turn, move: Move) -> None:
    """Force the lock that is named, or else the nearest one. To force "the door" is to try the next room."""
    state, castle, guest = turn.state, turn.state.castle, travel.asked_actor(turn, move)
    thing = move.slots.get("thing")
    near = [room for room in (guest.room, *state.occupied, *castle.locks) if castle.is_entered(room)]
    named = [room for room in near if thing in turn.book.rooms[room].lock]
    locks = [room for room in (named if thing else near) if room in castle.locks]
    if named and not locks:
        prompts.refuse_and_ask(turn, "refuse.opened", thing=turn.the_lock(named[0]))
    if thing and not locks:
        _examine_one(turn, move, str(thing))
    elif state.doors and not thing and ("door" in move.slots or not state.locks_at_hand):
        door = min(state.doors, key=lambda room: castle.places[room].behind != guest.room)
        travel.set_off(turn, [guest, *(other for other in state.present(guest.room) if other is not guest)], door)
    elif locks:
        _walk_over(turn, guest, locks[0])
        state.challenges.append(Challenge(guest.name, "lock", rules.FORCING_COST, room=guest.room))
    else:
        turn.refuse("refuse.nothing-to-force", name=guest)


def open_lock(turn: Turn, room: str) -> None:
    state, castle, place = turn.state, turn.state.castle, turn.state.castle.places[room]
    place.opened, state.riddle = True, None
    part, way = turn.book.ways[place.way].parts[place.day - 1], turn.the_way(place.way)
    turn.say("part.found", thing=turn.the_lock(room), part=part)
    turn.say("part.count", way=way, count=len(castle.parts(place.way)), total=castle.days)
    turn.record("chronicle.found", part=part, room=turn.the_room(room))
    if place.way in castle.ready_ways:
        turn.say("part.all", way=way, cost=rules.crossing_cost(castle))
    if place.snare:
        turn.teach("teach.snare")
    _spring_snare(turn, room)
    state.opener = None


def _spring_snare(turn: Turn, room: str) -> None:
    if snare := turn.state.castle.places[room].snare:
        cost = turn.book.hazards[snare].cost
        for at, guest in enumerate(rules.snared(turn.state, room)):
            turn.state.challenges.append(Challenge(guest.name, "snare", cost, False, snare, room, follows=at > 0))
        if more := rules.also_snared(turn.state, room):
            turn.state.outwitted -= more
            turn.say("plan.answered")
