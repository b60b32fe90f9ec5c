"""One sentence at one moment, as the network takes it. Training and play both build their inputs here."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from companion.core.moves import DEED, Value
from companion.kit.text.words import split_words, stem, stems_in, words_of
from companion.language.model.choices import Choice, Choices, centre_of
from companion.language.model.features import choice_features
from companion.language.model.mentions import Mention, longest, mentions
from companion.language.model.network import Bag
from companion.language.reading import Fit, Reading
from companion.language.templates.outline import FREE_KINDS

ENTRY_FEATURES = 10
START, END = 101, 102
"""The tokens that open and close a sentence."""
_MOST_PIECES = 6
_MOST_FRAMED = 24
"""Words, in a sentence that is tried against the templates that take free words."""
_MOST_UNSAID = 80
_MARKS = (("?", "?"), (".", ".!\N{HORIZONTAL ELLIPSIS}"), (",", ",;:\N{EM DASH}"), ('"', '"\u201c\u201d'))


@dataclass(frozen=True)
class Entry:
    """One value that a slot could have. With no kind, it stands for the slot's being left out."""

    kind: str | None
    value: Value | None
    mention: Mention | None
    keys: Bag
    vector: NDArray[np.float32] | None
    features: tuple[float, ...]


@dataclass(frozen=True)
class Slot:
    """One slot of one choice, with the candidates for filling it."""

    name: str
    keys: Bag
    entries: list[Entry]
    free: tuple[str, ...]
    """Its kinds that take the player's own words."""
    hint: range
    """The words that a template would give it."""


