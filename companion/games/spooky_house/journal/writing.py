"""Writing in the journal. Each sentence is saved as it is spoken."""

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.games.spooky_house.book import experience_lines
from companion.games.spooky_house.records import MOST_TEXT, Page, Sentence
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.text import clipped, respelled, slot_text
from companion.games.spooky_house.turn import Turn

MOST_ENTRY = 100_000
_MOST_SAID_BACK = 40
_TIMES_WARNED = 3


def recording_name(turn: Turn) -> str | None:
    """Return the name for this page's recordings, or None if the house keeps none."""
    family = turn.family
    return f"{turn.state.house}-{family.number}-{max(family.pages, 1)}" if turn.house.keeps_recordings else None


def write(turn: Turn, move: Move) -> None:
    text = slot_text(move)
    _append(turn, text)
    # Dictation is taken in silence, and somebody who has asked a question may be waiting for its answer.
    if text.endswith("?"):
        turn.teach("hint.question", times=_TIMES_WARNED)


def _append(turn: Turn, text: str) -> None:
    page = turn.page()
    if len(text) > MOST_TEXT or len(page.entry) + len(text) > MOST_ENTRY:
        turn.refuse("refuse.entry-full")
    card = turn.task.about if turn.task.what == "write" else _current_card(turn)
    names = (*turn.names(), turn.family.surname, *(pet.name for pet in turn.pets))
    page.sentences.append(Sentence(text=respelled(text, names), card=card or None, cellar=turn.cellar))
    page.recordings = recording_name(turn) or page.recordings
    turn.state.set_aside = ""


def _current_card(turn: Turn) -> str:
    """Return the card of the latest experience, or nothing if its hand is over or the player is in the basement."""
    page = turn.page()
    if turn.cellar:
        return ""
    return page.scenes[-1].card if page.scenes and turn.state.hand.turned and not page.outcome else ""


def leave_out(turn: Turn, move: Move) -> None:
    """Say back words that were not written, and hold them until "write it down"."""
    state, words = turn.state, slot_text(move)
    said = clipped(words, _MOST_SAID_BACK)
    if turn.phase is None:
        turn.say("journal.left-out-of-answer", words=said)
        return
    # Somebody who only says "hmm" need not be told each time how to keep it.
    turn.say("journal.left-out" if " " in said else "journal.left-out-briefly", words=said)
    state.set_aside = f"{state.set_aside} {words}".strip() if "more" in move.slots else words


def write_after_all(turn: Turn, move: Move) -> None:
    if not turn.state.set_aside:
        turn.refuse("refuse.nothing-held")
    if turn.cellar or not turn.state.agenda:
        open_entry(turn, Move("add", {"words": turn.state.set_aside}))
        return
    _append(turn, turn.state.set_aside)
    turn.say("journal.written")


def ask_another(turn: Turn, move: Move) -> None:
    """Ask a general question. It replaces the experience's own on the page, unless that has been answered."""
    page = turn.page()
    scene = page.scene_of(turn.task.about)
    question = turn.tell(turn.line("journal.other-question", who=turn.people[scene.who if scene else 0].name))
    if scene and not page.written(scene.card):
        scene.question = question


def open_entry(turn: Turn, move: Move) -> None:
    """Open the journal. When the game is over, it is for a last entry, and closing it ends the game again."""
    was_open, was_over = turn.task.what == "write", not turn.state.agenda
    if was_over:
        turn.push("shut-journal")
    if not was_open:
        turn.push(Task(what="write", about=_current_card(turn)))
    if "words" in move.slots:
        _append(turn, slot_text(move))
        turn.say("journal.written")
    elif was_over:
        turn.say("ending.last-page")
        if (scene := turn.page().scene_of(turn.task.about)) and not turn.page().written(scene.card):
            turn.tell([Cue(experience_lines(scene.source).question, scene.question, pause=0.5)])
    else:
        turn.say("journal.open")
    if not was_open and (was_over or turn.cellar):
        turn.say("prompt.write.last" if was_over else "prompt.write.below")


def close_entry(turn: Turn, move: Move) -> None:
    if turn.task.what == "write":
        turn.pop()


def skip_hand(turn: Turn, move: Move) -> None:
    turn.state.hand.skips_journal = True
    turn.cancel("write")
    turn.teach("hint.journal-off")


def awaits_last_entry(turn: Turn) -> bool:
    """Return whether the game is over, and its last page has been offered and not yet written."""
    offered, shut = turn.times_said("ending.page-left"), turn.times_said("ending.journal-shut")
    return not turn.state.agenda and bool(offered) and not shut


def last_written_page(turn: Turn) -> Page:
    """Return the latest page that the player has written on, to be edited, or refuse."""
    pages = turn.pages() if turn.state.family else {}
    written = [number for number, page in pages.items() if page.sentences]
    if not written:
        turn.refuse("refuse.nothing-written")
    return turn.page(written[-1])
