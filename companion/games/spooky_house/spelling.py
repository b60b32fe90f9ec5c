"""Names as a recogniser misspells them, and the player's words cut to a length for the ear."""

import re
from collections.abc import Sequence

import jellyfish

from companion.kit.english import one_line, unaccented

_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_WORD = 30
_SHORTEST_OPENER = 5
"""A sentence's first word has a capital anyway, and short ones are too often ordinary: "Same" is not Sam."""


def _sound(word: str) -> tuple[str, str, str, int]:
    """Metaphone hears no vowels, but they are what tells Tim from Tom, Maria from Mary and Doris from doors."""
    plain = re.sub(r"(ie|ey|ee|y)$", "i", unaccented(word).replace("th", "t").rstrip("h")).replace("y", "i")
    vowels = re.findall(r"[aeiou]", plain)
    syllables = len(re.findall(r"[aeiou]+", re.sub(r"e([sd]?)$", r"\1", plain)))
    consonants = plain[:1].replace("c", "k") + jellyfish.metaphone(plain)
    return consonants, "".join(vowels[:1]), plain[-1:] if plain[-1:] in "aiou" else "", syllables


def name_meant(word: str, names: Sequence[str]) -> str | None:
    said = unaccented(word)
    exact = (
        name for name in names if unaccented(name) in (said, re.sub(r"['\u2019]?s$", "", said), said.split(" ")[0])
    )
    alike = (
        name
        for name in names
        if _sound(name) == _sound(word) and jellyfish.jaro_similarity(unaccented(name), said) > 0.7
    )
    return next(exact, None) or next(alike, None)


def mended(text: str, names: Sequence[str]) -> str:
    """With each capitalised word that sounds like one of the names spelled as that name."""

    def mend(found: re.Match[str]) -> str:
        word, opens = found[0], text[: found.start()].rstrip(" \"'\u201c")[-1:] in ".!?"
        meant = name_meant(word, names) if word.istitle() and word not in names else None
        if meant is None or _sound(meant) != _sound(word):
            return word
        telling = len(word) >= (_SHORTEST_OPENER if opens else 3) or unaccented(word) == unaccented(meant)
        return meant if telling else word

    return _WORD.sub(mend, text)


def replaced(text: str, old: str, new: str, *, any_case: bool = True, once: bool = False) -> str:
    """Whole words, and with `once` only where they last come. A capital that began a sentence is kept."""
    pattern = r"(?<!\w)" + r"\W+".join(map(re.escape, re.findall(r"\w+", old) or [old])) + r"(?!\w)"

    def instead(found: re.Match[str]) -> str:
        if once and found.re.search(text, found.end()):
            return found[0]
        return new[:1].upper() + new[1:] if found[0][0].isupper() else new

    return re.sub(pattern, instead, text, flags=re.IGNORECASE if any_case else 0)


def last_place(text: str, words: str) -> re.Match[str] | None:
    """Of whole words, with or without their apostrophes."""
    spelled = ("['\u2019]?".join(word) for word in re.findall(r"\w+", re.sub(r"['\u2019]", "", words)))
    pattern = r"\W+".join(spelled)
    found = list(re.finditer(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE)) if pattern else []
    return found[-1] if found else None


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
