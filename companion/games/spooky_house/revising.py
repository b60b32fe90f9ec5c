"""A sentence of the journal, or a part of one, said again."""

from companion.core.moves import Move
from companion.games.spooky_house import spelling
from companion.games.spooky_house.house import MOST_TEXT
from companion.games.spooky_house.journal import latest_written
from companion.games.spooky_house.sitting import Sitting
from companion.kit.text.english import capitalised
from companion.rulebook.length_limits import sentences_of

_A_WHOLE_SENTENCE = 3


def restate(sitting: Sitting, move: Move) -> None:
    last, new = latest_written(sitting).sentences[-1], spelling.tidy(move.slots["words"])
    parts = list(sentences_of(last.text))
    short = "whole" not in move.slots and len(new.split()) <= _A_WHOLE_SENTENCE
    at = max((at for at, part in enumerate(parts) if short and _spliced(part, new)), default=len(parts) - 1)
    old = parts[at]
    mended = None if "whole" in move.slots else _spliced(old, new)
    if mended is None and "whole" not in move.slots and len(new.split()) < _A_WHOLE_SENTENCE <= len(old.split()):
        sitting.refuse("refuse.in-place-of", new=new.rstrip(".!?"))
    stop = old[-1:] if old.endswith((".", "!", "?")) and new[-1:].isalnum() else ""
    mended = capitalised(mended or new + stop)
    last.text = " ".join((*parts[:at], mended, *parts[at + 1 :]))
    if len(last.text) > MOST_TEXT:
        sitting.refuse("refuse.entry-full")
    sitting.say("journal.reads" if parts[at + 1 :] else "journal.ends", words=spelling.clipped(mended, 30))


def _spliced(old: str, new: str) -> str | None:
    """In place of the stretch that begins or ends as the new words do."""
    was, now = spelling.whole_words(old), [word for word, _ in spelling.whole_words(new)]
    if not now:
        return None
    starts, ends = ([at for at, (word, _) in enumerate(was) if word == edge] for edge in (now[0], now[-1]))
    spans = [(start, end) for start in starts for end in ends if start < end]
    spans = spans or [(max(end - len(now) + 1, 0), end) for end in ends]
    spans = spans or [(start, min(start + len(now), len(was)) - 1) for start in starts]

    def likeness(span: tuple[int, int]) -> tuple[int, ...]:
        stretch = [word for word, _ in was[span[0] : span[1] + 1]]
        return len(set(stretch) & set(now)), -abs(len(stretch) - len(now)), span[0]

    if not spans:
        return None
    start, end = max(spans, key=likeness)
    return old[: was[start][1].start] + new.rstrip(".!?") + old[was[end][1].stop :]
