"""Playing from an owner's imported books.

An explorer's entry that matches ours lends its words to our passage. Any other is played from what it says: its text,
its draw, that result's text, and its links. An MC's entry is read to the MC alone, and waits for them.
"""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.entries import effects
from companion.games.murderous_ghosts.passages import BACK
from companion.games.murderous_ghosts.state import FREE_DRAW, IMPORTED, IMPORTED_CHOICE, IMPORTED_DRAW, MC_TURN
from companion.games.murderous_ghosts.turn import Turn
from companion.rulebook.gamebook.book_file import Choice
from companion.rulebook.gamebook.prose import words_in


def covers(turn: Turn, number: int) -> bool:
    """Return whether an imported book, and not ours, says what an entry's number means."""
    if rules.is_mc_entry(number):
        return bool(turn.imported_mc_entries)
    return str(number) in turn.imported.explorer or turn.imported.renumbered


def passage_for(turn: Turn, number: int) -> str | None:
    """Return the passage that turning to a number leads to, or None if there is no such entry."""
    id = str(number)
    if covers(turn, number):
        is_ours, is_imported = id in turn.imported.matching, id in (*turn.imported.explorer, *turn.imported_mc_entries)
    else:
        # The MC's book may be on paper, where any odd number could be an entry.
        is_ours, is_imported = id in turn.book.passages, rules.is_mc_entry(number) and turn.state.human_mc
    if is_ours:
        return id
    return f"{IMPORTED}.{id}" if is_imported else None


def replaces(turn: Turn, id: str) -> bool:
    """Return whether an imported entry is played in place of a passage. The endings and the MC's hand stay ours."""
    books, passage = turn.imported, turn.book.passages[id]
    if passage.leads is not None:
        return bool(turn.imported_mc_entries)
    stays_ours = books.renumbered or passage.end or id == str(rules.STOP)
    return id in books.explorer and id not in books.matching and not stays_ours


def read_in_place_of(turn: Turn, id: str) -> bool:
    """Read the imported book's words for a passage of ours, and return whether it has any."""
    head, _, part = id.partition(".")
    number = str(turn.state.entry) if head == "motive" else head
    if number not in turn.imported.matching:
        return False
    entry = turn.imported.explorer[number]
    if id == number:
        turn.read_imported(id, entry.text, entry.voice)
        return True
    for name, result in entry.results.items():
        if name == part:
            turn.read_imported(f"{number}.{name}", result.text, entry.voice)
            return True
    return False


def enter(turn: Turn, id: str) -> str | None:
    """Play an entry, or the result of its draw. Return the next passage, or None if the game waits or has ended."""
    if id in rules.RESULTS:
        return _after_draw(turn)
    if rules.is_mc_entry(int(id)):
        _open_mc_entry(turn, id)
        return None
    return _open_explorer_entry(turn, id)


def whisper_mc_entry(turn: Turn) -> None:
    """Read the MC their open entry in private. It is one cue, so that only the latest entry waits to be heard."""
    number = str(turn.state.mc_entry)
    paragraphs = [words_in(text) for text in turn.imported_mc_entries[number].text]
    if len(paragraphs) > 1:
        paragraphs = [turn.text("rule.her-paragraph", count=at, words=text) for at, text in enumerate(paragraphs, 1)]
    cue = turn.line("rule.her-entry", entry=number, words=" ".join(paragraphs))[-1]
    turn.cues += privately([replace(cue, text=cue.text.strip())], turn.state.mc_seat)


def _open_mc_entry(turn: Turn, id: str) -> None:
    state, entries = turn.state, turn.imported_mc_entries
    if state.mc_entry is None and entries and id not in entries:
        id = min(entries, key=int)
    state.mc_entry, state.at = int(id), MC_TURN
    effects.cause(turn, "take-first-card")
    if entry := entries.get(id):
        state.soundscape = entry.soundscape or state.soundscape
        turn.read_imported(id, entry.aloud, entry.voice)
        whisper_mc_entry(turn)
    elif entries:
        turn.say("rule.not-in-her-book", entry=id)


def _open_explorer_entry(turn: Turn, id: str) -> str | None:
    state, entry = turn.state, turn.imported.explorer[id]
    state.entry, state.soundscape = int(id), entry.soundscape or state.soundscape
    turn.read_imported(id, entry.text, entry.voice)
    if entry.ending:
        state.ended = entry.ending
        turn.say(f"ending.{entry.ending}")
        return None
    if entry.draw:
        state.at = IMPORTED_DRAW
        state.mark(FREE_DRAW, any("first draw" in text.casefold() for text in entry.text))
        effects.reshuffle_if_empty(turn)
        return None
    return _follow_links(turn, entry.choices, after_draw=False)


def _after_draw(turn: Turn) -> str | None:
    state = turn.state
    entry = turn.imported.explorer.get(str(state.entry))
    if entry is None or state.result is None:
        return BACK
    if result := entry.results.get(state.result):
        turn.read_imported(f"{state.entry}.{state.result}", result.text, entry.voice)
    elif state.result != "bust":
        turn.say(f"rule.her-{state.result}")
    return _follow_links(turn, result.choices if result else entry.choices, after_draw=True)


def _follow_links(turn: Turn, choices: Sequence[Choice], *, after_draw: bool) -> str | None:
    """Offer an entry's links. A lone one is followed after a draw or to a human MC's entry, and none means Back."""
    state, leads = turn.state, []
    for number in dict.fromkeys(int(choice.to) for choice in choices):
        if passage_for(turn, number):
            leads.append(number)
        else:
            turn.say("rule.not-in-her-book", entry=str(number))
    if not leads and (after_draw or state.human_mc):
        return BACK
    if len(leads) == 1 and (after_draw or (state.human_mc and rules.is_mc_entry(leads[0]))):
        return passage_for(turn, leads[0])
    state.at, state.leads = IMPORTED_CHOICE, leads or [rules.NEW_ROOM]
    return None
