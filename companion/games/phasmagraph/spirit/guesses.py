"""What a question guesses about the spirit's story, and whether a story bears the guess out.

The interpreter says what a question is about. Its words are only compared with those that the stories use.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.games.phasmagraph.book import GUESS, THE_DEATH, Book, Story
from companion.games.phasmagraph.state import Question
from companion.kit.text.english import number_name
from companion.kit.text.words import stem, stems_in, words_of

NAME, AGE, CULPRIT = "name", "age", "culprit"
_OLDEST = 120
_LONGEST_NICKNAME = 4
"""Such short names are also words, as Will and Dot are, so they count only in what was heard as a guess."""
_NUMBERS = {words_of(number_name(number)): number for number in range(2, 100)}


@dataclass(frozen=True)
class Guess:
    """It is right if the spirit's age is among `ages`, and each word is true of one of the parts that go with it."""

    words: tuple[tuple[str, tuple[str, ...]], ...] = ()
    ages: range | None = None

    def is_right(self, book: Book, story: Story) -> bool:
        if self.ages is not None:
            return any(_NUMBERS.get((word,)) in self.ages for word in story.words.get(AGE, ()))
        return all(any(stem(word) in true_stems(book, story, part) for part in parts) for word, parts in self.words)


def true_stems(book: Book, story: Story, part: str) -> set[str]:
    """Return the stems of all that is true of one part of a story, whether or not the spirit would spell it."""
    sorts = (part, *book.questions.parts.get(part, ()))
    lists = (story.words, story.particulars, story.also)
    return {stem(word) for by_sort in lists for sort in sorts for word in by_sort.get(sort, ())}


def is_about_the_death(book: Book, question: Question) -> bool:
    """Return whether the story should answer. It gives every time and weapon, so that none can contradict it."""
    parts = book.questions.parts
    is_a_particular = question.about in (*parts.get("time", ()), *parts.get("manner", ()))
    return question.claim == THE_DEATH or question.naming == CULPRIT or is_a_particular


def guess_in(book: Book, question: Question, text: str, players: Collection[str]) -> Guess | None:
    """Return the guess that `text` makes, which is the question or one side of it, or None if it makes none."""
    questions = book.questions
    fact = question.about if question.about in questions.facts else None
    if fact and fact not in (*questions.of_the_spirit, *questions.of_the_killing):
        return None
    part = question.claim.removeprefix(GUESS) if question.claim.startswith(GUESS) else None
    # The words of what is true of every spirit, such as that it was murdered, try nothing.
    usual = stems_in(*(text for id in (fact, *questions.always) if id for text in questions.claims[id]))
    words = [word for word in words_of(text) if word not in questions.slight and stem(word) not in usual]
    if ages := _ages(book, question, words):
        return Guess(ages=ages)
    if fact in questions.of_the_killing:
        return _known(book, words, [one for one in questions.settled if one != NAME])
    names = [word for word in words if word in _long_names(book) and word not in words_of(" ".join(players))]
    if part == NAME or (names and part in (None, "self")):
        part = CULPRIT if question.naming == CULPRIT else NAME
    if part is None:
        return None
    if part not in questions.settled:
        return _known(book, words, (part,))
    # "Did the doctor poison you?" tries another part too, and both must be right.
    others = [one for one in questions.settled if one not in (part, NAME) and part != NAME]
    return _known(book, words, (part, *others)) or _unknown(book, words, part)


def _known(book: Book, words: Sequence[str], parts: Sequence[str]) -> Guess | None:
    """Return a guess of the words that are known at any of these parts. The first part has the first call on each."""
    found = ((word, tuple(part for part in parts if stem(word) in _vocabulary(book, part))) for word in words)
    tried = tuple((word, its[:1] if parts[0] in its else its) for word, its in found if its)
    return Guess(tried) if tried else None


def _unknown(book: Book, words: Sequence[str], part: str) -> Guess | None:
    """Return a guess of the rarest word, which no story has, but which a player may have given to the spirit."""
    counts = _counts_in_examples(book)
    rarest = min(reversed(words), key=lambda word: counts[stem(word)], default=None)
    return Guess(((rarest, (part,)),)) if rarest else None


@lru_cache(maxsize=4)
def _counts_in_examples(book: Book) -> Counter[str]:
    questions = book.questions
    examples = (*questions.sorts.values(), *questions.claims.values(), *questions.namings.values())
    return Counter(word for texts in examples for text in texts for word in stems_in(text))


@lru_cache(maxsize=64)
def _vocabulary(book: Book, part: str) -> frozenset[str]:
    """Return the stems that are known as guesses at a part, whether or not any story has them."""
    lexicon, questions = book.lexicon, book.questions
    sorts = (*questions.parts.get(part, ()), *questions.guessed_from.get(part, ()))
    shared = stems_in(*(word for sort in sorts for word in lexicon.one_of.get(sort, ())))
    shared |= stems_in(*questions.unlikely.get(part, ()))
    known = shared.union(*(true_stems(book, story, part) for story in lexicon.stories.values()))
    # A title is nobody's name.
    return known - stems_in(
        *(title for story in lexicon.stories.values() for title in story.also.get(NAME, ()) if part == NAME)
    )


@lru_cache(maxsize=4)
def _long_names(book: Book) -> frozenset[str]:
    names = (name for story in book.lexicon.stories.values() for name in story.words.get(NAME, ()))
    return frozenset(name for name in names if len(name) > _LONGEST_NICKNAME)


def _ages(book: Book, question: Question, words: Sequence[str]) -> range | None:
    """Return the ages that the words try, if the question is about the spirit's age."""
    decades = book.questions.ages
    if decade := next((decades[word] for word in words if word in decades), None):
        least, most = decade
    elif age := _NUMBERS.get(tuple(word for word in words if (word,) in _NUMBERS or word == "one")):
        least = most = age
    else:
        return None
    spans = {"aged": range(least, most + 1), "older": range(most + 1, _OLDEST), "younger": range(least)}
    return spans.get(question.counting)
