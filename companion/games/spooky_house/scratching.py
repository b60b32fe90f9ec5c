"""Taking words, sentences and answers out of the journal."""

from companion.core.moves import Move
from companion.games.spooky_house import spelling
from companion.games.spooky_house.house import Page, Sentence
from companion.games.spooky_house.journal import latest_written
from companion.games.spooky_house.sitting import Sitting
from companion.kit.text.english import ORDINALS, capitalised
from companion.kit.text.words import stems_in
from companion.rulebook.length_limits import sentences_of

_MOST_SAID_BACK = 60
_ARTICLES = frozenset({"the", "a", "an"})


def scratch(sitting: Sitting, move: Move) -> None:
    """The last sentence, even if several came in one breath."""
    if sitting.state.set_aside and sitting.due.what == "write":
        sitting.say("journal.scratched", words=spelling.clipped(sitting.state.set_aside))
        sitting.state.set_aside = ""
        return
    if sitting.due.what == "write" and not sitting.page().sentences:
        sitting.refuse("refuse.nothing-written")
    page = latest_written(sitting)
    breath = sentences_of(page.sentences[-1].text) or [""]
    *kept, gone = [page.sentences[-1].text] if "all" in move.slots else breath
    page.sentences[-1].text = " ".join(kept)
    page.sentences = [sentence for sentence in page.sentences if sentence.text]
    sitting.say("journal.scratched", words=spelling.clipped(gone, _MOST_SAID_BACK))
    if kept:
        sitting.say("journal.ends", words=spelling.clipped(kept[-1], 12))


def scratch_about(sitting: Sitting, move: Move) -> None:
    """The latest sentence that has all of the telling words."""
    about = spelling.tidy(move.slots["words"])
    wanted = stems_in(about) - _ARTICLES
    pages = sitting.archive.pages(sitting.state.house, sitting.family)
    for number, page in reversed(pages.items() if wanted else ()):
        for at, sentence in reversed(list(enumerate(page.sentences))):
            parts = sentences_of(sentence.text)
            if found := [place for place, part in enumerate(parts) if wanted <= stems_in(part)]:
                sitting.say("journal.scratched", words=spelling.clipped(parts.pop(found[-1]), _MOST_SAID_BACK))
                rest = [Sentence(text=" ".join(parts), card=sentence.card)] if parts else []
                sitting.page(number).sentences[at : at + 1] = rest
                return
    sitting.refuse("refuse.not-found", words=about)


def _say_gone(sitting: Sitting, words: str) -> None:
    """A passage that is too long to say back is left to the session, which names it by its two ends."""
    if 0 < len(words.split()) <= _MOST_SAID_BACK:
        sitting.say("journal.scratched", words=spelling.clipped(words, _MOST_SAID_BACK))


def scratch_entry(sitting: Sitting, move: Move) -> None:
    page = sitting.page() if sitting.due.what == "write" else latest_written(sitting)
    _say_gone(sitting, page.entry)
    page.sentences = []
    sitting.say("journal.cleared")


def scratch_several(sitting: Sitting, move: Move) -> None:
    if sitting.due.what == "write" and not sitting.page().sentences:
        sitting.refuse("refuse.nothing-written")
    page = latest_written(sitting)
    parts = [(at, part) for at, sentence in enumerate(page.sentences) for part in sentences_of(sentence.text)]
    kept = parts[: max(len(parts) - int(move.slots.get("number", 2)), 0)]
    at = kept[-1][0] if kept else 0
    _cut(sitting, page, at, " ".join(part for place, part in kept if place == at))


def scratch_from(sitting: Sitting, move: Move) -> None:
    """From the last place that has the words, or from just after it."""
    page, words = latest_written(sitting), spelling.tidy(move.slots["words"])
    for at, sentence in reversed(list(enumerate(page.sentences))):
        if found := spelling.last_place(sentence.text, words):
            stop = sentence.text[found.stop : found.stop + 1] in (".", "!", "?")
            kept = sentence.text[: found.stop + stop if "keeps" in move.slots else found.start].rstrip(" ,;:")
            _cut(sitting, page, at, kept + "." * kept[-1:].isalnum())
            return
    sitting.refuse("refuse.not-found", words=words)


def _cut(sitting: Sitting, page: Page, at: int, kept: str) -> None:
    rest = " ".join(sentence.text for sentence in page.sentences[at:])
    _say_gone(sitting, rest.removeprefix(kept.rstrip(".")).lstrip(" ,;:."))
    page.sentences[at].text = kept
    page.sentences = [sentence for sentence in page.sentences[: at + 1] if sentence.text]
    sitting.state.set_aside = ""
    if page.sentences:
        sitting.say("journal.cut", words=spelling.clipped(sentences_of(page.sentences[-1].text)[-1], 20))
    else:
        sitting.say("journal.cleared")


def scratch_answer(sitting: Sitting, move: Move) -> None:
    """All that was said about this card. The hand's other answers stay."""
    page, card = sitting.page(), sitting.due.about or None
    _say_gone(sitting, page.written(card))
    page.sentences = [sentence for sentence in page.sentences if sentence.card != card]
    sitting.state.set_aside = ""
    sitting.say("journal.answer-cleared")


def scratch_nth(sitting: Sitting, move: Move) -> None:
    """Counting from the start of the latest card's answer."""
    page = latest_written(sitting)
    answer = [sentence for sentence in page.sentences if sentence.card == page.sentences[-1].card]
    places = [(sentence, at) for sentence in answer for at in range(len(sentences_of(sentence.text)))]
    nth = ORDINALS.index(str(move.slots["nth"]))
    if nth >= len(places):
        sitting.refuse("refuse.nothing-written")
    sentence, at = places[nth]
    parts = list(sentences_of(sentence.text))
    sitting.say("journal.scratched", words=spelling.clipped(parts.pop(at), _MOST_SAID_BACK))
    sentence.text = " ".join(parts)
    page.sentences = [sentence for sentence in page.sentences if sentence.text]


def scratch_words(sitting: Sitting, move: Move) -> None:
    """Take words out where they last come. If none are named, the last word goes."""
    page = latest_written(sitting)
    words = str(move.slots.get("words", page.entry.split()[-1]))
    for sentence in reversed(page.sentences):
        if found := spelling.last_place(sentence.text, words):
            sitting.say("journal.scratched", words=spelling.clipped(sentence.text[found], 20))
            sentence.text = _closed_up(sentence.text[: found.start].rstrip(), sentence.text[found.stop :])
            page.sentences = [sentence for sentence in page.sentences if sentence.text]
            return
    sitting.refuse("refuse.not-found", words=words)


def _closed_up(before: str, after: str) -> str:
    if before[-1:] in ".!?":
        return f"{before} {capitalised(after.lstrip(' ,;:.!?'))}".strip()
    return (before.rstrip(",;:") if after[:1] in ",;:.!?" else before) + after
