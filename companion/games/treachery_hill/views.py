"""What the table, or one seat, may know: as data, as boards, and as a chronicle to export."""

from companion.core.boards import Board, Facts, Meter, Meters
from companion.gamekit.world import questions
from companion.gamekit.world.state import World
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.moves import secrets, traces
from companion.games.treachery_hill.state import State
from companion.games.treachery_hill.turn import Turn
from companion.kit.text.markdown import escaped

_GUEST_FIELDS = ("strain", "alive", "ectoplasm", "character", "called", "room", "left")
_CHALLENGE_FIELDS = ("guest", "kind", "cost", "lethal", "rolling")


def view(state: State, seat: str | None) -> dict[str, object]:
    castle, challenge = state.castle, state.challenge
    in_a_round = state.phase in ("introductions", "rehearsal", "night")
    known: dict[str, object] = {
        "phase": state.phase,
        "day": state.day,
        "guests": {name: {key: getattr(guest, key) for key in _GUEST_FIELDS} for name, guest in state.guests.items()},
        "seconds_left": max(0.0, state.day_seconds - state.elapsed),
        "challenge": challenge and {key: getattr(challenge, key) for key in _CHALLENGE_FIELDS},
        "awaited": [guest.name for guest in state.awaited] if in_a_round else [],
        "doors": state.doors,
        "parts": {way: len(castle.parts(way)) for way in castle.ways},
        "parts_needed": castle.days,
        "clues": castle.clues,
        "carried": {guest.name: [thing.name for thing in state.world.carried(guest.name)] for guest in state.living},
    }
    if state.ended:
        known["killer"] = state.killer
    if role := _role(state, seat):
        known["role"] = role
    return known


def _role(state: State, seat: str | None) -> str | None:
    if seat not in state.guests or state.killer is None:
        return None
    return "killer" if seat == state.killer else "innocent"


def boards(turn: Turn, seat: str | None) -> tuple[Board, ...]:
    state, castle = turn.state, turn.state.castle
    strain = [Meter(one.called, one.strain, rules.MOST_STRAIN, turn.the_room(one.room)) for one in state.living]
    meters = {
        "board.strain": strain,
        "board.ectoplasm": [Meter(ghost.called, ghost.ectoplasm, rules.ECTOPLASM) for ghost in state.ghosts],
        "board.ways": [Meter(turn.the_way(way), len(castle.parts(way)), castle.days) for way in castle.ways],
    }
    now = "status.time" if state.phase == "day" else f"status.phase.{state.phase}"
    facts = [turn.text(now, day=state.day, time=turn.daylight_left())]
    if state.is_handing_in and state.awaited:
        facts.append(turn.text("board.awaited", names=state.awaited))
    shown: list[Board] = [Facts(turn.text("board.now"), tuple(facts))]
    shown += [Meters(turn.text(title), tuple(each)) for title, each in meters.items() if each]
    shown += _things(turn)
    if found := [traces.in_words(turn, one) for one in state.traces if one.finder == seat or not state.setup.private]:
        shown.append(Facts(turn.text("board.traces"), tuple(found)))
    if role := _role(state, seat):
        shown.append(Facts(turn.text("board.role"), (turn.text(f"role.{role}"),)))
    return tuple(shown)


def _things(turn: Turn) -> list[Board]:
    """Return what each guest carries, and what has been done to everything else."""
    world = turn.state.world
    loads = {guest.called: [thing.name for thing in world.carried(guest.name)] for guest in turn.state.living}
    carried = tuple(turn.text("status.carrying", name=name, things=things) for name, things in loads.items() if things)
    left = World({id: thing for id, thing in world.things.items() if not thing.holder}, world.log)
    # Nobody is called this, so the boards hold only what has been done.
    return [*([Facts(turn.text("board.carried"), carried)] if carried else []), *questions.boards(left, "-")]


def chronicle(turn: Turn) -> str:
    """Return the story so far, in Markdown. It tells no secret until the game has ended."""
    state, cast = turn.state, []
    for guest in state.guests.values():
        if guest.character:
            line = "status.character" if guest.description else "status.plays"
            cast.append(turn.text(line, name=guest.name, character=guest.character, words=guest.description))
    blocks = [f"# {turn.book.about.title}", *_section(turn.text("chronicle.guests"), cast)]
    for day in sorted({event.day for event in state.events}):
        events = [turn.text(event.line, **event.slots) for event in state.events if event.day == day]
        blocks += _section(turn.text("chronicle.day", day=day), events)
    if state.ended:
        # An X card takes the lines of the ending out of `told`, and so out of the chronicle.
        revealed = "ending.killer" in state.told or "ending.unknown" in state.told
        blocks += _section(turn.text(f"chronicle.ending.{state.ended}"), _secrets(turn) if revealed else [])
        if (truth := f"purpose.{state.castle.purpose}.truth") in state.told and truth not in state.setup.struck:
            blocks.append(turn.text(truth))
    return "\n\n".join(blocks) + "\n"


def _secrets(turn: Turn) -> list[str]:
    """Return who the Killer was, and what everybody did each night."""
    killer = turn.state.guests.get(turn.state.killer or "")
    lines = [turn.text("ending.killer", name=killer, character=killer.character)] if killer else []
    return lines + [turn.text(line, **slots) for line, slots in secrets.of_the_nights(turn)]


def _section(title: str, lines: list[str]) -> list[str]:
    bullets = "\n".join(f"- {escaped(line)}" for line in lines)
    return [f"## {title}", bullets] if lines else [f"## {title}"]
