"""The rulebook folder, loaded: lines, sentences, the Medium's threads and the spirit's stories."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from companion.gamekit.book import BaseBook, with_parts
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.files import RulebookError, Shape, read_yaml
from companion.rulebook.lines import Line, Texts, check_slots, read_lines
from companion.rulebook.templates import CheckedPhrasing, Template

OPENING, GENERAL = "opening", "general"
"""The first thread begins each round, and the second is used when another has run out."""
POLAR = "yes-or-no"
"""The one sort of question that asks for no word."""
THE_DEATH = "the-death"
"""The claim of a question that is about the death itself."""
GUESS = "guess-"
"""A claim that guesses at a part of the story is named with this, and then that part."""
_SLOTS = (
    *("name", "names", "medium", "subject", "card", "cards", "count", "letters"),
    *("word", "other", "colour", "question", "round", "problem"),
)


def _split(value: Any) -> Any:
    return value.lower().split() if isinstance(value, str) else value


Words = Annotated[tuple[str, ...], BeforeValidator(_split)]
Pair = Annotated[Words, Field(min_length=2, max_length=2)]


class Sentences(Shape):
    parts: dict[str, Template]
    lists: dict[str, tuple[str, ...]]
    aliases: dict[str, dict[str, str]]
    moves: dict[str, CheckedPhrasing]
    examples: dict[str, Texts]


class Vocabulary(Shape):
    """The words of answers. `words.yaml` explains each key."""

    pairs: tuple[Pair, ...]
    same: dict[str, Words]
    in_reply: dict[str, str]
    articles: Words
    not_names: Words
    letters: dict[str, Words]
    sound_alikes: tuple[Words, ...]


class Questions(Shape):
    """The classes of question, and how the facts that they ask about are related. `questions.yaml` explains each."""

    sorts: dict[str, Texts]
    claims: dict[str, Texts]
    wordings: dict[str, Texts]
    namings: dict[str, Texts]
    countings: dict[str, Texts]
    slight: Words
    pairs: dict[str, Pair]
    implies: dict[str, Words]
    rivals: tuple[Words, ...]
    always: Words
    settled: Words
    parts: dict[str, Words]
    guessed_from: dict[str, Words]
    unlikely: dict[str, Words]
    of_the_spirit: Words
    of_the_killing: Words
    ages: dict[str, tuple[int, int]]

    @property
    def facts(self) -> set[str]:
        """The ids of the claims that are simply true or false of a story."""
        return {id for id in self.claims if id != THE_DEATH and not id.startswith(GUESS)}


class ColourQuestion(Shape):
    """A question for a colour, and what to ask after each."""

    say: str
    pair: Pair = ("no", "yes")
    black: str | None = None
    red: str | None = None


@dataclass(frozen=True)
class Pattern:
    """A question that the companion could ask as the Medium, before its slots are filled."""

    line: str
    about: str
    pair: tuple[str, ...] = ()


class Thread(Shape):
    """The Medium's questions for one kind of story."""

    tags: Words = ()
    after: Words = ()
    """The answers that suggest this thread."""
    words: dict[str, Texts]
    """The questions for a word, by what they would settle. The first two of those are asked about first."""
    colours: dict[str, ColourQuestion] = Field(default_factory=dict)
    closing: Texts = ()

    def for_words(self, name: str) -> Iterator[Pattern]:
        for about, texts in self.words.items():
            yield from (Pattern(f"ask.{name}.{about}.{number + 1}", about) for number in range(len(texts)))

    def for_colours(self, name: str) -> Iterator[Pattern]:
        return (Pattern(f"ask.{name}.{about}", about, question.pair) for about, question in self.colours.items())

    def for_closing(self, name: str) -> Iterator[Pattern]:
        return (Pattern(f"ask.{name}.closing.{number + 1}", "closing") for number in range(len(self.closing)))

    def texts(self) -> Iterator[tuple[str, str]]:
        """Yield every question's id within the thread, and its text."""
        for about, texts in (*self.words.items(), ("closing", self.closing)):
            yield from ((f"{about}.{number}", text) for number, text in enumerate(texts, 1))
        for about, question in self.colours.items():
            ways = ((about, question.say), (f"{about}.black", question.black), (f"{about}.red", question.red))
            yield from ((id, text) for id, text in ways if text)


