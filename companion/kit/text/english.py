"""Puts lists, numbers and the players' own words into sentences."""

import re
import unicodedata
from collections.abc import Sequence

ONES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

_SECOND_PERSON = {
    "i am": "you are",
    "i was": "you were",
    "i wasn't": "you weren't",
    "i'm": "you're",
    "i've": "you've",
    "i'll": "you'll",
    "i'd": "you'd",
    "myself": "yourself",
    "ourselves": "yourselves",
    "mine": "yours",
    "my": "your",
    "our": "your",
    "me": "you",
    "we": "you",
    "us": "you",
    "i": "you",
}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_SECOND_PERSON)})\b(?!')", re.IGNORECASE | re.ASCII)


def number_name(number: int) -> str:
    """Return a number from 0 to 9,999 in words."""
    if number < 20:
        return (ONES + TEENS)[number]
    if number < 100:
        head, rest = TENS[number // 10 - 2], number % 10
    elif number < 1000:
        head, rest = f"{ONES[number // 100]} hundred", number % 100
    else:
        head, rest = f"{ONES[number // 1000]} thousand", number % 1000
    return f"{head} {number_name(rest)}" if rest else head


def listed(items: Sequence[str], joint: str = "and") -> str:
    """Return the items as a spoken list. Even two get a comma before `joint`, because the voice needs the pause."""
    return ", ".join([*items[:-1], f"{joint} {items[-1]}"]) if len(items) > 1 else "".join(items)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def one_line(text: str) -> str:
    """Return `text` with single spaces, and no control codes."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def unaccented(text: str) -> str:
    """Return `text` in lower case, with no accents on Latin letters."""
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def said_back(words: str) -> str:
    """Return a player's words in the second person: "my sister" becomes "your sister"."""
    plain = words.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return _FIRST_PERSON.sub(lambda found: _SECOND_PERSON[found[0].lower()], plain)
