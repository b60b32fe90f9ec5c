"""What the model picks among at one moment: nothing, each move on offer, and each that could replace the last."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from companion.core.moves import DEED, DEED_SPANS, QUESTION_SPANS, Move, Option, Standing, Topic
from companion.kit.text.words import stems_in
from companion.language.model.embedding import Embedder
from companion.language.templates.grammar import Grammar, Way
from companion.language.templates.outline import FREE_KINDS, Signature, outline
from companion.rulebook.common import common_book

Groups = tuple[tuple[str, ...], ...]
"""Sentences, in the groups in which their vectors are kept."""
_SPANS = tuple(dict.fromkeys((*DEED_SPANS, *QUESTION_SPANS)))
_NOTHING = (("just chatting with my friends",),)


@dataclass(eq=False)
class Choice:
    """One move, whichever of its options it is said by. With no options it is "nothing"."""

    grammar: Grammar
    options: list[Option]
    ways: list[Way]
    instead: bool = False
    """It would replace the last move."""

    @property
    def move(self) -> Move:
        return replace(self.options[0].move, seat=None)

    @cached_property
    def forms(self) -> list[tuple[Option, Signature]]:
        """Return each set of slots that it can be made with, so that a game gets no move that no template gives."""
        forms = [(way.option, slots) for way in self.ways for slots in outline(way.graph).signatures]
        model_only = self.grammar.context.model_only
        forms += [(option, frozenset()) for option in self.options if option.move.intent in model_only]
        return sorted(forms, key=lambda form: form[0].confirm)

    @cached_property
    def slots(self) -> dict[str, tuple[str, ...]]:
        """Return the kinds that each of its slots may be of."""
        pairs = sorted({pair for _, slots in self.forms for pair in slots})
        return {name: tuple(kind for other, kind in pairs if other == name) for name, _ in pairs}

    @cached_property
    def needs(self) -> set[frozenset[str]]:
        """Return each set of kinds of slot that would be enough to make the move."""
        return {frozenset(kind for _, kind in slots) for _, slots in self.forms}

    @cached_property
    def classes(self) -> dict[str, list[Topic]]:
        """Return the slots whose value the model picks from a game's topics, with those topics."""
        found = defaultdict(list)
        for topic in next((option.topics for option in self.options if option.topics), ()):
            if not (topic.cued or topic.by_likeness):
                found[topic.slot].append(topic)
        if self.spans:
            found[DEED] = [Topic(id, means=means, slot=DEED) for id, means in common_book().deeds.items()]
        return {slot: topics for slot, topics in found.items() if slot != "topic"}

    @cached_property
    def spans(self) -> tuple[str, ...]:
        """Return the slots that take a few of its free words."""
        return _SPANS if any(option.deeds for option in self.options) else ()

    @cached_property
    def things(self) -> list[Topic]:
        """Return the things in the scene that it can be about."""
        return [topic for option in self.options for topic in option.topics if topic.slot == "topic"]

    @cached_property
    def groups(self) -> Groups:
        """Return the sentences that describe it: its labels, its `means`, and a sample of its templates."""
        shared, groups = self.grammar.language.talk.meanings, []
        for phrasing in (option.phrasing for option in self.options):
            label = () if set("[(<") & set(phrasing.label) else (phrasing.label,)
            groups.append((*label, *(one for text in phrasing.means for one in shared.get(text, (text,)))))
        groups += [outline(way.graph).sentences for way in self.ways]
        said = [tuple(map(self.grammar.with_stand_ins, group)) for group in groups]
        return tuple(dict.fromkeys(filter(None, (*said, *(thing.means for thing in self.things))))) or _NOTHING

    @cached_property
    def stems(self) -> frozenset[str]:
        """Return the stems of every word that it is known by."""
        means = (stems_in(*option.phrasing.means) for option in self.options)
        return self.label_stems.union(*means, *(outline(way.graph).stems for way in self.ways))

    @cached_property
    def label_stems(self) -> frozenset[str]:
        labels = stems_in(*(self.grammar.with_stand_ins(option.phrasing.label) for option in self.options[:1]))
        return labels.union(*(stems_in(*thing.nouns) for thing in self.things))

    @cached_property
    def example_stems(self) -> frozenset[str]:
        return frozenset().union(*(stems_in(*option.examples) for option in self.options))

    def keys(self, last: Move | None) -> tuple[str, ...]:
        """Return what the model may have learnt about it. Those that begin with "the" name this very option."""
        if not self.options:
            return ("nothing",)
        option, move = self.options[0], self.move
        fixed = [f"{name}={value}" for name, value in sorted(move.slots.items()) if isinstance(value, str | bool)]
        keys = [f"intent {move.intent}", f"standing {option.standing.name}", *(f"the {move.intent} {f}" for f in fixed)]
        keys += [f"the label {option.phrasing.label[:60]}", f"only answers {option.only_answers}"]
        keys += ["offered"] * any(one.examples for one in self.options) + ["a scene"] * bool(self.things)
        numbered = [one for one in self.grammar.options if one.numbered]
        for place in (place for place, one in enumerate(numbered, 1) if any(one is own for own in self.options)):
            keys += [f"place {place}", *["place last" if place > 1 else "place only"] * (place == len(numbered))]
        if self.instead:
            same = last is not None and last.intent == move.intent
            again = same and last is not None and move.slots.items() <= last.slots.items()
            keys += ["instead", f"instead, same intent {same}, same move {again}, slots {bool(self.slots)}"]
        return tuple(keys)


