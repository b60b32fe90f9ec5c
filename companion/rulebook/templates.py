"""Validates the sentence templates in rulebooks. hassil parses lazily, so each is parsed here, as it loads."""

from functools import cache
from typing import Annotated

from hassil import Expression, parse_sentence
from hassil.parser import ParseError
from pydantic import AfterValidator

from companion.core.moves import Phrasing

MOST_TEMPLATE = 2000
MOST_BRACKETS = 20
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


@cache
def parse_template(template: str) -> Expression:
    """Return a parsed template, or raise `ValueError` with what is wrong."""
    if len(template) > MOST_TEMPLATE:
        raise ValueError(f"a template is over {MOST_TEMPLATE} characters; split it")
    open_brackets: list[str] = []
    for character in template:
        if character in _CLOSERS:
            open_brackets.append(_CLOSERS[character])
        elif character in _CLOSERS.values() and (not open_brackets or open_brackets.pop() != character):
            raise ValueError(f"'{template}' has a stray '{character}'")
        if len(open_brackets) > MOST_BRACKETS:
            raise ValueError(f"a template is nested more than {MOST_BRACKETS} deep; flatten it")
    if open_brackets:
        raise ValueError(f"'{template}' lacks a closing '{open_brackets[-1]}'")
    try:
        return parse_sentence(template).expression
    except (ParseError, AssertionError, ValueError, IndexError):
        raise ValueError(f"'{template}' is not a sentence template") from None


def _parsed(template: str) -> str:
    parse_template(template)
    return template


def _all_parsed(phrasing: Phrasing) -> Phrasing:
    for template in (phrasing.label, *phrasing.say, *phrasing.aside):
        parse_template(template)
    return phrasing


Template = Annotated[str, AfterValidator(_parsed)]
CheckedPhrasing = Annotated[Phrasing, AfterValidator(_all_parsed)]
