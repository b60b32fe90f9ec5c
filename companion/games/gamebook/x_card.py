"""What the X card takes out of a reading."""

from companion.core.game import Refusal
from companion.core.x_card import Exchange, Removed
from companion.games.gamebook.turn import Turn
from companion.kit.text.quotation import holds


def strike(turn: Turn, heard: Exchange) -> None:
    """Take out the reader's own words. An entry stays, since a book has no other text to put in its place."""
    state = turn.state
    before = (*state.notes, *state.things, *state.bookmarks)
    told = " ".join(cue.text for cue in heard.cues if cue.id in ("sheet.noted", "sheet.notes"))
    said = heard.said if heard.moved and not heard.told(f"{turn.book.id}.") else ""
    state.notes = [note for note in state.notes if not holds(told, note)]
    named = "" if told else said
    state.things = {name: thing for name, thing in state.things.items() if not holds(named, name)}
    state.bookmarks = {name: id for name, id in state.bookmarks.items() if name == id or not holds(named, name)}
    kept = (*state.notes, *state.things, *state.bookmarks)
    turn.removed = Removed(tuple(one for one in before if one not in kept))
    if not turn.removed.words:
        raise Refusal(())
