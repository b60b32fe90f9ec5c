"""Taking words, sentences and answers out of the journal. Each move says back what has gone."""

from companion.core.moves import Move
from companion.games.spooky_house.journal.writing import last_written_page
from companion.games.spooky_house.records import Page
from companion.games.spooky_house.text import clipped, find_last, slot_text
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import ORDINALS, capitalised
from companion.kit.text.words import stems_in
from companion.rulebook.length_limits import sentences_of

_MOST_SAID_BACK = 60
_ARTICLES = frozenset({"the", "a", "an"})


def scratch(turn: Turn, move: Move) -> None:
    """Delete the last sentence, or with the slot `all` the whole last utterance. Words that are held go first."""
    if turn.state.set_aside and turn.task.what == "write":
        turn.say("journal.scratched", words=clipped(turn.state.set_aside))
        turn.state.set_aside = ""
        return
    page = _page_to_cut(turn)
    last = page.sentences[-1]
    *kept, gone = [last.text] if "all" in move.slots else sentences_of(last.text) or [""]
    last.text = " ".join(kept)
    page.drop_empty_sentences()
    turn.say("journal.scratched", words=clipped(gone, _MOST_SAID_BACK))
    if kept:
        turn.say("journal.ends", words=clipped(kept[-1], 12))


def scratch_about(turn: Turn, move: Move) -> None:
    """Delete the latest sentence, on any page, that has all of the move's words apart from articles."""
    about = slot_text(move)
    wanted = stems_in(about) - _ARTICLES
    for number, page in reversed(turn.pages().items()):
        for at, place, text in reversed(_split(page)):
            if wanted and wanted <= stems_in(text):
                _delete_one(turn, turn.page(number), at, place)
                return
    turn.refuse("refuse.not-found", words=about)


def scratch_nth(turn: Turn, move: Move) -> None:
    """Delete one sentence, counting from the start of the latest card's answer."""
    page, nth = last_written_page(turn), ORDINALS.index(str(move.slots["nth"]))
    answer = [(at, place) for at, place, _ in _split(page) if page.sentences[at].card == page.sentences[-1].card]
    if nth >= len(answer):
        turn.refuse("refuse.nothing-written")
    _delete_one(turn, page, *answer[nth])


def scratch_several(turn: Turn, move: Move) -> None:
    """Delete the page's last few sentences."""
    page = _page_to_cut(turn)
    sentences = _split(page)
    kept = sentences[: max(len(sentences) - int(move.slots.get("number", 2)), 0)]
    last = kept[-1][0] if kept else 0
    _truncate(turn, page, last, " ".join(text for at, _, text in kept if at == last))


def scratch_from(turn: Turn, move: Move) -> None:
    """Delete from where the words last come to the end of the page. With the slot `keeps`, they themselves stay."""
    page, words = last_written_page(turn), slot_text(move)
    for at, sentence in reversed(list(enumerate(page.sentences))):
        if found := find_last(sentence.text, words):
            end = found.stop + 1 if sentence.text[found.stop :].startswith((".", "!", "?")) else found.stop
            kept = sentence.text[: end if "keeps" in move.slots else found.start].rstrip(" ,;:")
            _truncate(turn, page, at, f"{kept}." if kept[-1:].isalnum() else kept)
            return
    turn.refuse("refuse.not-found", words=words)


def scratch_words(turn: Turn, move: Move) -> None:
    """Delete words where they last come. If none are named, the last word goes."""
    page = last_written_page(turn)
    words = str(move.slots.get("words", page.entry.split()[-1]))
    for sentence in reversed(page.sentences):
        if found := find_last(sentence.text, words):
            turn.say("journal.scratched", words=clipped(sentence.text[found], 20))
            sentence.text = _rejoined(sentence.text[: found.start].rstrip(), sentence.text[found.stop :])
            page.drop_empty_sentences()
            return
    turn.refuse("refuse.not-found", words=words)


def scratch_answer(turn: Turn, move: Move) -> None:
    """Delete all that was said about this card, or in this room of the basement. The hand's other answers stay."""
    page, card = turn.page(), turn.task.about or None
    _say_deleted(turn, page.written(card, turn.cellar))
    page.sentences = [one for one in page.sentences if (one.card, one.cellar) != (card, turn.cellar)]
    turn.state.set_aside = ""
    turn.say("journal.answer-cleared")


def scratch_entry(turn: Turn, move: Move) -> None:
    page = turn.page() if turn.task.what == "write" else last_written_page(turn)
    _say_deleted(turn, page.entry)
    page.sentences = []
    turn.say("journal.cleared")


def _page_to_cut(turn: Turn) -> Page:
    """Return the last page with writing on it, but never reach back past an open entry that is still empty."""
    if turn.task.what == "write" and not turn.page().sentences:
        turn.refuse("refuse.nothing-written")
    return last_written_page(turn)


def _split(page: Page) -> list[tuple[int, int, str]]:
    """Return each grammatical sentence: the index of its utterance in `page.sentences`, its place there, its text."""
    utterances = enumerate(page.sentences)
    return [(at, place, text) for at, one in utterances for place, text in enumerate(sentences_of(one.text))]


def _delete_one(turn: Turn, page: Page, at: int, place: int) -> None:
    parts = list(sentences_of(page.sentences[at].text))
    turn.say("journal.scratched", words=clipped(parts.pop(place), _MOST_SAID_BACK))
    page.sentences[at].text = " ".join(parts)
    page.drop_empty_sentences()


def _truncate(turn: Turn, page: Page, at: int, kept: str) -> None:
    """End the page at the utterance with this index, of which only `kept` is left."""
    rest = " ".join(sentence.text for sentence in page.sentences[at:])
    _say_deleted(turn, rest.removeprefix(kept.rstrip(".")).lstrip(" ,;:."))
    page.sentences[at].text = kept
    del page.sentences[at + 1 :]
    page.drop_empty_sentences()
    turn.state.set_aside = ""
    if page.sentences:
        turn.say("journal.cut", words=clipped(sentences_of(page.sentences[-1].text)[-1], 20))
    else:
        turn.say("journal.cleared")


def _say_deleted(turn: Turn, words: str) -> None:
    """Say back a passage. One that is too long is left to the session, which names it by its two ends."""
    if 0 < len(words.split()) <= _MOST_SAID_BACK:
        turn.say("journal.scratched", words=clipped(words, _MOST_SAID_BACK))


def _rejoined(before: str, after: str) -> str:
    """Join the text on either side of deleted words, and repair the punctuation and the capital."""
    if before[-1:] in ".!?":
        return f"{before} {capitalised(after.lstrip(' ,;:.!?'))}".strip()
    return (before.rstrip(",;:") if after[:1] in ",;:.!?" else before) + after
