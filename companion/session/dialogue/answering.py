"""From one utterance to one answer: was it for the companion, what does it ask for, and what comes of each thing."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.core.hearing import Hearing
from companion.core.moves import Standing
from companion.kit.text.words import words_of
from companion.language.calling import after_the_name
from companion.language.interpret import interpret, read
from companion.language.reading import Command, Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.language.weighing import is_missed_speech, is_noise
from companion.session import journal
from companion.session.conversation import Conversation
from companion.session.dialogue.acting import act, miss
from companion.session.dialogue.understanding import pointed_at
from companion.session.focus import Focus
from companion.session.messages import Answer, Said
from companion.session.taking_back import with_what_went

_LIMITS = ("rule-out", "veil", "no-such-theme")
"""These are obeyed first, so that they hold for the moves that came with them."""


def answer_to(talk: Conversation, said: Said) -> Answer:
    said = journal.clear_of_narration(talk, said)
    attention, hearing = talk.attention, said.words if isinstance(said.words, Hearing) else None
    talk.left_in_pause &= talk.paused
    focus, seat = talk.focus_of(said.seat), said.seat
    if talk.paused:
        attention.prompted_until = attention.now
    began = attention.now if said.began is None else said.began
    dictating = journal.is_open(talk) and not talk.paused
    # During a pause the room is free to talk, so speech is taken as it would be in company.
    in_company = talk.paused and hearing is not None
    addressed = said.addressed or seat is not None or _calls_from_the_journal(talk, said)
    addressed = addressed or attention.is_addressed(began, in_company=in_company, dictating=dictating)
    overheard = hearing is not None and hearing.over is not None
    believed = hearing is None or not (overheard or is_noise(talk.language, hearing))
    commands = _commands(talk, focus, said, meant=believed and addressed)
    reading = next((command.reading for command in commands if command.reading), None)
    if reading is None:
        if hearing and addressed and is_missed_speech(talk.language, hearing):
            return Answer(cues=privately(talk.thread(seat).say("missed-speech"), seat), signal="not-understood")
        if not (believed and addressed):
            return Answer()
        if journal.is_open(talk) and words_of(said.text):
            return journal.with_the_unused(talk, seat, commands, Answer())
        return journal.too_late(talk, said) or miss(talk, said.text, seat)
    # Over the narration, only a legal sentence is worth an interruption.
    unworthy = overheard and (reading.doubtful or reading.option.standing == Standing.NOT_NOW)
    if unworthy or not (addressed or attention.heeds(reading, began)):
        return Answer()
    if said.prompt not in (None, focus.prompt) and reading.option.standing == Standing.ASKED and not dictating:
        return Answer(understood=reading.move, cues=privately(talk.thread(seat).say("stale") + talk.prompt(seat), seat))
    if seat is None:
        attention.answered()
        attention.telling = journal.is_story(talk, reading)
    if refusal := journal.not_followed(talk, said, reading):
        return refusal
    if not commands[1:]:
        heard = " ".join(reading.words) if hearing and reading.fit < Fit.FREE else said.text
        commands = [replace(commands[0], text=heard)]
    answer = _in_turn(talk, commands, seat)
    return replace(answer, heard=said.text if commands[1:] else commands[0].text)


def _calls_from_the_journal(talk: Conversation, said: Said) -> bool:
    """Return whether it begins with the name while the journal is open, so that it is answered even if it is missed."""
    attention = talk.attention
    by_name = not attention.name_shown if attention.read_aloud else attention.manner != "push"
    return by_name and journal.is_open(talk) and bool(after_the_name(talk.language, said.text))


def _commands(talk: Conversation, focus: Focus, said: Said, *, meant: bool) -> list[Command]:
    """Return the commands in `said`, given the companion's own open question and its last miss."""
    text, thread = said.text, talk.thread(said.seat)
    if meant and thread.question and (reply := thread.question.reply_in(talk.language, text)):
        return [Command(text, reply)]
    if meant and (own := _own_yes(talk, said)):
        return [Command(text, own)]
    if meant and thread.question and journal.is_open(talk) and not talk.paused:
        return journal.beside_a_question(talk, said)
    if meant and (pointed := pointed_at(talk, text, said.seat)):
        return [Command(text, pointed)]
    commands = interpret(focus.grammar, said.words)
    if talk.paused and journal.is_open(talk):
        return journal.in_a_pause(talk, focus.grammar, commands)
    reading = commands[0].reading
    if reading and not commands[1:]:
        if said.seat is None and thread.last.cut_off and (reading.aside or reading.fit == Fit.PARAPHRASE):
            return [Command(text, focus.resuming(text) or reading)]
        if reading.corrects and thread.misses and (again := _said_again(focus, said)):
            return [Command(text, again)]
    return commands


def _own_yes(talk: Conversation, said: Said) -> Reading | None:
    """Return a seat's yes to what it has asked of the table, as out of turn, so that it is no move in the game."""
    question = talk.table.question
    if said.seat is None or question is None or question.for_seat != said.seat or talk.thread(said.seat).question:
        return None
    reading = match(Grammar(talk.language, question.options()), said.text)
    if reading is None or reading.fit != Fit.EXACT or reading.move.intent != "yes":
        return None
    return replace(reading, option=replace(reading.option, standing=Standing.NOT_NOW))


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
    places = sorted(range(len(commands)), key=lambda at: intents[at] not in _LIMITS)
    told = [journal.is_story(talk, command.reading) for command in commands]
    answer, unused, start = Answer(), list[tuple[int, Command]](), talk.play.now
    accounted, dictated, paused = journal.awaits_words(talk), journal.is_open(talk), talk.paused
    for at in places:
        command, grammar = commands[at], talk.focus_of(seat).grammar
        reading, moved = command.reading, talk.play.now is not start or talk.paused != paused
        # What was story, or was nothing to an open journal, is never made into a move by the moves before it.
        if told[at] and answer.understood:
            reading = journal.as_story(talk, seat, command.text)
        elif answer.understood and (moved if reading else not dictated):
            reading = read(grammar, command.text, named=command.named).reading
        if reading is None or (answer.understood and not _may_follow(talk, answer, reading, seat)):
            unused.append((at, command))
            continue
        unused += [(at, one) for one in journal.trimmed_off(talk, grammar, command, reading)] if accounted else ()
        asked, before = {cue.id for cue in talk.prompt(seat)}, talk.play.now
        next_ = with_what_went(talk, before, act(talk, reading, seat, command.text))
        next_ = replace(next_, signal=None) if told[at] else next_
        unused += [(at, command)] * (
            dictated and journal.is_unwritten(talk, seat, reading, next_, alone=not commands[1:])
        )
        if reading.option.standing == Standing.ASKED and not reading.option.query:
            answer = replace(answer, cues=tuple(cue for cue in answer.cues if cue.id not in before.expectation.calls))
        answer = _joined(answer, next_, asked, moves_on=talk.play.now is not before) if answer.understood else next_
    in_order = [command for _, command in sorted(unused, key=lambda pair: pair[0])]
    return journal.with_the_unused(talk, seat, in_order, answer) if accounted else answer


def _may_follow(talk: Conversation, answer: Answer, reading: Reading, seat: str | None) -> bool:
    """Return whether a later command of an utterance is carried out, after this answer to the earlier ones."""
    in_turn = reading.option.standing != Standing.NOT_NOW and not journal.answers_again(talk, reading, answer)
    asking = talk.thread(seat).question or talk.table.question
    over = answer.leave or answer.to_menu or talk.ended
    return in_turn and (answer.accepted or journal.is_open(talk)) and not (asking or over)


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
