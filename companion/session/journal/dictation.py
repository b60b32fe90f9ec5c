"""Telling story from commands while the journal is open."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Move, Option, Standing
from companion.kit.text.quotation import holds
from companion.kit.text.words import stems_in
from companion.language.calling import without_the_name
from companion.language.interpret import interpret, read
from companion.language.reading import CALL, Command, Fit, Reading
from companion.language.stages import MOST_COMMANDS
from companion.language.templates.grammar import Grammar
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation
from companion.session.messages import Answer, Said
from companion.session.phrases import content_stems, match_among

_LEAST_CONTENT_WORDS = 2
"""With this many content words of their own, a player has said more than a reply or an echo."""


def is_open(conversation: Conversation) -> bool:
    """Return whether the game is taking dictation, or will be again when a pause is over."""
    return conversation.play.now.expectation.dictation is not None


def is_writing(conversation: Conversation) -> bool:
    """Return whether the journal is open and the game is not paused."""
    return is_open(conversation) and not conversation.paused


def awaits_words(conversation: Conversation) -> bool:
    """Return whether the journal is open, or the game has asked a question whose answer it will keep."""
    options = conversation.play.now.expectation.options
    return is_open(conversation) or any(one.examples and is_kept_answer(conversation, one.move) for one in options)


def is_story(conversation: Conversation, reading: Reading | None) -> bool:
    """Return whether the reading would write its words in the open journal."""
    dictation = conversation.play.now.expectation.dictation
    return bool(dictation and reading and reading.move.intent == dictation.intent)


def is_kept_answer(conversation: Conversation, move: Move) -> bool:
    """Return whether the game keeps this move's words as the answer to a question."""
    journal = conversation.play.now.expectation.journal
    return journal is not None and move.intent in journal.answers


def answers_again(conversation: Conversation, reading: Reading, so_far: Answer) -> bool:
    """Return whether the reading would answer a question that has yet to be heard, with more of the last answer."""
    earlier = filter(None, (so_far.understood, *so_far.later))
    return is_kept_answer(conversation, reading.move) and any(is_kept_answer(conversation, move) for move in earlier)


def could_be_story(conversation: Conversation, text: str, besides: str = "") -> bool:
    """Return whether `text` has enough content words to be story, not counting those that are in `besides`."""
    return len(content_stems(conversation.language, text) - stems_in(besides)) >= _LEAST_CONTENT_WORDS


def clear_of_narration(conversation: Conversation, said: Said) -> Said:
    """Return `said` as if it were heard in silence, if it is story that was begun before its question had ended."""
    hearing = said.hearing
    if not (is_open(conversation) and hearing and hearing.over is not None):
        return said
    # It is no echo if its content words are mostly its own.
    content = content_stems(conversation.language, said.text)
    own = content - stems_in(hearing.over)
    if len(own) < _LEAST_CONTENT_WORDS or 2 * len(own) <= len(content):
        return said
    clear, focus = replace(hearing, over=None), conversation.focus_of(said.seat)
    reading = focus.read(clear)
    return replace(said, words=clear) if reading and reading.option is focus.story else said


def commands_beside_a_question(conversation: Conversation, said: Said) -> list[Command]:
    """Return the commands in what is said to an open journal while a question of the companion's own is open too.

    Only the first sentence can be a reply. If it is none, the question is dropped, so that story is still written.
    """
    seat, language = said.seat, conversation.language
    thread = conversation.thread(seat)
    first, *rest = sentences_of(said.text) or [""]
    assert thread.question
    if not rest and (named := _names_written_words(conversation, thread.question.replies, first)):
        return [Command(first, named)]
    reading = thread.question.reply_in(language, first) or conversation.focus_of(seat).read(first)
    if reading and (reading.option.query or reading.move in thread.question.meanings):
        set_words = " ".join((*reading.words, *language.name)) if reading.fit < Fit.FREE else ""
        if not could_be_story(conversation, first, besides=set_words):
            later = interpret(_grammar_without_question(conversation, seat), " ".join(rest)) if rest else ()
            return [Command(first, reading, reading.named), *later]
    thread.question = None
    conversation.refocus(quietly=True)
    return interpret(conversation.focus_of(seat).grammar, said.words)


def _names_written_words(conversation: Conversation, replies: Sequence[Option], text: str) -> Reading | None:
    """Return the reading of `text` as one of the game's replies, if its free words are in what was last written."""
    journal = conversation.play.now.expectation.journal
    reading = match_among(conversation.language, replies, text, exact=False) if replies and journal else None
    if not (reading and journal):
        return None
    given = [str(value) for slot, value in reading.move.slots.items() if slot not in reading.option.move.slots]
    written = conversation.ask(Move(journal.contents))[-1:]
    return reading if any(holds(cue.text, words) for cue in written for words in given) else None


def _grammar_without_question(conversation: Conversation, seat: str | None) -> Grammar:
    return replace(conversation.moment(seat), question=None).focus(conversation.focus.prompt, seat).grammar


def commands_in_a_pause(conversation: Conversation, grammar: Grammar, commands: Sequence[Command]) -> list[Command]:
    """Return the commands, with no reading for any that could be story, since nothing is written in a pause."""
    found = []
    for command in (_unless_story(conversation, command) for command in commands):
        sentences = sentences_of(command.text)
        if command.reading and 1 < len(sentences) <= MOST_COMMANDS:
            found += [_unless_story(conversation, read(grammar, one, named=command.named)) for one in sentences]
        else:
            found.append(command)
    return found


def _unless_story(conversation: Conversation, command: Command) -> Command:
    """Return the command, without its reading if that would swallow free words during a pause."""
    reading, words = command.reading, without_the_name(conversation.language, command.text)
    if reading and reading.option is CALL and words:
        return Command(words, None, named=True)
    if reading and reading.option.standing == Standing.NOT_NOW and reading.fit >= Fit.FREE:
        return replace(command, reading=None)
    return command
