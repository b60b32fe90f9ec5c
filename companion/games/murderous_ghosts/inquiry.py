"""The explorer's questions and small actions. They are answered from written facts, and never move the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Move, Topic
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.state import State
from companion.rulebook.direction import directed

_THE_GHOSTS = ("she", "her", "he", "him", "his", "you", "your", "ghost", "woman", "man", "lady", "guy")


@dataclass(frozen=True)
class _Fact:
    topic: Topic
    line: str
    carry: str | None = None


class _Scene(NamedTuple):
    haunting: str
    room: str
    trace: int
    ghost_here: bool


def topics(narration: Narration) -> tuple[Topic, ...]:
    return _topics(narration.book, _scene(narration.state))


def ask(narration: Narration, move: Move) -> None:
    state = narration.state
    facts = _facts(narration.book, _scene(state))
    fact = next((fact for fact in facts if fact.topic.id == move.slots.get("topic")), None)
    if fact is None:
        narration.say(f"inquiry.unknown.{move.intent}")
        return
    narration.say(narration.resolve(fact.line))
    if move.intent == "take" and fact.carry:
        state.words.pop("kept", None)
        state.words["kept"] = "the " + fact.carry.removeprefix("a ").removeprefix("an ")
        narration.say("inquiry.kept")


def _scene(state: State) -> _Scene:
    return _Scene(state.haunting, state.room, state.traces, state.ghost_here)


@lru_cache(maxsize=4096)
def _topics(book: Book, scene: _Scene) -> tuple[Topic, ...]:
    return tuple(fact.topic for fact in _facts(book, scene))


def _facts(book: Book, scene: _Scene) -> Iterator[_Fact]:
    """Nearest first: when two fit equally, the earlier answers."""
    haunting, room = book.hauntings[scene.haunting], book.rooms[scene.room]

    def about(nouns: tuple[str, ...], carry: str | None, *lines: str, whose: tuple[str, ...] = ()) -> _Fact:
        texts = (" ".join(part.text for part in directed(book.lines[id].say[0])) for id in lines)
        return _Fact(Topic(lines[0], nouns, (*texts, *nouns[:1]), whose), lines[0], carry)

    if 1 <= scene.trace <= len(haunting.traces):
        trace = haunting.traces[scene.trace - 1]
        lines = (f"{scene.haunting}.{part}.{scene.trace}" for part in ("closer", "trace"))
        yield about(trace.nouns, trace.carry, *lines)
    for number, thing in enumerate(room.things, 1):
        yield about(thing.nouns, thing.carry, f"{scene.room}.thing.{number}")
    for id, way in room.ways.items():
        yield about(way.nouns, None, f"{scene.room}.toward.{id}")
    for number, fact in enumerate(haunting.facts if scene.ghost_here else (), 1):
        yield about(fact.nouns, None, f"{scene.haunting}.fact.{number}", whose=_THE_GHOSTS)
    for id, question in book.questions.items():
        line = "inquiry.no-ghost" if question.ghost and not scene.ghost_here else question.line
        yield _Fact(Topic(id, question.nouns, question.means, _THE_GHOSTS * question.ghost, general=True), line)
