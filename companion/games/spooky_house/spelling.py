"""Names as a recogniser misspells them, and the player's words cut to a length for the ear."""

from collections.abc import Callable, Sequence
from itertools import groupby

import jellyfish

from companion.kit.text.english import capitalised, one_line, unaccented

_VOWELS = "aeiou"
_APOSTROPHES = "'\u2019"
_LONGEST_WORD = 30
_SHORTEST_OPENER = 5
"""A sentence's first word has a capital anyway, and short ones are too often ordinary: "Same" is not Sam."""


def runs(text: str, belongs: Callable[[str], bool] = str.isalnum) -> list[slice]:
    """Return where each unbroken run of such characters lies."""
    found, start = [], 0
    for wanted, run in groupby(text, belongs):
        end = start + len(list(run))
        found += [slice(start, end)] * wanted
        start = end
    return found


def words_in(text: str) -> list[str]:
    """Return the runs of letters and digits, as they are written."""
    return [text[run] for run in runs(text)]


def whole_words(text: str) -> list[tuple[str, slice]]:
    """Return each word, in lower case and without its apostrophes, with where it lies."""
    spans = runs(text, lambda letter: letter.isalnum() or letter in _APOSTROPHES)
    return [(word, span) for span in spans if (word := "".join(words_in(text[span])).casefold())]


def _sound(word: str) -> tuple[str, str, str, int]:
    """Metaphone hears no vowels, but they are what tells Tim from Tom, Maria from Mary and Doris from doors."""
    plain = unaccented(word).replace("th", "t").rstrip("h")
    plain = (plain[:-2] + "i" if plain.endswith(("ie", "ey", "ee")) else plain).replace("y", "i")
    sounded = plain[: plain.rindex("e")] if plain.endswith(("e", "es", "ed")) else plain
    consonants = plain[:1].replace("c", "k") + jellyfish.metaphone(plain)
    vowel = next((letter for letter in plain if letter in _VOWELS), "")
    return consonants, vowel, plain[-1:] if plain[-1:] in "aiou" else "", len(runs(sounded, _VOWELS.__contains__))


def name_meant(word: str, names: Sequence[str]) -> str | None:
    said = unaccented(word)
    forms = (said, said.removesuffix("s").rstrip(_APOSTROPHES), said.split(" ")[0])
    exact = (name for name in names if unaccented(name) in forms)
    alike = (
        name
        for name in names
        if _sound(name) == _sound(word) and jellyfish.jaro_similarity(unaccented(name), said) > 0.7
    )
    return next(exact, None) or next(alike, None)


def mended(text: str, names: Sequence[str]) -> str:
    """With each capitalised word that sounds like one of the names spelled as that name."""
    for span in reversed(runs(text, str.isalpha)):
        word = text[span]
        meant = name_meant(word, names) if word.istitle() and word not in names else None
        if meant is None or _sound(meant) != _sound(word):
            continue
        opens = text[: span.start].rstrip(" \"'\u201c")[-1:] in ".!?"
        if len(word) >= (_SHORTEST_OPENER if opens else 3) or unaccented(word) == unaccented(meant):
            text = text[: span.start] + meant + text[span.stop :]
    return text


def _places(written: Sequence[tuple[str, slice]], wanted: Sequence[str]) -> list[slice]:
    """Return each stretch that has the wanted words in a row. No two overlap."""
    words, size, found = [word for word, _ in written], len(wanted), list[slice]()
    for at in range(len(words) - size + 1 if wanted else 0):
        if words[at : at + size] == wanted and not (found and written[at][1].start < found[-1].stop):
            found.append(slice(written[at][1].start, written[at + size - 1][1].stop))
    return found


def replaced(text: str, old: str, new: str, *, any_case: bool = True, once: bool = False) -> str:
    """Whole words, and with `once` only where they last come. A capital that began a sentence is kept."""
    fold = str.casefold if any_case else str
    places = _places([(fold(text[run]), run) for run in runs(text)], words_in(fold(old)))
    for place in reversed(places[-1:] if once else places):
        text = text[: place.start] + (capitalised(new) if text[place.start].isupper() else new) + text[place.stop :]
    return text


def last_place(text: str, words: str) -> slice | None:
    """Return where these whole words last come, with or without their apostrophes."""
    return next(reversed(_places(whole_words(text), [word for word, _ in whole_words(words)])), None)


def widened(text: str, old: str, new: str) -> str:
    """ "Eel pie, not mutton" replaces "mutton pie", or there would be two pies."""
    first, *_, last = new.split() * 2 or ["", ""]
    wider = (f"{first} {old} {last}", f"{old} {last}", f"{first} {old}") if " " in new else ()
    return next((words for words in wider if replaced(text, words, "") != text), old)


def tidy(words: object) -> str:
    return one_line(str(words))


def clipped(text: str, most: int = 25) -> str:
    """Ending as a sentence does, at a comma if it must be cut."""
    words = text[: most * _LONGEST_WORD].split()
    if len(words) > most:
        stops = [at for at, word in enumerate(words[:most], 1) if word[-1] in ",;:.!?" and at > most // 3]
        words = words[: max(stops, default=most)]
    text = " ".join(words).rstrip(",;:")
    return text if text.rstrip("\"'\u201d").endswith((".", "!", "?")) else f"{text}."
