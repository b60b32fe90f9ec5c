"""Writes out times of day, dates and years."""

import re

from companion.speech.speaking.written.number_words import START, cardinal, digits, ordinal, plural, year

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MONTH = f"(?:{'|'.join(MONTHS)})"
_SHORT_MONTH = r"\b(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b"
_DAY = r"(3[01]|[12][0-9]|0?[1-9])(?:st|nd|rd|th)?"
_HALF_DAY = r" ?([ap])(?:\.m\b(?:\.(?= (?-i:[a-z])| \w{3,6}day\b| ?[,;:?!0-9-]))?|m\b)"
_ERA = r"(?:A\.?D|B\.?C(?:\.?E)?|C\.?E)\b"
_BEFORE_A_YEAR = re.compile(rf"(?i)\b(?:in|since|year|circa|dated|born|died|until|till|A\.?D\.?|{_MONTH},?) $")
_BEFORE_A_COUNT = re.compile(
    r"(?i)(?:\b(?:to|at|entry|section|paragraph|page|number|room|have|has|gain|lose|pay|costs?|add|is|score|total) "
    r"|[-+<>=#§*/\N{MULTIPLICATION SIGN}] ?)$"
)
_COUNTED = re.compile(
    r"(?i)[ -](?:gold|silver|copper|men|women|people|children|feet|teeth|dead|more|XP|HP"
    r"|(?!(?:was|is|has|as|his|its|this|does|seems|comes|ends|begins|perhaps|always)\b)[a-z]{2,20}s)\b"
    r"| ?[-+*/=%] ?[0-9]|%"
)
_FIRST_LIKELY_YEAR = 1500
"""A smaller number is a year only if the words around it say so."""


def with_times(text: str) -> str:
    text = re.sub(rf"(?i)(?<=[0-9m]) ?[-\N{{EN DASH}}] ?(?=[0-9]{{1,2}}(?::[0-5][0-9]\b|{_HALF_DAY}))", " to ", text)
    text = re.sub(rf"(?i){START}(1[0-2]|0?[1-9])(?:[:.]([0-5][0-9]))?{_HALF_DAY}", _twelve_hour, text)
    text = re.sub(rf"{START}(?<!:)(2[0-4]|[01]?[0-9]):([0-5][0-9])(?::([0-5][0-9]))?(?![0-9])( o'clock)?", _clock, text)
    return re.sub(rf"{START}(0[0-9])([0-5][0-9])(?= h(?:ou)?rs\b)", lambda at: _hours(at[1], at[2]), text)


def _twelve_hour(found: re.Match[str]) -> str:
    minutes = f" {cardinal(found[2])}" if found[2] not in (None, "00") else ""
    return f"{cardinal(int(found[1]))}{minutes} {found[3].upper()}-M"


def _clock(found: re.Match[str]) -> str:
    hour, minutes, seconds = found[1], found[2], int(found[3] or 0)
    on_the_hour = minutes == "00" and 1 <= int(hour) <= 12
    words = f"{cardinal(int(hour))} o'clock" if on_the_hour else _hours(hour, minutes)
    return f"{words} and {cardinal(seconds)} second{'s' * (seconds > 1)}" if seconds else words


def _hours(hour: str, minutes: str) -> str:
    return f"{cardinal(hour)} {'hundred' if minutes == '00' else cardinal(minutes)}"


def with_dates(text: str) -> str:
    # With no stop after it, "Jan" is as likely to be a person.
    text = re.sub(
        rf"{_SHORT_MONTH}(?:\.(?= [0-9])|(?= [0-9]{{4}}\b| [0-9]{{1,2}}(?:, [0-9]|st|nd|rd|th)))", _month, text
    )
    text = re.sub(rf"{START}([12][0-9]{{3}})-(1[0-2]|0[1-9])-(3[01]|[0-2][0-9])\b", _iso_date, text)
    text = re.sub(
        rf"{START}([0-3]?[0-9])([/.-])([0-3]?[0-9])\2([12][0-9]{{3}}|(?<=/)[0-9]{{2}})\b", _numeric_date, text
    )
    text = re.sub(rf"(\b[Tt]he )?{START}{_DAY} (?:of )?({_MONTH})\b", _day_first, text)
    text = re.sub(
        rf"\b({_MONTH}) {_DAY}\b(?![.,:][0-9]| (?:miles|paces|steps)\b)(,? [12][0-9]{{3}}\b)?", _day_last, text
    )
    text = re.sub(rf"{START}(1[0-9]{{2}}0|20[0-9]0)'?s\b", lambda found: plural(year(int(found[1]))), text)
    text = re.sub(
        rf"{START}(1[5-9][0-9]{{2}}|20[0-9]{{2}})( ?[-\N{{EN DASH}}] ?| to | and )([0-9]{{4}}|[0-9]{{2}})\b",
        _years,
        text,
    )
    return re.sub(rf"{START}(1[0-9]{{3}}|20[0-9]{{2}})(?!\w|[.,][0-9])", _year, text)


def _month(found: re.Match[str]) -> str:
    return next(month for month in MONTHS if month.startswith(found[1]))


def _iso_date(found: re.Match[str]) -> str:
    return f"{MONTHS[int(found[2]) - 1]} {ordinal(int(found[3]))}, {year(int(found[1]))}"


def _numeric_date(found: re.Match[str]) -> str:
    """Name the month only if one of the numbers cannot be a month, since countries differ in which comes first."""
    first, second, last = int(found[1]), int(found[3]), found[4]
    month, day = sorted((first, second))
    its_year = year(int(last)) if len(last) == 4 else cardinal(last)
    if 1 <= month <= 12 < day and len(last) == 4:
        return f"{MONTHS[month - 1]} {ordinal(day)}, {its_year}"
    return f"{cardinal(first)}, {cardinal(second)}, {its_year}"


def _day_first(found: re.Match[str]) -> str:
    return f"{found[1] or 'the '}{ordinal(int(found[2]))} of {found[3]}"


def _day_last(found: re.Match[str]) -> str:
    return f"{found[1]} {ordinal(int(found[2]))}" + (f", {year(int(found[3][-4:]))}" if found[3] else "")


def _years(found: re.Match[str]) -> str:
    first, joint, last = int(found[1]), found[2].strip(), found[3]
    later = int(last if len(last) == 4 else found[1][:2] + last)
    if not first < later < 2100 or _COUNTED.match(found.string, found.end()):
        return found[0]
    return f"{year(first)} {'and' if joint == 'and' else 'to'} {year(later) if len(last) == 4 else cardinal(last)}"


def _year(found: re.Match[str]) -> str:
    """Return the number as a year, or unchanged if it counts something or names an entry."""
    number, before = int(found[0]), found.string[max(0, found.start() - 12) : found.start()]
    after = found.string[found.end() : found.end() + 24]
    counts, likely = _COUNTED.match(after), number >= _FIRST_LIKELY_YEAR
    if re.match(f" {_ERA}", after) or (_BEFORE_A_YEAR.search(before) and (likely or not counts)):
        return year(number)
    return year(number) if likely and not (counts or _BEFORE_A_COUNT.search(before)) else found[0]


def with_telephone_numbers(text: str) -> str:
    """Read a number by its digits if it is grouped as a telephone's is, and so is no range."""
    grouped = rf"{START}(?:[0-9]{{3}}-[0-9]{{3}}-[0-9]{{4}}|[0-9]{{3}}-0[0-9]{{3}}|555-[0-9]{{4}})\b"
    return re.sub(grouped, lambda found: ", ".join(map(digits, found[0].split("-"))), text)
