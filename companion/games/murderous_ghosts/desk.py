"""The sound desk: what a human MC can call for while she improvises."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.murderous_ghosts.narration import Narration

HEARTBEAT = "heartbeat"


def soundscapes(narration: Narration) -> tuple[str, ...]:
    return tuple(sorted({room.soundscape for room in narration.book.rooms.values()}))


def soundscape(narration: Narration, move: Move) -> None:
    """The one that she names, or else the next."""
    state, known = narration.state, soundscapes(narration)
    following = known[(known.index(state.soundscape) + 1) % len(known)] if state.soundscape in known else known[0]
    state.soundscape = str(move.slots.get("soundscape", following))


def heartbeat(narration: Narration, move: Move) -> None:
    state = narration.state
    state.mark(HEARTBEAT, bool(move.slots.get("on", HEARTBEAT not in state.marks)))


def sound(narration: Narration, move: Move) -> None:
    narration.say("desk.sound")
    narration.cues[-1] = replace(narration.cues[-1], sound=str(move.slots["sound"]))


def narrate(narration: Narration, move: Move) -> None:
    narration.say("desk.narrate", words=move.slots["words"])


def ghost_says(narration: Narration, move: Move) -> None:
    narration.say("desk.ghost-says", words=move.slots["words"])