@lru_cache(maxsize=2048)
def _vectors(embedder: Embedder, groups: Groups) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    rows = np.concatenate([embedder.matrix(group) for group in groups])
    centre = rows.mean(axis=0)
    return rows, centre / np.linalg.norm(centre)


def centre_of(embedder: Embedder, sentences: tuple[str, ...]) -> NDArray[np.float32]:
    """Return the mean of the sentences' vectors, at unit length."""
    return _vectors(embedder, (sentences,))[1]


def _merged(grammar: Grammar, *, instead: bool) -> Iterator[Choice]:
    """Yield one choice for each move that is in turn. With `instead`, only those that could replace a move."""
    ways = defaultdict(list)
    for way in (way for way in grammar.ways if not (way.place or way.bare_number)):
        ways[id(way.option)].append(way)
    found: dict[Move, Choice] = {}
    for option in sorted(grammar.options, key=lambda option: option.standing):
        could_replace = not (option.query or option.passing or option.is_about_the_scene)
        if option.standing != Standing.NOT_NOW and (could_replace or not instead):
            choice = found.setdefault(replace(option.move, seat=None), Choice(grammar, [], [], instead))
            choice.options.append(option)
            choice.ways += ways[id(option)]
    return iter(found.values())


class Choices:
    """Every choice at one moment, with the network's inputs that do not depend on the sentence."""

    def __init__(self, grammar: Grammar) -> None:
        embedder, context = grammar.language.embedder, grammar.context
        assert embedder
        earlier = _merged(grammar.earlier, instead=True) if grammar.earlier else ()
        self.grammar = grammar
        self.all = [Choice(grammar, [], []), *_merged(grammar, instead=False), *earlier]
        self.keys = [choice.keys(context.last) for choice in self.all]
        vectors = [_vectors(embedder, choice.groups) for choice in self.all]
        self.centres = [centre for _, centre in vectors]
        self.centre_matrix = np.array(self.centres)
        self.rows = np.concatenate([rows for rows, _ in vectors])
        self.starts = np.cumsum([0, *(len(rows) for rows, _ in vectors[:-1])])
        """Where each choice's sentences begin among the rows."""
        self.instead = np.array([choice.instead for choice in self.all])
        self.numbered = np.array([any(option.numbered for option in choice.options) for choice in self.all])
        self.label_lengths = np.array([max(1, len(choice.label_stems)) for choice in self.all])
        self.knowing, self.fillable = cache(self._knowing), cache(self._fillable)
        self.prompt = centre_of(embedder, (" ".join(cue.text for cue in context.prompt)[-200:] or "go on",))
        self.prompt_stems = stems_in(*(cue.text for cue in context.prompt))
        self.thing_stems = frozenset().union(*(choice.label_stems for choice in self.all if choice.things))
        self.offered = [c for c in self.all if not c.instead and any(option.examples for option in c.options)]
        self.context = (
            *dict.fromkeys(f"offered {choice.move.intent}" for choice in self.offered),
            *(f"the prompt {cue.id}" for cue in context.prompt[-1:]),
            *["a journal"] * bool(context.story),
            *[f"after {context.last.intent}" if context.last else "after nothing"],
        )

    @cached_property
    def kinds(self) -> dict[str, Grammar]:
        """Return each kind of slot, with the grammar whose lists fill it."""
        return {kind: c.grammar for c in reversed(self.all) for kinds in c.slots.values() for kind in kinds}

    def holding(self, option: Option) -> int | None:
        """Return the place of the choice that has this option."""
        return self._places.get(id(option))

    @cached_property
    def _places(self) -> dict[int, int]:
        return {id(option): at for at, choice in reversed(list(enumerate(self.all))) for option in choice.options}

    def _knowing(self, stem: str) -> NDArray[np.bool_]:
        """Return which choices have this stem in any of their sentences, in their label, and in their examples."""
        return np.array([(stem in c.stems, stem in c.label_stems, stem in c.example_stems) for c in self.all]).T

    def _fillable(self, mentioned: frozenset[str]) -> NDArray[np.bool_]:
        """Return which choices these kinds of slot are enough for, and which have a use for any of them."""
        given = mentioned.union(FREE_KINDS)
        needs = (choice.needs for choice in self.all)
        return np.array([(any(k <= given for k in one), any(k & mentioned for k in one)) for one in needs]).T


choices_of = lru_cache(maxsize=8)(Choices)
