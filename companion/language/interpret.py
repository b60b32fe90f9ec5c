"""From what was said to a list of commands.

An utterance is divided where one command ends and the next begins. Each part then goes through `stages.STAGES`, and
`decision.decide` is the one choice between acting, asking and letting pass.
"""

from dataclasses import replace

from companion.core.hearing import Hearing
from companion.core.moves import Standing
from companion.kit.text.words import split_words, words_of
from companion.language.calling import apart_from_the_name
from companion.language.dictation import in_dictation
from companion.language.model.reader import MOST_WORDS
from companion.language.reading import CALL, Command, Fit, Reading, first_reading
from companion.language.stages import Part, by_exact_template, command_in, divided, told_as_story
from companion.language.templates.grammar import Grammar
from companion.language.weighing import is_noise, weighed
from companion.rulebook.length_limits import sentences_of

_MAX_SHORT_COMMAND_WORDS = 3


def interpret(grammar: Grammar, heard: str | Hearing) -> list[Command]:
    """Return the commands in one utterance, in order, each as it would be read now. No word is in two of them."""
    if isinstance(heard, str):
        return _in_text(grammar, heard)
    commands = _in_text(grammar, heard.free.text)
    first = first_reading(commands)
    if grammar.context.story and heard.over is None and not is_noise(grammar.language, heard):
        is_story = first and not commands[1:] and _needs_the_name(first)
        return [told_as_story(grammar, heard.free.text)] if is_story else commands
    # No steered guess can stand for several commands, so they are weighed as the player's own words are.
    free = replace(first, fit=max(first.fit, Fit.PARAPHRASE)) if first and commands[1:] else first
    best = weighed(grammar, heard, free)
    return commands if best is free else [Command(heard.free.text, best, bool(best and best.named))]


def read(grammar: Grammar, text: str, *, named: bool = False) -> Command:
    """Return `text` as one command."""
    return command_in(Part(grammar, text, named))


def _in_text(grammar: Grammar, text: str) -> list[Command]:
    """Return the commands in typed words, or in a transcript whose scores are left aside."""
    if not words_of(text):
        return [read(grammar, text)] if text.strip() and grammar.context.story else [Command(text, None)]
    if grammar.context.story:
        return in_dictation(grammar, text)
    whole, words = Part(grammar, text), split_words(text)
    name = grammar.language.find_name([word.text for word in words])
    if name is None and len(words) > MOST_WORDS and (ending := _move_at_the_end(grammar, text)):
        return [ending]
    if name is None or by_exact_template(whole):
        return list(map(command_in, divided(whole)))
    rest = apart_from_the_name(grammar.language, text)
    only_hailed = not words[name[1] :] and name[0] in grammar.language.after_fillers(words_of(text))
    if only_hailed:
        return [Command(text, Reading(CALL.move, CALL, words=words_of(text)[name[0] :], named=True), named=True)]
    return list(map(command_in, divided(Part(grammar, rest, named=True))))


def _move_at_the_end(grammar: Grammar, text: str) -> Command | None:
    """Return the move in the last sentence of a speech that is too long for the model, unless a speech is asked for."""
    if grammar.takes_free_words:
        return None
    command = read(grammar, sentences_of(text)[-1])
    return command if command.reading and command.reading.fit != Fit.FREE else None


def _needs_the_name(reading: Reading) -> bool:
    """Return whether it is a short common command, such as "Stop", which a speaker may as well mean as story."""
    option, short = reading.option, reading.fit == Fit.EXACT and len(reading.words) <= _MAX_SHORT_COMMAND_WORDS
    common = option.acts and option.standing == Standing.ALWAYS and not reading.move.slots
    return short and common and not reading.named and reading.move.intent != "x-card"
