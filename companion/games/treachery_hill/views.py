"""What the table, or one seat, may know: as data, as boards, and as a story."""

from companion.core.boards import Board, Facts, Meter, Meters
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest, State
from companion.kit.text.markdown import escaped

_NAMING_THE_KILLER = ("ending.killer", "ending.unknown")


def view(state: State, seat: str | None) -> dict[str, object]:
    castle, challenge = state.castle, state.challenge
    in_a_round = state.phase in ("introductions", "rehearsal", "night")
    known: dict[str, object] = {
        "phase": state.phase,
        "day": state.day,
        "guests": {name: _guest(guest) for name, guest in state.guests.items()},
        "seconds_left": max(0.0, state.day_seconds - state.elapsed),
        "challenge": challenge
        and {key: getattr(challenge, key) for key in ("guest", "kind", "cost", "lethal", "rolling")},
        "awaited": [guest.name for guest in state.awaited] if in_a_round else [],
        "doors": castle.doors(state.day),
        "parts": {way: len(castle.parts(way)) for way in castle.ways},
        "parts_needed": castle.days,
        "clues": castle.clues,
    }
    if state.ended:
        known["killer"] = state.killer
    if role := _role(state, seat):
        known["role"] = role
    return known


def _guest(guest: Guest) -> dict[str, object]:
    return {key: getattr(guest, key) for key in ("strain", "alive", "ectoplasm", "character", "called", "room", "left")}


def _role(state: State, seat: str | None) -> str | None:
    if seat not in state.guests or state.killer is None:
        return None
    return "killer" if seat == state.killer else "innocent"


def boards(narration: Narration, seat: str | None) -> tuple[Board, ...]:
    state, castle, text = narration.state, narration.state.castle, narration.text
    strain = [
        Meter(guest.called, guest.strain, rules.MOST_STRAIN, narration.room(guest.room)) for guest in state.living
    ]
    ectoplasm = [Meter(ghost.called, ghost.ectoplasm, rules.ECTOPLASM) for ghost in state.ghosts]
    ways = [Meter(narration.way(way), len(castle.parts(way)), castle.days) for way in castle.ways]
    if state.phase == "day":
        now = text("status.time", day=state.day, time=prompts.minutes(narration, state.day_seconds - state.elapsed))
    else:
        now = text(f"status.phase.{state.phase}", day=state.day)
    meters = {"board.strain": strain, "board.ectoplasm": ectoplasm, "board.ways": ways}
    shown: list[Board] = [Facts(text("board.now"), (now,))]
    shown += [Meters(text(title), tuple(each)) for title, each in meters.items() if each]
    if role := _role(state, seat):
        shown.append(Facts(text("board.role"), (text(f"role.{role}"),)))
    return tuple(shown)


def chronicle(narration: Narration) -> str:
    state, text = narration.state, narration.text
    blocks = [f"# {narration.book.about.title}", f"## {text('chronicle.guests')}"]
    cast = [
        text(
            "status.character" if g.description else "status.plays",
            name=g.name,
            character=g.character,
            words=g.description,
        )
        for g in state.guests.values()
        if g.character
    ]
    blocks += _bullets(cast)
    for day in sorted({event.day for event in state.events}):
        blocks.append(f"## {text('chronicle.day', day=day)}")
        blocks += _bullets([text(event.line, **event.slots) for event in state.events if event.day == day])
    if state.ended:
        # An X card takes the ending out of `told`.
        killer, told = state.guests.get(state.killer or ""), not state.told.keys().isdisjoint(_NAMING_THE_KILLER)
        truths = [text("ending.killer", name=killer, character=killer.character)] if killer and told else []
        for day, night in enumerate(state.nights if told else (), 1):
            attacks = ((state.guests[name], action.attacks) for name, action in night.items())
            truths += [text("chronicle.attack", day=day, name=g, other=state.guests[at]) for g, at in attacks if at]
        blocks += [f"## {text(f'chronicle.ending.{state.ended}')}", *_bullets(truths)]
        if (truth := f"purpose.{state.castle.purpose}.truth") in state.told and truth not in state.setup.struck:
            blocks.append(text(truth))
    return "\n\n".join(blocks) + "\n"


def _bullets(lines: list[str]) -> list[str]:
    return ["\n".join(f"- {escaped(line)}" for line in lines)] if lines else []
