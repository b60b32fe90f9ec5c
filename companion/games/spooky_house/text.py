"""Working on the player's own words: finding and replacing them, respelling names, and clipping them to say back."""

from collections.abc import Callable, Sequence
from itertools import groupby

import jellyfish

from companion.core.moves import Move
from companion.kit.text.english import capitalised, one_line, unaccented

_VOWELS = "aeiou"
_APOSTROPHES = "'\u2019"
_LONGEST_WORD = 30
_SHORTEST_OPENER = 5
"""A sentence's first word has a capital anyway, and short ones are too often ordinary: "Same" is not Sam."""


def slot_text(move: Move, slot: str = "words") -> str:
    """Return the free words of a move, on one line."""
    return one_line(str(move.slots[slot]))


def clipped(text: str, most: int = 25) -> str:
    """Return at most so many words, ending as a sentence does. A longer text is cut at punctuation if possible."""
    words = text[: most * _LONGEST_WORD].split()
    if len(words) > most:
        stops = [at for at, word in enumerate(words[:most], 1) if word[-1] in ",;:.!?" and at > most // 3]
        words = words[: max(stops, default=most)]
    text = " ".join(words).rstrip(",;:")
    return text if text.rstrip("\"'\u201d").endswith((".", "!", "?")) else f"{text}."


def _runs(text: str, belongs: Callable[[str], bool] = str.isalnum) -> list[slice]:
    """Return where each unbroken run of such characters lies."""
    found, start = [], 0
    for wanted, run in groupby(text, belongs):
        end = start + len(list(run))
        if wanted:
            found.append(slice(start, end))
        start = end
    return found


def words_in(text: str) -> list[str]:
    """Return the runs of letters and digits, as they are written."""
    return [text[run] for run in _runs(text)]


def word_spans(text: str) -> list[tuple[str, slice]]:
    """Return each word, in lower case and without its apostrophes, with where it lies."""
    spans = _runs(text, lambda letter: letter.isalnum() or letter in _APOSTROPHES)
    return [(word, span) for span in spans if (word := "".join(words_in(text[span])).casefold())]


def _matches(written: Sequence[tuple[str, slice]], wanted: Sequence[str]) -> list[slice]:
    """Return each span that has the wanted words in a row. No two overlap."""
    words, size, found = [word for word, _ in written], len(wanted), list[slice]()
    for at in range(len(words) - size + 1 if wanted else 0):
        if words[at : at + size] == wanted and not (found and written[at][1].start < found[-1].stop):
            found.append(slice(written[at][1].start, written[at + size - 1][1].stop))
    return found


def find_all(text: str, words: str, *, any_case: bool = True) -> list[slice]:
    """Return each span that has these whole words. An apostrophe ends a word, so "Tom" is found in "Tom's"."""
    fold = str.casefold if any_case else str
    return _matches([(fold(text[run]), run) for run in _runs(text)], words_in(fold(words)))


def find_last(text: str, words: str) -> slice | None:
    """Return the last span that has these whole words, with or without their apostrophes."""
    found = _matches(word_spans(text), [word for word, _ in word_spans(words)])
    return found[-1] if found else None


def replaced(text: str, spans: Sequence[slice], new: str) -> str:
    """Return the text with `new` in place of each span. Where a span began with a capital, so does `new`."""
    for span in reversed(spans):
        text = text[: span.start] + (capitalised(new) if text[span.start].isupper() else new) + text[span.stop :]
    return text


def _sound(word: str) -> tuple[str, str, str, int]:
    """Return a key that is equal for words that sound alike: consonants, first vowel, last vowel and syllables.

    Metaphone alone ignores vowels, but they are what tells Tim from Tom, Maria from Mary and Doris from doors.
    """
    plain = unaccented(word).replace("th", "t")
    plain = plain if plain.endswith(("sh", "ch")) else plain.rstrip("h")
    plain = (plain[:-2] + "i" if plain.endswith(("ie", "ey", "ee")) else plain).replace("y", "i")
    sounded = plain[: plain.rindex("e")] if plain.endswith(("e", "es", "ed")) else plain
    consonants = plain[:1].replace("c", "k") + jellyfish.metaphone(plain)
    vowel = next((letter for letter in plain if letter in _VOWELS), "")
    return consonants, vowel, plain[-1:] if plain[-1:] in "aiou" else "", len(_runs(sounded, _VOWELS.__contains__))


def closest_name(word: str, names: Sequence[str]) -> str | None:
    """Return the first name that the word spells, or else the first that it sounds like, if there is one."""
    said = unaccented(word)
    forms = (said, said.removesuffix("s").rstrip(_APOSTROPHES), said.split(" ")[0])
    exact = (name for name in names if unaccented(name) in forms)
    alike = (name for name in names if _sound(name) == _sound(word))
    close = (name for name in alike if jellyfish.jaro_similarity(unaccented(name), said) > 0.7)
    return next(exact, None) or next(close, None)


def respelled(text: str, names: Sequence[str]) -> str:
    """Return the text with each capitalised word that sounds like one of the names spelled as that name."""
    for span in reversed(_runs(text, str.isalpha)):
        word = text[span]
        meant = closest_name(word, names) if word.istitle() and word not in names else None
        if meant is None or _sound(meant) != _sound(word):
            continue
        opens = text[: span.start].rstrip(" \"'\u201c")[-1:] in ".!?"
        if len(word) >= (_SHORTEST_OPENER if opens else 3) or unaccented(word) == unaccented(meant):
            text = text[: span.start] + meant + text[span.stop :]
    return text
