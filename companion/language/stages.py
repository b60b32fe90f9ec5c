"""Reading words as one command. They go through `STAGES` in order, and the first that has an answer settles it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.core.moves import Move, Standing
from companion.kit.text.english import one_line
from companion.kit.text.words import words_of
from companion.language.calling import apart_from_the_name
from companion.language.decision import ACT, decide
from companion.language.model import reader
from companion.language.reading import CALL, Command, Fit, Reading
from companion.language.templates.examples import match_example
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.language.topics import with_topics
from companion.rulebook.length_limits import sentences_of

MOST_COMMANDS = 12
_MIN_SET_PHRASE_WORDS = 3
"""A template with this many fixed words before its free ones is trusted over an unsure model."""


@dataclass(frozen=True)
class Part:
    """Words that are to be read as one command."""

    grammar: Grammar
    text: str
    named: bool = False
    """They came after the companion's name, so they are not story."""

    @cached_property
    def matched(self) -> Reading | None:
        reading = match(self.grammar, self.text)
        if reading and reading.named and self.grammar.context.story and not self.named:
            # A template passes over whatever comes before the name, and here that is story.
            name = self.grammar.language.name
            return reading if words_of(self.text)[-len(name) :] == name else None
        return reading

    @property
    def has_model(self) -> bool:
        return reader.can_read(self.grammar, self.text)


def by_key(part: Part) -> Command | None:
    """Return the option that a typed letter stands for, if it is one."""
    key, _, rest = part.text.strip().partition(" ")
    for option in part.grammar.options:
        if option.phrasing.key == key.lower() and bool(rest) == ("{words}" in option.phrasing.label):
            slots = {**option.move.slots, **({"words": rest} if rest else {})}
            return Command(part.text, Reading(Move(option.move.intent, slots), option))
    return None


def by_exact_template(part: Part) -> Command | None:
    """Return the command if the words fit a template with no room for others, or are a listed move as listed."""
    reading, said = part.matched, words_of(part.text)
    if reading is None or reading.option is CALL:
        return None
    if reading.fit == Fit.FREE:
        exact = said in map(words_of, reading.option.examples) and reading.option is not part.grammar.context.story
        literal = reading.option.phrasing == part.grammar.context.literal
        quoted = literal and said[: len(reading.words)] == reading.words
        trusted = reading.option.trusted and not reading.aside
        exact = exact or ((quoted or trusted) and not sentences_of(part.text)[1:])
    elif part.grammar.context.story and not part.named:
        exact = _is_no_story(reading, said)
    else:
        exact = not reading.doubtful and (reading.fit == Fit.EXACT or len(reading.words) > 2)
    return Command(part.text, reading) if exact else None


def by_model(part: Part) -> Command | None:
    """Return what the trained model makes of the words, which may be nothing, or None if it cannot read them."""
    if not part.has_model:
        return None
    story = part.grammar.context.story
    reading = decide(reader.meanings(part.grammar, part.text, story=not part.named), story)
    if story:
        return Command(part.text, reading)
    if _template_wins(part.matched, reading):
        return Command(part.text, part.matched)
    if reading is None or reading.doubtful:
        reading = match_example(part.grammar, part.text) or reading
    return Command(part.text, reading)


def by_open_template(part: Part) -> Command:
    """Return the reading by any template at all, or else as story, for words that the model cannot read."""
    reading, story = part.matched, part.grammar.context.story
    if story and not part.named:
        framed = reading and reading.fit == Fit.FREE and reading.words and not reading.aside
        if not (reading and framed and reading.option.standing != Standing.NOT_NOW and not reading.corrects):
            reading = Reading(story.move, story, Fit.FREE)
    return Command(part.text, reading)


STAGES: Sequence[Callable[[Part], Command | None]] = (by_key, by_exact_template, by_model, by_open_template)


def command_in(part: Part) -> Command:
    """Return the command from the first stage that has one, with its topics filled in."""
    command = next(filter(None, (stage(part) for stage in STAGES)))
    reading = command.reading
    story = part.grammar.context.story
    if reading and story and reading.move.intent == story.move.intent:
        # "No, I said" before more story is story, and takes nothing back.
        return unread(part)
    if reading and reading.option.topics:
        text = apart_from_the_name(part.grammar.language, part.text) if reading.named else part.text
        reading = with_topics(part.grammar, text, reading)
    named = part.named or bool(reading and reading.named)
    return Command(part.text, reading and replace(reading, named=named), named)


def divided(whole: Part) -> list[Part]:
    """Return the parts of an utterance. With no model, only whole sentences that are templates are parts."""
    if by_key(whole) or by_exact_template(whole):
        return [whole]
    texts = reader.parts(whole.grammar, whole.text) if whole.has_model else sentences_of(whole.text)
    parts = [replace(whole, text=text) for text in texts]
    while parts[1:] and _ends_within_a_set_phrase(whole, parts[0]):
        parts[:2] = [replace(whole, text=f"{parts[0].text} {parts[1].text}")]
    divisible = 1 < len(parts) <= MOST_COMMANDS and (whole.has_model or by_exact_template(parts[0]))
    return parts if divisible else [whole]


def _ends_within_a_set_phrase(whole: Part, first: Part) -> bool:
    """Return whether the first part is only the start of a template with free words, such as "your name is now"."""
    matched, said = whole.matched, words_of(first.text)
    if matched is None or matched.fit != Fit.FREE or matched.aside or len(matched.words) < _MIN_SET_PHRASE_WORDS:
        return False
    return matched.words[: len(said)] == said and not by_exact_template(first)


def told_as_story(grammar: Grammar, text: str) -> Command:
    """Return the command that writes all of `text` in the open journal."""
    story = grammar.context.story
    assert story
    return Command(text, Reading(story.move, story, Fit.FREE).with_slots(words=one_line(text)))


def unread(part: Part) -> Command:
    """Return the command for dictated words that are no order: story, or nothing if they came after the name."""
    return Command(part.text, None, named=True) if part.named else told_as_story(part.grammar, part.text)


def _template_wins(matched: Reading | None, reading: Reading | None) -> bool:
    """Return whether an inexact template stands, because the model has nothing better to offer."""
    if matched is None or matched.option.standing == Standing.NOT_NOW:
        return False
    unsure = reading is None or reading.doubtful
    if matched.fit != Fit.FREE:
        # A slip of the finger or of the recogniser means nothing to the model.
        return matched.fit == Fit.ALIKE and unsure
    # The manual promises its set phrases, such as "my character is", whatever words follow them.
    same = reading is not None and reading.move.intent == matched.move.intent
    dropped = same and reading is not None and reading.move.slots.keys() < matched.move.slots.keys()
    # A scene answers words that it is less sure of than a move has to be.
    is_a_guess = reading is not None and not same and reading.option.is_about_the_scene and reading.probability < ACT
    return len(matched.words) >= _MIN_SET_PHRASE_WORDS and not matched.aside and (unsure or dropped or is_a_guess)


def _is_no_story(reading: Reading, said: tuple[str, ...]) -> bool:
    """Return whether a template's words are an order even in a journal, where "we search the cellar" is story."""
    narrated = said[0] in ("i", "we") and said[:1] != reading.words[:1] and not reading.corrects
    in_turn = reading.option.standing != Standing.NOT_NOW
    return reading.fit == Fit.EXACT and in_turn and not (narrated or reading.aside)
