"""The hassil adapter: templates become a graph of words, which both matches sentences and steers the recogniser."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations

import hassil

from companion.core.moves import Value
from companion.kit.text.words import plain, words_of
from companion.language.templates.slots import BUILT_IN, Computed, FreeWords, Listed, Slot, number_between
from companion.rulebook.templates import parse_template

MOST_NODES = 200_000
MOST_RULE_DEPTH = 16

MOST_GRAPHS = 1024
"""In any cache that holds them. Each game brings hundreds with its own names in them, which are soon of no use."""


@dataclass(frozen=True)
class Filled:
    """The end of a slot that began at the last `OPEN`."""

    name: str
    slot: Slot
    value: Value | None = None


OPEN = "open"
Mark = Filled | str | None


@dataclass(eq=False)
class Node:
    """A state in the graph of a template's words."""

    words: dict[str, list["Node"]] = field(default_factory=dict)
    skips: list[tuple["Node", Mark]] = field(default_factory=list)
    """Ways on that take no word."""
    free: tuple["Node", Filled] | None = None
    """A way on that takes any words."""
    final: bool = False
    slots: list[tuple[str, str, "Node"]] = field(default_factory=list)
    """The slots that begin here: the kind, the name, and where each ends."""


# Where a template may have got to: a node, and the letters of a word begun there, as in "light[s]".
Frontier = list[tuple[Node, str]]


class Builder:
    """Compiles templates with one set of expansion rules and slots. Raises ValueError."""

    def __init__(self, rules: Mapping[str, str], slots: Mapping[str, Slot]) -> None:
        self._rules = rules
        self._slots = BUILT_IN | dict(slots)
        self._nodes = 0
        self.spellings: dict[str, str] = {}
        """Words as the templates spell them, where that has an apostrophe."""

    def build(self, templates: Sequence[str], then: Sequence[Node] | None = None) -> Node:
        """Return a graph that ends a sentence, or else leads on to `then`."""
        self._nodes = 0
        start = Node()
        ends = [place for text in templates for place in self._add(parse_template(text), [(start, "")], 0)]
        end = Node(final=then is None, skips=[(node, None) for node in then or ()])
        self._join(ends).skips.append((end, None))
        return start

    def _node(self) -> Node:
        self._nodes += 1
        if self._nodes > MOST_NODES:
            raise ValueError(f"the templates come to more than {MOST_NODES:,} steps; use fewer or shorter ones")
        return Node()

    def _join(self, frontier: Frontier) -> Node:
        """Return one node that the whole frontier leads to, after finishing any word in progress."""
        if len(frontier) == 1 and not frontier[0][1]:
            return frontier[0][0]
        joint = self._node()
        for node, letters in frontier:
            words = words_of(letters)
            if "'" in letters and len(words) == 1:
                self.spellings[plain(letters)] = letters.lower()
            for word in words[:-1]:
                inner = self._node()
                node.words.setdefault(word, []).append(inner)
                node = inner
            if words:
                node.words.setdefault(words[-1], []).append(joint)
            else:
                node.skips.append((joint, None))
        return joint

    def _add(self, part: hassil.Expression, frontier: Frontier, depth: int) -> Frontier:
        """Add one part of a template after the frontier, and return the new frontier."""
        if len(frontier) > MOST_NODES:
            raise ValueError("a word has too many spellings; put spaces between its parts")
        match part:
            case hassil.TextChunk():
                for piece in re.findall(r"\s+|\S+", part.text):
                    spaced = piece.isspace()
                    frontier = [(self._join(frontier), "")] if spaced else [(at, so + piece) for at, so in frontier]
                return frontier
            case hassil.Alternative():
                return [place for item in part.items for place in self._add(item, frontier, depth)]
            case hassil.Permutation():
                if len(part.items) > 5:
                    raise ValueError("more than five parts may come in any order; use fewer")
                orders = (hassil.Sequence(list(order)) for order in permutations(part.items))
                return [place for order in orders for place in self._add(order, frontier, depth)]
            case hassil.Group():
                for item in part.items:
                    frontier = self._add(item, frontier, depth)
                return frontier
            case hassil.RuleReference():
                if part.rule_name not in self._rules:
                    raise ValueError(f"there is no rule <{part.rule_name}>; define it or correct the name")
                if depth > MOST_RULE_DEPTH:
                    raise ValueError(f"the rule <{part.rule_name}> leads back to itself; break the circle")
                return self._add(parse_template(self._rules[part.rule_name]), frontier, depth + 1)
        assert isinstance(part, hassil.ListReference)
        return [(self._add_slot(part, self._join(frontier), depth + 1), "")]

    def _add_slot(self, reference: hassil.ListReference, before: Node, depth: int) -> Node:
        span = reference.get_inline_range()
        slot = number_between(*span) if span else self._slots.get(reference.list_name)
        if slot is None or depth > MOST_RULE_DEPTH:
            raise ValueError(f"there is no list {{{reference.list_name}}}; define it or correct the name")
        inside, after = self._node(), self._node()
        before.skips.append((inside, OPEN))
        ways: Sequence[tuple[str, Value | None]] = ()
        match slot:
            case FreeWords():
                inside.free = (after, Filled(reference.slot_name, slot))
            case Computed():
                ways = [(slot.template, None)]
            case Listed():
                ways = slot.values
        before.slots.append((reference.list_name, reference.slot_name, after))
        for template, value in ways:
            end = self._join(self._add(parse_template(template), [(inside, "")], depth))
            end.skips.append((after, Filled(reference.slot_name, slot, value)))
        return after


@dataclass(frozen=True)
class Path:
    """One way through a graph."""

    end: int
    """How many words it took."""
    slots: tuple[tuple[str, Value | range], ...] = ()
    """Free words are a range of the row."""
    cost: int = 0
    words: tuple[str, ...] = ()
    """The graph's own words along it."""


Row = Sequence[Sequence[tuple[str, int]]]
"""For each word said: the words that it may be, each at a cost."""


def paths(start: Node, row: Row, *, most_cost: int = 0, free: bool = False) -> Iterator[Path]:
    """Yield every way in which the graph matches the beginning of the row, or all of it."""
    stack = [(start, Path(0), 0)]
    seen = set()
    while stack:
        node, path, opened = state = stack.pop()
        if state in seen:
            continue
        seen.add(state)
        if node.final:
            yield path
        for after, mark in node.skips:
            if not isinstance(mark, Filled):
                stack.append((after, path, len(path.words) if mark == OPEN else opened))
                continue
            value = mark.slot.read(path.words[opened:]) if isinstance(mark.slot, Computed) else mark.value
            if value is not None:
                stack.append((after, Path(path.end, (*path.slots, (mark.name, value)), path.cost, path.words), 0))
        for word, cost in row[path.end] if path.end < len(row) else ():
            if word in node.words and path.cost + cost <= most_cost:
                further = Path(path.end + 1, path.slots, path.cost + cost, (*path.words, word))
                stack.extend((after, further, opened) for after in node.words[word])
        if free and node.free:
            after, mark = node.free
            assert isinstance(mark.slot, FreeWords)
            for end in range(path.end + 1, min(len(row), path.end + (mark.slot.most or len(row))) + 1):
                taken = (*path.slots, (mark.name, range(path.end, end)))
                stack.append((after, Path(end, taken, path.cost, path.words), 0))
