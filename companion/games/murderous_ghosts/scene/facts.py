"""What can be asked about in a scene, and the topics by which the interpreter tells those things apart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Topic
from companion.gamekit.world.catalogue import key_of, things_of
from companion.gamekit.world.state import Thing
from companion.games.murderous_ghosts.book import Aspect, Book
from companion.games.murderous_ghosts.state import EXPLORER, State
from companion.games.murderous_ghosts.turn import Turn

ASKED_ABOUT = "asked-about"
"""This note holds the thing that was last asked about."""
_TO_THE_GHOST, _THE_GHOSTS = ("you",), ("you", "ghost")
"""These are subjects in `aspects.yaml`."""
_NOT_PORTABLE = ("fixed", "bulky", "liquid", "intangible", "machine")


@dataclass(frozen=True)
class Fact:
    """A thing in the scene, or a general question that any scene can answer, with the line that answers it."""

    topic: Topic
    line: str
    things: tuple[Thing, ...] = ()
    """Deeds can be done to these, which its description covers."""
    trace: str | None = None
    """If the thing is part of a trace, this is the trace's line."""

    @property
    def is_thing(self) -> bool:
        return not self.topic.general

    @property
    def is_the_ghosts(self) -> bool:
        return bool(self.topic.subjects)


class _Scene(NamedTuple):
    """The part of the state that decides the facts, which are cached by it."""

    haunting: str
    room: str
    trace: int
    ghost_here: bool
    carried: tuple[str, ...]
    """These are the lines that describe what the explorer has picked up, and can still ask about."""


def in_scene(turn: Turn) -> tuple[Fact, ...]:
    """Return the facts of the scene, nearest first: when two fit a question equally, the earlier answers."""
    return _facts(turn.book, _scene_of(turn.state))


def most_recent(facts: tuple[Fact, ...], asked_about: str | None) -> Fact:
    """Return what "it" means: the thing that was last asked about, or else the trace."""
    return next((fact for fact in facts if fact.topic.id == asked_about), facts[0])


def topics(turn: Turn) -> tuple[Topic, ...]:
    """Return the facts of the scene, and the classes of what may be said in it."""
    return _topics(turn.book, _scene_of(turn.state), turn.state.notes.get(ASKED_ABOUT))


def classes(turn: Turn, of: str) -> tuple[Topic, ...]:
    """Return the sorts of speech, or of telling, that the ghost reacts to. A human MC plays the ghost herself."""
    if turn.state.human_mc:
        return ()
    return tuple(_as_topic(id, aspect) for id, aspect in turn.book.aspects.items() if aspect.of == of)


def _scene_of(state: State) -> _Scene:
    carried = tuple(sorted({thing.source for thing in state.world.carried(EXPLORER) if thing.source}))
    return _Scene(state.haunting, state.room, state.traces, state.ghost_here, carried)


def _as_topic(id: str, aspect: Aspect) -> Topic:
    slot = aspect.of if aspect.of in ("form", "subject", "tells") else "aspect"
    return Topic(id, aspect.nouns, aspect.means, aspect.nouns, general=True, slot=slot)


@lru_cache(maxsize=4096)
def _topics(book: Book, scene: _Scene, asked_about: str | None) -> tuple[Topic, ...]:
    facts = _facts(book, scene)
    recent = most_recent(facts, asked_about)
    things = (replace(fact.topic, recent=True) if fact is recent else fact.topic for fact in facts)
    qualities = (
        Topic(id, one.nouns, one.means, one.nouns, general=True, slot="quality")
        for id, one in book.questions.items()
        if one.properties
    )
    return (*things, *(_as_topic(id, aspect) for id, aspect in book.aspects.items()), *qualities)


@lru_cache(maxsize=4096)
def _facts(book: Book, scene: _Scene) -> tuple[Fact, ...]:
    here = list(_things(book, scene))
    brought = [line for line in scene.carried if all(fact.line != line for fact in here)]
    elsewhere = _portable(book, scene.haunting) if brought else {}
    return (*here, *(elsewhere[line] for line in brought if line in elsewhere), *_questions(book, scene))


