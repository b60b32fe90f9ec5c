"""The explorer's questions and small actions. They are answered from written facts, and never move the rules."""

from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Move, Topic
from companion.games.murderous_ghosts import exchanges, identity
from companion.games.murderous_ghosts.aspects import as_topics
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.facts import Fact, Scene, facts_of, text_of
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.prompts import prompt, waiting_passage
from companion.games.murderous_ghosts.query import Query
from companion.games.murderous_ghosts.state import State
from companion.games.murderous_ghosts.unsettled import Unsettled, bears_on
from companion.games.murderous_ghosts.utterance import Utterance, stems
from companion.kit.text.words import stems_in
from companion.rulebook.length_limits import sentences_of

ASKED_ABOUT = "asked-about"


def topics(narration: Narration) -> tuple[Topic, ...]:
    """Return the facts of the scene, and the classes of what may be said in it."""
    return _topics(narration.book, _scene(narration.state), narration.state.notes.get(ASKED_ABOUT))


def speech_topics(narration: Narration) -> tuple[Topic, ...]:
    """Return the sorts of speech that the ghost reacts to. A human MC reacts for herself."""
    return () if narration.state.human_mc else as_topics(narration.book.aspects, ["speech"])


def ask(narration: Narration, move: Move) -> None:
    state, said = narration.state, Utterance.of(move)
    if said.aspect == "name-guess" and identity.confirm(narration, said):
        return
    if exchanges.is_answered_by(narration, said):
        exchanges.reply(narration, move)
        return
    facts = facts_of(narration.book, _scene(state))
    recent = _recent(facts, state.notes.get(ASKED_ABOUT))
    nearest = next((fact for fact in facts if fact.topic.id == move.slots.get("topic")), None)
    query = Query(narration, said, facts, _meant(narration.book, said, facts, nearest, recent), recent)
    fact, unsettled = query.found, Unsettled(narration.book, state, said, facts)
    pointed = query.lines()
    if not pointed and said.form == "any":
        pointed = unsettled.none_there(fact) or query.nothing_of_the_kind()
    described = {thing.line for thing in facts if not thing.topic.general and thing.line in state.told}
    for line in pointed or _plainly(narration, said, query, unsettled):
        start = len(narration.cues)
        narration.say(narration.resolve(line), words=said.echo)
        if line in described and said.form != "repeat":
            point = (unsettled.point(fact) if fact else set()) | stems(query.shown_by)
            _cut_to_the_point(narration, start, point or said.telling)
    if fact and not fact.topic.general:
        state.notes[ASKED_ABOUT] = fact.topic.id
        if said.form == "take":
            _take(narration, fact, answered=bool(pointed))
    passage = waiting_passage(narration)
    if (fact is None and not pointed) or (said.form == "remark" and passage and passage.pick):
        # It may have been meant as an answer, and the table needs to hear what is still open.
        prompt(narration)


def _meant(book: Book, said: Utterance, facts: tuple[Fact, ...], nearest: Fact | None, recent: Fact) -> Fact | None:
    """Return the nearest fact if it bears on the words, or else a thing that they name or point at."""
    fact = nearest if nearest and bears_on(book, nearest, said, recent) else None
    things = (thing for thing in facts if not thing.topic.general)
    fact = fact or next((thing for thing in things if set(thing.topic.nouns) & set(said.words)), None)
    if said.subject == "it":
        return fact or recent
    if fact and said.form == "take" and not fact.topic.general:
        # One thing is never picked up in place of another that is only like it.
        return fact if said.telling & stems_in(*fact.topic.nouns, text_of(book, fact.line)) else None
    return fact


def _take(narration: Narration, fact: Fact, *, answered: bool) -> None:
    if fact.carry:
        narration.state.words.pop("kept", None)
        narration.state.words["kept"] = "the " + fact.carry.removeprefix("a ").removeprefix("an ")
        narration.say("inquiry.kept")
    elif not answered:
        narration.say("inquiry.left")


def react(narration: Narration, words: str, aspect: str | None) -> None:
    """Give the ghost's reaction to words that the book has asked the explorer to say to it."""
    facts = facts_of(narration.book, _scene(narration.state))
    for line in Query(narration, Utterance(words, "remark", aspect, "you"), facts, None, facts[0]).reaction():
        narration.tell(line)


def _plainly(narration: Narration, said: Utterance, query: Query, unsettled: Unsettled) -> list[str]:
    """Return the lines for words whose aspect has nothing written for it."""
    fact = query.found
    if fact is None:
        if said.form in ("try", "sense") and said.echo:
            return unsettled.verdict()
        kind = "take" if said.form == "take" else "echoed" if said.echo else "ask" if said.is_question else "deed"
        line = f"inquiry.unknown.{kind}"
        return [line if line in narration.book.lines else "inquiry.unknown.ask"]
    line = narration.resolve(fact.line)
    is_new = line not in narration.state.told
    if fact.topic.general or said.form == "repeat":
        return [line]
    if said.form not in ("take", "handle"):
        return ([] if is_new else query.unheard_part()) or unsettled.about(fact)
    # A thing that has been described is not described again for somebody who only wants to handle it.
    return [line] if is_new else ["inquiry.handled"] * (said.form == "handle")


def _cut_to_the_point(narration: Narration, start: int, point: set[str]) -> None:
    """Of a description that has been heard, only the sentences that answer are said again."""
    cut = [
        replace(cue, text=" ".join(said for said in sentences_of(cue.text) if point & stems_in(said)))
        for cue in narration.cues[start:]
    ]
    if cut := [cue for cue in cut if cue.text]:
        narration.cues[start:] = cut


def _scene(state: State) -> Scene:
    return Scene(state.haunting, state.room, state.traces, state.ghost_here)


def _recent(facts: tuple[Fact, ...], asked_about: str | None) -> Fact:
    """Until something else is asked about, "it" is the trace."""
    return next((fact for fact in facts if fact.topic.id == asked_about), facts[0])


@lru_cache(maxsize=4096)
def _topics(book: Book, scene: Scene, asked_about: str | None) -> tuple[Topic, ...]:
    facts = facts_of(book, scene)
    recent = _recent(facts, asked_about)
    things = (replace(fact.topic, recent=True) if fact is recent else fact.topic for fact in facts)
    return (*things, *as_topics(book.aspects))
