"""Deeds, which are the same wherever they are done, so each is taught at some moment that takes deeds."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from companion.core.moves import DEED, Standing
from companion.language.model.choices import choices_of
from companion.language.templates.grammar import Grammar
from companion.rulebook.common import common_book
from training.examples import MISHEARD, Example, example, roughened
from training.labels import Meaning
from training.mishearing import misheard
from training.sentences import is_held_out, spans_in, unmarked

FOLDER = Path(__file__).with_name("done")
NO_DEED = "none"
_MISHEARD_SHARE = 0.3
_HELD_OUT = 4
"""Per cent of the deeds."""


class Deed(NamedTuple):
    text: str
    slots: dict[str, str]
    """One that the sentence lacks is empty."""

    @property
    def held_out(self) -> bool:
        return crc32(self.text.encode()) % 100 < _HELD_OUT


def read(file: Path) -> Iterator[Deed]:
    """Raises ValueError, which names the line."""
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        kind, _, marked = line.partition(": ")
        if line and not (marked and kind in (NO_DEED, *common_book().deeds)):
            raise ValueError(f"{file}, line {number}: write it as 'kind: sentence', with a kind from deeds.yaml.")
        if line:
            yield Deed(unmarked(marked), {DEED: ""} if kind == NO_DEED else {DEED: kind, **spans_in(marked)})


@cache
def deeds(*, held_out: bool) -> list[Deed]:
    return [deed for file in sorted(FOLDER.glob("*.txt")) for deed in read(file) if deed.held_out == held_out]


def done_here(grammar: Grammar, moment: str, count: int, rng: random.Random) -> Iterator[Example]:
    """Yield some deeds at this moment. Any of the game's moves may be the right choice, since "I run" may be one."""
    option = next((one for one in grammar.options if one.deeds and one.standing != Standing.NOT_NOW), None)
    if option is None or grammar.takes_free_words:
        return
    choices = enumerate(choices_of(grammar).all[1:], 1)
    moves = [place for place, choice in choices if not (choice.instead or choice.options[0].query)]
    for deed in rng.sample(deeds(held_out=is_held_out(moment)), count):
        text, source = roughened([deed.text], rng)[0], DEED
        if rng.random() < _MISHEARD_SHARE:
            text, source = misheard(text, rng) or text, MISHEARD
        for one in example(grammar, [text], [Meaning(option, deed.slots, whole=False)], source):
            yield replace(one, right=moves) if deed.slots[DEED] else one
