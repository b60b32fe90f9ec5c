"""The explorer's questions and small actions. They are answered from written facts, and never move the rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Move, Topic
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.state import State
from companion.rulebook.direction import directed

ASKED_ABOUT = "asked-about"
_TO_THE_GHOST = ("you", "your", "youre", "sir", "maam", "miss", "mister", "mate", "hello", "hi")
_THE_GHOSTS = (*_TO_THE_GHOST, "she", "her", "he", "him", "his", "ghost", "woman", "man", "lady", "guy")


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
    recent: str | None


def topics(narration: Narration) -> tuple[Topic, ...]:
    return _topics(narration.book, _scene(narration.state))


def ask(narration: Narration, move: Move) -> None:
    state = narration.state
    facts = _facts(narration.book, _scene(state))
    fact = next((fact for fact in facts if fact.topic.id == move.slots.get("topic")), None)
    if fact is None:
        narration.say("inquiry.unknown.take" if move.intent == "take" else "inquiry.unknown.ask")
        return
    line = narration.resolve(fact.line)
    # A thing that has been described is not described again for somebody who only wants to handle it.
    if move.intent == "ask" or line not in state.told or fact.topic.general:
        narration.say(line)
    elif move.intent == "handle":
        narration.say("inquiry.handled")
    if not fact.topic.general:
        state.notes[ASKED_ABOUT] = fact.topic.id
    if move.intent == "take" and fact.carry:
        state.words.pop("kept", None)
        state.words["kept"] = "the " + fact.carry.removeprefix("a ").removeprefix("an ")
        narration.say("inquiry.kept")
    elif move.intent == "take" and not fact.topic.general:
        narration.say("inquiry.left")


def _scene(state: State) -> _Scene:
    return _Scene(state.haunting, state.room, state.traces, state.ghost_here, state.notes.get(ASKED_ABOUT))


@lru_cache(maxsize=4096)
def _topics(book: Book, scene: _Scene) -> tuple[Topic, ...]:
    found = [fact.topic for fact in _facts(book, scene)]
    # Until something else is asked about, "it" is the trace.
    recent = next((topic for topic in found if topic.id == scene.recent), found[0])
    return tuple(replace(topic, recent=True) if topic is recent else topic for topic in found)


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
        for number, thing in enumerate(trace.things, 1):
            yield about(thing.nouns, thing.carry, f"{scene.haunting}.closer.{scene.trace}.{number}")
    for number, thing in enumerate(room.things, 1):
        yield about(thing.nouns, thing.carry, f"{scene.room}.thing.{number}")
    for id, way in room.ways.items():
        yield about(way.nouns, None, f"{scene.room}.toward.{id}")
    for number, fact in enumerate(haunting.facts if scene.ghost_here else (), 1):
        yield about(fact.nouns, None, f"{scene.haunting}.fact.{number}", whose=_THE_GHOSTS)
    for id, question in book.questions.items():
        line = "inquiry.no-ghost" if question.ghost and not scene.ghost_here else question.line
        whose = _TO_THE_GHOST if question.reply else _THE_GHOSTS * question.ghost
        fallback = question.fallback and scene.ghost_here
        yield _Fact(
            Topic(id, question.nouns, question.means, whose, fallback=fallback, general=True, sense=question.sense),
            line,
        )
