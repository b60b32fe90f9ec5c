"""Dividing what is said to an open journal into story and orders, so that no sentence of story is lost."""

from dataclasses import replace
from itertools import zip_longest

from companion.kit.text.words import split_words, words_of
from companion.language.calling import after_the_name, set_off_at, without_the_name
from companion.language.reading import CALL, Command, Reading
from companion.language.stages import MOST_COMMANDS, Part, by_exact_template, command_in, divided, told_as_story, unread
from companion.language.templates.grammar import Grammar
from companion.rulebook.length_limits import sentences_of

_MIN_ORDER_PROBABILITY = 0.9
"""How likely one sentence of a story must be to be an order, for it to be taken out of that story."""


def in_dictation(grammar: Grammar, text: str) -> list[Command]:
    """Return the story and the orders in `text`. Nothing from the companion's name onward is story."""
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
        parts = divided(Part(grammar, called[words[0].start :], named=True))
        commands += (command for part in parts for command in _by_sentence(part))
    return commands


def _story_and_orders(whole: Part) -> list[Command]:
    """Return the commands, with each run of story as one. No sentence of story is taken as part of an order."""
    grammar, commands = whole.grammar, list[Command]()
    found = [command for part in divided(whole) for command in _by_sentence(part)]
    for command, following in zip_longest(found, found[1:]):
        is_story = _is_story(grammar, command) or _is_a_short_answer(command, following)
        if is_story and commands and _is_story(grammar, commands[-1]):
            commands[-1] = told_as_story(grammar, f"{commands[-1].text} {command.text}")
        else:
            commands.append(told_as_story(grammar, command.text) if is_story else command)
    return commands


def _by_sentence(part: Part) -> list[Command]:
    """Return one command for `part`, or one for each of its sentences, if story and orders are mixed in it."""
    grammar, whole, sentences = part.grammar, command_in(part), sentences_of(part.text)
    # A template passes over "Yes", which before a move that the prompt has asked for is the answer.
    if not sentences[1:] or (by_exact_template(part) and not _is_offered(whole) and not _opens_with_a_filler(part)):
        return [whole]
    # A long dictation is searched only at its ends.
    ends = {*sentences[: MOST_COMMANDS // 2], *sentences[-MOST_COMMANDS // 2 :]}
    parts = [replace(part, text=one) for one in sentences]
    alone = [command_in(one) if one.text in ends else unread(one) for one in parts]
    if _is_story(grammar, whole):
        return [one if _is_surely_an_order(one.reading) else told_as_story(grammar, one.text) for one in alone]
    # Two guesses at one order, as in "That's wrong. Get rid of it", must not both be obeyed.
    intent = whole.reading and whole.reading.move.intent
    meant = next((one for one in reversed(alone) if one.reading and one.reading.move.intent == intent), None)
    sure = [
        one if one is meant or _is_story(grammar, one) or by_exact_template(its) else replace(one, reading=None)
        for one, its in zip(alone, parts, strict=True)
    ]
    return sure if any(one.reading for one in sure) else [whole]


def _is_story(grammar: Grammar, command: Command) -> bool:
    return command.reading is not None and command.reading.option is grammar.context.story


def _opens_with_a_filler(part: Part) -> bool:
    """Return whether its first sentence is one that a template passes over, as it does "Maybe."."""
    first = words_of(sentences_of(part.text)[0])
    return len(first) in part.grammar.language.after_fillers(words_of(part.text))


def _is_offered(command: Command) -> bool:
    """Return whether the command is a move that the prompt lists."""
    return command.reading is not None and bool(command.reading.option.examples)


def _is_a_short_answer(command: Command, following: Command | None) -> bool:
    """Return whether it is a sentence that asks for nothing, just before a move that the prompt has asked for."""
    idle = command.reading is None or (command.reading.option.query and command.reading.option.bare)
    return idle and command.text.endswith(".") and following is not None and _is_offered(following)


def _is_surely_an_order(reading: Reading | None) -> bool:
    return reading is not None and reading.probability >= _MIN_ORDER_PROBABILITY and not reading.corrects
