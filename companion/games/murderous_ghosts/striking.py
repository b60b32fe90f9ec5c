"""The X card: the explorer is simply in another room, with the same cards, and the ghost forgets what was confided."""

from companion.core.game import Refusal
from companion.core.x_card import Exchange, Removed
from companion.games.murderous_ghosts.prompts import waiting_passage
from companion.games.murderous_ghosts.walk import Walk
from companion.kit.text.quotation import holds

_AROUND = ("heard.", "rule.", "ending.", "epilogue.")


def strike(walk: Walk, heard: Exchange) -> None:
    state = walk.state
    own = {
        note: words
        for note, words in state.words.items()
        if state.notes.get(note) == "own" and any(_says(walk, cue.id, note, cue.text, cue.quote) for cue in heard.cues)
    }
    passage = None if state.ended else waiting_passage(walk)
    question = f"prompt.{state.at}"
    personal = passage.ask if passage and passage.ask and passage.ask.personal and heard.told(question) else None
    told = any(cue.is_story and not cue.id.startswith("prompt.") for cue in heard.cues)
    if not (own or personal or told):
        raise Refusal(())
    walk.removed = Removed(tuple(own.values()), (question,) * bool(personal), _AROUND)
    for note in own:
        del state.words[note]
        state.notes[note] = "pass"
    state.ghost_asked = state.ghost_ordered = None
    if personal:
        state.notes[personal.into] = "pass"
    # What a human MC has told is hers to change.
    if told and not (state.ended or state.human_mc or state.mc_entry is None or (passage and passage.turn_up)):
        state.notes.pop("act", None)
        state.picked, state.bookmark = [], None
        walk.tell("rule.elsewhere")
        walk.go("5")
    elif personal:
        walk.go(personal.go)


def _says(walk: Walk, id: str, note: str, text: str, quote: str) -> bool:
    """Return whether a line gave back the explorer's words for this note."""
    line, words = walk.book.lines.get(id), walk.state.words[note]
    return holds(quote, words) or (line is not None and note in line.slots and holds(text, words))
