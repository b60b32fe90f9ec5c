"""One utterance, as text, to one reading: templates first, and the looser ways only when those fail."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Standing
from companion.language.gist import gist
from companion.language.grammar import Grammar
from companion.language.reading import CALL, Fit, Reading
from companion.language.second_look import second_look
from companion.language.turns import by_a_part
from companion.language.utterance import Utterance
from companion.language.words import Word, split_words

_MOST_TEMPLATE_WORDS = 40
_MOST_LOOSE_WORDS = 30


def understand(grammar: Grammar, text: str, *, loosely: bool = True) -> Reading | None:
    """Without `loosely`, nothing that needs the embedding model is tried."""
    words = split_words(text)
    name = grammar.language.find_name([word.text for word in words])
    if name is None:
        return _corrected(grammar, text, words, loosely)
    # A book's choice may have the name in it as an ordinary word.
    exact = grammar.fitting(text, words, Fit.EXACT) if 1 < len(words) <= _MOST_TEMPLATE_WORDS else None
    if exact and exact.option.standing == Standing.ASKED:
        return exact
    # Whatever came before the name may be somebody else talking, so it counts only if nothing follows.
    rest = words[name[1] :] or words[: name[0]]
    reading = _corrected(grammar, text, rest, loosely)
    if reading is None or (name[1] == len(words) and reading.fit >= Fit.FREE and not reading.words):
        reading = Reading(CALL.move, CALL, words=tuple(word.text for word in words[name[0] :]))
    return replace(reading, named=True)


def _corrected(grammar: Grammar, text: str, words: Sequence[Word], loosely: bool) -> Reading | None:
    language = grammar.language
    said = [word.text for word in words]
    starts = language.after_fillers(said)[: None if loosely else 1]
    for taken in [at + length for at in starts for length in language.lengths(language.talk.corrections, said[at:])][
        :1
    ]:
        # A game may have a finer way to correct itself than taking the whole move back.
        if (own := grammar.fitting(text, words, Fit.EXACT)) and own.option.standing == Standing.ASKED:
            return own
        for then in filter(None, (grammar.earlier, grammar)):
            reading = _verbatim(_read(then, text, words[taken:], loosely), text, words[taken:])
            if reading and (then is grammar or _could_replace(reading)):
                replaces = then is not grammar and not (reading.option.query or reading.option.passing)
                return replace(reading, corrects=replaces, distinctive=reading.fit < Fit.FREE, aside=False)
    reading = _verbatim(_read(grammar, text, words, loosely), text, words)
    return (_changed_mind(grammar, text, words, reading) if loosely else None) or reading


def _verbatim(reading: Reading | None, text: str, words: Sequence[Word]) -> Reading | None:
    """Return the reading with all of `words` in it, if its option asks for that and no template took them all."""
    if reading is None or reading.fit < Fit.FREE or not reading.option.verbatim:
        return reading
    slots = {**reading.move.slots, "words": text[words[0].start : words[-1].end]}
    return replace(reading, move=replace(reading.move, slots=slots))


def _could_replace(reading: Reading) -> bool:
    guessed = reading.fit == Fit.PARAPHRASE and reading.doubtful
    return reading.option.standing != Standing.NOT_NOW and not (guessed or reading.option.topics)


def _changed_mind(grammar: Grammar, text: str, words: Sequence[Word], now: Reading | None) -> Reading | None:
    """ "I'd rather hide", just after choosing to run. It is always asked about."""
    regrets = not grammar.language.talk.regrets.isdisjoint(word.text for word in words)
    fits_now = now and not (now.doubtful or now.option.topics or now.option.standing == Standing.NOT_NOW)
    then = _read(grammar.earlier, text, words, loosely=True) if regrets and grammar.earlier and not fits_now else None
    if (
        then
        and then.option.standing == Standing.ASKED
        and then.fit != Fit.FREE
        and not (then.doubtful or then.option.query)
    ):
        return replace(then, corrects=True, doubtful=True, distinctive=False)
    return None


def _read(grammar: Grammar, text: str, words: Sequence[Word], loosely: bool) -> Reading | None:
    if not words:
        return None
    if len(words) <= _MOST_TEMPLATE_WORDS:
        reading = grammar.fitting(text, words, Fit.EXACT) or _second_thought(grammar, text, words)
        reading = reading or grammar.fitting(text, words, Fit.ALIKE)
        if reading and not (reading.fit == Fit.ALIKE and reading.doubtful):
            return reading
        if reading and not grammar.takes_free_words:
            # "I wave" sounds like "save", but has a meaning of its own.
            meant = gist(Utterance(grammar, text, words)) if loosely and len(words) > 1 else None
            return meant if meant and not (meant.doubtful or meant.option.query or meant.fit == Fit.FREE) else reading
    utterance = Utterance(grammar, text, words[:_MOST_TEMPLATE_WORDS])

    def read(part: slice) -> Reading | None:
        return _read(grammar, text, words[part], loosely=True)

    if loosely and len(words) <= _MOST_LOOSE_WORDS and (reading := by_a_part(utterance, read)):
        return reading
    free = grammar.fitting(text, words, Fit.FREE)
    if free and free.option.topics:
        if not loosely:
            return free if free.words else None
    elif not loosely or len(words) > _MOST_LOOSE_WORDS or (free and _is_set_phrase(grammar, text, free)):
        return free
    return second_look(utterance, gist(utterance), read)


def _is_set_phrase(grammar: Grammar, text: str, free: Reading) -> bool:
    """Its template has three words or a telling one, as "our answer is…" has and "I'm…" has not."""
    language = grammar.language
    asks = not language.talk.question_words.union(language.talk.auxiliaries).isdisjoint(free.words)
    firm = not (asks or free.aside) and free.option.standing != Standing.NOT_NOW
    return text in free.option.examples or (firm and (len(free.words) > 2 or 1 in map(language.weight, free.words)))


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
