"""The words of a sentence that could fill a slot: names, rooms, cards, numbers. The model gives them their roles."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.core.moves import Value
from companion.kit.text.likeness import is_alike
from companion.kit.text.words import Word, stem, words_of
from companion.language.templates.grammar import Grammar
from companion.language.templates.graph import paths
from companion.language.templates.outline import outline

_MOST_DIGITS = 4
_BREAKS = frozenset(",.;:!?\N{EM DASH}\N{HORIZONTAL ELLIPSIS}")


class Mention(NamedTuple):
    """A run of words that names a value of some kind of slot."""

    kind: str
    start: int
    end: int
    value: Value
    alike: bool = False
    """It only sounds like the value, or is only a half of it."""


def mentions(grammar: Grammar, kind: str, text: str, words: Sequence[Word]) -> list[Mention]:
    """Return the runs of words that could fill a slot of this kind."""
    found = _listed(grammar, kind, words) if kind in grammar.lists else _built_in(grammar, kind, words)
    whole = longest(one for one in found if kind in grammar.lists or _is_whole(one, text, words))
    return [*whole, *_cards_in_halves(grammar, words, whole)] if kind == "card" else whole


def _cards_in_halves(grammar: Grammar, words: Sequence[Word], whole: Sequence[Mention]) -> Iterator[Mention]:
    """Yield the cards that could be meant by a rank and a suit that stand apart, as in "hearts, it's the nine"."""
    taken = {at for one in whole for at in range(one.start, one.end)}
    ranks, suits = (
        [one for one in _built_in(grammar, kind, words) if one.start not in taken] for kind in ("rank", "suit")
    )
    # Of two suits, the later is the second thought.
    return (
        rank._replace(kind="card", value=f"{rank.value}{suit.value}", alike=True)
        for rank in ranks
        for suit in suits[-1:]
    )


def has_an_odd_number(text: str, words: Sequence[Word]) -> bool:
    """Return whether a number is written that no slot could hold: a negative one, a fraction, or one past 9,999."""
    written = (text[word.start : word.end] for word in words)
    return any(one in ("-", ".") or (one.isdecimal() and len(one) > _MOST_DIGITS) for one in written)


def longest(found: Iterable[Mention]) -> list[Mention]:
    """Return the mentions that are not inside another."""
    found = list(dict.fromkeys(found))
    return [
        one for one in found if not any(o.start <= one.start and one.end <= o.end and o[1:3] != one[1:3] for o in found)
    ]


@lru_cache(maxsize=256)
def _by_first_stem(ways: tuple[tuple[str, str], ...]) -> dict[str, list[tuple[tuple[str, ...], str]]]:
    found: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for said, value in ways:
        if stems := tuple(map(_bare, words_of(said))):
            found.setdefault(stems[0], []).append((stems, value))
    return found


def _bare(word: str) -> str:
    """Return a stem that is the same for "Jo" and "Jo's"."""
    return stem(word.removesuffix("s") if len(word) > 2 else word)


def _listed(grammar: Grammar, kind: str, words: Sequence[Word]) -> Iterator[Mention]:
    """Yield the mentions of a list's values. A person's name also counts if it only sounds alike."""
    values, stems = _by_first_stem(grammar.lists[kind]), [_bare(word.text) for word in words]
    for at, word in enumerate(words):
        for wanted, value in values.get(stems[at], ()):
            if tuple(stems[at : at + len(wanted)]) == wanted:
                yield Mention(kind, at, at + len(wanted), value)
        if kind in grammar.people and stems[at] not in values and grammar.language.weight(word.text) == 1:
            names = ((said.casefold(), value) for said, value in grammar.lists[kind])
            yield from (Mention(kind, at, at + 1, value, True) for said, value in names if is_alike(word.text, said))


def _built_in(grammar: Grammar, kind: str, words: Sequence[Word]) -> Iterator[Mention]:
    """Yield the mentions of a built-in kind, such as a number or a card."""
    graph, row = grammar.slot(kind), [[(word.text, 0)] for word in words]
    for at in (at for at, word in enumerate(words) if word.text in outline(graph).openers):
        for path in paths(graph, row[at:]):
            values = (value for _, value in path.slots if path.end and not isinstance(value, range))
            yield from (Mention(kind, at, at + path.end, value) for value in values)


def _is_whole(one: Mention, text: str, words: Sequence[Word]) -> bool:
    """Return whether it crosses no comma, and is not a part of one long, signed or fractional number."""
    before, after = words[one.start - 1] if one.start else None, words[one.end : one.end + 1]
    if before and before.text in ("minus", "point") and before.end == words[one.start].start:
        return False
    if (before and before.start == words[one.start].start) or any(
        word.start == words[one.end - 1].start or (word.text == "point" and text[word.start] == ".") for word in after
    ):
        return False
    gaps = (text[words[at - 1].end : words[at].start] for at in range(one.start + 1, one.end))
    return all(_BREAKS.isdisjoint(gap) for gap in gaps)
