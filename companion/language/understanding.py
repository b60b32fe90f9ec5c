"""One utterance, as text, to one reading: templates first, and the looser ways only when those fail."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Move, Standing
from companion.language.grammar import Grammar
from companion.language.paraphrase import paraphrased
from companion.language.reading import CALL, Fit, Reading
from companion.language.topics import topic_of
from companion.language.words import Word, split_words

_MOST_TEMPLATE_WORDS = 40


def understand(grammar: Grammar, text: str, *, loosely: bool = True) -> Reading | None:
    """Without `loosely`, nothing that needs the embedding model is tried."""
    words = split_words(text)
    name = grammar.language.find_name([word.text for word in words])
    if name is None:
        return _corrected(grammar, text, words, loosely)
    # Whatever came before the name may be somebody else talking, so it counts only if nothing follows.
    rest = words[name[1] :] or words[: name[0]]
    reading = _corrected(grammar, text, rest, loosely and name[1] < len(words))
    if reading is None or (name[1] == len(words) and reading.fit == Fit.FREE):
        reading = Reading(CALL.move, CALL, words=tuple(word.text for word in words[name[0] :]))
    return replace(reading, named=True)


def _corrected(grammar: Grammar, text: str, words: Sequence[Word], loosely: bool) -> Reading | None:
    language = grammar.language
    for taken in language.lengths(language.talk.corrections, [word.text for word in words])[:1]:
        for then in filter(None, (grammar.earlier, grammar)):
            reading = _read(then, text, words[taken:], loosely)
            if reading and (then is grammar or reading.option.standing != Standing.NOT_NOW):
                replaces = then is not grammar and not reading.option.query
                return replace(reading, corrects=replaces, distinctive=reading.fit < Fit.FREE, aside=False)
    return _read(grammar, text, words, loosely)


def _read(grammar: Grammar, text: str, words: Sequence[Word], loosely: bool) -> Reading | None:
    if not words:
        return None
    if len(words) <= _MOST_TEMPLATE_WORDS:
        reading = grammar.fitting(text, words, Fit.EXACT) or _second_thought(grammar, text, words)
        reading = reading or grammar.fitting(text, words, Fit.ALIKE)
        if reading and not (reading.fit == Fit.ALIKE and reading.doubtful and grammar.takes_free_words):
            return reading
    free = grammar.fitting(text, words, Fit.FREE)
    if not loosely:
        return free
    reading = paraphrased(grammar, [word.text for word in words], free) or free
    if reading and reading.option.topics:
        question = text[words[0].start : words[-1].end]
        topic = topic_of(question, reading.option.topics, grammar.language.embedder)
        slots = {**reading.move.slots, "words": question, **({"topic": topic} if topic else {})}
        return replace(reading, move=Move(reading.move.intent, slots, reading.move.seat))
    return reading


def _second_thought(grammar: Grammar, text: str, words: Sequence[Word]) -> Reading | None:
    """ "Turn to seventeen, no, nineteen": the afterthought replaces as much of the sentence as it can."""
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
