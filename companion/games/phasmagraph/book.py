"""The rulebook folder, loaded: lines, sentences, the Medium's threads and the spirit's stories."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from companion.core.game import About
from companion.core.moves import Phrasing
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.files import RulebookError, Shape, read_yaml
from companion.rulebook.lines import Line, Texts, check_slots, read_lines
from companion.rulebook.templates import CheckedPhrasing, Template

OPENING, GENERAL = "opening", "general"
"""The threads that begin a round, and that stand in for one that is spent."""
POLAR = "yes-or-no"
"""The one sort of question that asks for no word."""
THE_DEATH = "the-death"
"""The claim of a question that is about the death itself."""
GUESS = "guess-"
"""What a claim begins with, before the part of the story that it guesses at."""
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
    """See `words.yaml`."""

    pairs: tuple[Pair, ...]
    same: dict[str, Words]
    in_reply: dict[str, str]
    articles: Words
    not_names: Words
    letters: dict[str, Words]
    sound_alikes: tuple[Words, ...]


class Questions(Shape):
    """See `questions.yaml`."""

    sorts: dict[str, Texts]
    claims: dict[str, Texts]
    wordings: dict[str, Texts]
    slight: Words
    pairs: dict[str, Pair]
    implies: dict[str, Words]
    rivals: tuple[Words, ...]
    always: Words
    settled: Words

    @property
    def facts(self) -> set[str]:
        """The claims that are true or false of a story as they stand."""
        return {id for id in self.claims if id != THE_DEATH and not id.startswith(GUESS)}


class Either(Shape):
    """A question for a colour, and what to ask after each."""

    say: str
    pair: Pair = ("no", "yes")
    black: str | None = None
    red: str | None = None


class Thread(Shape):
    tags: Words = ()
    after: Words = ()
    """Answers that suggest it."""
    words: dict[str, Texts]
    """Questions for a word, by what they would settle. The first two come first."""
    colours: dict[str, Either] = Field(default_factory=dict)
    closing: Texts = ()

    def patterns(self) -> Iterator[tuple[str, str]]:
        for about, texts in (*self.words.items(), ("closing", self.closing)):
            yield from ((f"{about}.{number}", text) for number, text in enumerate(texts, 1))
        for about, either in self.colours.items():
            ways = ((about, either.say), (f"{about}.black", either.black), (f"{about}.red", either.red))
            yield from ((id, text) for id, text in ways if text)


class Story(Shape):
    tags: Words = ()
    holds: Words
    words: dict[str, Words]


def _has_stories(stories: dict[str, Story]) -> dict[str, Story]:
    if all(story.tags for story in stories.values()):
        raise ValueError("one story at least must have no tags, for a table that rules everything out")
    return stories


class Lexicon(Shape):
    """See `lexicon.yaml`."""

    few: Words
    themes: dict[str, Words]
    replies: dict[str, Words]
    any_spirit: dict[str, Words]
    one_of: dict[str, Words]
    stories: Annotated[dict[str, Story], AfterValidator(_has_stories)]


@dataclass(frozen=True, eq=False)
class Book:
    about: About
    lines: dict[str, Line]
    """The threads' questions too, as `ask.THREAD.…`."""
    sentences: dict[str, Phrasing]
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
        {id: _expanded(phrasing, sentences.parts) for id, phrasing in sentences.moves.items()},
        sentences.lists,
        sentences.aliases,
        sentences.examples,
        read_completed(folder / "words.yaml").read_as(Vocabulary),
        read_completed(folder / "questions.yaml").read_as(Questions),
        threads,
        read_yaml(folder / "lexicon.yaml").read_as(Lexicon),
    )


def _expanded(phrasing: Phrasing, parts: dict[str, str]) -> Phrasing:
    def whole(template: str) -> str:
        for name, part in reversed(parts.items()):
            template = template.replace(f"<{name}>", part)
        return template

    return replace(phrasing, say=tuple(map(whole, phrasing.say)), aside=tuple(map(whole, phrasing.aside)))


def _stand_in(lines: dict[str, Line], either: Either | None, place: int) -> str:
    """For a question whose theme is ruled out while its thread is being followed."""
    if either and either.pair != ("no", "yes"):
        return f"{either.pair[0].capitalize()}, or {either.pair[1]}?"
    texts = lines.get("ask.for-a-colour" if either else "ask.for-a-word", lines["ask.instead"]).say
    return texts[place % len(texts)]


def _read_threads(path: Path, lines: dict[str, Line], themes: Collection[str]) -> dict[str, Thread]:
    document = read_yaml(path)
    threads = document.read_as(dict[str, Thread])
    if not threads.keys() >= {OPENING, GENERAL} or "ask.instead" not in lines:
        raise RulebookError(path, None, "it needs the threads 'opening' and 'general', and the line 'ask.instead'")
    slots = {"subject", *(about for thread in threads.values() for about in thread.words)}
    for name, thread in threads.items():
        if unknown := set(thread.tags) - set(themes):
            raise document.fault([name, "tags"], f"'{min(unknown)}' is no theme; use one of {', '.join(themes)}")
        for place, (id, text) in enumerate(thread.patterns()):
            instead = (_stand_in(lines, thread.colours.get(id), place),) if thread.tags else ()
            try:
                line = Line(say=(text,), voice="medium", tags=thread.tags, instead=instead)
            except ValueError:
                raise document.fault([name], f"the question '{id}' has a stray bracket; remove it") from None
            check_slots(document, {(name,): line}, slots)
            lines[f"ask.{name}.{id}"] = line
    return threads
