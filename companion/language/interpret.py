"""From what was said to a list of commands.

An utterance is divided where one command ends and the next begins. Each part then goes through `STAGES`, in order,
and the first stage that has an answer settles it. `decide` is the one choice between acting, asking and letting pass.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from companion.core.hearing import Hearing
from companion.core.moves import Move, Standing
from companion.kit.english import one_line
from companion.kit.words import split_words, words_of
from companion.language.calling import after_the_name, set_off_at, without_the_name
from companion.language.decision import decide
from companion.language.model import reader
from companion.language.reading import CALL, Command, Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.language.topics import with_topics
from companion.language.weighing import is_noise, weighed
from companion.rulebook.ear import sentences_of

MOST_COMMANDS = 12
_A_SHORT_COMMAND = _A_SET_PHRASE = 3
_SURELY_AN_ORDER = 0.9
"""How likely one sentence of a story must be to be an order, for it to be taken out of that story."""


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


def interpret(grammar: Grammar, heard: str | Hearing) -> list[Command]:
    """Return the commands in one utterance, in order, each as it would be read now. No word is in two of them."""
    if isinstance(heard, str):
        return _in_text(grammar, heard)
    commands = _in_text(grammar, heard.free.text)
    first = next((command.reading for command in commands if command.reading), None)
    if grammar.context.story and heard.over is None and not is_noise(grammar.language, heard):
        return [_told(grammar, heard.free.text)] if first and not commands[1:] and _needs_the_name(first) else commands
    # No steered guess can stand for several commands, so they are weighed as the player's own words are.
    free = replace(first, fit=max(first.fit, Fit.PARAPHRASE)) if first and commands[1:] else first
    best = weighed(grammar, heard, free)
    return commands if best is free else [Command(heard.free.text, best, bool(best and best.named))]


def read(grammar: Grammar, text: str, *, named: bool = False) -> Command:
    """Return `text` as one command."""
    return _command(Part(grammar, text, named))


def by_key(part: Part) -> Command | None:
    """A typed letter that stands for an option."""
    key, _, rest = part.text.strip().partition(" ")
    for option in part.grammar.options:
        if option.phrasing.key == key.lower() and bool(rest) == ("{words}" in option.phrasing.label):
            slots = {**option.move.slots, **({"words": rest} if rest else {})}
            return Command(part.text, Reading(Move(option.move.intent, slots), option, distinctive=True))
    return None


def by_exact_template(part: Part) -> Command | None:
    """A template with no room for other words, or a listed move in its listed words."""
    reading, said = part.matched, words_of(part.text)
    if reading is None or reading.option is CALL:
        return None
    if reading.fit == Fit.FREE:
        exact = said in map(words_of, reading.option.examples) and reading.option is not part.grammar.context.story
        quoted = reading.option.quotes and said[: len(reading.words)] == reading.words
        exact = exact or (quoted and not sentences_of(part.text)[1:])
    elif part.grammar.context.story and not part.named:
        exact = _is_no_story(reading, said)
    else:
        exact = not reading.doubtful and (reading.fit == Fit.EXACT or len(reading.words) > 2)
    return Command(part.text, reading) if exact else None


def by_model(part: Part) -> Command | None:
    if not part.has_model:
        return None
    story = part.grammar.context.story
    reading = decide(reader.meanings(part.grammar, part.text, story=not part.named), story)
    return Command(part.text, part.matched if not story and _is_plainer(part.matched, reading) else reading)


def _is_plainer(matched: Reading | None, reading: Reading | None) -> bool:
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
    return len(matched.words) >= _A_SET_PHRASE and not matched.aside and (unsure or dropped)


def by_open_template(part: Part) -> Command:
    """With no model, or too many words for it: any template at all, and otherwise the open journal."""
    reading, story = part.matched, part.grammar.context.story
    if story and not part.named:
        framed = reading and reading.fit == Fit.FREE and reading.words and not reading.aside
        if not (reading and framed and reading.option.standing != Standing.NOT_NOW and not reading.corrects):
            reading = Reading(story.move, story, Fit.FREE)
    return Command(part.text, reading)


STAGES: Sequence[Callable[[Part], Command | None]] = (by_key, by_exact_template, by_model, by_open_template)


def _command(part: Part) -> Command:
    command = next(filter(None, (stage(part) for stage in STAGES)))
    reading = command.reading
    story = part.grammar.context.story
    if reading and story and reading.move.intent == story.move.intent:
        # "No, I said" before more story is story, and takes nothing back.
        return _unread(part)
    if reading and reading.option.topics:
        reading = with_topics(part.grammar, part.text, reading)
    named = part.named or bool(reading and reading.named)
    return Command(part.text, reading and replace(reading, named=named), named)


def _told(grammar: Grammar, text: str) -> Command:
    """Return the command that writes all of `text` in the open journal."""
    story = grammar.context.story
    assert story
    return Command(text, Reading(story.move, story, Fit.FREE).with_slots(words=one_line(text)))


def _unread(part: Part) -> Command:
    """Return the command for dictated words that are no order: story, or nothing if they came after the name."""
    return Command(part.text, None, named=True) if part.named else _told(part.grammar, part.text)


def _is_told(grammar: Grammar, command: Command) -> bool:
    return command.reading is not None and command.reading.option is grammar.context.story


def _needs_the_name(reading: Reading) -> bool:
    """Return whether it is a short common command, such as "Stop", which a speaker may as well mean as story."""
    option, short = reading.option, reading.fit == Fit.EXACT and len(reading.words) <= _A_SHORT_COMMAND
    common = option.acts and option.standing == Standing.ALWAYS and not reading.move.slots
    return short and common and not reading.named and reading.move.intent != "x-card"


def _is_no_story(reading: Reading, said: tuple[str, ...]) -> bool:
    """Return whether a template's words are an order even in a journal, where "we search the cellar" is story."""
    narrated = said[0] in ("i", "we") and said[:1] != reading.words[:1] and not reading.corrects
    in_turn = reading.option.standing != Standing.NOT_NOW
    return reading.fit == Fit.EXACT and in_turn and not (narrated or reading.aside)


