"""Recognising a deduction, or a remedy acted out, in the explorer's own words, by meaning."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Move, Topic
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.material import Gist
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import stems_in

_SLOT = "gist"
_LIKE, _UNLIKE, _RIVAL = "like", "unlike", "rival"
"""Each gist makes three topics. A rival is a sentence under `unlike` that names none of its nouns."""


class Meant(NamedTuple):
    """What some words come to. `kind` is deduction or remedy, or empty if they are neither."""

    kind: str = ""
    id: str = ""
    is_like: bool = False
    """It is False for words that only resemble it, such as a wrong guess."""


def topics(turn: Turn) -> tuple[Topic, ...]:
    """Return the deductions, and the remedies if the ghost is here. A human MC judges such words for themselves."""
    kinds = ("deduction", "remedy") if turn.state.ghost_here else ("deduction",)
    return () if turn.state.human_mc else _topics(turn.book, turn.state.haunting, kinds)


def meant_by(turn: Turn, move: Move) -> Meant:
    """Return the gist of a move. The interpreter's nearest counts only if the words also name what it is about."""
    name, _, nearest = str(move.slots.get(_SLOT, "")).partition("/")
    gist = dict(_gists(turn.book, turn.state.haunting)).get(name)
    if gist is None:
        return Meant()
    kind, _, id = name.partition(".")
    is_named = _names(gist, str(move.slots.get("words", "")))
    if nearest == _LIKE:
        return Meant(kind, id, is_like=True) if is_named else Meant()
    # Likeness hardly tells one name from another, so "Emil pulled the lever" may be nearest to a rival's doing so.
    return Meant(kind, id, is_like=kind == "deduction" and nearest == _RIVAL and is_named)


def _names(gist: Gist, words: str) -> bool:
    return not (gist.nouns and stems_in(*gist.nouns).isdisjoint(stems_in(words)))


@lru_cache(maxsize=64)
def _topics(book: Book, haunting: str, kinds: tuple[str, ...]) -> tuple[Topic, ...]:
    found = []
    for id, gist in _gists(book, haunting):
        groups = {
            _LIKE: gist.means,
            _UNLIKE: tuple(one for one in gist.unlike if _names(gist, one)),
            _RIVAL: tuple(one for one in gist.unlike if not _names(gist, one)),
        }
        for group, means in groups.items():
            if means and id.startswith(kinds):
                found.append(Topic(f"{id}/{group}", gist.shown_by, means, slot=_SLOT, cued=True))
    return tuple(found)


def _gists(book: Book, id: str) -> Iterator[tuple[str, Gist]]:
    haunting = book.hauntings[id]
    yield from ((f"deduction.{number}", one) for number, one in enumerate(haunting.deductions, 1))
    for name, remedy in haunting.remedies.items():
        if remedy.acted:
            means = (f"I {remedy.label}", *remedy.means, *remedy.acted.means)
            yield f"remedy.{name}", remedy.acted.model_copy(update={"means": means})
