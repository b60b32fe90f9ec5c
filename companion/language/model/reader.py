"""Running the network on a sentence, and turning its scores into readings with probabilities."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from companion.core.moves import DEED, DEED_SPANS, QUESTION_SPANS, UNSURE, Move, Value
from companion.kit.text.english import one_line
from companion.kit.text.words import words_of
from companion.language.model.arrays import slot_arrays
from companion.language.model.choices import choices_of
from companion.language.model.mentions import has_an_odd_number
from companion.language.model.sentence import Sentence, Slot
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.outline import FREE_KINDS, Signature

MOST_WORDS = 60
_MIN_PROBABILITY, _MAX_READINGS = 0.08, 3
"""How likely a choice must be for its slots to be looked for, and for how many choices they are."""
_SURE_CUT, _POSSIBLE_CUT, _SURE_COMMAND = 0.5, 0.12, 0.8
"""Probabilities. A cut that is only possible is made if each half is a sure command."""
_SURE_DEED, _SURE_CLASS = 0.6, 0.4
"""Under the first a deed is `UNSURE`. Under the second a class is left out, since no answer beats a wrong one."""


@dataclass(frozen=True)
class _Scored:
    """The sentence network's outputs for one sentence."""

    sentence: Sentence
    tokens: NDArray[np.float32]
    """A vector for each."""
    choices: NDArray[np.float32]
    cuts: NDArray[np.float32]
    asks: bool
    meant: float
    finished: float


@dataclass(frozen=True)
class _Filling:
    """One way of filling a slot. With no kind, it is left out."""

    kind: str | None
    value: Value | None
    probability: float
    words: range = range(0)


def can_read(grammar: Grammar, text: str) -> bool:
    """Return whether the models have loaded, and `text` is of a length that they take."""
    embedder, network = grammar.language.embedder, grammar.language.network
    return bool(
        embedder and network and 0 < len(words_of(text)) <= MOST_WORDS and embedder.works and not network.problem
    )


def parts(grammar: Grammar, text: str) -> list[str]:
    """Return `text`, cut wherever a new command begins."""
    scored = _scored(grammar, text)
    words, chances = scored.sentence.words, 1 / (1 + np.exp(-scored.cuts[scored.sentence.places]))
    cuts, chances[0] = [0, len(text)], 0
    while chances.max() > _POSSIBLE_CUT / 2:
        # It may be sure of a cut, and unsure which side of "and then" it falls.
        at = int(chances.argmax())
        near = slice(max(0, at - 1), at + 2)
        chance, chances[at] = chances[near].sum(), 0
        chances[near] *= chances[near] > _SURE_CUT
        # An opening quotation mark belongs to the word after it.
        cut = text.rfind(" ", 0, words[at].start) + 1
        start, end = max(one for one in cuts if one <= cut), min(one for one in cuts if one > cut)
        halves = text[start:cut].strip(), text[cut:end].strip()
        if all(map(words_of, halves)) and (
            chance > _SURE_CUT or (chance > _POSSIBLE_CUT and _are_two(grammar, halves))
        ):
            cuts.append(cut)
    return [text[start:end].strip() for start, end in pairwise(sorted(cuts))]


def _are_two(grammar: Grammar, halves: tuple[str, str]) -> bool:
    """Return whether each half plainly asks for something, and not for the same thing."""
    best = [one for half in halves for one in meanings(grammar, half)[:1] if one.probability > _SURE_COMMAND]
    return len(best) == 2 and best[0].move.intent != best[1].move.intent


def meanings(grammar: Grammar, text: str, *, story: bool = True) -> list[Reading]:
    """Return the likely readings, the likeliest first. Without `story`, an open journal is not among them."""
    scored = _scored(grammar, text)
    choices, journal = scored.sentence.choices.all, grammar.context.story
    chances = _softmax(scored.choices)
    likely = (
        int(place) for place in np.argsort(-chances)[:_MAX_READINGS] if place and chances[place] >= _MIN_PROBABILITY
    )
    wanted = (at for at in likely if story or journal is None or choices[at].move.intent != journal.move.intent)
    readings = list(filter(None, (_reading(scored, place, float(chances[place])) for place in wanted)))
    if has_an_odd_number(text, scored.sentence.words):
        # The encoder would take "-3" for three, so only a move that is given the words themselves is safe.
        readings = [one for one in readings if one.fit == Fit.FREE or one.option.verbatim]
    return sorted(readings, key=lambda reading: -reading.probability)


