"""Spells text in Kokoro's symbols.

Kokoro was trained on its makers' own notation, which has one letter for each diphthong and affricate. espeak writes
plain IPA, so its output is put into that notation, as the makers' phonemiser does for words that it does not know.
"""
# ruff: noqa: RUF001

import re
from collections.abc import Iterator

from companion.speech.speaking.espeak import phonemes_of

_BOTH = {
    **{"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"},
    **{"ʔˌn̩": "tᵊn", "ʔn̩": "tᵊn", "n̩": "ᵊn", "l̩": "ᵊl", "ʔ": "t", "ɾ": "T"},
    **{"ʲo": "jɔ", "ʲə": "jə", "ʲ": "", "ɚɹ": "əɹ", "ɚ": "əɹ", "\N{COMBINING TILDE}": ""},
    **{"r": "ɹ", "x": "k", "ɬ": "l", "e": "A", "o": "ɔ"},
}
_AMERICAN = _BOTH | {"oʊ": "O", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɪə": "iə", "ː": ""}
_BRITISH = _BOTH | {"əʊ": "Q", "eə": "ɛː", "iə": "ɪə"}
_SYLLABIC_L = re.compile(r"(?<=[bdfɡkmnpstvzTʃʒθðʤʧ])əl(?=[dz]?(?:\W|$))")
_WEAK_A = re.compile(r"(?<=\w)ɐ|ɐ(?=\w)")
"""Kokoro knows this vowel only as the word "a"."""
_BREAK = re.compile(r"(\.{3,}|…|—| [–-] |[()])")
"""espeak drops these marks, and may run the words on either side of one together."""
_STRETCH = 160
"""The most symbols in one run, which is about ten seconds. Memory grows with it, and Kokoro hurries a long one."""


def symbols_of(text: str, *, british: bool) -> str:
    """Return a spoken form in Kokoro's symbols."""
    ipa, (accent, table) = "", ("en", _BRITISH) if british else ("en-us", _AMERICAN)
    for at, part in enumerate(_BREAK.split(text)):
        if at % 2:
            ipa += "… " if part[0] in ".…" else " — "
        else:
            ipa += " ".join(sentence.strip() for sentence in phonemes_of(part, accent))
    spelt = re.sub("|".join(sorted(table, key=len, reverse=True)), lambda found: table[found[0]], ipa)
    return _SYLLABIC_L.sub("ᵊl", _WEAK_A.sub("ə", spelt)).strip()


def stretches(symbols: str) -> Iterator[str]:
    """Yield the symbols in stretches that are short enough for one run, cut at punctuation where there is any."""
    while len(symbols) > _STRETCH:
        # Neither side of a cut is left with only a word or two, which Kokoro says badly.
        first, last = _STRETCH // 4, min(_STRETCH, len(symbols) - _STRETCH // 8)
        at_a_mark = max(symbols.rfind(f"{mark} ", first, last) for mark in ".?!;:,") + 1
        cut = at_a_mark or symbols.rfind(" ", first, last) + 1 or last
        yield symbols[:cut].strip()
        symbols = symbols[cut:].strip()
    if symbols:
        yield symbols
