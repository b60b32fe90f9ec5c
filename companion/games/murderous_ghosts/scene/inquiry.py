"""The move `ask`: find what the explorer's words are about, and answer with a written line or else a fallback."""

from dataclasses import replace

from companion.core.moves import DEED, Move
from companion.gamekit.world.replies import slots_for
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene import changes, deeds, facts, fallback, ghost
from companion.games.murderous_ghosts.scene.facts import ASKED_ABOUT, Fact
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.rulings import Ruling, rule_on, with_the_rest_denied
from companion.games.murderous_ghosts.scene.surroundings import scene_of
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.quotation import holds
from companion.kit.text.words import stems_in
from companion.rulebook.length_limits import sentences_of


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
    if lines:
        _say_answer(lookup, with_the_rest_denied(lookup, lines))
    else:
        _say_answer(lookup, rule_on(lookup) if said.is_for_the_mc else Ruling(fallback.lines(lookup)))
    if lookup.thing:
        deeds.point_at(lookup, lookup.thing)
    changes.correct(turn, turn.state.world.it if lookup.thing else None)
    if not (lookup.fact or lines or said.is_for_the_mc) or (said.form == "remark" and turn.pick):
        # It may have been meant as an answer, and the table needs to hear what is still open.
        prompt(turn)


def _fact_meant(turn: Turn, said: Utterance, nearest_topic: object) -> Fact | None:
    """Return the interpreter's nearest fact if it bears on the words, or else a thing that they name or point at."""
    known = facts.in_scene(turn)
    recent = facts.most_recent(known, turn.state.notes.get(ASKED_ABOUT))
    nearest = next((fact for fact in known if fact.topic.id == nearest_topic), None)
    nearest = nearest if nearest and _bears_on(nearest, said) else None
    things = [fact for fact in known if fact.is_thing and (said.subject != "ghost" or fact.is_the_ghosts)]
    by_name = [fact for word in reversed(said.name) for fact in things if stems_in(word) & stems_in(*fact.topic.nouns)]
    if by_name and said.is_for_the_mc:
        by_name = [fact for fact in by_name if fact.is_the_ghosts == (said.subject == "ghost")] or by_name
        return nearest if nearest in by_name else by_name[0]
    if said.name and said.is_for_the_mc:
        # It is no listed thing, so only a fact that speaks of it will do.
        head = stems_in(said.name[-1])
        speaking = [fact for fact in (nearest, recent, *things) if fact and head <= _stems_of(fact)]
        return next(iter(speaking), None)
    is_of_the_room = nearest is not None and not nearest.is_thing and not said.about and said.form != "repeat"
    if said.subject == "it" and not (said.name or is_of_the_room):
        return recent
    return nearest or next((fact for fact in things if said.count(fact.topic.nouns)), None)


def _bears_on(fact: Fact, said: Utterance) -> bool:
    """Return whether the words name a fact or share its keywords. The nearest may still be far off."""
    topic, keywords = fact.topic, said.keywords
    if fact.line == "inquiry.gear" and said.subject == "ghost":
        return False
    if fact.line == "inquiry.no-ghost" and said.subject not in ("ghost", "you"):
        return False
    if said.subject == "ghost" and said.is_for_the_mc and not fact.is_the_ghosts:
        return False
    if stems_in(*said.words) & stems_in(*topic.nouns) or topic.fallback or topic.id == "remark":
        return True
    if topic.general and any(holds(said.text, example) for example in topic.means):
        return True
    shared = keywords & stems_in(*topic.means)
    return shared == keywords if topic.general and said.is_yes_or_no else len(shared) >= min(2, len(keywords) / 2)


def _stems_of(fact: Fact) -> frozenset[str]:
    return stems_in(*fact.topic.means, *fact.topic.nouns)


def _say_answer(lookup: Lookup, ruling: Ruling) -> None:
    """Say the lines. Of a description that has been heard before, say only the sentences that answer."""
    turn, said = lookup.turn, lookup.said
    described = {thing.line for thing in lookup.things if thing.line in turn.state.told}
    point = (lookup.point | stems_in(*lookup.shown_by)) or said.keywords
    slots = slots_for(turn.state.world, scene_of(turn), ruling.thing) if ruling.thing else {}
    for line in ruling.lines:
        start = len(turn.cues)
        turn.say(turn.resolve(line), **slots)
        if line in described and said.form != "repeat":
            cues = [replace(cue, text=_sentences_with(point, cue.text)) for cue in turn.cues[start:]]
            turn.cues[start:] = [cue for cue in cues if cue.text] or turn.cues[start:]


def _sentences_with(stems: frozenset[str], text: str) -> str:
    return " ".join(sentence for sentence in sentences_of(text) if stems & stems_in(sentence))
