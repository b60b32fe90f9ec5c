"""Sentences that turn on their way, so that only a part of them is meant, or is meant first."""

from collections.abc import Callable
from dataclasses import replace

from companion.core.moves import Standing
from companion.language.reading import Fit, Reading
from companion.language.utterance import Utterance

Read = Callable[[slice], Reading | None]
"""Of some of the utterance's words."""
_CLOSING = ("undo", "undo-twice", "repeat", "slowly", "options", "x-card")


def by_a_part(utterance: Utterance, read: Read) -> Reading | None:
    reading = _reply(utterance, read) or _resuming(utterance) or _afterthought(utterance, read)
    reading = reading or _after_a_start(utterance, read) or _closing_command(utterance)
    reading = reading or _before_a_denial(utterance, read) or _before_a_sequel(utterance, read)
    reading = reading or _meanwhile(utterance, read)
    return reading and replace(reading, distinctive=False, aside=True)


def is_plain(reading: Reading) -> bool:
    framed = reading.fit != Fit.FREE or bool(reading.words)
    return framed and not reading.doubtful and reading.option.standing != Standing.NOT_NOW


def _reply(utterance: Utterance, read: Read) -> Reading | None:
    """To the companion's own question, "yes, please do" is yes, and "no, the stairs" is the stairs if that fits."""
    grammar, words = utterance.grammar, utterance.words
    if not {"yes", "no"} <= {o.move.intent for o in grammar.options if o.query and o.bare and o.examples}:
        return None
    at = next((at for at in range(1, len(words)) if utterance.is_broken(at) and utterance.weights[at - 1] > 0.1), None)
    at = at or int(utterance.said[0] == "yes")
    first = grammar.fitting(utterance.text, words[:at], Fit.EXACT) if at else None
    if first is None or first.move.intent not in ("yes", "no"):
        return None
    rests = (at, utterance.sentence_of(utterance.clauses[-1]).start) if first.move.intent == "no" else ()
    instead = (read(slice(start, None)) for start in dict.fromkeys(rests) if start)
    return next((then for then in instead if then and _may_replace(then)), first)


def _may_replace(reading: Reading) -> bool:
    option = reading.option
    slight = option.bare and (option.query or reading.guessed or len(reading.words) < 2)
    return is_plain(reading) and not ((option.acts and reading.guessed) or slight or option.topics)


def _resuming(utterance: Utterance) -> Reading | None:
    """In a pause, "we're back, where were we?" ends the pause, whatever else it goes on to."""
    grammar, said = utterance.grammar, utterance.said
    if not any(option.move.intent == "resume" and option.standing == Standing.ASKED for option in grammar.options):
        return None
    for clause in utterance.clauses:
        if utterance.is_marked(clause) or utterance.hedges(utterance.sentence_of(clause)):
            continue
        for end in (*(at for at in clause[1:] if said[at] == "and"), clause.stop):
            reading = grammar.fitting(utterance.text, utterance.words[clause.start : end], Fit.EXACT)
            if reading and reading.move.intent == "resume":
                return replace(reading, fit=Fit.PARAPHRASE, besides=("", utterance.around(range(end))[1]))
    return None


def last_turn(utterance: Utterance) -> int | None:
    """Where the words after "no wait" begin."""
    language, said = utterance.grammar.language, utterance.said
    turns = (
        at + taken
        for at in range(len(said) - 2, 0, -1)
        if (utterance.is_broken(at) or said[at] == "but") and max(utterance.weights[:at]) > 0.1
        for taken in language.lengths(language.talk.afterthoughts, said[at:-1])[:1]
    )
    return next((at for at in turns if not _only_apologises(utterance, at)), None)


def _only_apologises(utterance: Utterance, at: int) -> bool:
    """ "Sorry, Bess", to somebody in the story."""
    rest = range(at, len(utterance.said))
    named = len(rest) == 1 and utterance.text[utterance.words[at].start].isupper() and at not in utterance.names
    return named and utterance.said[at - 1] == "sorry" and not utterance.grammar.knows(utterance.said[at])


