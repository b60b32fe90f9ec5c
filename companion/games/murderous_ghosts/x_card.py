"""The X card: the explorer is simply in another room, with the same cards, and the ghost forgets what was confided."""

from companion.core.cues import Cue
from companion.core.game import Refusal
from companion.core.x_card import Exchange, Removed
from companion.gamekit.world.catalogue import entry_for
from companion.gamekit.world.state import Thing
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.book import memory_in
from companion.games.murderous_ghosts.entries import walk
from companion.games.murderous_ghosts.story.meetings import FORGOTTEN, PARTING, ROLE
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.english import said_back
from companion.kit.text.quotation import holds

_FRAMING_LINES = ("heard.", "rule.", "ending.", "epilogue.", "lending.")


def strike(turn: Turn, heard: Exchange) -> None:
    """Take out what an exchange held: the explorer's own words, a personal question, or a piece of the story."""
    state, question = turn.state, f"prompt.{turn.state.at}"
    own_words = {
        note: words
        for note, words in state.words.items()
        if state.notes.get(note) == "own"
        and (_was_said(heard, words) or any(_quotes(turn, cue, note) for cue in heard.cues))
    }
    confided = state.borrowed.answers_in(heard)
    personal = turn.ask if not state.ended and turn.ask and turn.ask.personal and heard.told(question) else None
    told_story = any(cue.is_story and not cue.id.startswith("prompt.") for cue in heard.cues)
    if not (own_words or confided or personal or told_story):
        raise Refusal(())
    things = [thing for thing in state.world.things.values() if _names(heard, thing)]
    state.world.forget(thing.id for thing in things)
    claimed = (thing.name.partition(" ")[2] for thing in things if not (thing.source or entry_for(thing.nouns[:1])))
    turn.removed = Removed(
        (*own_words.values(), *confided.values(), *claimed), (question,) if personal else (), _FRAMING_LINES
    )
    for note in own_words | confided:
        state.words.pop(note, None)
        state.borrowed.answers.pop(note, None)
        state.notes[note] = "pass"
    state.borrowed.forget_what_was_read(heard)
    _forget_what_was_told(turn, heard)
    state.ghost_asked = state.ghost_ordered = None
    if personal:
        state.notes[personal.into] = "pass"
    # What a human MC has told is theirs to change.
    if told_story and not (state.ended or state.human_mc or state.mc_entry is None or turn.is_turn_up_due):
        state.notes.pop("act", None)
        state.picked, state.bookmark = [], None
        turn.tell("rule.elsewhere")
        walk.go(turn, rules.NEW_ROOM)
    elif personal:
        walk.go(turn, personal.go)


def _names(heard: Exchange, thing: Thing) -> bool:
    """Return whether an exchange spoke of a thing. The reply to a deed may have called it by any of its nouns."""
    nouns = thing.nouns if heard.told("world.") else ()
    return any(holds(heard.text, name) for name in (thing.name, *nouns))


def _forget_what_was_told(turn: Turn, heard: Exchange) -> None:
    """Take out the wounds, the role, the clues and the meeting that an exchange told of, so that none comes back."""
    state, lines = turn.state, {cue.id for cue in heard.cues}
    recalled = set(map(memory_in, lines))
    state.marks = [
        mark for mark in state.marks if mark not in recalled and lines.isdisjoint((f"price.{mark}", f"fate.{mark}"))
    ]
    for note in (note for note in state.words.keys() & recalled if state.notes.get(note) != "own"):
        del state.words[note]
    names_the_role = holds(heard.text, state.words.get(ROLE, ""))
    if names_the_role or heard.told(f"{state.haunting}.mistakes", f"{state.haunting}.role."):
        state.notes.pop(ROLE, None)
        state.words.pop(ROLE, None)
    state.struck_clues += [clue for clue in range(1, state.clues + 1) if f"{state.haunting}.clue.{clue}" in lines]
    if heard.told("rule.deduced.") and not heard.told("rule.deduced.known"):
        state.struck_clues += state.deduced[-1:]
    if any(cue.is_story for cue in heard.cues):
        state.notes[PARTING] = FORGOTTEN


def _was_said(heard: Exchange, words: str) -> bool:
    """Return whether these words were kept from what the player said, although they were not said back."""
    return heard.moved and (holds(heard.said, words) or holds(said_back(heard.said), words))


def _quotes(turn: Turn, cue: Cue, note: str) -> bool:
    """Return whether a cue gave back the explorer's words for this note."""
    line, words = turn.book.lines.get(cue.id), turn.state.words[note]
    return holds(cue.quote, words) or (line is not None and note in line.slots and holds(cue.text, words))
