"""What `companion check` finds in a book that loads."""

from collections.abc import Iterator, Sequence

from companion.core.moves import Phrasing
from companion.gamekit.checks import line_faults
from companion.games.phasmagraph.book import OPENING, POLAR, Book
from companion.games.phasmagraph.rules import COURT_LETTERS

_SHORTEST_WORD = 4
"""Few shorter words make sense alone, and on a low card the spirit can make a pair."""


def faults(book: Book) -> Iterator[str]:
    yield from line_faults(book.lines, book.about.themes)
    yield from _lexicon_faults(book)
    yield from _unknown_facts(book)
    yield from _unfillable_questions(book)


def _lexicon_faults(book: Book) -> Iterator[str]:
    """Yield each list of the spirit's words that lacks a length, so that some card could not be played from it."""
    lexicon = book.lexicon
    shared = {**lexicon.any_spirit, **lexicon.one_of}
    lists = shared | {reply: lexicon.replies.get(reply, ()) for reply in ("yes", "no", "same")}
    own = sorted(book.questions.sorts.keys() - {*shared, POLAR})
    for id, story in lexicon.stories.items():
        lists |= {f"{id}.{about}": story.words.get(about, ()) for about in own}
        if unknown := set(story.tags) - set(book.about.themes):
            yield f"The story '{id}' has a tag, '{min(unknown)}', that is no theme."
    for name, words in lists.items():
        missing = set(range(_SHORTEST_WORD, COURT_LETTERS + 1)) - set(map(len, words))
        if missing and not (words and name.rpartition(".")[2] in lexicon.few):
            yield f"The spirit has no word of {' or '.join(map(str, sorted(missing)))} letters for '{name}'."
        yield from (
            f"The word '{word}' of '{name}' has more than letters in it." for word in words if not word.isalpha()
        )


def _unknown_facts(book: Book) -> Iterator[str]:
    lexicon, questions = book.lexicon, book.questions
    named = {id for ids in (questions.always, *questions.rivals) for id in ids}
    named |= {id for story in lexicon.stories.values() for id in story.holds}
    named |= {id for fact, implied in questions.implies.items() for id in (fact, *implied)}
    yield from (f"There is no fact '{id}' in questions.yaml." for id in sorted(named - questions.facts))


def _unfillable_questions(book: Book) -> Iterator[str]:
    for name, thread in book.threads.items():
        fillable = {"subject", *thread.words, *book.threads[OPENING].words}
        for id, _ in thread.texts():
            if unfilled := book.lines[f"ask.{name}.{id}"].slots - fillable:
                yield f"The question '{name}.{id}' needs {{{min(unfilled)}}}, which its thread never asks for."


def phrasings(book: Book) -> Iterator[Sequence[Phrasing]]:
    """Yield the sentences whose labels have no slots as one set, so that they are compared, and each other alone."""
    yield [phrasing for phrasing in book.sentences.values() if "{" not in phrasing.label]
    yield from ([phrasing] for phrasing in book.sentences.values() if "{" in phrasing.label)
