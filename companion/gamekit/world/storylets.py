"""Storylets: lines with conditions on what has happened. The most particular unused one that fits is told."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from companion.gamekit.book import BaseBook
from companion.gamekit.turn import BaseTurn
from companion.kit.chance import fraction
from companion.rulebook.copies import read_completed
from companion.rulebook.files import Shape
from companion.rulebook.lines import Line, Texts, flattened

_GRAMMAR = frozenset({"he", "him", "his", "name", "you", "your", "s", "es"})
"""These slots make a line no more particular."""

Facts = Mapping[str, object]
"""What is true now, by name. A fact's value fills the slot of that name, and one that is None or False is not true."""


class Storylet(Line):
    when: Texts = ()
    """Each is `FACT` or `FACT is VALUE`, perhaps after `not`, and all must hold. So must each slot that it uses."""


Storylets = Annotated[dict[str, Storylet], BeforeValidator(flattened)]
"""Storylets by id, for the shape of a game's own file. Nested keys are joined with dots."""


class _File(Shape):
    voice: str
    lines: Storylets


def read_storylets(path: Path) -> dict[str, Line]:
    """Read a file of lines that may have `when`. A game adds them to its book's lines."""
    file = read_completed(path).read_as(_File)
    return {id: line.model_copy(update={"voice": line.voice or file.voice}) for id, line in file.lines.items()}


def pick_storylet(turn: BaseTurn[Any, Any], moment: str, facts: Facts, *, again: bool = False) -> str | None:
    """Return the id of the best line under `moment.`, or None. With `again`, a spent one may serve if all are spent.

    The one with most conditions and slots wins, and then the least told. The seed breaks ties, so no chance is used.
    """
    true = {name: value for name, value in facts.items() if value is not None and value is not False}
    setup, ranks = turn.state.setup, {}
    for id, line in _lines_under(turn.book, moment):
        if id in setup.struck:
            continue
        conditions = line.when if isinstance(line, Storylet) else ()
        is_fresh = not turn.teller.is_spent(id)
        if (is_fresh or again) and line.slots <= true.keys() and all(_holds(one, true) for one in conditions):
            ranks[id] = (is_fresh, len({*conditions, *line.slots} - _GRAMMAR), -turn.times_said(id))
    return max(ranks, key=lambda id: (ranks[id], fraction(setup.seed, id)), default=None)


def tell_storylet(turn: BaseTurn[Any, Any], moment: str, facts: Facts, *, again: bool = False) -> bool:
    """Say the best storylet for a moment, and return whether there was one."""
    if id := pick_storylet(turn, moment, facts, again=again):
        turn.say(id, **{slot: facts[slot] for slot in turn.book.lines[id].slots})
    return id is not None


@lru_cache(maxsize=1024)
def _lines_under(book: BaseBook, moment: str) -> tuple[tuple[str, Line], ...]:
    return tuple((id, line) for id, line in book.lines.items() if id.startswith(f"{moment}."))


def _holds(condition: str, true: Facts) -> bool:
    if condition.startswith("not "):
        return not _holds(condition.removeprefix("not "), true)
    name, _, value = condition.partition(" is ")
    return name in true and (not value or str(true[name]) == value)
