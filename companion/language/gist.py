"""What a sentence that fits no template most likely means. When two meanings are close, or none is likely, it asks.

Each sign of `evidence` has a weight, in `rulebooks/common/weights.yaml`, which `benchmarks.weights` writes.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Move, Standing
from companion.language.evidence import candidates
from companion.language.reading import Candidate, Fit, Reading
from companion.language.utterance import Utterance
from companion.language.words import words_of
from companion.rulebook.common import common_book

ASK = 0.22
"""How likely a meaning must be to be asked about, or if it only gets an answer, to be answered."""
ACT = 0.45
ACT_AT_A_COST = 0.75
PLAIN = 0.85
"""Under this, a move is said back."""
ONE_WORD = 0.7
"""Any one word is a little like any sentence, so it must be this near."""
COMMAND = 0.55
"""How near a sentence must be to a command that does something: "can anything save me?" shares only a word."""
BREAK = 0.5
"""How near to a pause the whole of "hold on, it is the doorbell" must be."""
LEAD = 1.5
"""How many times likelier a meaning must be, to take words away from a prompt that asked for them."""


def gist(utterance: Utterance) -> Reading | None:
    found = allowed(utterance)
    # Words that a template has taken are better answered than dropped.
    framed = (one.reading for one in found if one.reading and _is_framed(one.reading))
    return likeliest(utterance, found) or next(framed, None)


def allowed(utterance: Utterance) -> list[Candidate]:
    found = [candidate for candidate in candidates(utterance) if _is_allowed(utterance, candidate)]
    whole = [one.reading.move for one in found if one.reading and one.reading.fit == Fit.FREE and one.reading.words]
    return [one for one in found if not (one.reading and any(_is_part_of(one.reading, move) for move in whole))]


def _is_part_of(reading: Reading, whole: Move) -> bool:
    """It is the same move, less the player's own words."""
    move = reading.move
    return reading.fit == Fit.PARAPHRASE and move.intent == whole.intent and move.slots.items() < whole.slots.items()


def likeliest(utterance: Utterance, found: Sequence[Candidate]) -> Reading | None:
    weights = common_book().weights
    scores = [sum(weights.get(sign, 0.0) * value for sign, value in candidate.signs.items()) for candidate in found]
    top = max(scores)
    total = sum(math.exp(score - top) for score in scores)
    chances: dict[Move, tuple[float, Candidate]] = {}
    for score, candidate in sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0]):
        if candidate.reading:
            chance, first = chances.get(candidate.reading.move, (0.0, candidate))
            chances[candidate.reading.move] = (chance + math.exp(score - top) / total, first)
    ranked = sorted(chances.values(), key=lambda pair: -pair[0])
    readings = [(chance, candidate.reading) for chance, candidate in ranked if candidate.reading]
    if not readings:
        return None
    (chance, best), *others = readings
    if best.fit == Fit.FREE and chance >= ASK:
        return best
    own, wanted = next(((near, reading) for near, reading in readings if _is_wanted(utterance, reading)), (0.0, None))
    if best.fit == Fit.FREE or (
        wanted and (chance < max(ASK, LEAD * own) or _only_its_frame_fits(wanted, ranked[0][1]))
    ):
        return wanted
    if chance < ASK:
        return None
    signs, span = ranked[0][1].signs, ranked[0][1].span
    # Two options may be two wordings of one move.
    chance += sum(near for near, other in others if _is_the_same(best, other))
    sure = chance >= (ACT_AT_A_COST if best.option.costly else ACT) and not signs["question mark, for a move"]
    if sure or best.option.only_answers:
        return replace(best, guessed=chance < PLAIN and not signs.get("whole clause"), besides=utterance.around(span))
    rivals = (other for near, other in others[:1] if near > chance / 2 and not _is_the_same(best, other))
    rival = next((other for other in rivals if other.fit != Fit.FREE and not other.option.only_answers), None)
    return replace(best, doubtful=True, rival=rival)


def _only_its_frame_fits(free: Reading, best: Candidate) -> bool:
    """ "Take the tunnel" is not "take the stairs"."""
    return bool(free.words and best.signs.get("choice, unknown word"))


