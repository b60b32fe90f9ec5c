"""What a question guesses about the spirit's story, and whether a story bears the guess out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.games.phasmagraph.book import GUESS, THE_DEATH, Book, Story
from companion.games.phasmagraph.state import Question
from companion.kit.text.english import number_name
from companion.kit.text.words import split_words, stem, stems_in, words_of

NAME, AGE, CULPRIT, _SELF, _TIME = "name", "age", "culprit", "self", "time"
_OLDEST = 120
_LATEST_HOUR = 12
_LONGEST_NICKNAME = 4
"""Such short names are also words, as Will and Dot are, so they count as names only with a capital."""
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
    """Return whether a question speaks of the death, or names nothing else that it could be about."""
    questions = book.questions
    said = stems_in(question.text)
    return question.claim == THE_DEATH or bool(said & stems_in(*questions.death)) or not _telling(book, question.text)


def guess_in(book: Book, question: Question, text: str, players: Collection[str]) -> Guess | None:
    """Return the guess that `text` makes, which is the question or one side of it, or None if it makes none."""
    questions = book.questions
    fact = question.about if question.about in questions.facts else None
    if fact and fact not in (*questions.of_the_spirit, *questions.of_the_killing):
        return None
    part = question.claim.removeprefix(GUESS) if question.claim.startswith(GUESS) else None
    usual = stems_in(*questions.claims[fact]) if fact else frozenset()
    words = _telling(book, text)
    if ages := _ages(book, words, part):
        return Guess(ages=ages)
    words = [word for word in words if stem(word) not in usual]
    names = _names(book, question, words, players)
    if part == NAME or (names and (part == _SELF or fact in questions.of_the_spirit)):
        of_another = set(words_of(question.text)) & {*questions.somebody_else}
        return _of_parts(words, (CULPRIT,) if of_another else (NAME, _SELF))
    if part in (None, _SELF) and (unsorted := _unsorted(book, question, words, names)):
        return unsorted
    return _sorted(book, part, words, names) if part else None


def _telling(book: Book, text: str) -> list[str]:
    """Return the words that could be a guess at something."""
    questions = book.questions
    idle = stems_in(*questions.neutral, *questions.death, *questions.somebody_else)
    return [word for word in words_of(text) if word not in questions.slight and stem(word) not in idle]


def _of_parts(words: Sequence[str], parts: tuple[str, ...]) -> Guess | None:
    return Guess(tuple((word, parts) for word in words)) if words else None


def _sorted(book: Book, part: str, words: Sequence[str], names: Collection[str]) -> Guess | None:
    """Return a guess at this part. "Did the doctor poison you?" tries another part too, and both must be right."""
    settled = book.questions.settled
    own = [word for word in words if stem(word) in _vocabulary(book, part)]
    if part not in settled:
        return _of_parts(own[:1], (part,))
    others = {word: _parts_with(book, word) for word in words if word not in own}
    # A word that no story has is passed over, unless it is a name, or there is nothing else for it to describe.
    tried = [(word, parts or (part,)) for word, parts in others.items() if parts or word in names or not own]
    return Guess((*tried, *((word, (part,)) for word in own))) if words else None


def _unsorted(book: Book, question: Question, words: Sequence[str], names: Collection[str]) -> Guess | None:
    """Return the guess of a question that was not heard as one, if it has nothing in it but a story's sort of words."""
    questions, said = book.questions, set(words_of(question.text))
    of_the_death = bool(stems_in(question.text) & stems_in(*questions.death))
    if words and set(words) <= set(names):
        return _of_parts(words, (CULPRIT,) if of_the_death or said & {*questions.somebody_else} else (NAME, _SELF))
    if said & {*questions.of_now} and not of_the_death:
        return None
    # "Were you a doctor?" is no guess at the killer.
    barred = () if of_the_death or "you" not in said else (CULPRIT,)
    tried = tuple((word, tuple(part for part in _parts_with(book, word) if part not in barred)) for word in words)
    return Guess(tried) if tried and all(parts for _, parts in tried) else None


def _parts_with(book: Book, word: str) -> tuple[str, ...]:
    return tuple(part for part in book.questions.settled if part != NAME and stem(word) in _vocabulary(book, part))


@lru_cache(maxsize=64)
def _vocabulary(book: Book, part: str) -> frozenset[str]:
    """Return the stems that are known as guesses at a part, whether or not any story has them."""
    lexicon, questions = book.lexicon, book.questions
    sorts = (*questions.parts.get(part, ()), *questions.guessed_from.get(part, ()))
    shared = stems_in(*(word for sort in sorts for word in lexicon.one_of.get(sort, ())))
    shared |= stems_in(*questions.unlikely.get(part, ()))
    return shared.union(*(true_stems(book, story, part) for story in lexicon.stories.values()))


def _names(book: Book, question: Question, words: Sequence[str], players: Collection[str]) -> list[str]:
    """Return those of the words that are a spirit's name, or are written as a name and are not a player's."""
    text, stories = question.text, book.lexicon.stories.values()
    capitals = {word.text for word in split_words(text)[1:] if text[word.start].isupper()}
    known = {name for story in stories for name in story.words.get(NAME, ()) if len(name) > _LONGEST_NICKNAME}
    ordinary = _vocabulary(book, _SELF) | _vocabulary(book, _TIME)
    at_the_table = {form for name in players for form in words_of(f"{name} {name}'s")}
    names = [word for word in words if word in known or (word in capitals and stem(word) not in ordinary)]
    names = [name for name in names if name not in at_the_table]
    titles = {title for story in stories for title in story.also.get(NAME, ())}
    return [*names, *(word for word in words if word in titles)] if names else []


def _ages(book: Book, words: Sequence[str], part: str | None) -> range | None:
    """Return the ages that the words try, if they are nothing but an age."""
    questions = book.questions
    rest = tuple(word for word in words if word not in (*questions.older, *questions.younger))
    if len(rest) == 1 and rest[0] in questions.ages and part != _TIME:
        least, most = questions.ages[rest[0]]
        return range(least, most + 1)
    age = _NUMBERS.get(rest)
    if age is None or (part == _TIME and age <= _LATEST_HOUR):
        return None
    if set(words) & {*questions.older}:
        return range(age + 1, _OLDEST)
    return range(age) if set(words) & {*questions.younger} else range(age, age + 1)
