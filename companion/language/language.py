"""The parts of the language that do not change between prompts: compiled templates, filler words and the models."""

import re
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from functools import lru_cache

from companion.core.moves import Phrasing
from companion.kit.text.likeness import is_alike
from companion.kit.text.words import words_of
from companion.language.model.embedding import Embedder
from companion.language.model.network import Network
from companion.language.templates.graph import MOST_GRAPHS, Builder, Node, paths
from companion.language.templates.outline import outline
from companion.language.templates.slots import Listed, Slot
from companion.rulebook.common import common_book

Lists = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
"""For each list, every way of saying a value, with that value."""
Span = tuple[int, int]

DEFAULT_NAME = "Companion"
NOT_INSTALLED = (
    "The model minilm is not installed, so I will know only the set wordings; run 'companion models download'."
)
_BEFORE_A_NOUN = frozenset({"a", "an", "the", "my", "your", "his", "her", "our", "their"})
_MOST_FILLERS = 5


class Language:
    """Holds the companion's name, the models, and a cache of compiled templates, for every grammar to share."""

    def __init__(
        self,
        name: str = DEFAULT_NAME,
        embedder: Embedder | None = None,
        rules: Mapping[str, str] | None = None,
        slots: Mapping[str, Slot] | None = None,
        network: Network | None = None,
    ) -> None:
        self.talk = common_book().talk
        self._common = frozenset(self.talk.common)
        self._called = name
        self.embedder = embedder
        self.network = network
        self.homophones = {word: group for group in self.talk.homophones for word in group}
        self.spellings: dict[str, str] = {}
        self._rules = self.talk.rules | dict(rules or {})
        self._slots = dict(slots or {})
        self.graph = lru_cache(maxsize=MOST_GRAPHS)(self.compile)

    @property
    def name(self) -> tuple[str, ...]:
        return words_of(self._called)

    @property
    def problem(self) -> str | None:
        """Return why only templates are understood, or None if the models work. The first call loads them."""
        if self.embedder is None or self.network is None:
            return NOT_INSTALLED
        return self.embedder.problem or self.network.problem

    def names_in(self, lists: Lists) -> list[str]:
        """Return the proper names that may be said: any that the companion was given, and those in every list."""
        values = [text for slot in self._slots.values() if isinstance(slot, Listed) for text, _ in slot.values]
        values += [said for _, listed in lists for said, _ in listed]
        words = (
            word
            for text in (*[self._called] * (self._called != DEFAULT_NAME), *values)
            for word in re.findall(r"\w+", text)
        )
        return list(dict.fromkeys(word for word in words if word.istitle() and len(word) > 1))

    def weight(self, word: str) -> float:
        """Return how much a word tells of what is meant, from 0 to 1."""
        return 0.1 if word in self.talk.idle else 0.4 if word in self._common else 1.0

    def renamed(self, name: str) -> "Language":
        """Return a copy that answers to another name."""
        other = copy(self)
        other._called = name
        return other

    def compile(self, templates: tuple[str, ...], lists: Lists = (), then: Sequence[Node] | None = None) -> Node:
        """Return the templates as one graph, which ends a sentence or else leads on to the graphs in `then`."""
        own = {name: Listed(tuple((" ".join(words_of(said)), value) for said, value in ways)) for name, ways in lists}
        builder = Builder(self._rules, self._slots | own)
        graph = builder.build(templates, then)
        self.spellings |= builder.spellings
        return graph

    def check(self, phrasing: Phrasing, lists: Collection[str] = ()) -> None:
        """Raise ValueError if the phrasing uses a rule or a list that does not exist."""
        self.graph((phrasing.label, *phrasing.say, *phrasing.aside), tuple((name, ()) for name in lists))

    def lengths(self, template: str, words: Sequence[str]) -> list[int]:
        """Return each number of words that the template can match at the start of `words`, the largest first."""
        graph = self.graph((template,))
        if not words or outline(graph).openers.isdisjoint(self.homophones.get(words[0], words[:1])):
            return []
        row = [[(form, 0) for form in self.homophones.get(word, (word,))] for word in words]
        return sorted({path.end for path in paths(graph, row) if path.end}, reverse=True)

    def find_name(self, words: Sequence[str]) -> Span | None:
        """Return where the companion's name is among `words`, or None. "My companion" is not its name."""
        name = self.name
        size = len(name)
        for at in range(len(words) - size + 1):
            pairs = zip(words[at : at + size], name, strict=True)
            called = all(said == word or is_alike(said, word) for said, word in pairs)
            if called and (at == 0 or words[at - 1] not in _BEFORE_A_NOUN):
                return at, at + size
        return None

    def after_fillers(self, words: Sequence[str]) -> list[int]:
        """Return each index at which the sentence may begin once fillers such as "um" are skipped, in order."""
        starts = [0]
        while len(starts) <= _MOST_FILLERS and (taken := self.lengths(self.talk.fillers, words[starts[-1] :])):
            starts.append(starts[-1] + taken[0])
        return [start for start in starts if start < len(words)]

    def before_closers(self, words: Sequence[str]) -> list[int]:
        """Return each index at which the sentence may end once closers such as "please" are cut, last first."""
        ends = [len(words)]
        for start in range(len(words) - 1, max(0, len(words) - 5), -1):
            if any(start + taken in ends for taken in self.lengths(self.talk.closers, words[start:])):
                ends.append(start)
        return ends
