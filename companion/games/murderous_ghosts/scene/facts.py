"""What can be asked about in a scene, and the topics by which the interpreter tells those things apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Topic
from companion.games.murderous_ghosts.book import Aspect, Book
from companion.games.murderous_ghosts.state import State
from companion.games.murderous_ghosts.turn import Turn

ASKED_ABOUT = "asked-about"
"""This note holds the thing that was last asked about."""
_TO_THE_GHOST = (
    *("you", "your", "youre", "youve", "yours", "yourself", "hello", "hi", "thanks"),
    *("sir", "maam", "madam", "miss", "mister", "mate", "buddy", "pal", "honey"),
)
_THE_GHOSTS = (*_TO_THE_GHOST, "she", "shes", "her", "he", "hes", "him", "his", "ghost", "woman", "man", "lady", "guy")


@dataclass(frozen=True)
class Fact:
    """A thing in the scene, or a general question that any scene can answer, with the line that answers it."""

    topic: Topic
    line: str
    carry: str | None = None
    """If the thing can be picked up, this is what it is then called."""
    trace: str | None = None
    """If the thing is part of a trace, this is the trace's line."""

    @property
    def is_thing(self) -> bool:
        return not self.topic.general

    @property
    def is_the_ghosts(self) -> bool:
        return bool(self.topic.whose)


class _Scene(NamedTuple):
    """The part of the state that decides the facts, which are cached by it."""

    haunting: str
    room: str
    trace: int
    ghost_here: bool


def in_scene(turn: Turn) -> tuple[Fact, ...]:
    """Return the facts of the scene, nearest first: when two fit a question equally, the earlier answers."""
    return _facts(turn.book, _scene_of(turn.state))


def most_recent(facts: tuple[Fact, ...], asked_about: str | None) -> Fact:
    """Return what "it" means: the thing that was last asked about, or else the trace."""
    return next((fact for fact in facts if fact.topic.id == asked_about), facts[0])


def topics(turn: Turn) -> tuple[Topic, ...]:
    """Return the facts of the scene, and the classes of what may be said in it."""
    return _topics(turn.book, _scene_of(turn.state), turn.state.notes.get(ASKED_ABOUT))


def speech_topics(turn: Turn) -> tuple[Topic, ...]:
    """Return the sorts of speech that the ghost reacts to. There are none with a human MC, who plays the ghost."""
    if turn.state.human_mc:
        return ()
    return tuple(_as_topic(id, aspect) for id, aspect in turn.book.aspects.items() if aspect.of == "speech")


def _scene_of(state: State) -> _Scene:
    return _Scene(state.haunting, state.room, state.traces, state.ghost_here)


def _as_topic(id: str, aspect: Aspect) -> Topic:
    slot = aspect.of if aspect.of in ("form", "subject") else "aspect"
    return Topic(id, aspect.nouns, aspect.means, aspect.nouns, general=True, slot=slot)


@lru_cache(maxsize=4096)
def _topics(book: Book, scene: _Scene, asked_about: str | None) -> tuple[Topic, ...]:
    facts = _facts(book, scene)
    recent = most_recent(facts, asked_about)
    things = (replace(fact.topic, recent=True) if fact is recent else fact.topic for fact in facts)
    return (*things, *(_as_topic(id, aspect) for id, aspect in book.aspects.items()))


@lru_cache(maxsize=4096)
def _facts(book: Book, scene: _Scene) -> tuple[Fact, ...]:
    return (*_things(book, scene), *_questions(book, scene))


def _things(book: Book, scene: _Scene) -> Iterator[Fact]:
    haunting, room = book.hauntings[scene.haunting], book.rooms[scene.room]

    def topic(nouns: tuple[str, ...], *lines: str, whose: tuple[str, ...] = ()) -> Topic:
        return Topic(lines[0], nouns, (*map(book.text_of, lines), *nouns[:1]), whose)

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


def _questions(book: Book, scene: _Scene) -> Iterator[Fact]:
    for id, question in book.questions.items():
        whose = _TO_THE_GHOST if question.reply else _THE_GHOSTS if question.ghost else ()
        fallback = question.fallback and scene.ghost_here
        topic = Topic(id, question.nouns, question.means, whose, fallback=fallback, general=True, sense=question.sense)
        yield Fact(topic, "inquiry.no-ghost" if question.ghost and not scene.ghost_here else question.line)
