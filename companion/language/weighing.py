"""Decides from a recogniser's scores whether to act on what was heard, ask about it, or ignore it.

It also tells speech from noise, and sets how much silence ends an utterance. Scores are natural-log probabilities.
docs/listening.md says how the thresholds were set.
"""

from dataclasses import dataclass, replace

import numpy as np

from companion.core.hearing import Guess, Hearing
from companion.core.moves import Move, Standing
from companion.kit.text.english import TEENS, TENS
from companion.kit.text.likeness import likeness
from companion.kit.text.numbers import NUMBER_WORDS
from companion.kit.text.words import split_words, words_of
from companion.language.language import Language
from companion.language.model import reader
from companion.language.model.mentions import has_an_odd_number
from companion.language.reading import CALL, PLAIN_EVIDENCE, Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match


@dataclass(frozen=True)
class Thresholds:
    """The thresholds and penalties that apply to a recogniser's scores."""

    act: float = -3.0
    """The least score to act on a sentence of one word."""
    second_word: float = 2.0
    each_word: float = 1.0
    """How much lower the threshold is for a second word, and for each after it."""
    behind_free: float = 3.0
    """How far a sentence of one word may trail the free decode. It too grows with each word."""
    ask: float = 2.5
    """How far under the threshold it is still worth asking."""
    lead: float = 1.0
    """How far ahead of the next meaning it must be."""
    alike: float = 0.7
    """From this likeness up, a long sentence wins back a share of what it trails the free decode by."""
    unasked: float = 0.7
    out_of_turn: float = 2.0
    unlikely: float = 2.0
    costly: float = 1.5
    over_narration: float = 0.5
    urgent: float = 1.0
    no_speech: float = 12.0
    """What is lost for each unit of probability that it was no speech."""
    free_words: float = -2.2
    """The least score, a word, for words of the player's own."""
    unvoiced_words: float = -1.2
    """The same for dictation in which the voice detector was never sure of a voice."""


THRESHOLDS = Thresholds()
_USUAL_NO_SPEECH = 0.08
_MAX_NO_SPEECH = 0.25
_SURELY_SPEECH = 0.15
"""Seconds of voice. A cough or a clatter does not hold the voice detector so long."""
_SURELY_NO_ECHO = 0.6
"""Nor does what is left of a cancelled echo hold it this long."""
_HALLUCINATION_SCORE = -2.1
"""Whisper scores what it writes for a noise lower than this."""

PROMPT, MIDWAY, MUSING = 0.2, 0.85, 1.3
"""Seconds of silence that end a finished sentence, one that could go on, and one that must or is the player's own."""
BRISK, CLAUSE = 0.12, 0.44
"""The same for a lone player's move, unless it is a bare answer, and for a move that only another could follow."""
CHATTER, IN_DOUBT = 0.55, 0.7
"""The same for talk that is no move, and for an answer in the player's own words that may or may not be whole."""
_FINISHED, _UNFINISHED = 0.85, 0.4
"""The interpreter's probabilities that a player's own words are all that they mean to say."""


def weigh(grammar: Grammar, hearing: Hearing, *, thresholds: Thresholds = THRESHOLDS) -> Reading | None:
    """Return what was heard, by templates alone."""
    return weighed(grammar, hearing, match(grammar, hearing.free.text), thresholds)


