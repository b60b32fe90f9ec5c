"""Splits talk about dice into tokens. Nothing but pauses and full stops is left out, so a sign is never lost."""

import re
import unicodedata
from functools import cache

from companion.kit.dice.sums import MOST_NUMBER
from companion.kit.text.english import ONES, TENS, number_name, unaccented

Token = int | str

PLURALS = {f"{name}{'e' * (name == 'six')}s": face for face, name in enumerate(ONES) if face}
_SIGNS = str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{EM DASH}": "-", "\N{MULTIPLICATION SIGN}": "*", "÷": "/"}
    | {"'": None, "\N{RIGHT SINGLE QUOTATION MARK}": None}
)
_HYPHEN = re.compile(rf"-(?=sided)|\b({'|'.join(TENS)})-(?=(?:{'|'.join(ONES)})\b)|\b(d)-(?=[0-9])")
_PIECE = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?|[^\W\d_]+|[^\s\"“”]")
_PAUSES = frozenset(",;:.!?")
_LONGEST_NUMBER = 7
PAUSE_AS_A_SIGN = r"(?:(?<=d[0-9])|(?<=d[0-9]{2})|(?<=d[0-9]{3}))!|(?<![\w,;:.!?])[,;:.!?](?=[0-9])"
"""This matches punctuation that is a part of the sum: "2d6!" asks for exploding dice, and ".5" is a half."""


def marked(text: str) -> str:
    """Return `text` with a sign in the place of any punctuation that is a part of a sum."""
    return re.sub(PAUSE_AS_A_SIGN, "^", text, flags=re.IGNORECASE)


def tokens_of(text: str) -> list[Token]:
    """Return the numbers, whether in digits or in words, and each other word and sign in lower case."""
    # Unaccenting would turn "d6²" into "d62".
    text = "".join("^" if unicodedata.category(letter) == "No" else letter for letter in marked(text))
    text = _HYPHEN.sub(r"\1\2 ", unaccented(text.translate(_SIGNS)))
    text = re.sub(r"\ba (?=hundred|thousand)", "one ", text)
    pieces = _PIECE.findall(re.sub(r"\b(hundred|thousand) and\b(?= (?!add|sub|take|a\b|d))", r"\1", text))
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        piece = pieces[at]
        length = next((n for n in range(_LONGEST_NUMBER, 0, -1) if tuple(pieces[at : at + n]) in _counted()), 0)
        if length:
            tokens.append(_counted()[tuple(pieces[at : at + length])])
        elif re.fullmatch("[0-9,]*[0-9]", piece):
            tokens.append(int(piece.replace(",", "")[:12]))
        elif piece not in _PAUSES:
            tokens.append(piece)
        at += length or 1
    return tokens


@cache
def _counted() -> dict[tuple[str, ...], int]:
    return {tuple(number_name(number).split()): number for number in range(MOST_NUMBER + 1)}
