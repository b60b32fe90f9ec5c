"""A human MC may say what happens, in place of the number that our prompter gave for it."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.moves import Move, Option
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.phrasings import widened
from companion.games.murderous_ghosts.state import OWN_BOOK

_GAINING_GROUND = 45
_DEEDS = {
    7: {30: "go-on", 32: "hide", 2: "watch", 17: "approach"},
    13: {45: "leave", 35: "study"},
    21: {30: "go-on", 32: "hide"},
    23: {38: "play-along", 34: "resist"},
    25: {35: "comply", 34: "refuse"},
    35: {41: "set-right"},
}
"""By the MC's entry, the explorer's own wordings that lead to each number."""


def options(narration: Narration) -> Iterator[Option]:
    book, state = narration.book, narration.state
    if OWN_BOOK in state.marks or state.mc_entry is None or narration.owned.renumbered:
        return
    passage = book.passages.get(str(state.mc_entry))
    for number in (passage and passage.leads) or ():
        phrasing = book.sentences.get(f"lead/{state.mc_entry}/{number}") or book.sentences.get(f"lead/{number}")
        if deed := book.choices["deeds"].get(_DEEDS.get(state.mc_entry, {}).get(number, "")):
            phrasing = widened(deed, phrasing and replace(phrasing, say=(phrasing.label, *phrasing.say)))
        if phrasing:
            move = Move("closer") if number == _GAINING_GROUND else Move("turn-to", {"number": number})
            yield Option(move, phrasing, costly=number in (46, 52))