def meant(grammar: Grammar, text: str) -> float:
    """Return the log of how much likelier these words are if they are said to the companion than to another player."""
    return _scored(grammar, text).meant


def finished(grammar: Grammar, text: str) -> float:
    """Return the probability that these words are a whole utterance, and not the start of one."""
    return _scored(grammar, text).finished


def classes(grammar: Grammar, text: str, reading: Reading) -> dict[str, Value]:
    """Return the slots of a reading that come from its option's topics or a deed, and `asks` if it is a question."""
    scored = _scored(grammar, text)
    found: dict[str, Value] = {"asks": True} if scored.asks else {}
    place = scored.sentence.choices.holding(reading.option)
    if place is None or not (choice := scored.sentence.choices.all[place]).classes:
        return found
    fillings = _fillings(scored, place)
    best = {name: fillings[name][0] for name in choice.classes}
    if choice.spans:
        best = {name: one for name, one in best.items() if name == DEED or one.probability >= _SURE_CLASS}
        best |= _apart({name: fillings[name] for name in (DEED_SPANS if best[DEED].value else QUESTION_SPANS)})
        if best[DEED].value and best[DEED].probability * fillings["object"][0].probability < _SURE_DEED:
            found[UNSURE] = True
    return found | {name: one.value for name, one in best.items() if one.value is not None}


def _apart(fillings: dict[str, list[_Filling]]) -> dict[str, _Filling]:
    """Return the likeliest filling of each slot, unless it shares a word with that of a surer slot."""
    found, taken = {}, set[int]()
    for name in sorted(fillings, key=lambda name: -fillings[name][0].probability):
        if taken.isdisjoint(fillings[name][0].words):
            found[name] = fillings[name][0]
            taken.update(found[name].words)
    return found


@lru_cache(maxsize=32)
def _scored(grammar: Grammar, text: str) -> _Scored:
    """Return the result of running the sentence network on `text`."""
    choices, network = choices_of(grammar), grammar.language.network
    assert network
    sentence = Sentence(choices, text)
    inputs = {
        "words": network.vectors(sentence.tokens),
        "mask": np.ones(len(sentence.tokens), np.float32),
        "token_keys": network.places("tokens", sentence.token_keys),
        "context": network.places("contexts", [choices.context])[0],
        "prompt": choices.prompt,
        "choice_keys": network.places("choices", choices.keys),
        "centres": choices.centre_matrix,
        "features": sentence.features(),
    }
    outputs = network.run("sentence", **{name: value[None] for name, value in inputs.items()})
    tokens, scores, cuts, asks, meant, finished = (output[0] for output in outputs)
    return _Scored(sentence, tokens, scores, cuts, bool(asks > 0), float(meant), float(1 / (1 + np.exp(-finished))))


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    raised: NDArray[np.float32] = np.exp(scores - scores.max())
    raised /= raised.sum()
    return raised


def _reading(scored: _Scored, place: int, chance: float) -> Reading | None:
    """Return the choice at `place`, in its likeliest form."""
    sentence = scored.sentence
    choice, said = sentence.choices.all[place], tuple(word.text for word in sentence.words)
    journal, framed = choice.grammar.context.story, sentence.framed.get(place)
    evidence = framed.evidence if framed else 0.0
    if whole := next((option for option in choice.options if option is journal or option.is_about_the_scene), None):
        move = replace(whole.move, slots={"words": one_line(sentence.text), **whole.move.slots})
        return Reading(move, whole, Fit.FREE, evidence=evidence, probability=chance)
    fillings = {name: ways for name, ways in _fillings(scored, place).items() if name in choice.slots}
    forms = ((option, *_filled(signature, fillings, option.verbatim)) for option, signature in choice.forms)
    option, probability, slots = max(forms, key=lambda form: form[1], default=(None, 0.0, {}))
    if option is None or not probability:
        return None
    values = {name: one.value for name, one in slots.items() if one.value is not None}
    free = any(one.kind in FREE_KINDS for one in slots.values())
    values |= {"words": one_line(sentence.text)} if option.verbatim and "words" not in values else {}
    move = Move(option.move.intent, {**option.move.slots, **values}, option.move.seat)
    reading = Reading(move, option, Fit.FREE if free else Fit.PARAPHRASE, () if free else said, corrects=choice.instead)
    reading = framed if framed and framed.move == move else replace(reading, evidence=evidence)
    return replace(reading, probability=chance * probability)


