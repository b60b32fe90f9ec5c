"""Writes out money, measures, fractions and, last of all, every number that is left."""

import re

from companion.speech.speaking.written.number_words import NUMBER, START, cardinal, fraction, ordinal, plural

_CURRENCIES = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "", ""),
    "₹": ("rupee", "rupees", "", ""),
}
_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_UNITS = {
    **{"ft": "foot", "yd": "yard", "yds": "yard", "mi": "mile", "lb": "pound", "lbs": "pound", "oz": "ounce"},
    **{"mm": "millimeter", "cm": "centimeter", "m": "meter", "km": "kilometer", "kg": "kilogram", "mg": "milligram"},
    **{"g": "gram", "ml": "milliliter", "gal": "gallon", "mph": "mile an hour", "km/h": "kilometer an hour"},
    **{"h": "hour", "hr": "hour", "hrs": "hour", "min": "minute", "mins": "minute", "sec": "second", "secs": "second"},
    **{"yr": "year", "yrs": "year", "pt": "point", "pts": "point", "Hz": "hertz", "sq ft": "square foot"},
    **{"gp": "gold piece", "GP": "gold piece", "sp": "silver piece", "cp": "copper piece", "¢": "cent", "p": "penny"},
    **{"°": "degree", "°C": "degree Celsius", "°F": "degree Fahrenheit"},
}
_PLURALS = {"foot": "feet", "inch": "inches", "hertz": "hertz", "penny": "pence"}
_UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))
_ARTICLE = r"(\b[Aa]n? )?"
_USUAL_PARTS = (2, 3, 4, 8)
"""With any other number below the line, "7/10" is more likely a score than a fraction."""


def with_amounts(text: str) -> str:
    """Put the words for currencies and units after their numbers, which stay as digits."""
    signs = "".join(_CURRENCIES)
    scale = r"(?: ?(thousand|million|billion)\b|([kKmM]|bn)\b)?"
    upto = rf"(?:[-\N{{EN DASH}}][{signs}]?({NUMBER}))?"
    text = re.sub(rf"{START}([0-9]{{1,2}})s\.? ([0-9]{{1,2}})d\b", r"\1 shillings and \2 pence", text)
    text = re.sub(r"(£[0-9]{1,6} [0-9]{1,2})s\b", r"\1 shillings", text)
    text = re.sub(rf"{START}([0-9]) ?ft\.? ([0-9]{{1,2}}) ?in\b", r"\1 foot \2", text)
    text = re.sub(rf"{_ARTICLE}([{signs}]) ?({NUMBER}){upto}{scale}", _money, text)
    text = re.sub(rf"(?<=[0-9]) ?([{signs}])", lambda found: f" {_CURRENCIES[found[1]][1]} ", text)
    text = re.sub(rf"{START}([0-9])' ?(1[01]|[0-9])(?:\"|''|\b)", r"\1 foot \2", text)
    text = re.sub(
        rf"{_ARTICLE}{START}({NUMBER})(?:([ -]?)({_UNIT})(?![\w'])(\.(?= [a-z]|,))?| in\.(?= [a-z]))", _measure, text
    )
    text = re.sub(rf"(?<=[0-9][ x])({_UNIT})(?<=[a-z]{{2}})\b", lambda found: _several(_UNITS[found[1]]), text)
    return re.sub(
        rf"{START}({NUMBER})(['\"])(?= (?:wide|long|tall|high|deep|thick|away|across|square|by|x)\b)", _length, text
    )


def _money(found: re.Match[str]) -> str:
    article, (one, several, small, smalls), amount = found[1] or "", _CURRENCIES[found[2]], found[3]
    scale = found[5] or _SCALES.get((found[6] or "").lower(), "")
    whole, _, change = amount.partition(".")
    if found[4] or scale or not small or len(change) != 2:
        unit = one if article or (amount == "1" and not (scale or found[4])) else several
        return f"{article} {cardinal(amount)} {f'to {cardinal(found[4])}' if found[4] else ''} {scale} {unit} "
    large = f"{cardinal(whole)} {one if article or whole == '1' else several}"
    little = f"{cardinal(int(change))} {small if article or change == '01' else smalls}"
    return f"{article} {large if change == '00' else little if whole == '0' else f'{large} and {little}'} "


def _measure(found: re.Match[str]) -> str:
    """Return a number and its unit, which is singular after "one", and in "a 10 ft pole"."""
    unit = _UNITS.get(found[4], "inch")
    single = found[1] or found[2] == "1" or found[3] == "-"
    return f"{found[1] or ''}{found[2]} {unit if single else _several(unit)}"


def _length(found: re.Match[str]) -> str:
    unit = "foot" if found[2] == "'" else "inch"
    return f"{found[1]} {unit if found[1] == '1' else _several(unit)}"


def _several(unit: str) -> str:
    words = unit.split()
    noun = -1 if words[-1] in ("piece", "foot") else 0
    words[noun] = _PLURALS.get(words[noun], f"{words[noun]}s")
    return " ".join(words)


def with_fractions(text: str) -> str:
    pair = r"([0-9]{1,4})([/\N{FRACTION SLASH}])([0-9]{1,4})(?:(th|rd)s?)?"
    return re.sub(rf"{START}(?<!/)(?:([0-9]{{1,4}}) )?{pair}(?![\w/]|\.[0-9])", _fraction, text)


def _fraction(found: re.Match[str]) -> str:
    whole, above, below = found[1], int(found[2]), int(found[4])
    surely = found[3] != "/" or found[5] or found.string.startswith(" of ", found.end())
    if 0 < above < below and (surely or below in _USUAL_PARTS):
        words = fraction(above, below)
        return f"{whole} and {re.sub('^one (?!e)', 'a ', words)}" if whole else words
    joint = " out of " if above <= below and (above, below) != (50, 50) else " "
    return f"{whole or ''} {found[2]}{joint if joint != ' ' or above in (24, 50) else ' over '}{found[4]}"


def with_numbers(text: str) -> str:
    """Write out every number that is still in digits. A letter that touches one is said as a letter, as in "4C"."""
    text = re.sub(rf"(?i){START}([0-9]{{1,9}})(?:st|nd|rd|th)\b", lambda found: ordinal(int(found[1])), text)
    text = re.sub(r"'?(?<![0-9])([0-9]{1,4})'?s\b", lambda found: " " + plural(cardinal(found[1])), text)
    text = re.sub(r"(?<=[0-9])[Aa]\b|\b[Aa](?=-?[0-9])", " {AY} ", text)
    text = re.sub(r"(?<=[0-9])\.(?=[0-9]{1,9}\.[0-9])|(?<=\.[0-9])\.(?=[0-9])", " point ", text)
    number = rf"{NUMBER}|[0-9]+|(?<![\w.])\.[0-9]{{1,15}}"
    return re.sub(f"[0-9]{{16,}}|{number}", lambda found: f" {cardinal(found[0])} ", text)
