"""The explorer's questions and small actions. They are answered from written facts, and never move the rules."""

from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Move, Topic
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.facts import Fact, Scene, facts_of
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.query import Query
from companion.games.murderous_ghosts.state import State

ASKED_ABOUT = "asked-about"


def topics(narration: Narration) -> tuple[Topic, ...]:
    return _topics(narration.book, _scene(narration.state), narration.state.notes.get(ASKED_ABOUT))


def ask(narration: Narration, move: Move) -> None:
    state = narration.state
    facts = facts_of(narration.book, _scene(state))
    fact = next((fact for fact in facts if fact.topic.id == move.slots.get("topic")), None)
    recent = _recent(facts, state.notes.get(ASKED_ABOUT))
    query = Query(narration, str(move.slots.get("words", "")), facts, fact, recent)
    fact = query.found
    intent = "ask" if move.intent == "take" and query.asks("idiom") else move.intent
    pointed = query.lines()
    for line in pointed or _plainly(narration, query, fact, intent):
        narration.say(line)
    if fact is None or fact.topic.general:
        return
    state.notes[ASKED_ABOUT] = fact.topic.id
    if intent == "take" and fact.carry:
        state.words.pop("kept", None)
        state.words["kept"] = "the " + fact.carry.removeprefix("a ").removeprefix("an ")
        narration.say("inquiry.kept")
    elif intent == "take" and not pointed:
        narration.say("inquiry.left")


def _plainly(narration: Narration, query: Query, fact: Fact | None, intent: str) -> list[str]:
    if fact is None:
        return ["inquiry.unknown.take" if intent == "take" else "inquiry.unknown.ask"]
    line = narration.resolve(fact.line)
    if fact.topic.general or line not in narration.state.told:
        return [line]
    if intent == "ask":
        return query.instead_of_repeating(line)
    # A thing that has been described is not described again for somebody who only wants to handle it.
    return ["inquiry.handled"] if intent == "handle" else []


def _scene(state: State) -> Scene:
    return Scene(state.haunting, state.room, state.traces, state.ghost_here)


def _recent(facts: tuple[Fact, ...], asked_about: str | None) -> Fact:
    """Until something else is asked about, "it" is the trace."""
    return next((fact for fact in facts if fact.topic.id == asked_about), facts[0])


@lru_cache(maxsize=4096)
def _topics(book: Book, scene: Scene, asked_about: str | None) -> tuple[Topic, ...]:
    facts = facts_of(book, scene)
    recent = _recent(facts, asked_about)
    return tuple(replace(fact.topic, recent=True) if fact is recent else fact.topic for fact in facts)