def _things(book: Book, scene: _Scene) -> Iterator[Fact]:
    haunting = book.hauntings[scene.haunting]
    if 1 <= scene.trace <= len(haunting.traces):
        yield from _of_a_trace(book, scene.haunting, scene.trace)
    yield from _of_a_room(book, scene.room)
    for number, thing in enumerate(haunting.facts if scene.ghost_here else (), 1):
        line = f"{scene.haunting}.fact.{number}"
        held = Thing(line, f"{haunting.pronouns[2]} {thing.nouns[0]}", thing.nouns, ("held",), line)
        yield Fact(_topic(book, thing.nouns, line, subjects=_THE_GHOSTS), line, (held,))


@lru_cache(maxsize=16)
def _portable(book: Book, haunting: str) -> dict[str, Fact]:
    """Return every fact that something could be picked up from, by its line."""
    traces = (_of_a_trace(book, haunting, number + 1) for number in range(len(book.hauntings[haunting].traces)))
    rooms = (_of_a_room(book, room) for room in book.rooms)
    return {fact.line: replace(fact, trace=None) for facts in (*traces, *rooms) for fact in facts}


@lru_cache(maxsize=256)
def _of_a_trace(book: Book, haunting: str, number: int) -> tuple[Fact, ...]:
    trace = book.hauntings[haunting].traces[number - 1]
    closer, seen = (f"{haunting}.{part}.{number}" for part in ("closer", "trace"))
    parts = []
    for at, thing in enumerate(trace.things, 1):
        things = _handled(line := f"{closer}.{at}", thing.nouns, thing.properties, thing.carry)
        parts.append(Fact(_topic(book, thing.nouns, line), line, things, closer))
    things = _handled(closer, trace.nouns, trace.properties, trace.carry)
    return (Fact(_topic(book, trace.nouns, closer, seen), closer, things, closer), *parts)


@lru_cache(maxsize=256)
def _of_a_room(book: Book, id: str) -> tuple[Fact, ...]:
    facts = []
    for number, thing in enumerate(book.rooms[id].things, 1):
        things = _handled(line := f"{id}.thing.{number}", thing.nouns, thing.properties, thing.carry)
        facts.append(Fact(_topic(book, thing.nouns, line), line, things))
    for name, way in book.rooms[id].ways.items():
        first, *parts = things_of(line := f"{id}.toward.{name}", way.nouns)
        way_out = first.made("fixed", "way", no_longer=("portable", "bulky", "breaks", "deep"))
        facts.append(Fact(_topic(book, way.nouns, line), line, (way_out, *parts)))
    return tuple(facts)


def _topic(book: Book, nouns: tuple[str, ...], *lines: str, subjects: tuple[str, ...] = ()) -> Topic:
    return Topic(lines[0], nouns, (*map(book.text_of, lines), *nouns[:1]), subjects=subjects)


def _handled(line: str, nouns: Sequence[str], own: Mapping[str, Sequence[str]], carry: str | None) -> tuple[Thing, ...]:
    """Return the things of one description. The one that `carry` names, or else the first, can be picked up."""
    things = list(things_of(line, nouns, own))
    if carry and things:
        words = key_of(carry)
        at = next((n for n, thing in enumerate(things) if any(key_of(noun) == words[-1:] for noun in thing.nouns)), 0)
        thing = things[at] if things[at].has("portable") else things[at].made("portable", no_longer=_NOT_PORTABLE)
        name = "the " + carry.removeprefix("a ").removeprefix("an ")
        things[at] = replace(thing, nouns=(*thing.nouns, carry.split()[-1]), carried_as=name)
    return tuple(things)


def _questions(book: Book, scene: _Scene) -> Iterator[Fact]:
    for id, question in ((id, one) for id, one in book.questions.items() if not one.properties):
        subjects = _TO_THE_GHOST if question.reply else _THE_GHOSTS if question.ghost else ()
        topic = Topic(id, question.nouns, question.means, subjects=subjects, general=True, sense=question.sense)
        topic = replace(topic, fallback=question.fallback and scene.ghost_here)
        yield Fact(topic, "inquiry.no-ghost" if question.ghost and not scene.ghost_here else question.line)