class Story(Shape):
    tags: Words = ()
    holds: Words
    words: dict[str, Words]
    particulars: dict[str, Words] = Field(default_factory=dict)
    also: dict[str, Words] = Field(default_factory=dict)


def _has_stories(stories: dict[str, Story]) -> dict[str, Story]:
    if all(story.tags for story in stories.values()):
        raise ValueError("one story at least must have no tags, for a table that rules everything out")
    return stories


class Lexicon(Shape):
    """The spirit's words and stories. `lexicon.yaml` explains each key."""

    few: Words
    themes: dict[str, Words]
    replies: dict[str, Words]
    any_spirit: dict[str, Words]
    one_of: dict[str, Words]
    stories: Annotated[dict[str, Story], AfterValidator(_has_stories)]


@dataclass(frozen=True, eq=False)
class Book(BaseBook):
    """Its lines include the threads' questions, with ids that begin `ask.THREAD.`."""

    lists: dict[str, tuple[str, ...]]
    aliases: dict[str, dict[str, str]]
    examples: dict[str, tuple[str, ...]]
    vocabulary: Vocabulary
    questions: Questions
    threads: dict[str, Thread]
    lexicon: Lexicon


def read_book(folder: Path) -> Book:
    about = read_about(folder).about()
    lines = read_lines(folder / "lines.yaml", _SLOTS)
    sentences = read_completed(folder / "sentences.yaml").read_as(Sentences)
    threads = _read_threads(folder / "threads.yaml", lines, about.themes)
    return Book(
        about,
        lines,
        {id: with_parts(phrasing, sentences.parts) for id, phrasing in sentences.moves.items()},
        sentences.lists,
        sentences.aliases,
        sentences.examples,
        read_completed(folder / "words.yaml").read_as(Vocabulary),
        read_completed(folder / "questions.yaml").read_as(Questions),
        threads,
        read_yaml(folder / "lexicon.yaml").read_as(Lexicon),
    )


def _stand_in(lines: dict[str, Line], question: ColourQuestion | None, place: int) -> str:
    """Return a neutral question, to be asked if a theme is ruled out while its thread is being followed."""
    if question and question.pair != ("no", "yes"):
        return f"{question.pair[0].capitalize()}, or {question.pair[1]}?"
    texts = lines.get("ask.for-a-colour" if question else "ask.for-a-word", lines["ask.instead"]).say
    return texts[place % len(texts)]


def _read_threads(path: Path, lines: dict[str, Line], themes: Collection[str]) -> dict[str, Thread]:
    """Read the threads, and add each of their questions to `lines`."""
    document = read_yaml(path)
    threads = document.read_as(dict[str, Thread])
    if not threads.keys() >= {OPENING, GENERAL} or "ask.instead" not in lines:
        raise RulebookError(path, None, "it needs the threads 'opening' and 'general', and the line 'ask.instead'")
    slots = {"subject", *(about for thread in threads.values() for about in thread.words)}
    for name, thread in threads.items():
        if unknown := set(thread.tags) - set(themes):
            raise document.fault([name, "tags"], f"'{min(unknown)}' is no theme; use one of {', '.join(themes)}")
        for place, (id, text) in enumerate(thread.texts()):
            instead = (_stand_in(lines, thread.colours.get(id), place),) if thread.tags else ()
            try:
                line = Line(say=(text,), voice="medium", tags=thread.tags, instead=instead)
            except ValueError:
                raise document.fault([name], f"the question '{id}' has a stray bracket; remove it") from None
            check_slots(document, {(name,): line}, slots)
            lines[f"ask.{name}.{id}"] = line
    return threads
