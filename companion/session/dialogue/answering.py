"""Deciding whether an utterance was meant for the companion, and so whether it is obeyed, missed or ignored."""

from dataclasses import replace

from companion.core.cues import privately
from companion.core.moves import Standing
from companion.kit.text.words import words_of
from companion.language.calling import after_the_name
from companion.language.reading import Command, Fit, Reading
from companion.language.weighing import is_missed_speech, is_noise
from companion.session.conversation import Conversation
from companion.session.dialogue.misses import answer_miss
from companion.session.dialogue.sequence import act_on_all
from companion.session.dialogue.understanding import commands_in
from companion.session.journal import dictation, unused
from companion.session.messages import Answer, Said


def answer_to(conversation: Conversation, said: Said) -> Answer:
    """Carry out what `said` asks for, and return the answer. It is empty for table talk and for noise."""
    said = dictation.clear_of_narration(conversation, said)
    attention, seat = conversation.attention, said.seat
    if conversation.paused:
        attention.prompted_until = attention.now
    else:
        conversation.holding_words = False
    began = attention.now if said.began is None else said.began
    addressed = _is_addressed(conversation, said, began)
    meant = addressed and _is_believable(conversation, said)

    commands = commands_in(conversation, said, meant=meant)
    reading = next((command.reading for command in commands if command.reading), None)
    if reading is None:
        return _not_understood(conversation, said, commands, addressed=addressed, meant=meant)
    if _is_idle_interruption(said, reading) or not (addressed or attention.heeds(reading, began)):
        return Answer()
    stale = said.prompt not in (None, conversation.focus.prompt) and not dictation.is_writing(conversation)
    if stale and reading.option.standing == Standing.ASKED:
        cues = conversation.thread(seat).say("stale") + conversation.prompt(seat)
        return Answer(understood=reading.move, cues=privately(cues, seat))

    if seat is None:
        attention.answered()
        attention.mid_story = dictation.is_story(conversation, reading)
    if refusal := unused.refuse_after_the_name(conversation, said, reading):
        return refusal
    heard = said.text
    if len(commands) == 1:
        # A template's words are a better record of speech than the recogniser's free guess.
        heard = " ".join(reading.words) if said.hearing and reading.fit < Fit.FREE else said.text
        commands = [replace(commands[0], text=heard)]
    return replace(act_on_all(conversation, commands, seat), heard=heard)


def _is_addressed(conversation: Conversation, said: Said, began: float) -> bool:
    """Return whether the utterance is for the companion, whatever it turns out to mean."""
    if said.addressed or said.seat is not None or _calls_from_the_journal(conversation, said):
        return True
    # During a pause the room is free to talk, so speech is taken as it would be in company.
    in_company = conversation.paused and said.hearing is not None
    return conversation.attention.is_addressed(
        began, in_company=in_company, dictating=dictation.is_writing(conversation)
    )


def _calls_from_the_journal(conversation: Conversation, said: Said) -> bool:
    """Return whether it begins with the name while the journal is open, so that it is answered even if it is missed."""
    attention = conversation.attention
    name_counts = not attention.name_shown if attention.read_aloud else attention.manner != "push"
    return name_counts and dictation.is_open(conversation) and bool(after_the_name(conversation.language, said.text))


def _is_believable(conversation: Conversation, said: Said) -> bool:
    """Return whether the words are surely a player's, and neither noise nor an echo of the narration."""
    hearing = said.hearing
    return hearing is None or (hearing.over is None and not is_noise(conversation.language, hearing))


def _is_idle_interruption(said: Said, reading: Reading) -> bool:
    """Return whether it was said over the narration, and is too doubtful or untimely to stop the voice for."""
    over_narration = said.hearing is not None and said.hearing.over is not None
    return over_narration and (reading.doubtful or reading.option.standing == Standing.NOT_NOW)


def _not_understood(
    conversation: Conversation, said: Said, commands: list[Command], *, addressed: bool, meant: bool
) -> Answer:
    """Return the answer to words that ask for nothing that can be done."""
    seat = said.seat
    if addressed and said.hearing and is_missed_speech(conversation.language, said.hearing):
        return Answer(cues=privately(conversation.thread(seat).say("missed-speech"), seat), signal="not-understood")
    if not meant:
        return Answer()
    if dictation.is_open(conversation) and words_of(said.text):
        return unused.with_unused(conversation, seat, commands, Answer())
    return unused.refuse_late_story(conversation, said) or answer_miss(conversation, said.text, seat)
