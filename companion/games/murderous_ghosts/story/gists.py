"""Recognising a deduction, a remedy acted out, a confidence or a cry in the explorer's own words, by meaning."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Move, Topic
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.material import Gist
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import stems_in

_SLOT, _UNLIKE = "gist", "not "


class Meant(NamedTuple):
    """What some words come to. `kind` is deduction, remedy, confidence or cry, or empty if they are none of those."""

    kind: str = ""
    id: str = ""
    is_like: bool = False
    """It is False for words that only resemble it, such as a wrong guess."""


def topics(turn: Turn, kind: str = "") -> tuple[Topic, ...]:
    """Return the topics of one kind, or of every kind. A human MC judges such words for themselves."""
    return () if turn.state.human_mc else _topics(turn.book, turn.state.haunting, kind)


def meant_by(turn: Turn, move: Move) -> Meant:
    """Return the gist of a move. The interpreter's nearest counts only if the words also name what it is about."""
    nearest = str(move.slots.get(_SLOT, ""))
    name = nearest.removeprefix(_UNLIKE)
    gist = dict(_gists(turn.book, turn.state.haunting)).get(name)
    if gist is None:
        return Meant()
    is_like = name == nearest
    if is_like and gist.nouns and stems_in(*gist.nouns).isdisjoint(stems_in(str(move.slots.get("words", "")))):
        return Meant()
    kind, _, id = name.partition(".")
    return Meant(kind, id, is_like)


@lru_cache(maxsize=64)
def _topics(book: Book, haunting: str, kind: str) -> tuple[Topic, ...]:
    found = []
    for id, gist in _gists(book, haunting):
        if id.startswith(kind):
            found.append(Topic(id, gist.shown_by, gist.means, slot=_SLOT, cued=True))
            found += [replace(found[-1], id=_UNLIKE + id, means=gist.unlike)] if gist.unlike else []
    return tuple(found)


def _gists(book: Book, id: str) -> Iterator[tuple[str, Gist]]:
    haunting = book.hauntings[id]
    yield from ((f"deduction.{number}", one) for number, one in enumerate(haunting.deductions, 1))
    for name, remedy in haunting.remedies.items():
        if remedy.acted:
            means = (f"I {remedy.label}", *remedy.means, *remedy.acted.means)
            yield f"remedy.{name}", remedy.acted.model_copy(update={"means": means})
    yield from book.remarks.items()
