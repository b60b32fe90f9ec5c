"""Picking a choice that was just asked about, by "that one" or "the other one"."""

from dataclasses import replace

from companion.core.moves import Move, Option, Phrasing
from companion.kit.text.words import stem, stems_in, words_of
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.session.conversation import Conversation


def pointed_at(talk: Conversation, text: str, seat: str | None) -> Reading | None:
    """Return the choice that `text` points at, if the player's last question named just one."""
    thread, language = talk.thread(seat), talk.language
    if not thread.asked_about or thread.question or talk.focus.dictating:
        return None
    choices = [option for option in talk.focus_of(seat).grammar.options if option.numbered and not option.query]
    told = {stem(word) for word in words_of(thread.asked_about) if language.weight(word) == 1}
    shared = [told & stems_in(option.phrasing.label) for option in choices]
    common = set.intersection(*shared) if shared[1:] else set()
    named = [option for option, stems in zip(choices, shared, strict=True) if stems - common]
    if len(named) != 1:
        return None
    others = [option for option in choices if option is not named[0]]
    for template, meant in ((language.talk.that_one, named), (language.talk.the_other, others)):
        pointer = Option(Move("point"), Phrasing(template))
        reading = match(Grammar(language, [pointer]), text)
        if reading and reading.option is pointer and reading.fit == Fit.EXACT and len(meant) == 1:
            return replace(reading, move=meant[0].move, option=meant[0], distinctive=False, guessed=True)
    return None
