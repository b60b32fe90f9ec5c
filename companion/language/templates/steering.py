"""The graph of what can be said now, in the form that a recogniser walks."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from companion.kit.text.numbers import NUMBER_WORDS
from companion.kit.text.words import digits_as_words
from companion.language.templates.graph import Node

Place = frozenset[Node]


def _with_skips(nodes: Iterable[Node]) -> Place:
    """Return the nodes that are reached from these without taking a word."""
    reached = set(nodes)
    stack = list(reached)
    while stack:
        for after, _ in stack.pop().skips:
            if after not in reached:
                reached.add(after)
                stack.append(after)
    return frozenset(node for node in reached if node.words or node.final)


class GraphSteering:
    """The `Steering` protocol, over graphs of templates."""

    def __init__(
        self,
        starts: Iterable[Node],
        homophones: Mapping[str, Collection[str]],
        spellings: Mapping[str, str],
        names: Collection[str] = (),
    ) -> None:
        self.start = _with_skips(starts)
        self._homophones = homophones
        self._spellings = spellings
        self._names = names

    def next_words(self, place: Place) -> set[str]:
        return {form for node in place for word in node.words for form in self._homophones.get(word, (word,))}

    def takes_digits(self, place: Place) -> bool:
        return not self.next_words(place).isdisjoint(NUMBER_WORDS)

    def after(self, place: Place, word: str) -> Place | None:
        for part in digits_as_words(word) if word.isascii() and word.isdigit() else [word]:
            forms = self._homophones.get(part, (part,))
            place = _with_skips(after for node in place for form in forms for after in node.words.get(form, ()))
        return place or None

    def is_sentence(self, place: Place) -> bool:
        return any(node.final for node in place)

    def names(self) -> Collection[str]:
        return self._names

    def phrases(self) -> list[str]:
        return self._phrases

    @cached_property
    def _phrases(self) -> list[str]:
        found: set[tuple[str, ...]] = set()
        seen, stack = set(self.start), list(self.start)
        while stack:
            for word, targets in stack.pop().words.items():
                onward = _with_skips(targets)
                found.update((word, following) for node in onward for following in node.words)
                if self.is_sentence(onward):
                    found.add((word,))
                stack.extend(onward - seen)
                seen |= onward
        return sorted(" ".join(self._spellings.get(word, word) for word in phrase) for phrase in found)
