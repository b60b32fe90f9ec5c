"""What `companion check` finds in a book that loads."""

from collections.abc import Iterator

from companion.gamekit.checks import line_faults
from companion.games.phasmagraph.book import OPENING, POLAR, Book
from companion.games.phasmagraph.rules import COURT_LETTERS

SHORTEST_WORD = 4
"""Few shorter words make sense alone, and on a low card the spirit can make a pair."""


def faults(book: Book) -> Iterator[str]:
    yield from line_faults(book.lines, book.about.themes)
    lexicon, questions = book.lexicon, book.questions
    shared = {**lexicon.any_spirit, **lexicon.one_of}
    lists = shared | {reply: lexicon.replies.get(reply, ()) for reply in ("yes", "no", "same")}
    own = sorted(questions.sorts.keys() - {*shared, POLAR})
    for id, story in lexicon.stories.items():
        lists |= {f"{id}.{about}": story.words.get(about, ()) for about in own}
        if unknown := set(story.tags) - set(book.about.themes):
            yield f"The story '{id}' has a tag, '{min(unknown)}', that is no theme."
    for name, words in lists.items():
        missing = set(range(SHORTEST_WORD, COURT_LETTERS + 1)) - set(map(len, words))
        if missing and not (words and name.rpartition(".")[2] in lexicon.few):
            yield f"The spirit has no word of {' or '.join(map(str, sorted(missing)))} letters for '{name}'."
        yield from (
            f"The word '{word}' of '{name}' has more than letters in it." for word in words if not word.isalpha()
        )
    named = {id for ids in (questions.always, *questions.rivals) for id in ids}
    named |= {id for story in lexicon.stories.values() for id in story.holds}
    named |= {id for fact, implied in questions.implies.items() for id in (fact, *implied)}
    yield from (f"There is no fact '{id}' in questions.yaml." for id in sorted(named - questions.facts))
    for name, thread in book.threads.items():
        fillable = {"subject", *thread.words, *book.threads[OPENING].words}
        for id, _ in thread.patterns():
            if unfilled := book.lines[f"ask.{name}.{id}"].slots - fillable:
                yield f"The question '{name}.{id}' needs {{{min(unfilled)}}}, which its thread never asks for."
