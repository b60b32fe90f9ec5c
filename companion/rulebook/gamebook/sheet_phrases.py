"""Parses a gamebook's conditions and effects.

They are a closed set of short phrases, which are matched and never run.
"""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from companion.rulebook.lines import Texts

_NAME = r"[^\W\d_][\w' -]{0,40}?"
_CONDITION = re.compile(
    r"(?P<negated>not )?(?:(?P<fact>has|visited) (?P<thing>.+)"
    rf"|(?P<subject>{_NAME}) (?:is )?(?P<test>at least|at most|is) (?P<value>[0-9]{{1,4}}|{_NAME}))"
)
_EFFECT = re.compile(
    rf"(?P<verb>take|drop) (?P<thing>.+)|(?P<change>gain|lose) (?P<amount>[0-9]{{1,4}}) (?P<score>{_NAME})"
    rf"|set (?P<target>{_NAME}) to (?P<value>[0-9]{{1,4}})"
)


class Condition(NamedTuple):
    negated: bool
    subject: str
    test: str
    """It is one of `has`, `visited`, `at least`, `at most` and `is`."""
    value: str = ""


class Effect(NamedTuple):
    verb: str
    name: str
    amount: int = 0


def bare_name(words: str) -> str:
    """Return the name that a thing or a score is known by: "The Lantern" is "lantern"."""
    return re.sub(r"^(?:(?:the|an?|my|your|our|some|this|that) )+", "", " ".join(words.casefold().split()))


def _plain(phrase: str) -> str:
    return " ".join(phrase.casefold().split()).rstrip(".")


def condition_of(phrase: str) -> Condition:
    found = _CONDITION.fullmatch(_plain(phrase))
    if not found:
        raise ValueError(f"'{phrase}' is no condition; write one like 'has lantern', 'visited 7' or 'nerve at least 3'")
    negated = bool(found["negated"])
    if found["fact"]:
        return Condition(
            negated, bare_name(found["thing"]) if found["fact"] == "has" else found["thing"], found["fact"]
        )
    return Condition(negated, bare_name(found["subject"]), found["test"], bare_name(found["value"]))


def effect_of(phrase: str) -> Effect:
    found = _EFFECT.fullmatch(_plain(phrase))
    if not found:
        raise ValueError(f"'{phrase}' is no effect; write one like 'take lantern', 'lose 2 nerve' or 'set nerve to 6'")
    name = found["thing"] or found["score"] or found["target"]
    return Effect(
        found["verb"] or found["change"] or "set", bare_name(name), int(found["amount"] or found["value"] or 0)
    )


def _conditions(phrases: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase for phrase in phrases if condition_of(phrase))


def _effects(phrases: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase for phrase in phrases if effect_of(phrase))


Conditions = Annotated[Texts, AfterValidator(_conditions)]
Effects = Annotated[Texts, AfterValidator(_effects)]
