"""After the gist of a whole breath: a part of it may be plainer, or may have to come first."""

from dataclasses import replace

from companion.core.moves import Standing
from companion.language.reading import Fit, Reading
from companion.language.turns import Read, is_plain, last_turn
from companion.language.utterance import Utterance
from companion.language.words import split_words


def second_look(utterance: Utterance, whole: Reading | None, read: Read) -> Reading | None:
    reading = _asked_first(utterance, _by_a_sentence(utterance, whole, read), read)
    if reading is None or (reading.doubtful and reading.move.intent == "pause") or _only_remarks(utterance, reading):
        return _only_waiting(utterance) or reading
    return _in_order(utterance, reading, read)


def _only_remarks(utterance: Utterance, reading: Reading) -> bool:
    """ "It slid under the sofa, hang on" is not about the scene."""
    return bool(reading.option.topics) and not utterance.after_a_start


def _by_a_sentence(utterance: Utterance, whole: Reading | None, read: Read) -> Reading | None:
    """ "Real ones. Do we take the jokers out?": a part that plainly answers the prompt is not drowned by the rest."""
    if whole and not (whole.doubtful or whole.option.only_answers or whole.option.topics):
        return whole
    parts = utterance.clauses if len(utterance.clauses) > 1 and not last_turn(utterance) else []
    for part in parts:
        if utterance.asks(part) or utterance.hedges(utterance.sentence_of(part)):
            continue
        if utterance.is_marked(part) and not utterance.requests(part):
            continue
        one = read(slice(part.start, part.stop))
        if not (one and is_plain(one) and one.fit != Fit.FREE and _is_asked_for(one)):
            continue
        if (whole and whole.move == one.move and not one.option.costly) or _stands_alone(utterance, part, one):
            return replace(one, fit=Fit.PARAPHRASE, distinctive=False, besides=utterance.around(part))
    return whole


def _asked_first(utterance: Utterance, whole: Reading | None, read: Read) -> Reading | None:
    """ "What is the difference? We are new": a plain question is answered, and no move is guessed from its reason."""
    first = utterance.clauses[0]
    if not (whole and whole.guessed and not whole.option.query and utterance.asks(first) and utterance.clauses[1:]):
        return whole
    question = None if any(map(utterance.resolves, utterance.clauses)) else read(slice(first.start, first.stop))
    plain = question and question.fit == Fit.EXACT and question.option.only_answers and len(question.words) > 2
    return replace(question, fit=Fit.PARAPHRASE, distinctive=False) if question and plain else whole


def _is_asked_for(reading: Reading) -> bool:
    option = reading.option
    return not option.query and bool(option.examples or (reading.by_chance and option.standing == Standing.ASKED))


def _stands_alone(utterance: Utterance, part: range, reading: Reading) -> bool:
    """It is the opening sentence, or the last word, and nothing after it wonders whether to."""
    if reading.option.costly:
        return False
    if part == utterance.clauses[0] and utterance.ends_a_sentence(part):
        return not (reading.option.bare or (reading.guessed and "card" not in reading.move.slots))
    wavers = "?" in utterance.around(part)[1]
    last = part == utterance.clauses[-1] and part == utterance.sentence_of(part) and reading.fit == Fit.EXACT
    return not wavers and (utterance.resolves(part) or (last and (reading.by_chance or not reading.option.bare)))


def _in_order(utterance: Utterance, reading: Reading, read: Read) -> Reading:
    """ "Discard, then draw": if what came before the likeliest move is a move too, that is made first."""
    if (turn := last_turn(utterance)) and not reading.option.query:
        # What was taken back is never played unasked, nor is a second move made of what replaces it.
        taken_back = len(split_words(reading.besides[1])) > len(utterance.words) - turn
        return replace(reading, doubtful=reading.doubtful or taken_back, besides=("", ""))
    start = sum(word.start < utterance.words[0].start + len(reading.besides[0]) for word in utterance.words)
    first = read(slice(start)) if start and not reading.option.query else None
    if (
        not (first and is_plain(first))
        or first.guessed
        or first.option.query
        or first.move.intent == reading.move.intent
    ):
        return reading
    offered = first.option.examples and first.fit != Fit.FREE and not utterance.is_marked(range(start))
    return replace(first, fit=Fit.PARAPHRASE, besides=utterance.around(range(start))) if offered else reading


def _only_waiting(utterance: Utterance) -> Reading | None:
    """ "Hang on, it has rolled under the sofa": whatever else it means, they need a moment."""
    last, language = utterance.clauses[-1], utterance.grammar.language
    waits = utterance.after_a_start or len(last) in language.lengths(language.talk.starts, utterance.said[last.start :])
    objects = any(map(utterance.asks, utterance.clauses)) or utterance.denies(range(len(utterance.said)))
    if not waits or objects or "?" in utterance.text:
        return None
    waiting = (option for option in utterance.grammar.options if option.move.intent == "thinking")
    return next((Reading(option.move, option, Fit.PARAPHRASE) for option in waiting), None)
