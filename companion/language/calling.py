"""Finds the companion's name in an utterance. Words that follow it are for the companion, and are never story."""

from companion.kit.text.words import split_words
from companion.language.language import Language

_LONGEST_GREETING = 2


def after_the_name(language: Language, text: str) -> int:
    """Return how many words the name and any opener take at the start of `text`, or 0 if it does not begin so."""
    words = split_words(text)
    said = [word.text for word in words]
    if (name := language.find_name(said)) is None:
        return 0
    start, end = name
    set_off = text[words[end - 1].end :].startswith((",", ":"))
    if set_off and start <= _LONGEST_GREETING:
        return end
    # "Companions were few" only sounds like the name.
    exact = tuple(said[start:end]) == language.name
    return end if start in language.after_fillers(said) and (exact or set_off) else 0


def set_off_at(language: Language, text: str) -> int:
    """Return where the name begins, if it stands between commas as in "It was wet, Companion, next card", or 0."""
    words = split_words(text)
    if (name := language.find_name([word.text for word in words])) is None or name[0] <= _LONGEST_GREETING:
        return 0
    start, end = words[name[0]].start, words[name[1] - 1].end
    return start if text[:start].rstrip().endswith(",") and text[end:].startswith(",") else 0


def without_the_name(language: Language, text: str) -> str:
    """Return what follows the name that `text` begins with."""
    rest = split_words(text)[after_the_name(language, text) :]
    return text[rest[0].start :] if rest else ""


def apart_from_the_name(language: Language, text: str) -> str:
    """Return what follows the name, wherever it stands. What came before may be other talk, so it counts only alone."""
    words = split_words(text)
    if (name := language.find_name([word.text for word in words])) is None:
        return text
    return text[words[name[1]].start :] if words[name[1] :] else text[: words[name[0]].start].rstrip(" ,")