def _is_the_same(one: Reading, other: Reading) -> bool:
    """But for a slot that one of them leaves out."""
    slots, others = one.move.slots.items(), other.move.slots.items()
    return one.move.intent == other.move.intent and other.fit == one.fit and (slots <= others or others <= slots)


def _is_framed(reading: Reading) -> bool:
    return reading.fit == Fit.FREE and bool(reading.words or "topic" in reading.move.slots)


def _is_wanted(utterance: Utterance, reading: Reading) -> bool:
    """The prompt or a telling template asks for the player's own words. A question is seldom an answer."""
    asking = (
        any(utterance.asks(clause) or utterance.requests(clause) for clause in utterance.clauses)
        and "?" in utterance.text
    )
    if reading.fit != Fit.FREE or reading.option.topics or reading.option.standing == Standing.NOT_NOW:
        return False
    if reading.option.examples:
        return bool(reading.words) or not asking
    return not asking and any(utterance.grammar.language.weight(word) > 0.1 for word in reading.words)


def _is_allowed(utterance: Utterance, candidate: Candidate) -> bool:
    reading, signs = candidate.reading, candidate.signs
    if reading is None or not (reading.fit == Fit.PARAPHRASE or reading.option.topics):
        return True
    if reading.fit == Fit.PARAPHRASE and not (signs["near"] or signs.get("whole clause")):
        # With no model, the other signs are not to be trusted alone.
        return False
    if (
        reading.fit == Fit.PARAPHRASE
        and len(utterance.said) == 1
        and signs["near"] < ONE_WORD
        and not signs.get("whole clause")
    ):
        return False
    if signs.get("is a common command") and not _is_meant(utterance, candidate, reading):
        return False
    denied = signs.get("denied") and signs["denial differs"] and not any(map(utterance.requests, utterance.clauses))
    put_off = bool(candidate.span) and utterance.puts_off(utterance.clause_at(candidate.span[-1]))
    if signs.get("question, for a move") or ((denied or put_off) and not reading.option.only_answers):
        return False
    return len(utterance.clauses) > 1 or not _turns_down(utterance) or bool(signs.get("whole clause"))


def _is_meant(utterance: Utterance, candidate: Candidate, command: Reading) -> bool:
    """A rare command has no `means`, and needs its own words. "Wait" before a sentence of other words is no pause."""
    if not command.option.phrasing.means:
        return bool(candidate.signs.get("whole template"))
    if command.move.intent == "undo" and utterance.grammar.language.talk.retracting.isdisjoint(utterance.said):
        return bool(candidate.signs.get("whole template"))
    # "You deal, it will be quicker" is not about the voice.
    if (
        command.move.intent in ("slower", "faster")
        and len(utterance.clauses) > 1
        and not _is_about_the_voice(utterance, candidate)
    ):
        return False
    near = max(candidate.signs["near"], candidate.signs.get("clause near", 0))
    if command.option.acts and not command.option.examples and not command.move.slots and near < COMMAND:
        return bool(candidate.signs.get("whole clause"))
    broke_in = candidate.span.stop <= utterance.after_a_start <= len(utterance.said) - 3
    broke_in = broke_in or utterance.only_breaks_in(candidate.span)
    return not broke_in or candidate.signs["near"] >= BREAK


def _is_about_the_voice(utterance: Utterance, candidate: Candidate) -> bool:
    said = utterance.said[candidate.span.start : candidate.span.stop]
    return candidate.signs["near"] >= COMMAND or not utterance.grammar.language.talk.voicing.isdisjoint(said)


def _turns_down(utterance: Utterance) -> bool:
    """ "Don't hide" says what is not wanted, and nothing of what is."""
    grammar, said = utterance.grammar, utterance.said
    labels = {words_of(option.phrasing.label)[0] for option in grammar.options if option.examples}
    labels = {word for word in labels if grammar.language.weight(word) > 0.2}
    negations = grammar.language.talk.negations
    refuses = any(word in negations and not labels.isdisjoint(said[at + 1 : at + 4]) for at, word in enumerate(said))
    return refuses and not utterance.asks(utterance.clauses[0])
