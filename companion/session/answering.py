"""From one utterance to one answer: was it for the companion, what does it ask for, and what comes of each thing."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.core.hearing import Hearing
from companion.core.moves import Standing
from companion.kit.words import words_of
from companion.language.interpret import interpret, read
from companion.language.reading import Command, Fit, Reading
from companion.language.weighing import is_missed_speech, is_noise
from companion.session import journal
from companion.session.acting import act, miss
from companion.session.conversation import Conversation
from companion.session.exchange import Answer, Said
from companion.session.focus import Focus
from companion.session.pointing import pointed_at
from companion.session.taking_back import with_what_went

_LIMITS = ("rule-out", "veil", "no-such-theme")
"""These are obeyed first, so that they hold for the moves that came with them."""


def answer_to(talk: Conversation, said: Said) -> Answer:
    attention, hearing = talk.attention, said.words if isinstance(said.words, Hearing) else None
    focus, seat = talk.focus_of(said.seat), said.seat
    if talk.paused:
        attention.prompted_until = attention.now
    began = attention.now if said.began is None else said.began
    # During a pause the room is free to talk, so speech is taken as it would be in company.
    in_company = talk.paused and hearing is not None
    addressed = said.addressed or seat is not None
    addressed = addressed or attention.is_addressed(began, in_company=in_company, dictating=focus.dictating)
    overheard = hearing is not None and hearing.over is not None
    believed = hearing is None or not (overheard or is_noise(talk.language, hearing))
    commands = _commands(talk, focus, said, meant=believed and addressed)
    reading = next((command.reading for command in commands if command.reading), None)
    if reading is None:
        if hearing and addressed and is_missed_speech(talk.language, hearing):
            return Answer(cues=privately(talk.thread(seat).say("missed-speech"), seat), signal="not-understood")
        if not (believed and addressed):
            return Answer()
        return (
            journal.with_the_unused(talk, seat, commands, Answer())
            if journal.is_open(talk)
            else miss(talk, said.text, seat)
        )
    # Over the narration, only a legal sentence is worth an interruption.
    unworthy = overheard and (reading.doubtful or reading.option.standing == Standing.NOT_NOW)
    if unworthy or not (addressed or attention.heeds(reading, began)):
        return Answer()
    if said.prompt not in (None, focus.prompt) and reading.option.standing == Standing.ASKED and not focus.dictating:
        return Answer(understood=reading.move, cues=privately(talk.thread(seat).say("stale") + talk.prompt(seat), seat))
    if seat is None:
        attention.answered()
        attention.telling = reading.option is focus.story
    if not commands[1:]:
        heard = " ".join(reading.words) if hearing and reading.fit < Fit.FREE else said.text
        commands = [replace(commands[0], text=heard)]
    answer = _in_turn(talk, commands, seat)
    return replace(answer, heard=said.text if commands[1:] else commands[0].text)


def _commands(talk: Conversation, focus: Focus, said: Said, *, meant: bool) -> list[Command]:
    """Return the commands in `said`, given the companion's own open question and its last miss."""
    text, thread = said.text, talk.thread(said.seat)
    if meant and thread.question and (reply := thread.question.reply_in(talk.language, text)):
        return [Command(text, reply)]
    if meant and (pointed := pointed_at(talk, text, said.seat)):
        return [Command(text, pointed)]
    commands = interpret(focus.grammar, said.words)
    reading = commands[0].reading
    if reading and not commands[1:]:
        if said.seat is None and thread.last.cut_off and (reading.aside or reading.fit == Fit.PARAPHRASE):
            return [Command(text, focus.resuming(text) or reading)]
        if reading.corrects and thread.misses and (again := _said_again(focus, said)):
            return [Command(text, again)]
    return commands


def _said_again(focus: Focus, said: Said) -> Reading | None:
    """Return the move in "I said pay", which corrects nothing if "pay" has just been missed."""
    reading = interpret(focus.grammar.without_earlier(), said.words)[0].reading
    sure = reading and not reading.doubtful and reading.option.standing == Standing.ASKED
    return reading if reading and sure and reading.option is not focus.story else None


def _in_turn(talk: Conversation, commands: Sequence[Command], seat: str | None) -> Answer:
    """Carry out the commands, until one leads to a question or is refused. A later one is read again in its turn."""
    intents = [command.reading.move.intent if command.reading else "" for command in commands]
    if "x-card" in intents:
        card = commands[intents.index("x-card")]
        assert card.reading
        return journal.beside_the_x_card(talk, seat, commands, act(talk, card.reading, seat, card.text))
    ordered = [command for _, command in sorted(zip(intents, commands, strict=True), key=lambda c: c[0] not in _LIMITS)]
    answer, unused, start, paused = Answer(), list[Command](), talk.play.now, talk.paused
    for command in ordered:
        halted = answer.understood and not journal.goes_on_after(talk, answer, seat)
        moved = talk.play.now is not start or talk.paused != paused or (answer.understood and not command.reading)
        reading = (
            read(talk.focus_of(seat).grammar, command.text, named=command.named).reading if moved else command.reading
        )
        if halted or reading is None or (answer.understood and reading.option.standing == Standing.NOT_NOW):
            unused.append(command)
            continue
        asked, before, story = {cue.id for cue in talk.prompt(seat)}, talk.play.now, talk.focus_of(seat).story
        next_ = with_what_went(talk, before, act(talk, reading, seat, command.text))
        next_ = replace(next_, signal=None) if reading.option is story else next_
        answer = _joined(answer, next_, asked, moves_on=talk.play.now is not before) if answer.understood else next_
    return journal.with_the_unused(talk, seat, [one for one in unused if words_of(one.text)], answer)


def _joined(first: Answer, second: Answer, asked: set[str], *, moves_on: bool) -> Answer:
    """Return two answers as one, without a question of the first that the second has answered or asks again."""
    dropped = asked if moves_on else asked & {cue.id for cue in second.cues}
    kept = (cue for cue in first.cues if cue.id not in dropped and cue not in second.cues)
    return replace(
        second,
        understood=first.understood,
        later=(*first.later, *filter(None, [second.understood])),
        accepted=first.accepted or second.accepted,
        cues=(*kept, *second.cues),
    )
