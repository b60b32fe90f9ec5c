"""Writes out Roman numerals, abbreviations, capitals and noises, all of which espeak would spell or misread."""

import re
import string
import unicodedata

from roman_numerals import InvalidRomanNumeralError, RomanNumeral

from companion.kit.text.abbreviations import BEFORE_A_NUMBER, OTHERS, TITLES, opens_a_sentence
from companion.speech.speaking.written.number_words import cardinal, ordinal, year

_LABELS = (
    "act|scene|chapter|part|book|volume|section|appendix|table|level|phase|stage|round|war|room|ward|class|type|mark"
    "|episode|canto|plate|page|entry|day|rule|tier|rank|grade|article|figure|number|gate|cell|block|floor"
)
_LABEL = re.compile(rf"(?i)\b(?:{_LABELS})s? $")
_RULER = re.compile(r"(?i)\b(?:king|queen|pope|emperor|empress|tsar|czar|prince|duke|count|baron|lord) \w+ $")
_NAME = re.compile(r"\b[A-Z][^\W\d_]+ $")
_INITIALISMS = re.compile(
    "AC|AD|AI|CEO|CIA|CPU|DNA|DIY|EEG|EMF|ESP|EU|EVP|FBI|ICU|ID|IOU|IQ|IV|OK|RAF|SOS|UFO|UK|USA|USB|USSR|UV|VIP"
    "|[B-DF-HJ-NP-TV-XZ]+"
)
"""These are said letter by letter. The last is any word that has no vowel."""
_ALPHABET = "ay bee see dee ee ef jee aitch eye jay kay el em en oh pee kyoo ar es tee yoo vee dub-uhl-yoo eks why zee"
_LETTER_NAMES = dict(zip(string.ascii_uppercase, _ALPHABET.split(), strict=True))
_NOISES = {
    "s+h{2,}|s{2,}h": "hush",
    "g+r{2,}": "{GUR}",
    "b+r{2,}": "burr",
    "h+m+|m{3,}|(?-i:Mm)|m+h+m+": "hmm",
    "z{3,}": "{ZUZ}",
    "s{3,}": "hiss",
    "a+r+g+h+": "{ARG}",
}
_ANY_NOISE = re.compile(rf"(?i)\b(?:{'|'.join(f'({noise})' for noise in _NOISES)})\b")


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 40) : found.start()]


def _by_its_letters(word: str) -> str:
    """Return the respelling of an initialism, which is stressed on its last letter."""
    *first, last = (_LETTER_NAMES[letter] for letter in word)
    stressed, *rest = last.split("-")
    return "{" + "-".join([*first, stressed.upper(), *rest]) + "}"


def _follows_a_name(found: re.Match[str]) -> bool:
    name = _NAME.search(_before(found))
    return name is not None and not opens_a_sentence(name[0])


def with_numerals(text: str) -> str:
    text = re.sub(r" ?([\u2160-\u217f]{1,8})", r" \1 ", text)
    return re.sub(r"\b(?:[IVXLCDM]{1,15}|[\u2160-\u217f]{1,8}|[ivx]{1,6})\b(?!-[a-z])('s)?", _numeral, text)


def _numeral(found: re.Match[str]) -> str:
    """Return a Roman numeral in words, or unchanged if it is more likely a word or a letter, as "I" and "MIX" are."""
    written, ending = found[0].removesuffix("'s"), found[1] or ""
    before, after, sure = _before(found), found.string[found.end() : found.end() + 2], not written.isascii()
    try:
        number = int(RomanNumeral.from_string(unicodedata.normalize("NFKC", written).upper()))
    except InvalidRomanNumeralError:
        return unicodedata.normalize("NFKC", found[0])
    small = not written.upper().strip("IVX")
    label = _LABEL.search(before)
    if written == "I":
        # "The part I like" and "King Aldric I serve" have the pronoun.
        alone = not re.match(r"'| \w", after)
        if (
            label
            and (alone or label[0].istitle())
            and not (after.startswith("'") or before[: label.start()][-4:] == "The ")
        ):
            return "one"
        return f"the First{ending}" if _RULER.search(before) and (alone or ending) else found[0]
    if label and (sure or len(written) > 1 or (small and label[0][0].isupper())):
        return cardinal(number) + ending
    if written.islower() and not sure:
        return found[0]
    if (sure or small) and (_RULER.search(before) or (_follows_a_name(found) and (sure or len(written) > 1))):
        return f"the {ordinal(number).title()}{ending}"
    is_a_drip = written == "IV" and re.search(r"(?i)\b(?:an|the|his|her|your|my) $", before)
    if sure or (small and len(written) > 1 and not is_a_drip and written != "XXX") or len(written) > 3:
        return (year(number) if number > 1000 else cardinal(number)) + ending
    return found[0]


