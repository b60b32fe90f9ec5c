"""The one decision about whom an utterance was for: take it, ask whether it was meant, or let it pass."""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf

from companion.core.hearing import Hearing
from companion.core.moves import Move, Standing
from companion.kit.text.words import words_of
from companion.language.addressing import evidence
from companion.language.reading import Command, Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.weighing import may_echo_the_name
from companion.session.attention import Attention, Overheard, Speaker
from companion.session.conversation import Conversation
from companion.session.journal import dictation
from companion.session.messages import Said

REPLY, ASK, TAKE, SURE = 0.25, 0.55, 0.7, 0.9
"""Probabilities that it was meant. From `REPLY`, the first words after a question never meet with silence."""
_TAKE_ALONE = 0.5
_ABOUT_A_VOICE = ("this-is", "that-was")
"""A player who is being taken for a stranger mends that with these."""


class Verdict(Enum):
    CALLED = auto()
    """It can only have been for the companion."""
    TAKE = auto()
    ASK = auto()
    PASS = auto()


def verdict(conversation: Conversation, said: Said, reading: Reading | None, *, named: bool) -> Verdict:
    """Return what is to be done with an utterance, given its first reading and whether it `is_named`."""
    attention = conversation.attention
    if named or _is_addressed(conversation, said):
        return Verdict.CALLED
    if reading and _is_urgent(reading, overhears=attention.overhears) and not attention.read_aloud:
        return Verdict.TAKE
    if not (said.hearing or words_of(said.text)):
        return Verdict.PASS
    if not attention.overhears or (conversation.paused and reading and reading.option.standing == Standing.NOT_NOW):
        return Verdict.PASS
    heard = _overheard(conversation, said, reading)
    chance = attention.chance(heard)
    if heard.alone:
        return Verdict.TAKE if chance >= _TAKE_ALONE else Verdict.PASS
    awaited = attention.is_first_reply(heard) and not conversation.paused and chance >= REPLY
    return _in_company(chance, reading, may_query=attention.may_query, awaited=awaited)


def is_taken_at_once(grammar: Grammar, hearing: Hearing, reading: Reading, began: float = 0.0) -> bool:
    """Return whether a table would take it, if it began so many seconds after a prompt and nothing else is known."""
    if reading.named or _is_urgent(reading, overhears=True):
        return True
    answers = reading.option.standing == Standing.ASKED
    heard = Overheard(
        evidence(grammar, hearing, reading), began, answers, _is_set(grammar, reading), amid_talk=hearing.amid_talk
    )
    return _in_company(Attention("table").chance(heard), reading, may_query=False, awaited=False) is Verdict.TAKE


def _is_urgent(reading: Reading, *, overhears: bool) -> bool:
    """Return whether it is the X card, in any manner, or plainly "stop talking". Neither can wait to be asked about."""
    hushes = overhears and reading.move.intent == "hush" and reading.fit == Fit.EXACT
    return (hushes or reading.move.intent == "x-card") and not (reading.doubtful or reading.aside)


def _in_company(chance: float, reading: Reading | None, *, may_query: bool, awaited: bool) -> Verdict:
    """Return the verdict at a table. With `awaited`, the words may be the first reply to a question, and get one."""
    if reading is None or reading.doubtful or reading.option.confirm or reading.option.standing == Standing.NOT_NOW:
        # Each of these only gets a question or a refusal, which is seldom worth speaking up for.
        return Verdict.TAKE if awaited or chance >= SURE else Verdict.PASS
    # A table that is arguing over a costly move says its very words, so only a set phrase will do.
    may_be_argument = reading.option.costly and reading.aside
    if chance >= (SURE if reading.option.costly or reading.corrects else TAKE) and not may_be_argument:
        return Verdict.TAKE
    if awaited:
        return Verdict.TAKE if reading.option.only_answers else Verdict.ASK
    return Verdict.ASK if chance >= ASK and may_query and _is_worth_a_question(reading) else Verdict.PASS


def _is_worth_a_question(reading: Reading) -> bool:
    """Return whether to ask about it, which suits neither a question nor a word such as "yes"."""
    option = reading.option
    return not (option.only_answers or option.passing or option.bare or reading.aside)


def is_named(conversation: Conversation, said: Said, commands: Sequence[Command]) -> bool:
    """Return whether a player said the companion's name, which its own voice or a screen reader may also say."""
    echoed = said.hearing is not None and may_echo_the_name(conversation.language, said.hearing)
    return conversation.attention.name_counts and any(command.named for command in commands) and not echoed


def _is_addressed(conversation: Conversation, said: Said) -> bool:
    """Return whether the utterance is for the companion, whatever its words."""
    attention = conversation.attention
    if said.addressed or said.seat is not None or _began(conversation, said) <= attention.called_until:
        return True
    if dictation.is_writing(conversation) and (attention.overhears or attention.mid_story):
        return True
    return attention.overhears and attention.manner == "open" and said.hearing is None


def _overheard(conversation: Conversation, said: Said, reading: Reading | None) -> Overheard:
    """Return all that bears on whether an utterance was for the companion."""
    attention, began = conversation.attention, _began(conversation, said)
    answers = reading is None or reading.option.standing == Standing.ASKED or conversation.table.misses > 0
    if conversation.paused:
        # However long a pause lasts, the set ways of ending it are awaited, and nothing else is.
        answers = reading is not None and answers and reading.evidence > 0
        began = -inf if answers else began
    return Overheard(
        evidence(conversation.focus.grammar, said.words, reading),
        began,
        answers,
        _is_set(conversation.focus.grammar, reading),
        _speaker(conversation, said, reading),
        amid_talk=said.hearing is not None and said.hearing.amid_talk,
        # During a pause the room is free to talk.
        alone=attention.manner == "open" and not conversation.paused,
        move=repeatable_move(reading),
    )


def _is_set(grammar: Grammar, reading: Reading | None) -> bool:
    """Return whether a template fits. One that takes any words counts only where there is no model to judge them."""
    return reading is not None and (reading.fit < Fit.FREE or grammar.language.network is None)


def repeatable_move(reading: Reading | None) -> Move | None:
    """Return the move, if its coming twice would mean something. A bare "yeah" comes twice in any conversation."""
    if reading is None or reading.aside or reading.option.bare or reading.doubtful:
        return None
    return reading.move if reading.evidence > 0 or len(reading.words) > 1 or reading.fit == Fit.FREE else None


def _speaker(conversation: Conversation, said: Said, reading: Reading | None) -> Speaker:
    if said.stranger:
        return Speaker.UNKNOWN if reading and reading.move.intent in _ABOUT_A_VOICE else Speaker.STRANGER
    if conversation.attention.manner == "open":
        return Speaker.ASKED if said.player and not conversation.paused else Speaker.UNKNOWN
    asked = () if conversation.table.question else conversation.play.now.expectation.asked
    may_be = (said.player,) if said.player else said.may_be
    if not (asked and may_be) or (reading and reading.option.standing != Standing.ASKED):
        return Speaker.UNKNOWN
    if set(may_be).isdisjoint(asked):
        # A friend may well choose for somebody, but seldom gives their own words for them.
        return Speaker.STRANGER if reading and reading.fit == Fit.FREE else Speaker.OTHER
    return Speaker.ASKED if asked == (said.player,) else Speaker.UNKNOWN


def _began(conversation: Conversation, said: Said) -> float:
    return conversation.attention.now if said.began is None else said.began
