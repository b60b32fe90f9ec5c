"""From a label to what the model should pick, and how it should fill the slots."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.core.moves import DEED, QUESTION_SPANS, Move, Option, Standing, Value
from companion.kit.text.words import split_words
from companion.language.model.choices import Choices
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.language.templates.outline import FREE_KINDS, outline
from companion.rulebook.common import common_book
from training.sentences import DONE, HELP, INSTEAD, MOVE, NOTHING, RULES, SAID, SCENE, WORDS, own_words, spans_in

_AN_ATTEMPT, _A_STATEMENT = "try", "remark"
"""Words of the first form may be a deed as well, and those of the second have no spans marked."""


class LabelError(ValueError):
    """The label names nothing at its moment."""


@dataclass(frozen=True)
class Meaning:
    option: Option | None
    """None is "nothing"."""
    slots: Mapping[str, Value] = field(default_factory=dict)
    whole: bool = True
    """The label speaks for every slot, so one that it lacks is left out."""
    instead: bool = False

    @property
    def move(self) -> Move:
        assert self.option
        given = {name: value for name, value in self.slots.items() if value != ""}
        return replace(self.option.move, slots={**self.option.move.slots, **given})

    def place(self, choices: Choices) -> int:
        if self.option is None:
            return 0
        wanted = (replace(self.option.move, seat=None), self.instead)
        return next(at for at, one in enumerate(choices.all) if at and (one.move, one.instead) == wanted)


def meanings(grammar: Grammar, label: str, part: str) -> list[Meaning]:
    """Return what would satisfy one label of these words. Raises `LabelError`."""
    kind, _, rest = label.partition(" ")
    options = [option for option in grammar.options if option.standing != Standing.NOT_NOW]
    if kind == NOTHING:
        return [Meaning(None)]
    if kind == INSTEAD:
        if grammar.earlier is None:
            raise LabelError("nothing to correct")
        found = meanings(grammar.earlier, rest, part)
        moves = [one for one in found if one.option and not (one.option.query or one.option.passing)]
        return [replace(one, instead=True) for one in moves if not one.option.is_about_the_scene] or meanings(
            grammar, rest, part
        )
    if kind in (HELP, RULES):
        return [_named(grammar, f"faq topic={rest or 'unknown'}")]
    if kind == MOVE:
        return [_named(grammar, rest)]
    if kind == SCENE:
        found = [Meaning(option, {"words": part}, whole=False) for option in options if option.is_about_the_scene]
        found = [one for one in found if not one.option.move.slots] or found
        return found or [Meaning(None)]
    if kind in (DONE, SAID):
        return [_in_the_scene(options, kind, rest.split(), part)]
    if kind == WORDS:
        return [_own_words(grammar, own_words(part))]
    reading = match(grammar, label)
    if reading is None or kind.startswith("=") or not _is_plain(reading, label):
        raise LabelError("no such move")
    if reading.option.standing == Standing.NOT_NOW:
        raise LabelError("out of turn")
    if reading.corrects or not any(option is reading.option for option in options):
        return [Meaning(reading.option, reading.move.slots, instead=True)] if reading.corrects else [Meaning(None)]
    return [Meaning(reading.option, reading.move.slots)]


def _in_the_scene(options: list[Option], kind: str, ids: list[str], part: str) -> Meaning:
    """Return the meaning of a deed of some kind, or of other words with the ids of their classes."""
    option = next((option for option in options if option.deeds), None)
    if option is None:
        raise LabelError("nothing takes deeds")
    slot_of = {topic.id: topic.slot for topic in option.topics if topic.slot != "topic" and not topic.cued}
    if unknown := [id for id in ids if id not in (common_book().deeds if kind == DONE else slot_of)]:
        raise LabelError(f"no such kind or class: {unknown[0]}")
    if kind == DONE:
        nothing_told = dict.fromkeys({"tells", "quality"}.intersection(slot_of.values()), "")
        return Meaning(option, {DEED: ids[0], **spans_in(part), **nothing_told}, whole=False)
    slots = dict.fromkeys((DEED, *slot_of.values()), "") | {slot_of[id]: id for id in ids}
    if slots.get("form") == _AN_ATTEMPT:
        del slots[DEED]
    spans = {} if slots.get("form") == _A_STATEMENT else {slot: spans_in(part)[slot] for slot in QUESTION_SPANS}
    return Meaning(option, slots | spans, whole=False)


def _is_plain(reading: Reading, label: str) -> bool:
    return bool(reading.words) or label in reading.option.examples


def _named(grammar: Grammar, written: str) -> Meaning:
    """Return the meaning of `INTENT NAME=VALUE & NAME=VALUE`."""
    intent, _, rest = written.partition(" ")
    pairs = (pair.partition("=") for pair in rest.split(" & ") if pair)
    slots = {name.strip(): _typed(value.strip()) for name, _, value in pairs}
    fitting = []
    for option in grammar.options:
        fixed = option.move.slots
        if option.move.intent == intent and option.standing != Standing.NOT_NOW and fixed.items() <= slots.items():
            kinds = dict(pair for way in grammar.ways if way.option.move == option.move for pair in _pairs(way.graph))
            known = {*fixed, *kinds, *(topic.slot for topic in option.topics), *["words"] * option.is_about_the_scene}
            fitting += [option] * known.issuperset(slots)
    if not fitting:
        raise LabelError(f"no such move, or none with these slots, for {intent}")
    return Meaning(max(fitting, key=lambda option: (len(option.move.slots), -option.standing)), slots)


def _pairs(graph: object) -> set[tuple[str, str]]:
    return {pair for signature in outline(graph).signatures for pair in signature}


def _typed(value: str) -> Value:
    return int(value) if value.isdecimal() else {"true": True, "false": False}.get(value, value)


def _own_words(grammar: Grammar, words: str) -> Meaning:
    """Return the option that these words would go to, if they were said alone."""
    if story := grammar.context.story:
        return Meaning(story, {"words": words}, whole=False)
    fitting = grammar.all_fitting(words, split_words(words)[:40], Fit.FREE) if split_words(words) else ()
    readings = [one for one in fitting if one.option.standing != Standing.NOT_NOW and not one.option.query]
    readings = [one for one in readings if one.option.standing == Standing.ASKED or not one.option.is_about_the_scene]
    if best := min(readings, key=lambda one: (not one.option.examples, one.option.standing), default=None):
        return Meaning(best.option, {"words": words} if best.option.verbatim else best.move.slots, whole=False)
    for way in (way for way in grammar.ways if way.option.examples):
        for signature in (slots for slots in outline(way.graph).signatures if len(slots) == 1):
            if (pair := next(iter(signature)))[1] in FREE_KINDS:
                return Meaning(way.option, {pair[0]: words}, whole=False)
    raise LabelError("nothing takes the player's own words")