class Sentence:
    """The tokens, features and slot candidates of one sentence."""

    def __init__(self, choices: Choices, text: str) -> None:
        self.choices, self.text, self.words = choices, text, split_words(text)
        self._grammar, self._language = choices.grammar, choices.grammar.language
        self._stems = [stem(word.text) for word in self.words]
        kinds = {kind: grammar for kind, grammar in choices.kinds.items() if kind not in FREE_KINDS}
        self._mentions = {kind: mentions(grammar, kind, text, self.words) for kind, grammar in kinds.items()}
        named = (one for kind in kinds if kind in kinds[kind].people for one in self._mentions[kind] if not one.alike)
        places = {at for one in named for at in range(one.start, one.end)}
        self._names = {at for at in places if self._is_capital(at) or self._language.weight(self.words[at].text) == 1}
        self.tokens, self.token_keys, self.places = [START], list[Bag]([()]), list[int]()
        """`places` has the first token of each word."""
        self._tokenise()

    def _is_capital(self, at: int) -> bool:
        return self.text[self.words[at].start].isupper()

    def _spelled(self, at: int) -> str:
        """Return a word as the encoder gets it. It would dwell on a name, so each is "someone"."""
        word = self.words[at]
        typed = self.text[word.start : word.end].replace("\u2019", "'").lower()
        if at in self._names:
            return "someone" + "'s" * typed.endswith("'s")
        return typed if typed.replace("'", "") == word.text else word.text

    def _tokenise(self) -> None:
        """Fill in the tokens. A closing full stop is left out, because recognisers add one and typists do not."""
        network = self._language.network
        assert network
        for at, word in enumerate(self.words):
            pieces = network.pieces(self._spelled(at))[:_MOST_PIECES] or network.pieces("thing")
            self.places.append(len(self.tokens))
            self.tokens += pieces
            self.token_keys += [tuple(self._keys_of(at))] * len(pieces)
            last = at + 1 == len(self.words)
            gap = self.text[word.end : None if last else self.words[at + 1].start]
            for mark in [mark for mark, forms in _MARKS[: 1 if last else None] if not set(forms).isdisjoint(gap)][:1]:
                self.tokens += network.pieces(mark)
                self.token_keys.append(())
        self.tokens.append(END)
        self.token_keys.append(())

    def _keys_of(self, at: int) -> Iterator[str]:
        """Yield what the word at this index is at this moment, such as a guest's name or a word of the prompt."""
        word, its_stem = self.words[at].text, self._stems[at]
        if at and self._is_capital(at) and word not in ("i", "im", "ill", "id", "ive"):
            yield "capital"
        for kind, found in self._mentions.items():
            if one := next((one for one in found if one.start <= at < one.end), None):
                yield f"{'like' if one.alike else 'is'} {kind}"
        if self._language.weight(word) == 1:
            yield from ["in the prompt"] * (its_stem in self.choices.prompt_stems)
            offered = (choice for choice in self.choices.offered if its_stem in choice.example_stems)
            yield from dict.fromkeys(f"offered by {choice.move.intent}" for choice in offered)
            yield from ["a thing"] * (its_stem in self.choices.thing_stems)

    @cached_property
    def vector(self) -> NDArray[np.float32]:
        """Return its vector under the untrained encoder, by which an option that training never saw is found."""
        assert self._language.embedder
        return self._language.embedder.vector(" ".join(map(self._spelled, range(len(self.words)))))

    @cached_property
    def framed(self) -> dict[int, Reading]:
        """Return each choice's best reading by a template that takes free words, if it has one."""
        found: dict[int, Reading] = {}
        fitting = self._grammar.all_fitting(self.text, self.words, Fit.FREE) if len(self.words) <= _MOST_FRAMED else ()
        for reading in fitting:
            if (place := self.choices.holding(reading.option)) is not None:
                found.setdefault(place, reading)
        return found

    def features(self, *, unseen: bool = False) -> NDArray[np.float32]:
        """Return a row for each choice."""
        stems = {its: self._language.weight(word.text) for its, word in zip(self._stems, self.words, strict=True)}
        mentioned = frozenset(kind for kind, found in self._mentions.items() if found)
        framed = {place: len(reading.words) for place, reading in self.framed.items()}
        return choice_features(self.choices, self.vector, stems, mentioned, framed, unseen=unseen)

    def span_of(self, value: Value) -> range:
        """Return where the words of `value` stand in the sentence, or an empty range if too few of them do."""
        wanted, said = words_of(str(value)), [word.text for word in self.words]
        for at in reversed(range(len(said) - len(wanted) + 1)):
            if tuple(said[at : at + len(wanted)]) == wanted:
                return range(at, at + len(wanted))
        blocks = [block for block in SequenceMatcher(None, said, wanted, False).get_matching_blocks() if block.size]
        enough = blocks and sum(block.size for block in blocks) >= 0.7 * len(wanted)
        return range(blocks[0].a, blocks[-1].a + blocks[-1].size) if enough else range(0)

    def slots(self, place: int) -> list[Slot]:
        """Return a question for each slot of the choice at `place`."""
        choice, framed, found = self.choices.all[place], self.framed.get(place), []
        given = framed.move.slots if framed else {}
        asked = {**choice.slots, **dict.fromkeys(choice.classes, ()), **dict.fromkeys(choice.spans, ("words",))}
        for name, kinds in asked.items():
            # What is learnt about deeds holds for every game.
            owner = "a deed" if choice.spans and name in (DEED, *choice.spans) else choice.move.intent
            free = tuple(kind for kind in kinds if kind in FREE_KINDS)
            keys = (f"slot {name}", f"slot {name} of {owner}", f"free {bool(free)}")
            entries = [Entry(None, None, None, (f"no {name}", f"no {name} of {owner}"), None, (1.0,))]
            entries += self._entries(choice, name, [kind for kind in kinds if kind not in free], given.get(name))
            found.append(
                Slot(name, keys, entries, free, self.span_of(given[name]) if free and name in given else range(0))
            )
        return found

    def _entries(self, choice: Choice, name: str, kinds: list[str], hinted: Value | None) -> Iterator[Entry]:
        """Yield the values that could fill one slot, whether or not they were said."""
        grammar, embedder, last = choice.grammar, self._language.embedder, self._grammar.context.last
        assert embedder
        before = last.slots if last and choice.instead else {}
        said = longest(one for kind in kinds for one in self._mentions[kind])

        def entry(kind: str, value: Value, mention: Mention | None, means: tuple[str, ...], named: bool) -> Entry:
            vector = centre_of(embedder, means) if means else None
            words = self._stems[mention.start : mention.end] if mention else stems_in(str(value))
            features = (
                *(0.0, mention is not None, named, bool(mention and mention.alike)),
                *(choice.example_stems.issuperset(words), before.get(name) == value, hinted == value),
                *(
                    float(vector @ self.vector) if vector is not None else 0.0,
                    mention in said[:1],
                    mention in said[-1:],
                ),
            )
            keys = (f"{'said' if mention else 'unsaid'} {kind}", *[f"{kind} is {value}"] * bool(means))
            return Entry(kind, value, mention, keys, vector, features)

        for kind in kinds:
            ways = () if kind in grammar.people else grammar.lists.get(kind, ())
            names = {value: tuple(way for way, its in ways if its == value) for _, value in ways}
            own = [one for one in said if one.kind == kind]
            yield from (entry(kind, one.value, one, names.get(str(one.value), ()), True) for one in own)
            unsaid = [
                *list(names)[:_MOST_UNSAID],
                *([before[name]] if name in before and not names and kind == kinds[0] else ()),
            ]
            values = (value for value in unsaid if all(one.value != value for one in own))
            yield from (entry(kind, value, None, names.get(str(value), ()), False) for value in values)
        for topic in choice.classes.get(name, ()):
            means = (*topic.means, *topic.nouns) or (topic.id,)
            yield entry(name, topic.id, None, means, not stems_in(*topic.nouns).isdisjoint(self._stems))
