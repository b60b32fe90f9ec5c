"""Names numbers, by Unicode's own rules for English."""

from functools import cache

from unicode_rbnf import RbnfEngine

NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}(?![0-9])|[0-9]{1,15}(?![0-9]))(?:\.[0-9]{1,15})?"
"""This matches a number with any commas and decimals."""
START = r"(?<![\w.])(?<![0-9],)"
"""This matches where a number may begin."""
_MOST_DIGITS = 15
_PARTS = {2: ("half", "halves"), 4: ("quarter", "quarters")}


@cache
def _engine() -> RbnfEngine:
    return RbnfEngine.for_language("en")


def _by_rule(number: int, rule: str) -> str:
    return _engine().format_number(number, ruleset_names=[f"spellout-{rule}"]).text.replace(",", "").replace("-", " ")


def cardinal(written: str | int) -> str:
    """Return a number in words. One that begins with a zero, or is too long to be a quantity, is read by its digits."""
    whole, _, decimals = str(written).replace(",", "").partition(".")
    if len(whole) > _MOST_DIGITS or (whole.startswith("0") and whole != "0"):
        words = digits(whole)
    else:
        words = _by_rule(int(whole), "numbering-verbose") if whole else ""
    return f"{words} point {digits(decimals)}".strip() if decimals else words


def digits(written: str) -> str:
    return " ".join("oh" if digit == "0" else _by_rule(int(digit), "numbering") for digit in written)


def ordinal(number: int) -> str:
    return _by_rule(number, "ordinal-verbose")


def year(number: int) -> str:
    return cardinal(number) if 2000 < number < 2010 else _by_rule(number, "numbering-year")


def fraction(above: int, below: int) -> str:
    one, several = _PARTS.get(below) or (ordinal(below), f"{ordinal(below)}s")
    return f"{cardinal(above)} {one if above == 1 else several}"


def plural(words: str) -> str:
    """Return a number's words in the plural: "twenties", "sixes"."""
    return words[:-1] + "ies" if words.endswith("y") else words + ("es" if words.endswith("x") else "s")
