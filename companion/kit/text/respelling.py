"""Converts between respellings, such as "shi-VAWN", and the phonemes that espeak writes for American English.

A respelling has hyphens between its syllables, and the stressed one in capitals. `docs/pronunciation.md` has the key.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

SoundOut = Callable[[str], str]
"""A function that returns espeak's phonemes for ordinary English spelling."""

STRESS, LONG = "ˈ", "ː"
MOST_LETTERS = 80
RESPELT = re.compile(r"\{([A-Za-z'-]+)\}('[sS]\b)?")
"""This matches a respelt word in a spoken form, and any possessive ending."""

_VOWELS = {
    **{"a": "æ", "e": "ɛ", "i": "ɪ", "o": "ɑː", "u": "ʌ", "eh": "ɛ", "ih": "ɪ", "uh": "ʌ", "uu": "ʊ"},
    **{"ah": "ɑː", "aw": "ɔː", "ay": "eɪ", "ee": "iː", "igh": "aɪ", "eye": "aɪ", "oh": "oʊ", "oo": "uː"},
    **{"ow": "aʊ", "oy": "ɔɪ", "air": "ɛɹ", "ar": "ɑːɹ", "eer": "ɪɹ", "or": "ɔːɹ", "oor": "ʊɹ", "ur": "ɜː", "er": "ɜː"},
}
_CONSONANTS = {
    **{letter: letter for letter in "bdfhklmnpstvwz"},
    **{"g": "ɡ", "j": "dʒ", "r": "ɹ", "y": "j", "ch": "tʃ", "sh": "ʃ", "zh": "ʒ", "th": "θ", "dh": "ð", "ng": "ŋ"},
}
_OTHER_CONSONANTS = {"nk": "ŋk", "ck": "k", "tch": "tʃ", "kh": "k", "ph": "f", "wh": "w"}
_UNSTRESSED = {"ʌ": "ə", "ɜː": "ɚ", "iː": "i"}
_SHORT = ("æ", "ɛ", "ɪ", "ʌ", "ʊ", "ə", "ɚ", "i")
_SPELLINGS = {
    **{sound: letters for letters, sound in _CONSONANTS.items()},
    **{"ɾ": "t", "ʔ": "t", "r": "r", "x": "k", "ɬ": "l"},
    **{"æ": "a", "a": "a", "ɛ": "e", "e": "ay", "ɪ": "i", "ᵻ": "i", "ʌ": "u", "ə": "uh", "ɐ": "uh", "ʊ": "uu"},
    **{"ɑː": "ah", "ɑ": "ah", "ɔː": "aw", "ɔ": "aw", "oː": "aw", "o": "oh", "oʊ": "oh", "iː": "ee", "i": "ee"},
    **{"uː": "oo", "u": "oo", "eɪ": "ay", "aɪ": "igh", "aʊ": "ow", "ɔɪ": "oy", "ɜː": "ur", "ɚ": "er"},
}
_BEFORE_R = {"ah": "ar", "aw": "or", "e": "air", "i": "eer", "uu": "oor", "ur": "ur", "er": "er"}

_WORD = re.compile("[A-Za-z'-]+")
_SYLLABLE = re.compile(rf"(?!kn|gn|wr|ps)([^aeiou]*)({'|'.join(sorted(_VOWELS, key=len, reverse=True))})([^aeiouwy]*)")
_LETTERS = re.compile(r"tch|nk|ck|[cszdtkpw]h|ng|(.)\1?")
_NUCLEUS = re.compile("([ˈˌ]?)(aɪ|aʊ|eɪ|oʊ|ɔɪ|[æaɛeɪᵻʌəɐʊɑɔoiuɜɚ]ː?)")
_SOUND = re.compile("tʃ|dʒ|.")
_ONSET = re.compile("(s?[ptkbdɡfθ][ɹw]|s?[pkbɡf][lj]|s[ptk]|tʃ|dʒ|[^ŋ])?$")


@dataclass(frozen=True)
class Syllable:
    """One syllable, in espeak's phonemes."""

    onset: str
    vowel: str
    coda: str = ""
    stressed: bool = False


