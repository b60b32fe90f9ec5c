"""Two small things that the session asks `language` about a text, apart from interpreting it."""

from collections.abc import Sequence

from companion.core.moves import Option
from companion.kit.text.words import stem, words_of
from companion.language.language import Language
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Grammar
from companion.language.templates.matching import match


def match_among(language: Language, options: Sequence[Option], text: str, *, exact: bool = True) -> Reading | None:
    """Return the reading of `text` if it fits a template of one of these options, whatever else is on offer.

    Unless `exact` is false, every word must be the template's own, and none may merely sound like it.
    """
    reading = match(Grammar(language, options), text) if options else None
    if reading is None or reading.option not in options:
        return None
    return reading if reading.fit == Fit.EXACT or not exact else None


def is_content_word(language: Language, word: str) -> bool:
    """Return whether a word is rare enough to show what a sentence is about."""
    return language.weight(word) == 1


def content_stems(language: Language, text: str) -> set[str]:
    """Return the stems of the content words in `text`."""
    return {stem(word) for word in words_of(text) if is_content_word(language, word)}
