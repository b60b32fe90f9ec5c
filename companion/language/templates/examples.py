"""Finding a sentence that is, word for word, one of an option's `means`.

The model has learnt the games that it was trained on, and can be unsure of a new game's own examples, most of all those
with a slot in them. A rulebook's author may still count on those being understood.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from companion.core.moves import Option, Phrasing, Standing
from companion.kit.text.words import split_words, words_of
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.outline import Signature, outline

_SLOT = re.compile(r"(\{[^{}]*\})")


@dataclass(frozen=True)
class _Example:
    template: str
    words: frozenset[str]
    slots: Signature


@lru_cache(maxsize=2048)
def _examples(means: tuple[str, ...]) -> tuple[_Example, ...]:
    """Return each sentence as a template. The shared sets, such as `<assent>`, are too loose to be taken so."""
    examples = []
    for pieces in (_SLOT.split(sentence) for sentence in means if not sentence.startswith("<")):
        template = " ".join(piece if at % 2 else " ".join(words_of(piece)) for at, piece in enumerate(pieces))
        slots = (slot.strip("{}").partition(":") for slot in pieces[1::2])
        words = frozenset(words_of(" ".join(pieces[::2])))
        if words and all(map(str.isalnum, words)):
            examples.append(_Example(template, words, frozenset((name or kind, kind) for kind, _, name in slots)))
    return tuple(examples)


def match_example(grammar: Grammar, text: str) -> Reading | None:
    """Return the reading of `text` as an example of one move, or None if it is of none or of several."""
    readings = {reading.move: reading for reading in _readings(grammar, text)}
    return next(iter(readings.values())) if len(readings) == 1 else None


def _readings(grammar: Grammar, text: str) -> Iterator[Reading]:
    words, said = split_words(text), set(words_of(text))
    for option in (option for option in grammar.options if option.standing != Standing.NOT_NOW):
        for example in _examples(option.phrasing.means):
            if example.words <= said and _could_fill(grammar, option, example.slots):
                alone = Grammar(grammar.language, [replace(option.unlisted(), phrasing=Phrasing(example.template))])
                alone.lists = grammar.lists
                if reading := alone.fitting(text, words, Fit.EXACT):
                    yield Reading(reading.move, option, Fit.PARAPHRASE, words_of(text))


def _could_fill(grammar: Grammar, option: Option, slots: Signature) -> bool:
    """Return whether one of the option's templates has just these slots, since a game expects no other set."""
    return any(slots in outline(way.graph).signatures for way in grammar.ways if way.option is option)
