"""Decides which of the table's legal moves one player's phone offers."""

from companion.core.moves import Option
from companion.session.session import Session


def is_offered_to(seat: str, session: Session, option: Option, text: str) -> bool:
    """Return whether one of an option's examples is this seat's to make, and not another player's."""
    if option.move.seat:
        return option.move.seat == seat
    if option.phones is not None and seat not in option.phones:
        return False
    return _actor(session, text) in (None, seat)


def _actor(session: Session, text: str) -> str | None:
    """Return the player whose name an example begins with, by any name that the game has for them."""
    names = {name: name for name in session.seats}
    for aliases in session.play.now.expectation.aliases.values():
        names |= {alias: name for alias, name in aliases.items() if name in session.seats}
    # "Mary Ann helps" is not Mary's move.
    said = (name for name in names if f"{text} ".startswith((f"{name} ", f"{name}'")))
    return names.get(max(said, key=len, default=""))