def weighed(
    grammar: Grammar, hearing: Hearing, free: Reading | None, thresholds: Thresholds = THRESHOLDS
) -> Reading | None:
    """Return the likeliest of the steered guesses and `free`, which is the reading of the unsteered words."""
    ranked = _ranked(grammar, hearing, free, thresholds)
    believable = is_believable(grammar.language, hearing, named=bool(free and free.named), thresholds=thresholds)
    own_words = free if free and free.fit >= Fit.FREE and believable else None
    if not ranked:
        return own_words
    score, best = ranked[0]
    length = max(1, len(best.words))
    allowance = thresholds.second_word * (length > 1) + thresholds.each_word * max(0, length - 2)
    margin = min(score - thresholds.act + allowance, score - hearing.free.score + thresholds.behind_free + allowance)
    margin -= thresholds.costly * best.option.costly + thresholds.no_speech * max(
        0.0, hearing.no_speech - _USUAL_NO_SPEECH
    )
    if hearing.over is not None:
        urgent = best.move.intent in grammar.context.urgent and not best.aside
        margin += thresholds.urgent if urgent else -thresholds.over_narration
    if hearing.over is not None and any(
        _is_echo(words, hearing.over) for words in (best.words, words_of(hearing.free.text))
    ):
        return None
    rival = next((other for other_score, other in ranked[1:2] if score - other_score < thresholds.lead), None)
    # "Three of clubs" is only the beginning of "three of clubs, ash".
    if own_words and own_words.option is best.option and best.move.slots.items() < own_words.move.slots.items():
        return own_words
    # Words of the player's own lose only to a sentence that is about as likely.
    if own_words and (margin < 0 or score < hearing.free.score - thresholds.lead * length):
        return own_words
    if margin < (0 if is_noise(grammar.language, hearing, thresholds) else -thresholds.ask):
        return None
    # Whisper writes "two oh five" as 2.5, and no whole number is then more than a guess.
    numbers = any(isinstance(value, int) for value in best.move.slots.values())
    odd = numbers and has_an_odd_number(hearing.free.text, split_words(hearing.free.text))
    return replace(best, doubtful=best.doubtful or margin < 0 or rival is not None or odd, rival=rival)


def _ranked(
    grammar: Grammar, hearing: Hearing, free: Reading | None, thresholds: Thresholds
) -> list[tuple[float, Reading]]:
    """Return each meaning with its score, the best first. A score sums all its wordings, less its prior penalty."""
    heard = [(_smoothed_score(g, hearing.free, thresholds), match(grammar, g.text)) for g in hearing.steered]
    if all(words_of(guess.text) != words_of(hearing.free.text) for guess in hearing.steered):
        heard.append((hearing.free.score, free))
    meanings: dict[tuple[Move, bool], tuple[float, Reading]] = {}
    for score, reading in sorted(heard, key=lambda pair: -pair[0]):
        if reading and reading.fit < Fit.FREE:
            key = (reading.move, reading.corrects)
            total, likeliest = meanings.get(key, (-np.inf, reading))
            meanings[key] = (float(np.logaddexp(total, score)), likeliest)
    return sorted(
        ((score - _prior_penalty(r, thresholds), r) for score, r in meanings.values()), key=lambda pair: -pair[0]
    )


def _prior_penalty(reading: Reading, thresholds: Thresholds) -> float:
    """Return what is taken off a reading's score because it is unexpected at this moment."""
    option = reading.option
    prior = {Standing.ASKED: 0.0, Standing.ALWAYS: thresholds.unasked, Standing.NOT_NOW: thresholds.out_of_turn}
    aside = reading.aside and option.standing != Standing.ASKED
    unlikely = not option.unlikely.isdisjoint(reading.move.slots.values())
    return prior[option.standing] + thresholds.unasked * aside + thresholds.unlikely * unlikely


def _smoothed_score(guess: Guess, free: Guess, thresholds: Thresholds) -> float:
    """Return the guess's score, raised toward the free transcript's if it is long and spelled much the same.

    Whisper can be very sure of a spelling ("light rose") that differs from the right one by a sound or two.
    """
    words = words_of(guess.text)
    near = (likeness(words_of(free.text), words) - thresholds.alike) / (1 - thresholds.alike)
    return guess.score + max(0.0, near) * max(0.0, free.score - guess.score) * 0.8 * (len(words) > 4)


def is_believable(language: Language, hearing: Hearing, *, named: bool, thresholds: Thresholds = THRESHOLDS) -> bool:
    """Return whether the free words are surely a player's. Over the narration, only the name shows that they are."""
    clear = hearing.over is None or (named and not may_echo_the_name(language, hearing))
    return clear and not is_noise(language, hearing, thresholds)


def may_echo_the_name(language: Language, hearing: Hearing) -> bool:
    """Return whether the companion was saying its own name meanwhile."""
    return hearing.over is not None and language.find_name(words_of(hearing.over)) is not None