def _filled(
    signature: Signature, fillings: dict[str, list[_Filling]], verbatim: bool
) -> tuple[float, dict[str, _Filling]]:
    """Return the likeliest way to fill just these slots, and how likely it is.

    No word is in two slots, except that the others may lie within the `words` of a `verbatim` option.
    """
    kinds, probability, slots, taken = dict(signature), 1.0, {}, set[int]()
    for name in sorted(fillings, key=lambda name: -fillings[name][0].probability):
        used = set[int]() if verbatim and name == "words" else taken
        fitting = (one for one in fillings[name] if one.kind == kinds.get(name) and used.isdisjoint(one.words))
        if (one := next(fitting, None)) is None:
            return 0.0, {}
        probability, slots[name] = probability * one.probability, one
        used.update(one.words)
    return probability, slots


def _fillings(scored: _Scored, place: int) -> dict[str, list[_Filling]]:
    """Return the ways of filling each slot of one choice, the likeliest first."""
    sentence, network = scored.sentence, scored.sentence.choices.grammar.language.network
    assert network
    if not (slots := sentence.slots(place)):
        return {}
    inputs = slot_arrays([(slot, sentence.places) for slot in slots], len(sentence.tokens), network.places)
    tokens = np.repeat(scored.tokens[None], len(slots), axis=0)
    outputs = network.run("slots", tokens=tokens, mask=np.ones(tokens.shape[:2], np.float32), **inputs)
    found = (_slot_fillings(sentence, slot, *scores) for slot, *scores in zip(slots, *outputs, strict=True))
    return {slot.name: sorted(ways, key=lambda one: -one.probability) for slot, ways in zip(slots, found, strict=True)}


def _slot_fillings(
    sentence: Sentence, slot: Slot, entries: NDArray[np.float32], starts: NDArray[np.float32], ends: NDArray[np.float32]
) -> Iterator[_Filling]:
    """Yield each way of filling a slot, with its probability.

    One softmax covers the slot's entries and, if it takes free words, each word that they could start at.
    """
    count, starts, ends = len(slot.entries), starts[sentence.places], ends[sentence.places]
    chances = _softmax(np.concatenate([entries[:count], starts if slot.free else starts[:0]]))
    for entry in slot.entries:
        # A value that is said twice has both chances, and stands where it is likelier.
        same = [at for at, other in enumerate(slot.entries) if (other.kind, other.value) == (entry.kind, entry.value)]
        for rank, at in enumerate(sorted(same, key=lambda at: -chances[at])):
            if slot.entries[at] is entry:
                words = range(entry.mention.start, entry.mention.end) if entry.mention else range(0)
                yield _Filling(entry.kind, entry.value, float(chances[at] if rank else chances[same].sum()), words)
    for kind in slot.free:
        most, length = FREE_KINDS[kind] or len(starts), len(starts)
        spans = [range(a, b + 1) for a in range(length) for b in range(a, min(length, a + most))]
        spans.sort(key=lambda span: -(starts[span[0]] + ends[span[-1]]))
        # Where exactly free words end is seldom worth a question, so the best span has the chance of there being any.
        for rank, span in enumerate(spans[:20]):
            text = sentence.text[sentence.words[span[0]].start : sentence.words[span[-1]].end]
            yield _Filling(kind, one_line(text), float(chances[count:].sum()) * 0.97**rank, span)
