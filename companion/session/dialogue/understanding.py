"""Turning an utterance into commands, in the light of the conversation so far.

`language.interpret` does the reading. This module adds what only the session knows: its own open question, the choice
that was just asked about, the narration that was cut off, and the last miss.
"""

from dataclasses import replace

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.kit.text.words import stems_in
from companion.language.interpret import interpret
from companion.language.reading import Command, Fit, Reading
from companion.session.conversation import Conversation
from companion.session.focus import Focus
from companion.session.journal import dictation
from companion.session.messages import Said
from companion.session.phrases import content_stems, match_among


def commands_in(conversation: Conversation, said: Said, *, believable: bool) -> list[Command]:
    """Return the commands in `said`. With `believable`, its words are known to be neither noise nor an echo."""
    if believable and (follow_up := _as_follow_up(conversation, said)):
        return follow_up
    focus = conversation.focus_of(said.seat)
    commands = interpret(focus.grammar, said.words)
    if conversation.paused and dictation.is_open(conversation):
        return dictation.commands_in_a_pause(conversation, focus.grammar, commands)
    if len(commands) == 1 and (reading := commands[0].reading):
        better = _resuming(conversation, focus, said, reading) or _said_again(conversation, focus, said, reading)
        if better:
            return [Command(said.text, better)]
    return commands


def _as_follow_up(conversation: Conversation, said: Said) -> list[Command] | None:
    """Return the commands if `said` follows up a question, the companion's or the player's own, or else None."""
    question = conversation.thread(said.seat).question
    if question is None:
        reading = _own_yes(conversation, said) or _pointed_at(conversation, said)
    else:
        reading = question.reply_in(conversation.language, said.text)
        if reading is None and dictation.is_writing(conversation):
            return dictation.commands_beside_a_question(conversation, said)
    return [Command(said.text, reading)] if reading else None


def _own_yes(conversation: Conversation, said: Said) -> Reading | None:
    """Return a seat's yes to what it has asked of the table, as out of turn, so that it is no move in the game."""
    question = conversation.table.question
    if said.seat is None or question is None or question.for_seat != said.seat:
        return None
    reading = match_among(conversation.language, question.options(), said.text)
    if reading is None or reading.move.intent != "yes":
        return None
    return replace(reading, option=replace(reading.option, standing=Standing.NOT_NOW))


def _pointed_at(conversation: Conversation, said: Said) -> Reading | None:
    """Return the choice that "that one" or "the other one" means, if the player's last question named just one."""
    language, asked_about = conversation.language, conversation.thread(said.seat).asked_about
    if not asked_about or conversation.focus.dictating:
        return None
    options = conversation.focus_of(said.seat).grammar.options
    choices = [option for option in options if option.numbered and not option.query]
    asked = content_stems(language, asked_about)
    shared = [asked & stems_in(option.phrasing.label) for option in choices]
    in_every_label = set.intersection(*shared) if len(shared) > 1 else set()
    named = [option for option, stems in zip(choices, shared, strict=True) if stems - in_every_label]
    if len(named) != 1:
        return None
    others = [option for option in choices if option is not named[0]]
    for template, targets in ((language.talk.that_one, named), (language.talk.the_other, others)):
        reading = match_among(language, [Option(Move("point"), Phrasing(template))], said.text)
        if reading and len(targets) == 1:
            return replace(reading, move=targets[0].move, option=targets[0], evidence=0.0, guessed=True)
    return None


def _resuming(conversation: Conversation, focus: Focus, said: Said, reading: Reading) -> Reading | None:
    """Settle a loose reading after the narration was cut off: "carry on" is then for the voice, and not the game."""
    loose = reading.aside or reading.fit == Fit.PARAPHRASE
    if not (said.seat is None and conversation.table.last.cut_off and loose):
        return None
    options = [option for option in focus.grammar.options if option.move.intent == "resume"]
    resume = match_among(focus.grammar.language, options, said.text, exact=False)
    return resume if resume and not resume.aside else reading


def _said_again(conversation: Conversation, focus: Focus, said: Said, reading: Reading) -> Reading | None:
    """Return the plain move in "I said pay", which corrects nothing if "pay" has just been missed."""
    if not (reading.corrects and conversation.thread(said.seat).misses):
        return None
    plain = interpret(focus.grammar.without_earlier(), said.words)[0].reading
    if plain is None or plain.doubtful or plain.option is focus.story:
        return None
    return plain if plain.option.standing == Standing.ASKED else None