def with_abbreviations(text: str) -> str:
    text = re.sub(r"\b(St|Dr|ST|DR)\b(\.?)", _saint_or_street, text)
    text = re.sub(
        rf"\b({'|'.join(TITLES)}|{'|'.join(TITLES).upper()})\b(\.?)(?= [A-Z]| and |(?<=\.)[A-Z])", _title, text
    )
    text = re.sub(rf"(?i)\b({'|'.join(BEFORE_A_NUMBER)})\. ?(?=[0-9]|(?-i:[IVX]{{2}}))", _before_a_number, text)
    text = re.sub(rf"(?<![\w.])({'|'.join(map(re.escape, OTHERS))})\b(\.?)", _other, text)
    text = re.sub(r"(?<![\w.])((?:[A-Za-z]\.){1,8}[A-Za-z])\b(\.?)", _dotted, text)
    return re.sub(r"(?<![\w'-])([A-Z])\.(?= [A-Z])", _initial, text)


def _stop_after(found: re.Match[str]) -> str:
    """Return the abbreviation's full stop if it also ends the sentence, and otherwise nothing."""
    after = found.string[found.end() : found.end() + 20]
    return found[2] if not after.strip("\"') ") or opens_a_sentence(after) else ""


def _saint_or_street(found: re.Match[str]) -> str:
    title, place = ("Saint", "Street") if found[1][0] == "S" else ("Doctor", "Drive")
    after = found.string[found.end() : found.end() + 20]
    if re.match(" ?[A-Z]", after) and not opens_a_sentence(after):
        return f"{title} "
    if _follows_a_name(found) or re.search(r"[0-9](?:st|nd|rd|th) $", _before(found)):
        return place + _stop_after(found)
    return (title if title == "Doctor" else place) + _stop_after(found) if found[1].istitle() else found[0]


def _title(found: re.Match[str]) -> str:
    return f"{TITLES[found[1].title()]}{_stop_after(found)} "


def _before_a_number(found: re.Match[str]) -> str:
    # At the start of a sentence, or after "says", "No." is an answer.
    is_a_number = _LABEL.search(_before(found)) or (found[1] == "No" and re.search(r"\w,? $", _before(found)))
    if found[1].lower() == "no" and not is_a_number:
        return found[0]
    return f"{BEFORE_A_NUMBER[found[1].lower()]} "


def _other(found: re.Match[str]) -> str:
    return OTHERS[found[1]] + _stop_after(found)


def _dotted(found: re.Match[str]) -> str:
    return _by_its_letters(found[1].upper().replace(".", "")) + _stop_after(found)


def _initial(found: re.Match[str]) -> str:
    """Return an initial without its stop, if it is beside another or comes after a title."""
    after, before = found.string[found.end() : found.end() + 20], _before(found)
    beside = re.match(r" [A-Z]\. [A-Z]", after) or re.search(
        rf"\b(?:[A-Z]\.|Doctor|{'|'.join(TITLES.values())}) +$", before
    )
    return found[1].replace("A", "{AY}") if beside and not opens_a_sentence(after) else found[0]


def with_noises(text: str) -> str:
    """Give a word to each noise that has no vowel, and shorten a word that is drawn out, as in "nooooo"."""
    text = _ANY_NOISE.sub(lambda found: list(_NOISES.values())[(found.lastindex or 1) - 1], text)
    return re.sub(r"(?i)([a-z])\1{2,}", _drawn_out, text)


def _drawn_out(found: re.Match[str]) -> str:
    letter, before = found[1].lower(), _before(found).lower()
    last = not found.string[found.end() : found.end() + 1].isalpha()
    if not before[-1:].isalpha() and last:
        return f"{found[1]}h" if letter in "ao" else found[0]
    if letter == "o":
        double = not re.search(r"\b(?:n|s|g|hell|wh|d)$" if last else r"\b(?:st|n|c|h|al)$", before)
    else:
        double = letter in "lsf" or (letter == "e" and not re.search(r"\b(?:h|m|y|pl|l|d)$", before))
    return found[0][: 1 + double]


def with_capitals(text: str) -> str:
    """Put shouted words in lower case, and respell initialisms."""
    text = re.sub(r"(?<![\w{])(?<![A-Z],)(?<![A-Z], )[A-Z](?:(?:, ?|-| )[A-Z]\b(?!')){2,60}", _spelled, text)
    text = re.sub(r"(?<![\w{'-])A(?![\w'-])", _lone_a, text)
    return re.sub(r"(?<!\w)([^\W\d_]{2,})(?![\w}])((?:'[A-Za-z]{1,2}\b)?)", _capitals, text)


def _spelled(found: re.Match[str]) -> str:
    if "-" in found[0]:
        return found[0]
    return " ".join(f"{letter}." for letter in found[0] if letter.isalpha())


def _lone_a(found: re.Match[str]) -> str:
    """Return "A" so that it is said as a letter where it is one. espeak takes it for the article before any word."""
    before, after = _before(found), found.string[found.end() : found.end() + 12]
    never_after_an_article = re.match(r" (?:is|or|and|for|means|if|to|was|in|on|with)\b", after)
    within_a_sentence = re.search(r"[a-z],? $", before) and re.match(" [a-z]", after)
    return "{AY}" if never_after_an_article or within_a_sentence else "A"


def _capitals(found: re.Match[str]) -> str:
    word = found[1].removesuffix("s")
    if len(word) < 2 or not word.isupper():
        return found[0]
    is_the_country = word == "US" and _before(found).endswith(("the ", "The "))
    if _INITIALISMS.fullmatch(word) or is_the_country:
        return _by_its_letters(word) + "'s" * (word != found[1]) + found[2].lower()
    return found[0].lower()
