"""One utterance, as text, to one reading: templates first, and the looser ways only when those fail."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.moves import Move, Standing
from companion.language.grammar import Grammar
from companion.language.paraphrase import MAYBE, NEVER, SURE, UNMISTAKABLE, nearest_move, paraphrased, turns_down
from companion.language.reading import CALL, Fit, Reading
from companion.language.topics import names_a_thing, topic_of
from companion.language.words import Word, split_words

_MOST_TEMPLATE_WORDS = 40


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
    for taken in language.lengths(language.talk.corrections, [word.text for word in words])[:1]:
        for then in filter(None, (grammar.earlier, grammar)):
            reading = _read(then, text, words[taken:], loosely)
            if reading and (then is grammar or reading.option.standing != Standing.NOT_NOW):
                replaces = then is not grammar and not (reading.option.query or reading.option.passing)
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
    if command := _closing_command(grammar, text, words):
        return command
    free = grammar.fitting(text, words, Fit.FREE)
    if free and free.option.topics:
        return _about_the_scene(grammar, text, words, free) if loosely else free if free.words else None
    said = [word.text for word in words]
    if not loosely:
        return free
    return paraphrased(grammar, said, UNMISTAKABLE if free else MAYBE) or free or nearest_move(grammar, text, said)


def _closing_command(grammar: Grammar, text: str, words: Sequence[Word]) -> Reading | None:
    """ "That wasn't my answer, undo that": whatever came first, the last clause is a command."""
    breaks = [at for at in range(1, len(words)) if set(text[words[at - 1].end : words[at].start]) & set(",.;!?")]
    clause = words[breaks[-1] :] if breaks else ()
    reading = grammar.fitting(text, clause, Fit.EXACT) if 0 < len(clause) <= _MOST_TEMPLATE_WORDS else None
    if reading and reading.option.standing == Standing.ALWAYS and reading.option.query:
        # One word may as well be the end of what somebody screamed: "I said, stop."
        return replace(reading, aside=True, distinctive=False) if len(reading.words) > 1 + reading.aside else None
    return None


def _about_the_scene(grammar: Grammar, text: str, words: Sequence[Word], free: Reading) -> Reading | None:
    """Words that could be a question or a small action, or else an option in the player's own words."""
    language, said = grammar.language, [word.text for word in words]
    whole = text[words[0].start : words[-1].end]
    # "Where could I hide?" is not hiding.
    question = free.words[0] in language.talk.question_words if free.words else text.rstrip().endswith("?")
    option = paraphrased(grammar, said, NEVER if question else SURE if free.words else MAYBE)
    things = free.option.topics
    inspecting = not language.talk.inspecting.isdisjoint(said) and names_a_thing(whole, things, language, general=True)
    if option and not inspecting and not (option.doubtful and names_a_thing(whole, things, language)):
        return option
    # A template with no word of its own takes anything, so what it takes must be more than a grunt, and find a topic.
    topic = topic_of(whole, free.option.topics, language) if free.words or len(words) > 2 else None
    if not free.words and ((topic is None and not (question and len(words) > 2)) or turns_down(grammar, said)):
        return option
    return replace(free, move=Move(free.move.intent, {"words": whole} | ({"topic": topic} if topic else {})))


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
