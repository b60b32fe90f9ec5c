"""Normalises text for a speech synthesiser, and splits it into sentences.

A spoken form is words and plain punctuation. A word in braces, such as `{shi-VAWN}`, is a respelling, which
`espeak.phonemes_of` turns into phonemes, and `as_text` into something that a voice can read.
"""

import re
import unicodedata

from companion.kit.text.line_breaks import joined
from companion.kit.text.respelling import RESPELT, as_plain_text, in_braces
from companion.rulebook.length_limits import sentences_of
from companion.rulebook.pronunciations import Pronunciations
from companion.speech.speaking.written import amounts, dates, letters, signs

_MOST_WORDS = 40
_SPOKEN_WORD = re.compile(r"[\w{}]+")
_HELD = "Xx\N{LATIN LETTER ALVEOLAR CLICK}"
"""This holds the place of a word that has its own pronunciation. To the rules, it looks like a name."""
_PLAIN_FORMS = str.maketrans(
    {"{": " ", "}": " ", _HELD[-1]: "", "²": " squared", "³": " cubed", "\N{MASCULINE ORDINAL INDICATOR}": "°"}
    | dict.fromkeys("\u2018\u2019\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u2033«»", '"')
    | dict.fromkeys("\u2010\u2011\u2012", "-")
    | {
        part: f" {unicodedata.normalize('NFKC', part)}"
        for part in map(chr, (*range(0xBC, 0xBF), *range(0x2150, 0x215F)))
    }
)
_RULES = (
    signs.with_cards,
    dates.with_times,
    letters.with_abbreviations,
    letters.with_numerals,
    signs.with_dice,
    dates.with_telephone_numbers,
    amounts.with_amounts,
    dates.with_dates,
    signs.with_ranges,
    amounts.with_fractions,
    signs.with_signs,
    letters.with_noises,
    amounts.with_numbers,
    letters.with_capitals,
)
"""Each rule takes what it is sure of, so the more particular ones come first."""


def spoken_form(text: str, pronunciations: Pronunciations | None = None) -> str:
    """Return `text` with its numbers, signs and abbreviations written out, its own pronunciations, and no markup."""
    held: list[str] = []

    def hold(respelling: str) -> str:
        held.append(in_braces(respelling))
        return _HELD

    text = _plain_characters(text)
    if pronunciations:
        text = pronunciations.replaced(text, hold)
    for rule in _RULES:
        text = " ".join(rule(text).split())
    respellings = iter(held)
    return re.sub(_HELD, lambda _: next(respellings), _plain_punctuation(text))


def said_the_same_apart(head: str, rest: str, pronunciations: Pronunciations | None = None) -> bool:
    """Return whether a sentence may be cut into these parts. "March 3" and "wound on" are right only when whole."""
    whole, *parts = (spoken_form(text, pronunciations).lower() for text in (f"{head} {rest}", head, rest))
    return _SPOKEN_WORD.findall(whole) == _SPOKEN_WORD.findall(" ".join(parts))


def as_text(spoken: str) -> str:
    """Return a spoken form for a voice that takes no phonemes."""
    return RESPELT.sub(lambda found: as_plain_text(found[1]) + (found[2] or ""), spoken)


def _plain_characters(text: str) -> str:
    """Return `text` on one line, with the usual form of each character but a Roman numeral, and no control codes."""
    text = "".join(c for c in joined(text) if unicodedata.category(c)[0] != "C")
    text = unicodedata.normalize("NFC", text).translate(_PLAIN_FORMS)
    text = re.sub(r"[^\x00-\x7f\u2160-\u217f№]+", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub(r"(?![0-9])\d", lambda found: str(int(found[0])), text).translate(_PLAIN_FORMS)
    # Emphasis would hide a word from the rules, but a star between numbers is a sum.
    return " ".join(re.sub(r"[_`]|(?<![0-9A-Z)] )(?<![0-9)])\*|\*(?! ?[0-9(])", " ", text).split())


def _plain_punctuation(text: str) -> str:
    """Return `text` with only the punctuation that the voices obey. They give an ellipsis or a bracket no pause."""
    text = re.sub(r"(?<!\.)\.{3,}(?= ?$)", ".", re.sub(r"\(s\)", "s", text))
    text = re.sub(r"\.{3,}|[\u2014\u2013()/|•·▪◦]|-{2,}|(?<!\S)-(?!\S)", ", ", text)
    text = " ".join(re.sub(r"[*#~^\[\]<>=\\]|(?<!\S)-|-(?!\S)", " ", text).split())
    text = re.sub(r" (?=[,.;:!?]|'s\b)", "", text)
    text = re.sub(r"(?<=[,;:!?.]),|(?<!,),+(?=[.;:!?])|(?<=\.)\.", "", text).lstrip(", ")
    # espeak passes over a full stop that comes before a small letter.
    return re.sub(r"(?<=\. )[a-z]", lambda found: found[0].upper(), text)


def pieces_of(text: str) -> list[str]:
    """Return the sentences of `text` that have something to say, cut short enough to render quickly."""
    pieces = []
    for sentence in sentences_of(text):
        words = sentence.split()
        pieces += [" ".join(words[at : at + _MOST_WORDS]) for at in range(0, len(words), _MOST_WORDS)]
    return [piece for piece in pieces if any(character.isalnum() for character in piece)]
