"""Answering words that were meant for the companion and were not understood."""

from companion.core.cues import privately
from companion.core.moves import Move, Option
from companion.rulebook.common import common_book
from companion.session.commands import guidance
from companion.session.conversation import Conversation
from companion.session.messages import Answer
from companion.session.phrases import match_among
from companion.session.wording import Cues

_MISSES_BEFORE_NUMBERS = 2


def answer_miss(conversation: Conversation, text: str, seat: str | None) -> Answer:
    """Say that the words were missed, and ask again. After two misses in a row, read out the options instead."""
    thread = conversation.thread(seat)
    if seat is None:
        conversation.attention.answered()
    if _is_thanks(conversation, text):
        return Answer(cues=privately(guidance.noted(conversation, Move("noted", seat=seat)), seat))
    thread.misses += 1
    if conversation.ended:
        return Answer(cues=privately(conversation.prompt(seat), seat))
    if thread.misses >= _MISSES_BEFORE_NUMBERS and not conversation.paused:
        way_on = _offer_options(conversation, seat)
    else:
        way_on = conversation.prompt(seat)
    cues = thread.say("missed" if text.strip() else "empty") + way_on
    return Answer(cues=privately(cues, seat), signal="not-understood")


def _is_thanks(conversation: Conversation, text: str) -> bool:
    """Return whether `text` is a set wording of "got it, thanks".

    Those templates are kept out of the grammar (see `common_options.MODEL_ONLY`), so they are tried only here, last.
    """
    thanks = Option(Move("noted"), common_book().commands["noted"])
    return match_among(conversation.language, [thanks], text) is not None


def _offer_options(conversation: Conversation, seat: str | None) -> Cues:
    """Drop any question of the companion's own, listen for a bare reply, and return the options, by number if any."""
    thread = conversation.thread(seat)
    thread.question = None
    conversation.refocus(quietly=seat is not None)
    if seat is None and not conversation.attention.read_aloud:
        conversation.attention.called()
    options = conversation.focus_of(seat).grammar.options
    numbered = [option for option in options if option.numbered and option.move.seat in (None, seat)]
    return thread.say.by_number(numbered) if numbered else guidance.options(conversation, Move("options", seat=seat))
