"""Examples that no writer wrote: a rulebook's own sentences, writers' sentences joined up, and real table talk."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from benchmarks.corpus import RECORDINGS
from companion.core.moves import Value
from companion.kit.cards import DECK, RANKS, SUITS, card_name
from companion.kit.text.english import number_name
from companion.language.model.choices import Choice, choices_of
from companion.language.reading import Fit
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.language.templates.outline import FREE_KINDS, outline
from companion.rulebook.common import common_book
from training.examples import TABLE_TALK, Example, example, roughened
from training.labels import Meaning
from training.mishearing import misheard
from training.sentences import WORDS, Sentence, is_held_out

_REAL_TALK = RECORDINGS / "table-talk-training.txt"
_TALK_AS_NOTHING = 0.15
"""The share of the real talk that also teaches the choice "nothing". More would make the choices timid."""
_TALK_MISHEARD = 0.3
_TALK_HELD_OUT = 3000
"""The last so many lines are said only at the moments that are held out."""
_SLOT = re.compile(r"\{([^:}]+)(?::(\w+))?\}")
_WALKS = 3
_JOINTS = ("", "", "", "and ", "and then ", "then ", "oh and ")
_COMMON_SHARE = 0.25
"""Every game has the common commands, so each game teaches only a share of their sentences."""
_OWN_WORDS = ("the lantern", "my old coat", "a brass key", "the window", "clowns", "the cellar door", "Hollow End")
_NAMES = ("Ada", "Wilf", "Nora Finch", "Kit", "Juniper")


def _filler(grammar: Grammar, kind: str, rng: random.Random) -> tuple[str, Value] | None:
    """Return words for a slot, and their value."""
    if kind in FREE_KINDS:
        return (words := rng.choice(_NAMES if FREE_KINDS[kind] else _OWN_WORDS)), words
    if kind in grammar.lists:
        return rng.choice(grammar.lists[kind] or [None])
    if kind == "card":
        return card_name(card := rng.choice(DECK)), card
    if names := {"rank": RANKS, "suit": SUITS}.get(kind):
        return rng.choice([(name, value) for value, name in names.items()])
    return (number_name(number := rng.randint(1, 40 if kind == "number" else 6)), number) if kind != "picture" else None


def _filled(grammar: Grammar, sentence: str, rng: random.Random) -> tuple[str, dict[str, Value]] | None:
    slots = {}
    while slot := _SLOT.search(sentence):
        if not (filler := _filler(grammar, slot[1], rng)):
            return None
        sentence, slots[slot[2] or slot[1]] = sentence.replace(slot[0], filler[0], 1), filler[1]
    return sentence, slots


def _of_a_choice(choice: Choice, rng: random.Random) -> Iterator[tuple[str, Meaning]]:
    grammar, shared = choice.grammar, choice.grammar.language.talk.meanings
    for option in choice.options:
        for text in (one for means in option.phrasing.means for one in shared.get(means, (means,))):
            if filled := _filled(grammar, text, rng):
                yield filled[0], Meaning(option, filled[1], whole=not choice.slots or bool(filled[1]))
    for way in choice.ways:
        for filled in filter(None, [_filled(grammar, outline(way.graph).walk(rng), rng) for _ in range(_WALKS)]):
            spelled = " ".join(grammar.language.spellings.get(word, word) for word in filled[0].split())
            reading = match(grammar, spelled)
            if reading and reading.option is way.option and reading.words and not (way.aside and grammar.context.story):
                yield spelled, Meaning(way.option, reading.move.slots)
    for slot, topics in choice.classes.items():
        for topic in topics:
            yield from ((text, Meaning(choice.options[0], {slot: topic.id}, whole=False)) for text in topic.means)


def from_the_rulebook(grammar: Grammar, seen: set[object], rng: random.Random) -> Iterator[Example]:
    """Yield the `means` and some template sentences of a few of the options that are not in `seen`, and add them."""
    book = common_book()
    for choice in (one for one in choices_of(grammar).all[1:] if not one.instead):
        option = choice.options[0]
        # What is always there is spread over many moments.
        if (key := (choice.move, option.phrasing.label)) in seen or (option.standing and rng.random() > 0.1):
            continue
        seen.add(key)
        common = option.phrasing is book.commands.get(option.move.intent) or choice.move.slots.get("topic") in book.help
        for text, meaning in dict(_of_a_choice(choice, rng)).items():
            if not common or rng.random() < _COMMON_SHARE:
                yield from example(grammar, [text], [meaning], "rulebook")


def joined(sentences: Sequence[Sentence], rng: random.Random, *, dictating: bool) -> Iterator[Sentence]:
    """Yield some of one moment's sentences in pairs: story and what follows it, two commands, talk and a move."""
    alone = [one for one in sentences if not (one.parts[1:] or one.speaker or "[" in one.parts[0])]
    story = [one for one in alone if dictating and one.labels == ((WORDS,),)]
    orders = [
        one for one in alone if not one.means_nothing and WORDS not in one.labels[0] and one.manner != "correction"
    ]
    talk = [one for one in alone if one.manner == "aside"]

    def ended(one: Sentence) -> str:
        return one.text + "." * one.text[-1].isalpha()

    for first in rng.sample(story, min(3, len(story))) if orders else ():
        second = rng.choice(orders)
        yield replace(first, manner="joined", parts=(ended(first), second.text), labels=first.labels + second.labels)
    for first, second in [rng.sample(story, 2)] * 1 if story[1:] else ():
        yield replace(first, manner="joined", parts=(f"{ended(first)} {second.text}",))
    commands = [one for one in orders if one.manner in ("command", "question")]
    for _ in range(2 if commands and not dictating else 0):
        first, second = rng.sample([rng.choice(commands), rng.choice(orders)], 2)
        if first.labels != second.labels:
            joint = rng.choice(_JOINTS)
            parts = (first.text + "," * first.text[-1].isalpha(), joint + second.text[0].lower() + second.text[1:])
            yield replace(first, manner="joined", parts=parts if joint else (ended(first), second.text))
    if talk and orders and not dictating and rng.random() < 0.5:
        second = rng.choice(orders)
        yield replace(second, manner="joined", parts=(f"{ended(rng.choice(talk))} {second.text}",))
    # A real player's way of talking must not be what marks a sentence as idle.
    if orders and not dictating and (real := [line for line in _talk(orders[0].moment, 3, rng) if line[-1] in ".!?"]):
        second = rng.choice(orders)
        if len(second.text.split()) > 2 and not second.labels[0][0].startswith("="):
            yield replace(second, manner="joined", parts=(f"{real[0]} {second.text}",))


@cache
def _real_talk() -> list[str]:
    return _REAL_TALK.read_text("utf-8").splitlines() if _REAL_TALK.exists() else []


def _talk(moment: str, count: int, rng: random.Random) -> list[str]:
    lines = _real_talk()[-_TALK_HELD_OUT:] if is_held_out(moment) else _real_talk()[:-_TALK_HELD_OUT]
    return rng.sample(lines, count) if lines else []


def table_talk(grammar: Grammar, moment: str, count: int, rng: random.Random) -> Iterator[Example]:
    """Yield lines of real role-players, as not meant for the companion. More come where any words could do."""
    if grammar.context.story:
        return
    for line in _talk(moment, count * (4 if grammar.takes_free_words else 1), rng):
        text = roughened([line], rng)[0]
        if len(text.split()) > 2 and rng.random() < _TALK_MISHEARD:
            text = misheard(text, rng) or text
        nothing = len(text.split()) > 2 and not grammar.takes_free_words and rng.random() < _TALK_AS_NOTHING
        nothing = nothing and ((reading := match(grammar, text)) is None or reading.fit >= Fit.FREE)
        yield from example(grammar, [text], [Meaning(None)] if nothing else [], TABLE_TALK)