def checked(respelling: str) -> str:
    """Return a respelling with single spaces. Raises `ValueError` if it holds anything but words."""
    respelling = " ".join(respelling.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
    if len(respelling) > MOST_LETTERS:
        raise ValueError(f"a pronunciation has at most {MOST_LETTERS} letters")
    if not re.fullmatch(r"[A-Za-z]+(?:(?:[ '-]|, )[A-Za-z]+)*", respelling):
        raise ValueError("write it in the letters a to z, with hyphens between the syllables, as in shi-VAWN")
    for word in filter(is_respelt, _WORD.findall(respelling)):
        if mute := next((part for part in word.split("-") if not re.search("[aeiouy]", part.lower())), None):
            raise ValueError(f"the syllable '{mute}' has no vowel; join it to its neighbour, or give it one")
    return respelling


def in_braces(respelling: str) -> str:
    """Return a respelling as a spoken form, with braces around each word that is to be read by the key."""
    return _WORD.sub(lambda word: f"{{{word[0]}}}" if is_respelt(word[0]) else word[0], respelling)


def is_respelt(word: str) -> bool:
    """Return whether a word is to be read by the key. Any other is ordinary English."""
    return "-" in word or (word.isupper() and len(word) > 1)


def phonemes_for(respelling: str, sound_out: SoundOut) -> str:
    """Return the phonemes of one respelt word. A syllable that the key does not cover is read as ordinary English."""
    parts = [part for part in respelling.split("-") if part]
    sounds = [_by_the_key(part) or syllables_in(sound_out(part.lower())) for part in parts]
    marked = [part.isupper() for part in parts]
    if not any(marked):
        # With no capitals, the stress falls on the first long vowel, as in "shiv-awn".
        long = (at for at, some in enumerate(sounds) if any(one.stressed and one.vowel not in _SHORT for one in some))
        marked[next(long, 0)] = True
    phonemes = ""
    for part, syllables, stressed in zip(parts, sounds, marked, strict=True):
        for at, one in enumerate(syllables):
            loud = stressed and (one.stressed or (at == 0 and not any(other.stressed for other in syllables)))
            vowel = one.vowel
            if part.lower().endswith("a") and vowel == "æ" and not (loud or one.coda):
                vowel = "ə"
            phonemes += one.onset + (STRESS + vowel if loud else _UNSTRESSED.get(vowel, vowel)) + one.coda
    return phonemes


def _by_the_key(part: str) -> list[Syllable]:
    """Return the one syllable that the key makes of these letters, or none if it does not cover them."""
    if not (found := _SYLLABLE.fullmatch(part.lower())):
        return []
    onset, coda = _consonants(found[1]), _consonants(found[3])
    if onset is None or coda is None:
        return []
    vowel = "oʊ" if found[2] == "o" and not coda else _VOWELS[found[2]]
    return [Syllable(onset, vowel, coda.lstrip("ɹ") if found[2].endswith("r") else coda, stressed=True)]


def _consonants(letters: str) -> str | None:
    sounds = [(_CONSONANTS | _OTHER_CONSONANTS).get(found[1] or found[0], "?") for found in _LETTERS.finditer(letters)]
    return None if "?" in sounds else "".join(sounds)


def syllables_in(phonemes: str) -> list[Syllable]:
    """Divide espeak's phonemes into syllables, each of which begins with as many consonants as English allows."""
    plain = re.sub("ɹ+", "ɹ", re.sub(r"[ʲ\s.,;:!?\u0303]", "", re.sub("(.)\u0329", r"ə\1", phonemes)))
    onset, *rest = _NUCLEUS.split(plain)
    syllables = []
    for at in range(0, len(rest), 3):
        mark, vowel, after = rest[at : at + 3]
        following = _ONSET.search(after)
        cut = following.start() if following and at + 3 < len(rest) else len(after)
        syllables.append(Syllable(onset, vowel, after[:cut], mark == STRESS))
        onset = after[cut:]
    return syllables


def respelt(syllables: Sequence[Syllable]) -> str:
    """Return the respelling of these syllables, with the first that is stressed in capitals."""
    stress = next((at for at, one in enumerate(syllables) if one.stressed), 0)
    parts = [_spelling(one) for one in syllables]
    return "-".join(part.upper() if at == stress else part for at, part in enumerate(parts))


def _spelling(syllable: Syllable) -> str:
    vowel = _SPELLINGS.get(syllable.vowel) or _SPELLINGS.get(syllable.vowel.rstrip(LONG), "uh")
    if syllable.coda.startswith("ɹ") and vowel in _BEFORE_R:
        vowel, syllable = _BEFORE_R[vowel], replace(syllable, coda=syllable.coda[1:])
    elif vowel in ("e", "i", "u") and not syllable.coda:
        vowel += "h"
    sides = (syllable.onset, syllable.coda)
    onset, coda = ("".join(_SPELLINGS.get(sound, "") for sound in _SOUND.findall(side)) for side in sides)
    return onset + vowel + coda.replace("ngk", "nk")


def as_plain_text(respelling: str) -> str:
    """Return one respelt word for a voice that takes only text, and would spell out capitals or say "ay" as "aye"."""
    return re.sub(r"\bay\b", "eigh", respelling.lower())