def _afterthought(utterance: Utterance, read: Read) -> Reading | None:
    """ "The tunnel. No wait, the steps." Where any words would do, such a turn may be a part of them."""
    at = last_turn(utterance)
    reading = read(slice(at, None)) if at else None
    if not (reading and is_plain(reading)) or reading.option.topics or reading.option.standing != Standing.ASKED:
        return None
    # A game that takes free words with its cards sorts out their second thoughts for itself.
    whole = utterance.grammar.fitting(utterance.text, utterance.words, Fit.FREE)
    if whole is None or not whole.option.examples or whole.option.topics:
        return reading
    return reading if whole.option is reading.option and not whole.option.whole_breath else None


def _closing_command(utterance: Utterance) -> Reading | None:
    """ "That is not my name! Undo". Whatever led up to it only gives the reason."""
    last, grammar = utterance.clauses[-1], utterance.grammar
    if not last.start or utterance.hedges(range(last.stop)):
        return None
    reading = grammar.fitting(utterance.text, utterance.words[last.start : last.stop], Fit.EXACT)
    if reading is None or reading.move.intent not in _CLOSING:
        return None
    # "Go back" and "sorry" are said in a story too.
    objects = utterance.objects or utterance.said[0] == "no" or utterance.denies(range(last.start))
    plain = not reading.aside and (len(reading.words) > 1 or reading.move.intent != "options")
    if reading.move.intent == "undo":
        plain = plain or objects
    elif reading.move.intent == "repeat":
        plain = plain or len(reading.words) > 2
    return replace(reading, fit=Fit.PARAPHRASE) if plain else None


def _before_a_denial(utterance: Utterance, read: Read) -> Reading | None:
    """ "The stairs, not the tunnel"."""
    last = utterance.clauses[-1]
    denied = last.start and utterance.said[last.start] == "not" and not utterance.is_marked(last)
    reading = read(slice(last.start)) if denied else None
    return reading if reading and is_plain(reading) and reading.fit == Fit.EXACT else None


def _before_a_sequel(utterance: Utterance, read: Read) -> Reading | None:
    """ "Pay, and then call the night": the first is made first."""
    said = utterance.said
    at = next((at for at in range(1, len(said) - 1) if said[at] == "then"), 0)
    end = at - (said[at - 1] == "and") if at else 0
    if not end or not (end < at or utterance.is_broken(at)) or utterance.grammar.takes_free_words:
        return None
    if utterance.hedges(range(end)) or "?" in utterance.around(range(end, end + 1))[0] or last_turn(utterance):
        return None
    first = read(slice(end))
    if not (first and is_plain(first) and first.option.examples) or first.option.query or first.fit == Fit.FREE:
        return None
    # A bare "all right" agrees to what follows it.
    if first.option.bare or max(utterance.weights[:end]) < 1:
        return None
    return replace(first, fit=Fit.PARAPHRASE, besides=(first.besides[0], utterance.around(range(end))[1]))


def _meanwhile(utterance: Utterance, read: Read) -> Reading | None:
    """ "Before I draw, what am I holding?" is only its question."""
    first, *rest = utterance.clauses
    if not (rest and utterance.puts_off(first)):
        return None
    reminds = not utterance.grammar.language.talk.reminding.isdisjoint(utterance.said)
    reading = read(slice(rest[0].start, None)) if reminds or utterance.asks(rest[0]) else None
    return reading if reading and (reading.option.only_answers or reading.option.topics) else None


def _after_a_start(utterance: Utterance, read: Read) -> Reading | None:
    """ "Hang on" asks for a pause only if what follows it asks for nothing else."""
    reading = read(slice(utterance.after_a_start, None)) if utterance.after_a_start else None
    guessed_move = reading and reading.fit == Fit.PARAPHRASE and not reading.option.query
    return reading if reading and is_plain(reading) and not guessed_move else None
