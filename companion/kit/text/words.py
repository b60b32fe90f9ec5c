"""Splits text into normalised words, each with its place in the original."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from companion.kit.cards import DECK, SUIT_SIGNS, card_name
from companion.kit.dice.tokens import PAUSE_AS_A_SIGN
from companion.kit.text.english import ONES, ORDINALS, number_name, unaccented

_APOSTROPHES = "'`\N{RIGHT SINGLE QUOTATION MARK}"
_PIECE = re.compile(
    rf"""(?P<card>\b(?:10|[2-9AJQK])(?:[SHDC]\b(?![+-][0-9]+\b)|[♠♥♦♣]))
       | (?P<ordinal>\b(?:10|[1-9]))(?:st|nd|rd|th)\b
       | (?P<digits>[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])|[0-9]+)
       | (?P<minus>(?<!\S)-(?=[0-9]))
       | (?P<point>(?<=[0-9])\.(?=[0-9]))
       | [^\W0-9_]+(?:[{_APOSTROPHES}][^\W0-9_]+)*""",
    re.VERBOSE,
)
_ABOUT_DICE = re.compile(r"(?i)(?<![a-z])d[0-9%]|\b(?:dic?e|roll|rolled|threw|random|a number)\b")
_SIGNS = {"+": "plus", "*": "times", "\N{MULTIPLICATION SIGN}": "times", "/": "over", "÷": "over", "%": "percent"}
_SIGNS |= dict.fromkeys("-\N{MINUS SIGN}\N{EN DASH}", "minus") | dict.fromkeys("()<>=^", "sign")
_SYMBOL = f"[{re.escape(''.join(_SIGNS) + '#&@~|_[]{}±')}]"
_SIGN = re.compile(
    rf"""(?<=[0-9d])[%)] | [+*/] | (?<=[0-9]){_SYMBOL}(?![a-z ]) | (?<=[0-9][ ]){_SYMBOL}$
       | (?!(?<=\bd)- | (?<!\S)-[0-9]) {_SYMBOL} (?=(?:[ .,]|{_SYMBOL})*d?[0-9])
       | (?:(?<=[+*/])|(?<=[+*/][ ])) (?!(?<!\S)-[0-9]) (?:{_SYMBOL}|\N{{EM DASH}})
       | {PAUSE_AS_A_SIGN}""",
    re.VERBOSE | re.IGNORECASE,
)
"""This matches a sign in a sum, but not the hyphen of "d-20", nor a minus that `_PIECE` has found."""
_ABBREVIATIONS = {
    "u": "you",
    "ur": "your",
    "pls": "please",
    "plz": "please",
    "thx": "thanks",
    "rn": "now",
    "idk": "i dont know",
    "dunno": "dont know",
    "cuz": "because",
    "til": "until",
    "gimme": "give me",
    "lemme": "let me",
}
_BRITISH = re.compile(r"(?<=[a-z]{3})our(?=$|s$|y$|ed$|it|abl|ing)")


class Word(NamedTuple):
    text: str
    start: int
    end: int


def plain(word: str) -> str:
    """Return a word in lower case, with no apostrophes, and no accents on Latin letters."""
    bare = re.sub(f"[{_APOSTROPHES}]", "", unaccented(word))
    return unicodedata.normalize("NFC", bare)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Return a word without its common endings. "Armoury" and "armory" have the same stem."""
    word = _BRITISH.sub("or", word)
    for ending in ("ing", "ed", "s", "e"):
        word = word.removesuffix(ending) if len(word) - len(ending) >= 3 else word
    return word


def digits_as_words(digits: str) -> list[str]:
    if len(digits) > 4 or digits.startswith("0"):
        return [ONES[int(digit)] for digit in digits]
    return number_name(int(digits)).split()


def split_words(text: str) -> list[Word]:
    """Return the words of `text`. Digits and card codes are spelled out, so that templates need only words."""
    if text.strip().upper() in DECK and text.strip().lower() not in ("as", "ah"):
        text = text.upper()
    words = [Word(word, *piece.span()) for piece in _PIECE.finditer(text) for word in _spelled(piece)]
    if _ABOUT_DICE.search(text):
        # Elsewhere a sign is punctuation, but "2d6-3" is not "2d6 3".
        signs = [Word(_SIGNS.get(sign[0], "sign"), *sign.span()) for sign in _SIGN.finditer(text)]
        words = sorted(words + signs, key=lambda word: word.start)
    # A lone letter is a keyboard shortcut, and not an abbreviation.
    if len(words) < 2:
        return words
    return [word._replace(text=full) for word in words for full in _in_full(word.text, text[word.start]).split()]


def _in_full(word: str, initial: str) -> str:
    """Expand a chat abbreviation. A capital U is left alone, since it is a letter."""
    return word if word == "u" and initial.isupper() else _ABBREVIATIONS.get(word, word)


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split_words(text))


@lru_cache(maxsize=8192)
def stems_in(*texts: str) -> frozenset[str]:
    return frozenset(stem(word) for text in texts for word in words_of(text))


def _spelled(piece: re.Match[str]) -> list[str]:
    match piece.lastgroup:
        case "card":
            return card_name(piece[0][:-1] + SUIT_SIGNS.get(piece[0][-1], piece[0][-1])).split()
        case "ordinal":
            return [ORDINALS[int(piece["ordinal"]) - 1]]
        case "digits":
            return digits_as_words(piece[0].replace(",", ""))
        case "minus" | "point":
            return [str(piece.lastgroup)]
    return [plain(piece[0])]
