"""Which line a human MC is lent. Nothing here draws on the game's chance, so borrowing never changes a card."""

from collections.abc import Iterable

from companion.games.murderous_ghosts.turn import Turn
from companion.kit.chance import fraction

_OF_A_ROOM = ("hear",)
_OF_A_GHOST = {
    "look": ("feature",),
    "business": ("business",),
    "speech": ("acts.speak", "demands", "reply.want", "reply.happened", "reply.stay"),
    "attack": ("assault",),
}
"""For each kind of reading, these are the groups of a haunting's lines that give it."""


def slots_for(turn: Turn) -> dict[str, str]:
    """Return the slots that a borrowed line may use."""
    borrowed, book = turn.state.borrowed, turn.book
    slots = {"name": turn.state.words.get("name", turn.state.setup.players[0])}
    if room := book.rooms.get(borrowed.room or ""):
        slots["room"] = room.name
    if haunting := book.hauntings.get(borrowed.haunting or ""):
        slots |= {"ghost": haunting.ghost, **dict(zip(("he", "him", "his"), haunting.pronouns, strict=True))}
    return slots


def line_for(turn: Turn, what: str, wanted: str | None) -> str | None:
    """Return the id of the line for this kind of reading, if one is left. `wanted` is the room or ghost asked for."""
    if what == "room":
        return _room(turn, wanted)
    if what == "ghost":
        return _ghost(turn, wanted)
    if what in ("trace", "clue"):
        return _next_of_the_story(turn, "known" if what == "clue" else what)
    borrowed = turn.state.borrowed
    general = _group(turn, f"lent.{what}")
    if what == "unsettling":
        return _freshest(turn, [*general, *(f"{borrowed.room}.{sense}" for sense in _OF_A_ROOM)])
    # The MC's own ghost must not be given another's name and story.
    if not _has_appeared(turn, borrowed.haunting):
        return _freshest(turn, general)
    own = [id for group in _OF_A_GHOST.get(what, ()) for id in _group(turn, f"{borrowed.haunting}.{group}")]
    return _freshest(turn, [id for id in own if _rounds(turn, id) < 1]) or _freshest(turn, [*own, *general])


def _room(turn: Turn, wanted: str | None) -> str | None:
    """Lend the room that is wanted, or else a new one. One that is asked for again is shown in more detail."""
    borrowed, rooms = turn.state.borrowed, turn.book.rooms
    room = borrowed.room = wanted if wanted in rooms else _least_met(turn, rooms, "arrive")
    arrival = f"{room}.arrive"
    if arrival not in borrowed.dealt and _is_usable(turn, arrival):
        return arrival
    return _freshest(turn, [arrival, f"{room}.see"])


def _ghost(turn: Turn, wanted: str | None) -> str | None:
    """Lend the ghost that is wanted, or the one whose traces have been lent, or else a new one."""
    borrowed, hauntings = turn.state.borrowed, turn.book.hauntings
    if wanted in hauntings:
        borrowed.haunting = wanted
    elif borrowed.haunting not in hauntings or _has_appeared(turn, borrowed.haunting):
        borrowed.haunting = _least_met(turn, hauntings, "appears")
    first, again = f"{borrowed.haunting}.appears", f"{borrowed.haunting}.returns"
    return first if first not in borrowed.dealt and _is_usable(turn, first) else _freshest(turn, _group(turn, again))


def _next_of_the_story(turn: Turn, group: str) -> str | None:
    """Lend a haunting's traces or its clues, in their order and once each."""
    borrowed = turn.state.borrowed
    if borrowed.haunting not in turn.book.hauntings:
        borrowed.haunting = _least_met(turn, turn.book.hauntings, "appears")
    ids = _group(turn, f"{borrowed.haunting}.{group}")
    return next((id for id in ids if id not in borrowed.dealt and _is_usable(turn, id)), None)


def _has_appeared(turn: Turn, haunting: str | None) -> bool:
    return any(id.startswith((f"{haunting}.appears", f"{haunting}.returns")) for id in turn.state.borrowed.dealt)


def _least_met(turn: Turn, ids: Iterable[str], opening: str) -> str:
    """Return the room or haunting that has been lent least in this game, and then met least in earlier ones."""
    state = turn.state

    def uses(id: str) -> tuple[bool, int, int, float]:
        lent = sum(count for line, count in state.borrowed.dealt.items() if line.startswith(f"{id}."))
        return not turn.can_say(f"{id}.{opening}"), lent, state.setup.met.count(id), fraction(state.setup.seed, id)

    return min(ids, key=uses)


def _group(turn: Turn, name: str) -> list[str]:
    return [id for id in turn.book.lines if id == name or id.startswith(f"{name}.")]


def _is_usable(turn: Turn, id: str) -> bool:
    return turn.can_say(id) and turn.book.lines[id].slots <= slots_for(turn).keys()


def _rounds(turn: Turn, id: str) -> float:
    """Return how many times over a line's wordings have been lent."""
    line = turn.book.lines[id]
    wordings = line.instead if set(line.tags) & set(turn.state.setup.ruled_out) else line.say
    return turn.state.borrowed.dealt.get(id, 0) / len(wordings)


def _freshest(turn: Turn, ids: Iterable[str]) -> str | None:
    """Return one of the lines whose next wording has been heard least, by lot."""
    seed, dealt = turn.state.setup.seed, turn.state.borrowed.dealt

    def staleness(id: str) -> tuple[int, float]:
        return int(_rounds(turn, id)), fraction(seed, f"{id} {sum(dealt.values())}")

    return min((id for id in ids if _is_usable(turn, id)), key=staleness, default=None)
