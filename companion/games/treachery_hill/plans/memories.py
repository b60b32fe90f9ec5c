"""What the guests have done, brought back at dusk, at dawn and at the end. Until the end, none of it is a secret."""

from companion.gamekit.world import questions
from companion.gamekit.world.storylets import tell_storylet
from companion.games.treachery_hill.state import Guest
from companion.games.treachery_hill.turn import Turn
from companion.kit.chance import fraction

_FROM_THE_CHRONICLE = {
    "chronicle.helped": ("helped", "other"),
    "chronicle.hindered": ("hindered", "other"),
    "chronicle.assault": ("assaulted", "other"),
    "chronicle.planned": ("planned", "room"),
    "chronicle.forced": ("forced", "thing"),
    "chronicle.entered": ("first", "room"),
}
"""Each line of the chronicle gives a fact about the guest in its slot `name`, with the value of one other slot."""


def recall(turn: Turn, moment: str, most: int = 1) -> bool:
    """Tell up to so many memories, each of a different guest, and return whether there were any."""
    state, told = turn.state, 0
    guests = sorted(state.guests.values(), key=lambda guest: fraction(state.setup.seed, moment, state.day, guest.name))
    first = state.killer if state.ended else None
    guests.sort(key=lambda guest: (guest.name != first, not state.world.carried(guest.name)))
    for guest in guests:
        if told < most and not guest.left:
            told += tell_storylet(turn, f"memory.{moment}", _facts(turn, guest, moment))
    return bool(told)


def _facts(turn: Turn, guest: Guest, moment: str) -> dict[str, object]:
    state, living = turn.state, [one.called for one in turn.state.living]
    facts: dict[str, object] = {"name": guest, "alive": guest.alive, **questions.facts(state.world, guest.name)}
    for event in state.events:
        if event.line in _FROM_THE_CHRONICLE and event.slots.get("name") == guest.called:
            fact, slot = _FROM_THE_CHRONICLE[event.line]
            # At dusk only today is spoken of, and only the living.
            if moment != "dusk" or (event.day == state.day and event.slots[slot] in living):
                facts[fact] = event.slots[slot]
    if state.ended and state.killer:
        facts |= {"killer": guest.name == state.killer, "ending": state.ended}
    return facts
