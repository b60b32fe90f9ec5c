"""Whose move is it, when somebody only says "I"?"""

from companion.core.moves import Move
from companion.games.treachery_hill.names import named, speaker
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest


class UnclaimedError(Exception):
    """The move depends on who made it, and that is not known."""


def doer(narration: Narration, move: Move, among: list[Guest]) -> Guest:
    """`among` are those who could have meant it."""
    guest = speaker(narration.state, move) or (among[0] if len(among) == 1 else None)
    if guest is None:
        raise UnclaimedError
    if guest.left:
        narration.refuse("refuse.left", name=guest)
    return guest


def living_doer(narration: Narration, move: Move, among: list[Guest] | None = None) -> Guest:
    return alive(narration, doer(narration, move, among or narration.state.living))


def asked_doer(narration: Narration, move: Move) -> Guest:
    """For what the prompt puts to one guest: "I" is that guest, unless the sentence names them as somebody else."""
    state = narration.state
    others = [named(state, move, slot) for slot in ("second", "third", "fourth", "fifth", "sixth")]
    asked = [guest for guest in state.living if guest.name == (state.asked or state.spotlight) and guest not in others]
    return living_doer(narration, move, asked)


def alive(narration: Narration, guest: Guest) -> Guest:
    if not guest.alive:
        narration.refuse("refuse.left" if guest.left else "refuse.dead", name=guest)
    return guest
