"""Writes out dice, ranges, sums, comparisons and other signs."""

import re

from companion.kit.cards import SUIT_SIGNS, SUITS, card_name
from companion.speech.speaking.written.number_words import NUMBER, START

_DASH = "[-\N{EN DASH}]"
_TIMES = "\N{MULTIPLICATION SIGN}"
_WORDS = {
    **dict.fromkeys(("<=", "≤", "=<"), "less than or equal to"),
    **dict.fromkeys((">=", "≥"), "more than or equal to"),
    **dict.fromkeys(("!=", "≠"), "is not"),
    **dict.fromkeys(("+/-", "±"), "plus or minus"),
    **dict.fromkeys(("->", "=>", "→"), "to"),
    **{"+": "plus", "\N{MINUS SIGN}": "minus", _TIMES: "times", "÷": "divided by", "≈": "about", "%": "percent"},
    **{"&": "and", "@": "at", "§": "section", "¶": "paragraph", "№": "number", "and/or": "and or", "w/o": "without"},
    **{sign: SUITS[suit] for sign, suit in SUIT_SIGNS.items()},
}
_SIGN = re.compile("|".join(map(re.escape, sorted(_WORDS, key=len, reverse=True))))
_PER = "turn|round|day|night|hour|minute|second|week|month|year|level|player|person"


def with_cards(text: str) -> str:
    """Name a card that has its suit's sign. "4C" may be a room, so a game that means a card writes its name."""
    return re.sub(r"\b(10|[2-9AJQK])([♠♥♦♣])", lambda found: f"{card_name(found[1] + SUIT_SIGNS[found[2]])} ", text)


def with_dice(text: str) -> str:
    """Write out the "d" of dice, and a dash after them as "minus", so that "1d6-1" is taken for no range."""
    less = rf"( ?{_DASH} ?(?=[dD]?[0-9]))?"
    dice = rf"(?<![^\W_])([0-9]{{0,3}})[dD]([0-9]{{1,4}}s?|%)(?![0-9]|[a-wyzA-Z]){less}"
    return re.sub(dice, _dice, text)


def _dice(found: re.Match[str]) -> str:
    sides = "100" if found[2] == "%" else found[2]
    return f"{found[1]} dee {sides}{' minus ' if found[3] else ''}"


def with_ranges(text: str) -> str:
    """Write out each dash between numbers, or before one."""
    text = re.sub(
        rf"{START}[0-9]{{1,4}}(?:-[0-9]{{1,4}}){{2,20}}\b(?! ?=)", lambda found: found[0].replace("-", ", "), text
    )
    text = re.sub(
        rf"(\b[Bb]etween )?{START}({NUMBER})(%|st|nd|rd|th)?( ?{_DASH} ?)(?=({NUMBER})([-+0-9 ]{{0,20}}=)?)",
        _range,
        text,
    )
    text = re.sub(rf"(?<![^\s(\[:=<>/+,\"]){_DASH}(?=[$£€]?\.?[0-9]|d[0-9]| dee )", " minus ", text)
    text = re.sub(rf"(?i)\b(take|takes|add|gets?|at|of|a) {_DASH} (?=[0-9])", r"\1 minus ", text)
    # A gamebook writes its scores in capitals: "SKILL-2", "LUCK - 1", "12 - SKILL".
    text = re.sub(rf"(?<=[A-Z]{{3}}) ?{_DASH} ?(?=[0-9]\b)|(?<=[0-9]) - (?=[A-Z]{{3,12}}\b(?! [A-Z]))", " minus ", text)
    return re.sub(r"(?<=[0-9]):(?=[0-9])", " to ", text)


def _range(found: re.Match[str]) -> str:
    """Return a number and the dash after it, as "minus" in a sum and otherwise as "to"."""
    first, last = (float(number.replace(",", "")) for number in (found[2], found[5]))
    is_sum = found[6] or (first >= last and found[4] == " - ")
    joint = "minus" if is_sum else "and" if found[1] else "" if first == last == 50 else "to"
    return f"{found[1] or ''}{found[2]}{found[3] or ''} {joint} "


def with_signs(text: str) -> str:
    text = re.sub(r"(?<=[0-9])\+(?! ?[0-9(+]| ?dee |[A-Za-z]| [A-Z]{3})", " or more ", text)
    text = re.sub(
        r"(?<=[0-9)]) ?[x*] ?(?=[0-9(])|(?<=[0-9])x\b|\bx(?=[0-9])|(?<=[A-Z]{3}) [x*] (?=[0-9])", " times ", text
    )
    text = re.sub(r"(?<=feet|foot) x (?=[0-9])", " by ", text)
    text = re.sub(r"(?<=[0-9])\^(?=[0-9])", " to the power of ", text)
    text = _SIGN.sub(lambda found: f" {_WORDS[found[0]]} ", text)
    # An angle bracket that touches a word is markup, and so is a row of signs.
    text = re.sub(r"(?<!<)<(?= ?(?:minus )?[0-9])|(?<=\w )<(?= +\w)", " less than ", text)
    text = re.sub(r"(?<!>)>(?= ?(?:minus )?[0-9])|(?<=\w )>(?= +\w)", " more than ", text)
    text = re.sub(r"(?<!=)==?(?!=)", " equals ", text)
    text = re.sub(r"#(?=[0-9])", " number ", re.sub(r"~ ?(?=[0-9])", " about ", text))
    text = re.sub(rf"(?<=\w) ?/ ?(?=(?:{_PER})\b)(?<!day/)", " per ", text)
    text = re.sub(r"(?<=[0-9A-Z]) ?/ ?(?=[0-9]{1,9}(?![0-9/]))(?<![0-9]/)", " divided by ", text)
    return re.sub(r"(?<=[^\W\d_]{2})/(?=[^\W\d_]{2})", " or ", text)
