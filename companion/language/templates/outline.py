"""What is worked out once about a graph of templates: its words, its slots, and a sample of its sentences."""

import random
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from companion.kit.text.words import stem
from companion.language.templates.graph import MOST_GRAPHS, Node
from companion.language.templates.slots import BUILT_IN, FreeWords

Signature = frozenset[tuple[str, str]]
"""The slots that one sentence fills: the name and the kind of each."""
FREE_KINDS = {kind: slot.most for kind, slot in BUILT_IN.items() if isinstance(slot, FreeWords)}
"""The kinds of slot that take the player's own words, and how many at most."""
_WALKS = 10
_MOST_SIGNATURES = 200


def _reached(start: Node, onward: Callable[[Node], Iterable[Node]]) -> set[Node]:
    seen, stack = {start}, [start]
    while stack:
        new = set(onward(stack.pop())) - seen
        stack += new
        seen |= new
    return seen


def _steps(node: Node) -> list[tuple[str, Node]]:
    """Return the ways on, with each slot as one step, written as in a template."""
    return [
        *((word, after) for word, afters in node.words.items() for after in afters),
        *(("", after) for after, mark in node.skips if mark is None),
        *((f"{{{kind}:{name}}}", after) for kind, name, after in node.slots),
    ]


class Outline:
    """A summary of one graph, which is computed once."""

    def __init__(self, graph: Node) -> None:
        self._graph = graph
        first = _reached(graph, lambda node: (after for after, _ in node.skips))
        every = _reached(
            graph, lambda node: {after for after, _ in node.skips}.union(*node.words.values(), (node.free or ())[:1])
        )
        self.openers = frozenset(word for node in first for word in node.words)
        self.opens_freely = any(node.free for node in first)
        self.vocabulary = frozenset(word for node in every for word in node.words)
        self.has_free_words = any(node.free for node in every)

    @cached_property
    def stems(self) -> frozenset[str]:
        """Return the stems of its own words, and not of what fills its slots."""
        own = _reached(self._graph, lambda node: (after for _, after in _steps(node)))
        return frozenset(stem(word) for node in own for word in node.words)

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        """Return a seeded sample of its sentences, with the slots unfilled."""
        rng = random.Random(0)
        return tuple(dict.fromkeys(filter(None, (self.walk(rng) for _ in range(_WALKS)))))

    def walk(self, rng: random.Random) -> str:
        """Return one of its sentences, with the slots unfilled."""
        node, words = self._graph, []
        while not node.final:
            if not (steps := _steps(node)):
                return ""
            word, node = rng.choice(steps)
            words.append(word)
        return " ".join(filter(None, words))

    @cached_property
    def signatures(self) -> tuple[Signature, ...]:
        """Return each set of slots that one of its sentences fills, the smallest first."""
        known: dict[Node, list[Signature]] = {}

        def onward(node: Node) -> list[Signature]:
            if node not in known:
                plain = {after for after, mark in node.skips if mark is None}.union(*node.words.values())
                found = {rest for after in plain for rest in onward(after)}
                found |= {frozenset()} if node.final else set()
                found |= {rest | {(name, kind)} for kind, name, after in node.slots for rest in onward(after)}
                known[node] = sorted(found, key=lambda slots: (len(slots), sorted(slots)))[:_MOST_SIGNATURES]
            return known[node]

        return tuple(onward(self._graph))


outline = lru_cache(maxsize=MOST_GRAPHS)(Outline)
