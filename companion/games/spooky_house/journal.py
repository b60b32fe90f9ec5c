"""Writing in the journal, and correcting it. Each sentence is saved as it is spoken."""

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.games.spooky_house import spelling
from companion.games.spooky_house.house import MOST_TEXT, Page, Sentence
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due

MOST_ENTRY = 100_000
_MOST_SAID_BACK = 40
_TIMES_WARNED = 3


def recording_name(sitting: Sitting) -> str | None:
    family = sitting.family
    return f"{sitting.state.house}-{family.number}-{max(family.pages, 1)}" if sitting.house.keeps_recordings else None


def write(sitting: Sitting, move: Move) -> None:
    page, text = sitting.page(), spelling.tidy(move.slots["words"])
    if len(text) > MOST_TEXT or len(page.entry) + len(text) > MOST_ENTRY:
        sitting.refuse("refuse.entry-full")
    names = (*sitting.names(), sitting.family.surname)
    card = sitting.due.about if sitting.due.what == "write" else _card_in_hand(sitting)
    page.sentences.append(Sentence(text=spelling.mended(text, names), card=card or None))
    page.recordings = recording_name(sitting) or page.recordings
    sitting.state.set_aside = ""
    # Dictation is taken in silence, and somebody who has asked a question may be waiting for its answer.
    if move.intent == "story" and text.endswith("?"):
        sitting.teach("hint.question", times=_TIMES_WARNED)


def leave_out(sitting: Sitting, move: Move) -> None:
    """Say back words that were not written, and hold them until "write it down"."""
    state, words = sitting.state, spelling.tidy(move.slots["words"])
    said = spelling.clipped(words, _MOST_SAID_BACK)
    if sitting.phase is None or sitting.family.succumbed:
        sitting.say("journal.left-out-of-answer", words=said)
        return
    # Somebody who only says "hmm" need not be told each time how to keep it.
    sitting.say("journal.left-out" if " " in said else "journal.left-out-briefly", words=said)
    state.set_aside = f"{state.set_aside} {words}".strip() if "more" in move.slots else words


def write_after_all(sitting: Sitting, move: Move) -> None:
    if not sitting.state.set_aside:
        sitting.refuse("refuse.nothing-held")
    write(sitting, Move(move.intent, {"words": sitting.state.set_aside}))
    sitting.say("journal.written")


def dictated(sitting: Sitting, move: Move) -> None:
    """Answer with the player's own words, for the session to account for. Each cue's id is the place that has them."""
    if not sitting.state.family:
        return
    for topic, words in sitting.family.answers.items():
        suggestions = sitting.book.lines.get(f"suggestion.{topic}")
        if suggestions is None or words not in suggestions.say:
            sitting.cues.append(Cue(f"answer.{topic}", words))
    for number, page in sitting.archive.pages(sitting.state.house, sitting.family).items():
        sitting.cues += (Cue(f"page.{number}.{sentence.card or ''}", sentence.text) for sentence in page.sentences)


def ask_another(sitting: Sitting, move: Move) -> None:
    """A question that has been answered stays on the page with its answer."""
    page = sitting.page()
    scene = next((scene for scene in page.scenes if scene.card == sitting.due.about), None)
    question = sitting.narrate("journal.other-question", who=sitting.people[scene.who if scene else 0].name)
    if scene and not page.written(scene.card):
        scene.question = question


def _card_in_hand(sitting: Sitting) -> str:
    scenes = sitting.page().scenes
    return scenes[-1].card if scenes and sitting.state.hand.turned and not sitting.page().outcome else ""


def open_entry(sitting: Sitting, move: Move) -> None:
    if sitting.due.what != "write":
        sitting.first(Due(what="write", about=_card_in_hand(sitting)))
    if "words" in move.slots:
        write(sitting, move)
    sitting.say("journal.written" if "words" in move.slots else "journal.open")


def close_entry(sitting: Sitting, move: Move) -> None:
    if sitting.due.what == "write":
        sitting.done()


def skip(sitting: Sitting, move: Move) -> None:
    sitting.state.hand.skips_journal = True
    sitting.state.agenda = [due for due in sitting.state.agenda if due.what != "write"]
    sitting.teach("hint.journal-off")


def latest_written(sitting: Sitting) -> Page:
    pages = sitting.archive.pages(sitting.state.house, sitting.family) if sitting.state.family else {}
    written = [number for number, page in pages.items() if page.sentences]
    if not written:
        sitting.refuse("refuse.nothing-written")
    return sitting.page(written[-1])
