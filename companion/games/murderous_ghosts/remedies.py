"""Players try to help the ghost before the book has asked them how."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.games.murderous_ghosts.conditions import on_offer, whole_list
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import Pick
from companion.games.murderous_ghosts.phrasings import widened

SET_RIGHT = "set-right"


def shortcuts(narration: Narration) -> Iterator[Option]:
    """To name a remedy is to set it right. One that has nearly worked is also "the same again"."""
    state = narration.state
    for id, phrasing in _untried_or_right(narration).items():
        if id == state.notes.get("remedy"):
            again = widened(phrasing, narration.book.sentences.get("choose/again"))
            yield Option(Move("choose", {"option": SET_RIGHT, "remedy": id}), again)
        else:
            yield Option(Move("choose", {"option": SET_RIGHT, "remedy": id}), phrasing, costly=True)


def too_soon(narration: Narration, pick: Pick) -> Iterator[Option]:
    asking = narration.book.sentences.get("too-soon")
    if asking and SET_RIGHT in pick.routes and SET_RIGHT not in on_offer(pick, narration):
        wish = narration.book.choices[pick.among][SET_RIGHT]
        yield Option(Move("too-soon"), asking, Standing.ALWAYS, query=True)
        # As queries, these would draw in questions about the things that they name.
        for phrasing in (wish, *_untried_or_right(narration).values()):
            # A label may be said back, and a remedy's would give it away.
            unnamed = replace(phrasing, label=wish.label, aside=(phrasing.label, *phrasing.aside))
            yield Option(Move("too-soon"), unnamed, Standing.ALWAYS, passing=True)


def pick_of_remedies(narration: Narration) -> Pick:
    return next(p.pick for p in narration.book.passages.values() if p.pick and p.pick.among == "remedies")


def _untried_or_right(narration: Narration) -> dict[str, Phrasing]:
    """They have not been read out, so they count only when said to the companion."""
    if narration.state.human_mc:
        return {}
    closed = narration.state.closed.get("remedies", ())
    return {
        id: replace(phrasing, say=(), aside=phrasing.say + phrasing.aside)
        for id, phrasing in whole_list("remedies", narration).items()
        if id not in closed
    }