def is_noise(language: Language, hearing: Hearing, thresholds: Thresholds = THRESHOLDS) -> bool:
    """Return whether the recogniser wrote nothing, or wrote something only because it had to."""
    words = words_of(hearing.free.text)
    spoken = hearing.voiced >= _SURELY_SPEECH
    least = thresholds.unvoiced_words if hearing.dictated and not spoken else thresholds.free_words
    if not words or hearing.free.score < least * (len(words) + 1):
        return True
    # The voice detector is the better judge of whether anybody spoke, so the recogniser cannot overrule it.
    if hearing.no_speech > _MAX_NO_SPEECH and not spoken:
        return True
    if " ".join(words) in language.talk.phantoms:
        return not (hearing.dictated and _is_really_said(hearing))
    # Part of a sentence, written down in silence, would pass for the whole.
    return hearing.dictated and hearing.cut_short


def _is_really_said(hearing: Hearing) -> bool:
    """Return whether a phrase that recognisers make up, such as "thank you", fits the voice that was heard."""
    return hearing.voiced >= _SURELY_SPEECH and hearing.free.score > _HALLUCINATION_SCORE and not hearing.cut_short


def is_missed_speech(language: Language, hearing: Hearing) -> bool:
    """Return whether somebody surely spoke, and the recogniser gave no words that can be believed.

    Dictation that was said over the narration counts too, for the session asks only about words that it could not use.
    """
    words = words_of(hearing.free.text)
    if hearing.over is not None:
        return hearing.dictated and hearing.voiced >= _SURELY_NO_ECHO and not _is_echo(words, hearing.over)
    interjection = " ".join(words) in language.talk.phantoms and _is_really_said(hearing)
    return hearing.voiced >= _SURELY_SPEECH and is_noise(language, hearing) and not interjection


def _is_echo(words: tuple[str, ...], narration: str) -> bool:
    """Return whether most of the words are the narration's. An echo loses endings, so "draws" may be "draw"."""
    spoken = words_of(narration)
    echoed = [any(other.startswith(word) for other in spoken) for word in words]
    return sum(echoed) > len(echoed) * 0.6


def patience(grammar: Grammar, hearing: Hearing, company: bool = False) -> float:
    """Return how many seconds of silence end an utterance that sounds like this so far."""
    reading = weigh(grammar, hearing)
    if reading is None or reading.doubtful:
        words = words_of(hearing.free.text)
        begun = words and any(grammar.goes_on(words[at:]) for at in grammar.language.after_fillers(words))
        return MUSING if begun else _patience_for_own_words(grammar, hearing, asked=grammar.takes_free_words)
    if reading.fit >= Fit.FREE:
        return _patience_for_own_words(grammar, hearing, asked=reading.option.standing == Standing.ASKED)
    if reading.option is CALL:
        return CHATTER
    if hearing.over is not None:
        return PROMPT
    plain, asked = reading.evidence >= PLAIN_EVIDENCE, reading.option.standing == Standing.ASKED
    # In company, "yes" may be the start of "yes, I had the pizza".
    least = PROMPT if plain or reading.named or not company else CHATTER
    if not company and (reading.evidence > 0 if asked else plain and len(reading.words) > 1):
        least = BRISK
    last = reading.words[-1]
    if last in TEENS[1:] or (last in NUMBER_WORDS and len(reading.words) > 1 and reading.words[-2] in TENS):
        return least
    # A longer way of saying the same thing ("draw… a card") is not worth waiting for.
    same = reading.option if reading.move == reading.option.move else None
    if not grammar.goes_on(reading.words, besides=same):
        return least
    return MUSING if reading.aside and not reading.move.slots else CLAUSE if plain and asked and same else MIDWAY


def _patience_for_own_words(grammar: Grammar, hearing: Hearing, *, asked: bool) -> float:
    """Return the wait after words that fit no set phrase. An answer that was `asked` for is given longer."""
    if not reader.can_read(grammar, hearing.free.text):
        return MUSING if asked else CHATTER
    finished = reader.finished(grammar, hearing.free.text)
    if finished >= _FINISHED:
        return CHATTER if asked else CLAUSE
    if finished >= _UNFINISHED:
        return IN_DOUBT if asked else CHATTER
    return MUSING if asked else MIDWAY
