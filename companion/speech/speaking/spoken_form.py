"""Normalises text for a speech synthesiser, and splits it into sentences."""

import re

from companion.kit.cards import SUIT_SIGNS, card_name
from companion.kit.text.english import number_name
from companion.rulebook.length_limits import sentences_of

_MOST_WORDS = 40


def _number(found: re.Match[str]) -> str:
    digits = found[0]
    number = int(digits)
    if 1100 <= number < 2000 or 2010 <= number < 2100:
        century, year = divmod(number, 100)
        rest = "hundred" if year == 0 else f"oh {number_name(year)}" if year < 10 else number_name(year)
        return f"{number_name(century)} {rest}"
    return number_name(number)


def _card(found: re.Match[str]) -> str:
    return card_name(found[1] + SUIT_SIGNS.get(found[2], found[2]))


def _spelled(found: re.Match[str]) -> str:
    return " ".join(f"{letter}." for letter in found[0] if letter.isalpha())


def spoken_form(text: str) -> str:
    """Return `text` with numbers, cards and spelled words written out, and with no markup."""
    # Piper gives an ellipsis no pause, reads a year as a quantity and "*" aloud, and says a lone A as "uh".
    text = re.sub(r"\s*(\.{3,}|…)\s*$", ".", text)
    text = re.sub(r"\s*(\.{3,}|…|\u2014|\s\u2013\s|\s--?\s)\s*", ", ", text)
    text = re.sub(r"\b(10|[2-9]|[JQK]|A(?=[♠♥♦♣]))([SHDC]\b|[♠♥♦♣])", _card, text)
    text = re.sub(r"(?<![\w.,:])[1-9][0-9]{0,3}(?![\w:]|[.,][0-9])", _number, text)
    text = re.sub(r"\b[A-Z](?:(?:, ?|-| )[A-Z]\b){2,}", _spelled, text)
    text = re.sub(r"\bMC\b", "em-cee", text)
    text = re.sub(r"\b[Ss]h{2,}\b", "hush", text)
    # Piper would take [[this]] for phonemes.
    return " ".join(re.sub(r"[*_#`~|^\[\]{}<>]", " ", text).replace("..", ".").split())


def pieces_of(text: str) -> list[str]:
    """Return the sentences of `text` that have something to say, cut short enough to render quickly."""
    pieces = []
    for sentence in sentences_of(text):
        words = sentence.split()
        pieces += [" ".join(words[at : at + _MOST_WORDS]) for at in range(0, len(words), _MOST_WORDS)]
    return [piece for piece in pieces if any(character.isalnum() for character in piece)]
