"""Replacing what has been written: "change red to blue", and "make that the blue door"."""

from companion.core.moves import Move
from companion.games.spooky_house.journal.writing import last_written_page
from companion.games.spooky_house.records import MOST_NAME, MOST_TEXT, is_name
from companion.games.spooky_house.text import clipped, find_all, replaced, respelled, slot_text, word_spans
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import capitalised
from companion.rulebook.length_limits import sentences_of

_FEWEST_IN_A_SENTENCE = 3


def change(turn: Turn, move: Move) -> None:
    """Replace words where they last come, in the journal or else the answers. A family's name changes everywhere."""
    old, new, family = slot_text(move, "old"), _joined_if_spelled(slot_text(move, "new")), turn.family
    names = [name.casefold() for name in (family.surname, *(one.name for one in turn.household))]
    written = ((number, at, one.text) for number, page in turn.pages().items() for at, one in enumerate(page.sentences))
    if old.casefold() in names and capitalised(new).casefold() not in names:
        _rename(turn, capitalised(old), capitalised(new))
    elif places := [(number, at) for number, at, text in written if find_all(text, old)]:
        number, at = places[-1]
        sentence = turn.page(number).sentences[at]
        old = _widened(sentence.text, old, new)
        sentence.text = _replace_last(turn, sentence.text, old, new)
    elif topics := [topic for topic, words in family.answers.items() if find_all(words, old)]:
        family.answers[topics[-1]] = _replace_last(turn, family.answers[topics[-1]], old, new)
    # A misheard name that was respelled as it was written needs no change.
    elif respelled(old.title(), turn.names()).casefold() != new.casefold():
        turn.refuse("refuse.not-found", words=old)
    turn.say("journal.changed", new=new, old=old)


def _joined_if_spelled(words: str) -> str:
    """Return a word that was spelled out, such as "A N N", in one piece, and any other words as they are."""
    letters = words.replace("-", " ").split()
    return "".join(letters).capitalize() if len(letters) > 2 and all(len(one) == 1 for one in letters) else words


def _widened(text: str, old: str, new: str) -> str:
    """Return `old` with the neighbours that `new` repeats, so that "eel pie, not mutton" replaces "mutton pie"."""
    if " " not in new:
        return old
    first, *_, last = new.split()
    wider = (f"{first} {old} {last}", f"{old} {last}", f"{first} {old}")
    return next((words for words in wider if find_all(text, words)), old)


def _replace_last(turn: Turn, text: str, old: str, new: str) -> str:
    return _within_limit(turn, replaced(text, find_all(text, old)[-1:], new))


def _within_limit(turn: Turn, text: str) -> str:
    if len(text) > MOST_TEXT:
        turn.refuse("refuse.entry-full")
    return text


def _rename(turn: Turn, old: str, new: str) -> None:
    """Change a first name or the surname, in the family and all through its journal."""
    family = turn.family
    if not is_name(new):
        turn.refuse("refuse.name", most=MOST_NAME)
    if family.surname.casefold() == old.casefold():
        family.surname = new
    for one in turn.household:
        if one.name.casefold() == old.casefold():
            one.name = new
    for reaction in (reaction for reaction in turn.state.reactions if reaction.name == old):
        reaction.name = new

    def renamed(text: str) -> str:
        # Case matters here, or renaming Will would change every "will".
        return _within_limit(turn, replaced(text, find_all(text, old, any_case=False), new))

    for page in map(turn.page, turn.pages()):
        page.outcome = list(map(renamed, page.outcome))
        for sentence in page.sentences:
            sentence.text = renamed(sentence.text)
        for scene in page.scenes:
            scene.text, scene.question, scene.proximity = map(renamed, (scene.text, scene.question, scene.proximity))


def restate(turn: Turn, move: Move) -> None:
    """Put new words in place of the like part of the last sentence, or of all of it if no part is like them.

    The slot `old` comes from the answer to "In place of which word?".
    """
    last, new, whole = last_written_page(turn).sentences[-1], slot_text(move), "whole" in move.slots
    if "old" in move.slots:
        turn.state.set_aside = ""
        change(turn, Move("change", {"old": slot_text(move, "old").rstrip(".!?"), "new": new.rstrip(".!?")}))
        return
    parts, length = list(sentences_of(last.text)), len(new.split())
    at = len(parts) - 1
    if not whole and length <= _FEWEST_IN_A_SENTENCE:
        # A few words may be meant for an earlier sentence of the same utterance.
        at = max((at for at, part in enumerate(parts) if _spliced(part, new)), default=at)
    old = parts[at]
    spliced = None if whole else _spliced(old, new)
    if spliced is None and not whole and length < _FEWEST_IN_A_SENTENCE <= len(old.split()):
        turn.ask_for("restate/reply", move, "refuse.in-place-of", new=new.rstrip(".!?"))
    stop = old[-1] if old.endswith((".", "!", "?")) and new[-1:].isalnum() else ""
    parts[at] = capitalised(spliced or new + stop)
    last.text = _within_limit(turn, " ".join(parts))
    turn.say("journal.ends" if at == len(parts) - 1 else "journal.reads", words=clipped(parts[at], 30))


def _spliced(old: str, new: str) -> str | None:
    """Return `old` with `new` in place of the span that begins or ends as `new` does, or None if there is none."""
    was, now = word_spans(old), [word for word, _ in word_spans(new)]
    if not now:
        return None
    starts, ends = ([at for at, (word, _) in enumerate(was) if word == edge] for edge in (now[0], now[-1]))
    spans = [(start, end) for start in starts for end in ends if start < end]
    spans = spans or [(max(end - len(now) + 1, 0), end) for end in ends]
    spans = spans or [(start, min(start + len(now), len(was)) - 1) for start in starts]
    if not spans:
        return None

    def likeness(span: tuple[int, int]) -> tuple[int, ...]:
        words = [word for word, _ in was[span[0] : span[1] + 1]]
        return len(set(words) & set(now)), -abs(len(words) - len(now)), span[0]

    start, end = max(spans, key=likeness)
    return old[: was[start][1].start] + new.rstrip(".!?") + old[was[end][1].stop :]
