"""Reading a sentence by templates alone. It is the fast path, and with no model it still plays every game."""

from collections.abc import Sequence
from dataclasses import replace

from companion.kit.text.words import Word, split_words
from companion.language.reading import CALL, PLAIN_EVIDENCE, Fit, Reading
from companion.language.templates.grammar import Grammar

MOST_TEMPLATE_WORDS = 40


def match(grammar: Grammar, text: str) -> Reading | None:
    """Return the reading of `text` as one sentence, which may have the companion's name in it."""
    words = split_words(text)
    name = grammar.language.find_name([word.text for word in words])
    if name is None:
        return _corrected(grammar, text, words)
    # A book's choice may have the name in it as an ordinary word.
    exact = grammar.fitting(text, words, Fit.EXACT) if 1 < len(words) <= MOST_TEMPLATE_WORDS else None
    if exact and exact.option.examples:
        return exact
    # Whatever came before the name may be somebody else talking, so it counts only if nothing follows.
    reading = _corrected(grammar, text, words[name[1] :] or words[: name[0]])
    if reading is None or (name[1] == len(words) and reading.fit >= Fit.FREE and not reading.words):
        reading = Reading(CALL.move, CALL, words=tuple(word.text for word in words[name[0] :]))
    return replace(reading, named=True)


def _corrected(grammar: Grammar, text: str, words: Sequence[Word]) -> Reading | None:
    """Return the reading of `words`, which replaces the last move if they begin as "no, I said" does."""
    language, said = grammar.language, [word.text for word in words]
    openings = (
        at + length
        for at in language.after_fillers(said)
        for length in language.lengths(language.talk.corrections, said[at:])
    )
    plain, taken = _fitting(grammar, text, words), next(openings, 0)
    # A game may have a finer way to correct itself than taking the whole move back.
    if not taken or (plain and (plain.fit == Fit.EXACT or plain.words[:taken] == tuple(said[:taken]))):
        return plain
    for then in filter(None, (grammar.earlier, grammar)):
        reading = _fitting(then, text, words[taken:])
        if reading and (then is grammar or reading.could_replace):
            replaces = then is not grammar and not (reading.option.query or reading.option.passing)
            evidence = max(0.0, reading.evidence) + (PLAIN_EVIDENCE if reading.fit < Fit.FREE else 0.0)
            return replace(reading, corrects=replaces, evidence=evidence, aside=False)
    return plain


def _fitting(grammar: Grammar, text: str, words: Sequence[Word]) -> Reading | None:
    """Return the reading by the strictest kind of match that succeeds: exact, sound-alike, then free words."""
    if not words:
        return None
    alike = None
    if len(words) <= MOST_TEMPLATE_WORDS:
        if exact := grammar.fitting(text, words, Fit.EXACT) or _second_thought(grammar, text, words):
            return exact
        alike = grammar.fitting(text, words, Fit.ALIKE)
        if alike and not (alike.doubtful and grammar.takes_free_words):
            return alike
    free = grammar.fitting(text, words, Fit.FREE)
    if free is None or (free.option.is_about_the_scene and not (free.words or free.option.examples)):
        return None
    return free.with_slots(words=text[words[0].start : words[-1].end]) if free.option.verbatim else free


def _second_thought(grammar: Grammar, text: str, words: Sequence[Word]) -> Reading | None:
    """Return the reading of a sentence that corrects itself, or None.

    In "turn to seventeen, no, nineteen", the afterthought replaces as much of the sentence as it can.
    """
    language = grammar.language
    said = [word.text for word in words]
    for at in range(1, len(words) - 1):
        for taken in language.lengths(language.talk.second_thoughts, said[at:]):
            first = grammar.fitting(text, words[:at], Fit.EXACT)
            if first is None:
                continue
            after = words[at + taken :]
            mended = [grammar.fitting(text, [*words[:kept], *after], Fit.EXACT) for kept in range(at)] if after else []
            same = (r for r in mended if r and r.option is first.option)
            if reading := next(same, mended[0] if mended else None):
                return reading
    return None
