"""Answering one utterance: it is obeyed, asked about, missed, or let pass as table talk."""

from dataclasses import replace

from companion.core.cues import privately
from companion.core.moves import Standing
from companion.kit.text.words import words_of
from companion.language.reading import Command, Fit, Reading, first_reading
from companion.language.weighing import is_believable, is_missed_speech
from companion.session.conversation import Conversation
from companion.session.dialogue import heeding
from companion.session.dialogue.heeding import Verdict
from companion.session.dialogue.misses import answer_miss
from companion.session.dialogue.sequence import act_on_all
from companion.session.dialogue.understanding import commands_in
from companion.session.journal import dictation, unused
from companion.session.messages import Answer, Said

_TALK_THAT_DROPS_A_QUESTION = 2


def answer_to(conversation: Conversation, said: Said) -> Answer:
    """Carry out what `said` asks for, and return the answer. It is empty for table talk and for noise."""
    said = dictation.clear_of_narration(conversation, said)
    if not conversation.paused:
        conversation.holding_words = False
    commands = commands_in(conversation, said, believable=_is_believable(conversation, said, named=False))
    reading = first_reading(commands)
    named = heeding.is_named(conversation, said, commands)
    believable = _is_believable(conversation, said, named=named)
    if reading and not named and _is_idle_interruption(said, reading):
        return Answer()
    verdict = heeding.verdict(conversation, said, reading, named=named)
    if verdict is Verdict.PASS:
        return _let_pass(conversation, said, reading)
    if reading is None:
        if verdict is Verdict.TAKE:
            # It counts as other talk too, or a television would be told again and again that it had been missed.
            _let_pass(conversation, said, None)
        return _not_understood(conversation, said, commands, believable=believable)
    if verdict is Verdict.ASK:
        conversation.attention.queried()
        commands = [Command(said.text, reading := replace(reading, doubtful=True))]

    last_move = conversation.play.last_move
    answer = _obey(conversation, said, commands, reading)
    if verdict is Verdict.ASK:
        conversation.unbidden = conversation.table.question
    elif verdict is Verdict.TAKE and conversation.play.last_move is not last_move:
        conversation.unbidden = conversation.play.last_move
    elif said.seat is None:
        conversation.unbidden = None
    return answer


def _obey(conversation: Conversation, said: Said, commands: list[Command], reading: Reading) -> Answer:
    """Carry out commands that were meant for the companion. `reading` is the first one's."""
    attention, seat = conversation.attention, said.seat
    stale = conversation.is_stale(said.prompt, seat) and not dictation.is_writing(conversation)
    if stale and reading.option.standing == Standing.ASKED:
        cues = conversation.thread(seat).say("stale") + conversation.prompt(seat)
        return Answer(understood=reading.move, cues=privately(cues, seat))

    if seat is None:
        attention.obeyed()
        attention.mid_story = dictation.is_story(conversation, reading)
    if refusal := unused.refuse_after_the_name(conversation, said, reading):
        return refusal
    heard = said.text
    if len(commands) == 1:
        # A template's words are a better record of speech than the recogniser's free guess.
        heard = " ".join(reading.words) if said.hearing and reading.fit < Fit.FREE else said.text
        commands = [replace(commands[0], text=heard)]
    return replace(act_on_all(conversation, commands, seat), heard=heard)


def _let_pass(conversation: Conversation, said: Said, reading: Reading | None) -> Answer:
    """Note that this was other talk. If the table talks on past a question that it did not invite, that lapses."""
    attention, table = conversation.attention, conversation.table
    if words_of(said.text) and (reading or _is_believable(conversation, said, named=False)):
        attention.let_pass(heeding.repeatable_move(reading))
    uninvited = table.question is not None and table.question is conversation.unbidden
    if uninvited and attention.talk_since_prompt >= _TALK_THAT_DROPS_A_QUESTION:
        table.question = None
        conversation.refocus(quietly=True)
    return Answer()


def _is_believable(conversation: Conversation, said: Said, *, named: bool) -> bool:
    return said.hearing is None or is_believable(conversation.language, said.hearing, named=named)


def _is_idle_interruption(said: Said, reading: Reading) -> bool:
    """Return whether it was said over the narration, and is too doubtful or untimely to stop the voice for."""
    over_narration = said.hearing is not None and said.hearing.over is not None
    return over_narration and (reading.doubtful or reading.option.standing == Standing.NOT_NOW)


def _not_understood(conversation: Conversation, said: Said, commands: list[Command], *, believable: bool) -> Answer:
    """Return the answer to words that ask for nothing that can be done."""
    seat = said.seat
    if said.hearing and is_missed_speech(conversation.language, said.hearing):
        return Answer(cues=privately(conversation.thread(seat).say("missed-speech"), seat), signal="not-understood")
    if not believable:
        return Answer()
    if dictation.is_open(conversation) and words_of(said.text):
        return unused.with_unused(conversation, seat, commands, Answer())
    return unused.refuse_late_story(conversation, said) or answer_miss(conversation, said.text, seat)
