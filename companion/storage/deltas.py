"""Stores one text as a change to another, so that a save grows by what a move changed and not by its whole state."""

from os.path import commonprefix
from typing import NamedTuple


class Delta(NamedTuple):
    head: int
    """How many characters are kept from the start of the base."""
    tail: int
    """How many characters are kept from the end of the base."""
    middle: str

    def applied_to(self, base: str) -> str:
        return base[: self.head] + self.middle + base[len(base) - self.tail :]


def delta(base: str, text: str) -> Delta:
    """Return the change that turns `base` into `text`."""
    head = _shared(base, text)
    tail = _shared(base[head:][::-1], text[head:][::-1])
    return Delta(head, tail, text[head : len(text) - tail])


def _shared(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071 - these are texts, and no paths.
