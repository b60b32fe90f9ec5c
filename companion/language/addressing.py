"""What the words of an utterance, and how well they were heard, say of whether it was meant for the companion.

Evidence is a natural-log likelihood ratio: 0 says nothing, and 2.3 makes it ten times as likely. The session adds it
to what it knows of the moment, in `session/attention.py`.
"""

from companion.core.hearing import Hearing
from companion.kit.text.words import words_of
from companion.language.model import reader
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match
from companion.rulebook.length_limits import sentences_of

_SET_PHRASE_SHARE = 0.4
"""How much of a template's own evidence is added to the model's, which has seen the same words."""
_NO_TEMPLATE_FITS = -3.0
"""With no model, this is the evidence of words that no template fits."""
_CLEARLY_HEARD = -0.8
"""The recogniser gives a word of near, clear speech at least this log probability."""
_MUMBLED, _MOST_MUMBLED = 2.0, -2.0
"""What each unit of log probability under that takes off, and the most that it can come to."""
_STEERED = -1.0
"""The recogniser would have written something else, had it not been steered to a legal sentence."""


def evidence(grammar: Grammar, heard: str | Hearing, reading: Reading | None) -> float:
    """Return the evidence that these words were meant for the companion. `reading` is what they were taken for."""
    if isinstance(heard, str):
        return _of_words(grammar, heard, reading)
    text = heard.free.text
    said = words_of(text)
    a_word = heard.free.score / (len(said) + 1)
    doubt = max(_MOST_MUMBLED, _MUMBLED * min(0.0, a_word - _CLEARLY_HEARD))
    as_written = _of_words(grammar, text, reading)
    if reading and reading.fit < Fit.FREE and reading.words != said:
        return doubt + max(as_written, _of_words(grammar, " ".join(reading.words), reading) + _STEERED)
    return doubt + as_written


def _of_words(grammar: Grammar, text: str, reading: Reading | None) -> float:
    if len(words_of(text)) > reader.MOST_WORDS:
        text = sentences_of(text)[-1]
    if reader.can_read(grammar, text):
        return reader.meant(grammar, text) + _SET_PHRASE_SHARE * _of_a_set_phrase(grammar, text, reading)
    if not words_of(text):
        return 0.0
    return reading.evidence if reading else _NO_TEMPLATE_FITS


def _of_a_set_phrase(grammar: Grammar, text: str, reading: Reading | None) -> float:
    """Return the evidence of the template that the words fit, or that their last sentence fits for the same move."""
    if reading is None:
        return 0.0
    ends = (match(grammar, last) for last in sentences_of(text)[1:][-1:])
    return max(0.0, reading.evidence, *(end.evidence for end in ends if end and end.move == reading.move))
