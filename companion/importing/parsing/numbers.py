"""Reads an entry's number as books print it, in digits or in words."""

import re

from companion.kit.text.english import ONES, TEENS, TENS

_VALUES = {word: value for value, word in enumerate(ONES + TEENS)} | {w: 20 + 10 * at for at, w in enumerate(TENS)}
_DIGIT = f"(?:{'|'.join(ONES[1:])})"
_SMALL = rf"(?:(?:{'|'.join(TENS)})(?:[- ]{_DIGIT}\b)?|{'|'.join(TEENS)}|{_DIGIT})\b"
_HUNDREDS = rf"(?:(?:a|{_DIGIT})[- ]hundred\b(?:[- ](?:and[- ])?{_SMALL})?|{_SMALL})"
IN_WORDS = rf"(?:(?:a|{_DIGIT}) thousand\b(?:,? (?:and )?{_HUNDREDS})?|{_HUNDREDS})"
IN_DIGITS = r"(?:[0-9],[0-9]{3}|[0-9]{1,4})(?![0-9]|[.,:][0-9])"
NUMBER = rf"(?:{IN_DIGITS}|{IN_WORDS})"
UNIT = (
    r"(?:(?:section|paragraph|entry|page|passage|number|reference|chapter|scene|location)\b|(?:para|sect?|"
    r"ref|no|pg?)\b\.?|[§#¶№])"
)


def value_of(number: str) -> int:
    if number[0].isdecimal():
        return int(number.replace(",", ""))
    total = group = 0
    for word in re.findall("[a-z]+", number.casefold().replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")):
        if word == "thousand":
            total, group = group * 1000, 0
        elif word == "hundred":
            group *= 100
        else:
            group += 1 if word == "a" else _VALUES.get(word, 0)
    return total + group
