"""The move `ask`: find what the explorer's words are about, and answer with a written line or else a fallback."""

from dataclasses import replace

from companion.core.moves import DEED, Move
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene import changes, deeds, everyday, facts, fallback, ghost
from companion.games.murderous_ghosts.scene.facts import ASKED_ABOUT, Fact
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.quotation import holds
from companion.kit.text.words import stems_in
from companion.rulebook.length_limits import sentences_of

_TRUE_OF_ANY_SCENE = stems_in("room", "place")
_TRUE_OF_ANY_GHOST = stems_in("shes", "hes", "ghost", "woman", "man", "lady", "guy")


def ask(turn: Turn, move: Move) -> None:
    said = Utterance.of(move)
    if said.aspect == "name-guess" and ghost.confirm_name(turn, said):
        return
    if DEED not in move.slots and ghost.is_answered_by(turn, said):
        ghost.reply(turn, move)
        return
    lookup = Lookup(turn, said, _fact_meant(turn, said, move.slots.get("topic")))
    deed = deeds.told_of(move, lookup)
    if (deed and deeds.answer(lookup, deed)) or (not deed and changes.answer(lookup)):
        return
    lines = lookup.lines()
    if not lines and said.form == "any":
        lines = fallback.denial(lookup)
    answer, slots = everyday.improve(lookup, lines or fallback.lines(lookup))
    _say_answer(lookup, answer, slots)
    if lookup.thing:
        deeds.point_at(lookup, lookup.thing)
    changes.correct(turn, turn.state.world.it if lookup.thing else None)
    if (lookup.fact is None and not (lines or slots)) or (said.form == "remark" and turn.pick):
        # It may have been meant as an answer, and the table needs to hear what is still open.
        prompt(turn)


def _fact_meant(turn: Turn, said: Utterance, nearest_topic: object) -> Fact | None:
    """Return the interpreter's nearest fact if it bears on the words, or else a thing that they name or point at."""
    known = facts.in_scene(turn)
    recent = facts.most_recent(known, turn.state.notes.get(ASKED_ABOUT))
    fact = next((fact for fact in known if fact.topic.id == nearest_topic), None)
    if not (fact and _bears_on(fact, said, recent)):
        fact = next((fact for fact in known if fact.is_thing and set(fact.topic.nouns) & set(said.words)), None)
    if said.subject == "it":
        return fact or recent
    return fact


def _bears_on(fact: Fact, said: Utterance, recent: Fact) -> bool:
    """Return whether the words name a fact, point at it or share its keywords. The nearest may still be far off."""
    topic, keywords = fact.topic, said.keywords - _TRUE_OF_ANY_GHOST
    if fact.line == "inquiry.gear" and said.subject == "ghost":
        return False
    if fact.line == "inquiry.no-ghost" and said.subject not in ("ghost", "you"):
        return False
    if stems_in(*said.words) & stems_in(*topic.nouns) or topic.fallback or topic.id == "remark":
        return True
    if topic.general and any(holds(said.text, example) for example in topic.means):
        return True
    if said.subject == "it" and (fact is recent or topic.general or not keywords):
        return fact.is_thing
    keywords -= _TRUE_OF_ANY_SCENE
    return len(keywords & stems_in(*topic.means)) >= min(2, len(keywords) / 2)


def _say_answer(lookup: Lookup, lines: list[str], slots: dict[str, str]) -> None:
    """Say the lines. Of a description that has been heard before, say only the sentences that answer."""
    turn, said = lookup.turn, lookup.said
    described = {thing.line for thing in lookup.things if thing.line in turn.state.told}
    point = (lookup.point | stems_in(*lookup.shown_by)) or said.keywords
    for line in lines:
        start = len(turn.cues)
        turn.say(turn.resolve(line), words=said.echo, **slots)
        if line in described and said.form != "repeat":
            cues = [replace(cue, text=_sentences_with(point, cue.text)) for cue in turn.cues[start:]]
            turn.cues[start:] = [cue for cue in cues if cue.text] or turn.cues[start:]


def _sentences_with(stems: set[str], text: str) -> str:
    return " ".join(sentence for sentence in sentences_of(text) if stems & stems_in(sentence))