def _in_text(grammar: Grammar, text: str) -> list[Command]:
    if not words_of(text):
        return [read(grammar, text)] if text.strip() and grammar.context.story else [Command(text, None)]
    if grammar.context.story:
        return _in_dictation(grammar, text)
    whole, words = Part(grammar, text), split_words(text)
    name = grammar.language.find_name([word.text for word in words])
    if name is None or by_exact_template(whole):
        return list(map(_command, _divided(whole)))
    # Whatever came before the name may be somebody else talking, so it counts only if nothing follows.
    rest = text[words[name[1]].start :] if words[name[1] :] else text[: words[name[0]].start].rstrip(" ,")
    only_hailed = not words[name[1] :] and name[0] in grammar.language.after_fillers(words_of(text))
    commands = [] if only_hailed else list(map(_command, _divided(Part(grammar, rest, named=True))))
    if any(command.reading for command in commands):
        return commands
    return [Command(text, Reading(CALL.move, CALL, words=words_of(text)[name[0] :], named=True), named=True)]


def _divided(whole: Part) -> list[Part]:
    """Return the parts of an utterance. With no model, only whole sentences that are templates are parts."""
    if by_key(whole) or by_exact_template(whole):
        return [whole]
    texts = reader.parts(whole.grammar, whole.text) if whole.has_model else sentences_of(whole.text)
    parts = [replace(whole, text=text) for text in texts]
    divisible = 1 < len(parts) <= MOST_COMMANDS and (whole.has_model or by_exact_template(parts[0]))
    return parts if divisible else [whole]


def _in_dictation(grammar: Grammar, text: str) -> list[Command]:
    """What begins with the companion's name is never story, and nor is anything after it."""
    language, sentences = grammar.language, sentences_of(text)
    if (cut := set_off_at(language, text)) and by_exact_template(
        Part(grammar, without_the_name(language, text[cut:]), named=True)
    ):
        sentences = [*sentences_of(text[:cut].rstrip(" ,")), text[cut:]]
    at = next((at for at, one in enumerate(sentences) if after_the_name(language, one)), len(sentences))
    commands = _story_and_orders(Part(grammar, " ".join(sentences[:at]))) if at else []
    if called := " ".join(sentences[at:]):
        words = split_words(called)[after_the_name(language, called) :]
        if not words:
            return [*commands, Command(called, Reading(CALL.move, CALL, words=language.name, named=True), named=True)]
        parts = _divided(Part(grammar, called[words[0].start :], named=True))
        commands += (command for part in parts for command in _by_sentence(part))
    return commands


def _story_and_orders(whole: Part) -> list[Command]:
    """Return the commands, with each run of story as one. No sentence of story is taken as part of an order."""
    grammar, commands = whole.grammar, list[Command]()
    found = [command for part in _divided(whole) for command in _by_sentence(part)]
    for command, following in zip_longest(found, found[1:]):
        told = _is_told(grammar, command) or _is_a_short_answer(command, following)
        if told and commands and _is_told(grammar, commands[-1]):
            commands[-1] = _told(grammar, f"{commands[-1].text} {command.text}")
        else:
            commands.append(_told(grammar, command.text) if told else command)
    return commands


def _is_offered(command: Command) -> bool:
    return command.reading is not None and bool(command.reading.option.examples)


def _is_a_short_answer(command: Command, following: Command | None) -> bool:
    """Return whether it is a sentence that asks for nothing, just before a move that the prompt has asked for."""
    idle = command.reading is None or (command.reading.option.query and command.reading.option.bare)
    return idle and command.text.endswith(".") and following is not None and _is_offered(following)


def _is_surely_an_order(reading: Reading | None) -> bool:
    return reading is not None and reading.probability >= _SURELY_AN_ORDER and not reading.corrects


def _by_sentence(part: Part) -> list[Command]:
    """Return one command for `part`, or one for each of its sentences, if story and orders are mixed in it."""
    grammar, whole, sentences = part.grammar, _command(part), sentences_of(part.text)
    # A template passes over "Yes", which before a move that the prompt has asked for is the answer.
    if not sentences[1:] or (by_exact_template(part) and not _is_offered(whole)):
        return [whole]
    # A long dictation is searched only at its ends.
    ends = {*sentences[: MOST_COMMANDS // 2], *sentences[-MOST_COMMANDS // 2 :]}
    parts = [replace(part, text=one) for one in sentences]
    alone = [_command(one) if one.text in ends else _unread(one) for one in parts]
    if _is_told(grammar, whole):
        return [one if _is_surely_an_order(one.reading) else _told(grammar, one.text) for one in alone]
    # Two guesses at one order, as in "That's wrong. Get rid of it", must not both be obeyed.
    intent = whole.reading and whole.reading.move.intent
    meant = next((one for one in reversed(alone) if one.reading and one.reading.move.intent == intent), None)
    sure = [
        one if one is meant or _is_told(grammar, one) or by_exact_template(its) else replace(one, reading=None)
        for one, its in zip(alone, parts, strict=True)
    ]
    return sure if any(one.reading for one in sure) else [whole]
