"""A question for the dead: the classes that the interpreter sorts it into, and what the seance keeps of it."""

from collections.abc import Mapping
from functools import lru_cache

from companion.core.moves import Topic, Value
from companion.games.phasmagraph.book import GUESS, POLAR, Book
from companion.games.phasmagraph.slots.words import tokens_of
from companion.games.phasmagraph.state import YES_OR_NO, Question
from companion.kit.text.english import capitalised, one_line
from companion.kit.text.words import stem, words_of

_REPORTED, _ORDER = "reported", "order"
_UNSORTED = "topic"
"""The sort of word for a question that fell into no class."""


@lru_cache(maxsize=4)
def topics(book: Book) -> tuple[Topic, ...]:
    """Return the classes of `about`, `claim` and `wording`, and those of the slots that go by likeness."""
    questions = book.questions
    return (
        *(Topic(id, means=texts, slot="about") for id, texts in questions.sorts.items()),
        *(Topic(id, means=texts, slot="claim") for id, texts in questions.claims.items()),
        *(Topic(id, means=texts, slot="naming", by_likeness=True) for id, texts in questions.namings.items()),
        *(Topic(id, means=texts, slot="counting", by_likeness=True) for id, texts in questions.countings.items()),
        # Few questions have these, so mere likeness must not give one.
        *(
            Topic(id, means=texts, whose=(id,), general=True, slot="wording")
            for id, texts in questions.wordings.items()
        ),
    )


@lru_cache(maxsize=4)
def _listed(book: Book) -> dict[tuple[str, ...], dict[str, Value]]:
    """Return the classes of each question that the rulebook lists, by its words."""
    listed: dict[tuple[str, ...], dict[str, Value]] = {}
    for topic in (topic for topic in topics(book) if not topic.by_likeness):
        for text in topic.means:
            listed.setdefault(words_of(text), {"about": POLAR, "claim": "", "wording": ""})[topic.slot] = topic.id
    return listed


def question_in(book: Book, slots: Mapping[str, Value], asker: str | None = None) -> Question:
    """Return the question in the slots of an `ask`. One that the rulebook lists has its classes from there."""
    text = str(slots.get("words", slots.get("usual", "")))
    slots = {**slots, **_listed(book).get(words_of(text), {})}
    about, claim = str(slots.get("about", _UNSORTED)), str(slots.get("claim", ""))
    shown = _as_read_back(book, text, str(slots.get("wording")))
    pair = _alternatives(book, slots)
    naming, counting = str(slots.get("naming", "")), str(slots.get("counting", ""))
    if pair or about == POLAR:
        fact = claim if claim in book.questions.facts else None
        return Question(
            shown, asker, fact or gist(book, text), pair or YES_OR_NO, claim=claim, naming=naming, counting=counting
        )
    return Question(shown, asker, about, claim=claim, naming=naming, counting=counting)


def what_it_settles(book: Book, text: str) -> str:
    """Return what one of the Medium's own questions for a colour would settle, had a player asked it."""
    return question_in(book, {"words": text, "about": POLAR}).about


def _as_read_back(book: Book, text: str, wording: str) -> str:
    """Return the question as a sentence that can stand alone: "who she was" becomes "Tell us who she was."."""
    text = " ".join("I" if word == "i" else word for word in one_line(text).split())
    if wording == _REPORTED:
        text = f"{book.examples['indirect'][0]} {text[0].lower()}{text[1:]}"
    if not text.endswith(("?", ".", "!")):
        text += "." if wording in (_REPORTED, _ORDER) else "?"
    return capitalised(text)


def _alternatives(book: Book, slots: Mapping[str, Value]) -> tuple[str, ...]:
    """Return the two words that a question offers, in its order. "A man or a woman?" offers male and female."""
    vocabulary = book.vocabulary
    said = [word for slot in ("one", "other") for word in tokens_of(str(slots.get(slot, "")))[-1:]]
    usual = tuple(next((one for one, same in vocabulary.same.items() if word in same), word) for word in said)
    if set(usual) == set(YES_OR_NO):
        return YES_OR_NO
    if set(usual) in map(set, vocabulary.pairs):
        return usual
    # "The mine" is a place, and is not turned into "yours".
    in_reply = {} if slots.get("claim") == f"{GUESS}place" else vocabulary.in_reply
    pair = tuple(in_reply.get(word, word) for word in said)
    return pair if len(set(pair)) == 2 else ()


def _content_stems(book: Book, text: str) -> list[str]:
    return [stem(word) for word in words_of(text) if word not in book.questions.slight]


def gist(book: Book, text: str) -> str:
    """Return a key that is the same for two questions with the same content words."""
    return " ".join(sorted(set(_content_stems(book, text))) or words_of(text))
