"""What can be asked about in a scene."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Topic
from companion.games.murderous_ghosts.book import Book
from companion.rulebook.direction import directed

TO_THE_GHOST = (
    *("you", "your", "youre", "youve", "yours", "yourself", "hello", "hi", "thanks"),
    *("sir", "maam", "madam", "miss", "mister", "mate", "buddy", "pal", "honey"),
)
OF_THE_GHOST = ("she", "shes", "her", "he", "hes", "him", "his", "ghost", "woman", "man", "lady", "guy")
_THE_GHOSTS = (*TO_THE_GHOST, *OF_THE_GHOST)


@dataclass(frozen=True)
class Fact:
    topic: Topic
    line: str
    carry: str | None = None
    trace: str | None = None
    """The line of the trace that it is part of."""

    @property
    def is_the_ghosts(self) -> bool:
        return bool(self.topic.whose)

    @property
    def is_a_way(self) -> bool:
        return ".toward." in self.line


class Scene(NamedTuple):
    haunting: str
    room: str
    trace: int
    ghost_here: bool


def text_of(book: Book, line: str) -> str:
    return " ".join(part.text for part in directed(book.lines[line].say[0]))


@lru_cache(maxsize=4096)
def facts_of(book: Book, scene: Scene) -> tuple[Fact, ...]:
    """Nearest first: when two fit equally, the earlier answers."""
    return (*_things(book, scene), *_questions(book, scene))


def _things(book: Book, scene: Scene) -> Iterator[Fact]:
    haunting, room = book.hauntings[scene.haunting], book.rooms[scene.room]

    def topic(nouns: tuple[str, ...], *lines: str, whose: tuple[str, ...] = ()) -> Topic:
        return Topic(lines[0], nouns, (*(text_of(book, line) for line in lines), *nouns[:1]), whose)

    if 1 <= scene.trace <= len(haunting.traces):
        trace = haunting.traces[scene.trace - 1]
        closer, seen = (f"{scene.haunting}.{part}.{scene.trace}" for part in ("closer", "trace"))
        yield Fact(topic(trace.nouns, closer, seen), closer, trace.carry, closer)
        for number, thing in enumerate(trace.things, 1):
            yield Fact(topic(thing.nouns, line := f"{closer}.{number}"), line, thing.carry, closer)
    for number, thing in enumerate(room.things, 1):
        yield Fact(topic(thing.nouns, line := f"{scene.room}.thing.{number}"), line, thing.carry)
    for id, way in room.ways.items():
        yield Fact(topic(way.nouns, line := f"{scene.room}.toward.{id}"), line)
    for number, thing in enumerate(haunting.facts if scene.ghost_here else (), 1):
        yield Fact(topic(thing.nouns, line := f"{scene.haunting}.fact.{number}", whose=_THE_GHOSTS), line)


def _questions(book: Book, scene: Scene) -> Iterator[Fact]:
    for id, question in book.questions.items():
        line = "inquiry.no-ghost" if question.ghost and not scene.ghost_here else question.line
        whose = TO_THE_GHOST if question.reply else _THE_GHOSTS * question.ghost
        fallback = question.fallback and scene.ghost_here
        yield Fact(
            Topic(id, question.nouns, question.means, whose, fallback=fallback, general=True, sense=question.sense),
            line,
        )
