"""Finds who does a deed in a player's sentence, and rewords the sentence as if they had said it themselves."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from companion.kit.text.english import one_line

_PRONOUNS = {"i": r"i(?:'ll|'m|'d)?|let me", "we": r"we(?:'ll|'re|'d)?|let's|let us|everyone|everybody"}
_BEFORE_THE_VERB = re.compile(
    r"""(?:[ ,]+(?:um|uh|er|erm|i|we|all|both|just|also|then|now|will|could|can|should|might|(?:is[ ]|am[ ]|are[ ])?
        (?:going[ ]to|gonna)|(?:wants?|tries|try|decides?|(?:would[ ])?like)[ ]to|try[ ]and
        |\w+(?<!pp|.f|al)ly)\b)*[ ,]*""",
    re.VERBOSE | re.IGNORECASE,
)
_IRREGULAR = {"has": "have", "is": "am", "does": "do", "goes": "go", "ties": "tie", "unties": "untie", "lies": "lie"}


class Doer(NamedTuple):
    who: str
    """It is one of the names, or `i`, or `we`, or empty if the sentence has no subject."""
    sentence: str
    """The sentence from its subject on, beginning "I"."""


def doer_in(sentence: str, names: Iterable[str], things: Iterable[str] = ()) -> Doer:
    """Return the first subject that comes before the words for any of the deed's `things`."""
    text = one_line(sentence).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    subjects = {**{name: re.escape(name) for name in sorted(names, key=len, reverse=True)}, **_PRONOUNS}
    starts = [found.start() for one in things if one and (found := re.search(rf"\b{re.escape(one)}\b", text))]
    head = text[: min(starts, default=len(text))]
    # A name before a comma is somebody who is being spoken to.
    matches = [(found, who) for who, one in subjects.items() if (found := re.search(rf"(?i)\b(?:{one})(?= )", head))]
    if not matches:
        return Doer("", text)
    found, who = min(matches, key=lambda match: match[0].start())
    skipped = _BEFORE_THE_VERB.match(text, found.end())
    verb, _, rest = text[skipped.end() if skipped else found.end() :].partition(" ")
    if who not in _PRONOUNS:
        verb, rest = _plain_form(verb), re.sub(r"\b(?:himself|herself|themselves)\b", "myself", rest)
    return Doer(who, f"I {verb} {rest}".strip())


def as_own(words: str) -> str:
    """Return "her hat" as "my hat", and "himself" as "myself"."""
    return re.sub(r"(?i)^(?:him|her|them)sel(?:f|ves)$", "myself", re.sub(r"(?i)^(?:his|her|their) ", "my ", words))


def as_nobodys(words: str) -> str:
    """Return "his dagger" or "Tom's dagger" as "the dagger"."""
    return re.sub(r"^(?:(?i:his|her|their|its|your)|[A-Z]\w+'s) ", "the ", words)


def _plain_form(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search(r"(?:ss|sh|ch|x|zz)es$", verb):
        return verb[:-2]
    return re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", verb))
