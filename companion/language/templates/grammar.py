"""What can be said now, and which option a row of words fits."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from companion.core.cues import Cue
from companion.core.moves import Move, Option, Phrasing, Standing, Value
from companion.kit.text.english import ONES, ORDINALS, one_line
from companion.kit.text.likeness import alike
from companion.kit.text.numbers import NUMBER_WORDS
from companion.kit.text.words import Word
from companion.language.language import Language
from companion.language.reading import Fit, Reading
from companion.language.templates.graph import Node, Path, Row, paths
from companion.language.templates.outline import Outline, outline
from companion.language.templates.steering import GraphSteering

# Homophones are nearly free, and a sentence may lean on one word that is only alike.
_HOMOPHONE, _MISHEARD, _ALIKE, _MOST_COST = 1, 10, 11, 19
_MOST_STRANGE = 2
_EVIDENCE = {"word": 2.0, "slight word": 0.6, "loose word": 1.0, "aside": -3.0}
_MOST_EVIDENCE = 8.0
_STRETCHED = re.compile(r"(.)\1{2,}")
""" "Yesss"."""
_KIND = re.compile(r"\{([^:}]+)[^}]*\}")


@dataclass(frozen=True)
class Way:
    """One group of an option's templates, compiled."""

    option: Option
    graph: Node
    aside: bool = False
    place: bool = False
    bare_number: bool = False


@dataclass(frozen=True)
class Context:
    """What led up to this moment, and which options the session wants read in a special way."""

    prompt: tuple[Cue, ...] = ()
    story: Option | None = None
    """The option that takes dictation, if that is going on."""
    last: Move | None = None
    """The move that a correction would replace."""
    literal: Phrasing | None = None
    """After this set phrase, the rest of a sentence is free words even if it is a command. See `Journal.literal`."""
    urgent: frozenset[str] = frozenset()
    """These intents are the likeliest to be said over the narration, and are harmless if misheard."""
    model_only: frozenset[str] = frozenset()
    """The options with these intents have no templates: only the trained model finds them."""


@dataclass(frozen=True)
class _Trim:
    """The words that are left when fillers are cut from both ends of a sentence."""

    start: int
    end: int
    lead_in: int
    """How many of the words dropped in front were "I'll" or "let's"."""
    polite: bool
    """Only a "please" was dropped behind."""


class Grammar:
    """The options of one moment, with the templates that match them."""

    def __init__(
        self,
        language: Language,
        options: Sequence[Option],
        lists: Mapping[str, tuple[str, ...]] | None = None,
        earlier: "Grammar | None" = None,
        aliases: Mapping[str, Mapping[str, str]] | None = None,
        context: Context | None = None,
    ) -> None:
        """`earlier` is what could be said before the last move, for "no, I said…"."""
        self.language = language
        self.options = tuple(options)
        self.earlier = earlier
        self.context = context or Context()
        self.lists = {
            kind: (*((value, value) for value in values), *(aliases or {}).get(kind, {}).items())
            for kind, values in (lists or {}).items()
        }

    def without_earlier(self) -> "Grammar":
        other = copy(self)
        other.earlier = None
        return other

    @cached_property
    def ways(self) -> list[Way]:
        """Return the compiled templates of every option, those that the prompt asks for first."""
        graph, talk = self.language.graph, self.language.talk
        ways = []
        for option in (option for option in self.options if option.move.intent not in self.context.model_only):
            phrasing = option.phrasing
            ways.append(Way(option, self._graph((phrasing.label, *phrasing.say))))
            if phrasing.aside:
                ways.append(Way(option, self._graph(phrasing.aside), aside=True))
        numbered = [option for option in self.options if option.numbered]
        for option, ordinal, number in zip(numbered, ORDINALS, ONES[1:], strict=False):
            places = [place.replace("NTH", ordinal).replace("NUMBER", number) for place in talk.places]
            last = [talk.last_place] if option is numbered[-1] else []
            ways.append(Way(option, graph((*places, *last)), place=True))
            # Tables say bare numbers to each other all evening.
            ways.append(Way(option, graph((number,)), aside=True, bare_number=True))
        return sorted(ways, key=lambda way: way.option.standing)

    def slot(self, kind: str) -> Node:
        """Return a graph that matches one slot of this kind, and nothing else."""
        return self._graph((f"{{{kind}:said}}",))

    @cached_property
    def people(self) -> frozenset[str]:
        """Return the names of the lists that hold people."""
        return frozenset(kind for kind, ways in self.lists.items() if ways and all(v[:1].isupper() for _, v in ways))

    def stand_in(self, kind: str) -> str:
        if kind in self.people or kind == "name":
            return "someone"
        return "something" if kind == "words" else kind if kind.isalpha() else "number"

    def with_stand_ins(self, sentence: str) -> str:
        """Return the sentence with a plain word, such as "someone", in place of each slot."""
        return _KIND.sub(lambda slot: self.stand_in(slot[1]), sentence) if "{" in sentence else sentence

    def _graph(self, templates: tuple[str, ...]) -> Node:
        """Return the templates compiled with only the lists that they name, so a change in another costs nothing."""
        text = "".join(templates)
        return self.language.graph(templates, tuple(pair for pair in self.lists.items() if "{" + pair[0] in text))

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset().union(*(outline(way.graph).vocabulary for way in self.ways))

    @cached_property
    def takes_free_words(self) -> bool:
        """Return whether the prompt asks for the player's own words."""
        asked = (way.graph for way in self.ways if way.option.standing == Standing.ASKED)
        return any(path.end for graph in asked if outline(graph).opens_freely for path in paths(graph, [[]], free=True))

    @cached_property
    def steering(self) -> GraphSteering:
        """Return every sentence that can be said now, in the form that a recogniser follows."""
        language, talk = self.language, self.language.talk
        now = self._graphs()
        starts = [*now, language.compile((talk.lead_ins,), then=self._graphs(Standing.ASKED))]
        if self.earlier:
            starts.append(language.compile((talk.corrections,), then=self.earlier._graphs(Standing.ASKED) + now))
        name = (f"[hey|okay] {' '.join(language.name)}",)
        starts = [*starts, language.graph(name), language.compile(name, then=starts)]
        return GraphSteering(
            starts, language.homophones, language.spellings, language.names_in(tuple(self.lists.items()))
        )

    def _graphs(self, worst: Standing = Standing.NOT_NOW) -> list[Node]:
        return [way.graph for way in self.ways if way.option.standing <= worst]

    def goes_on(self, words: Sequence[str], besides: Option | None = None) -> bool:
        """Return whether these words begin a longer sentence, of an option in turn other than `besides`."""
        others = (w.graph for w in self.ways if w.option is not besides and w.option.standing != Standing.NOT_NOW)
        steering = GraphSteering(others, self.language.homophones, {})
        place = steering.start
        for word in words:
            place = steering.after(place, word) or frozenset()
        return bool(steering.next_words(place))

    def fitting(self, text: str, words: Sequence[Word], fit: Fit) -> Reading | None:
        """Return the best reading by templates: exact, with a sound-alike, or with the player's own words."""
        return next(self.all_fitting(text, words, fit), None)

    def all_fitting(self, text: str, words: Sequence[Word], fit: Fit) -> Iterator[Reading]:
        """Yield every reading by templates, the best first."""
        said, free = [word.text for word in words], fit == Fit.FREE
        row = self._row(said, fit)
        found = [
            (self._rank(way, trim, path, len(said), fit), way, trim, path)
            for trim in self._trims(said, lead_ins=not free)
            for way in self._worth_trying(row[trim.start : trim.end], free=free)
            for path in paths(way.graph, row[trim.start : trim.end], most_cost=_MOST_COST, free=free)
            if path.end == trim.end - trim.start
            # Among any words at all, a lone "for" is no four.
            and not (free and path.cost and len(path.words) == 1)
        ]
        for _, way, trim, path in sorted(found, key=lambda candidate: candidate[0]):
            yield self._reading(text, words, fit, way, trim, path)

    def _worth_trying(self, row: Row, *, free: bool) -> Iterator[Way]:
        """Yield the templates whose vocabulary does not already rule this row out."""
        forms = [{form for form, _ in word} for word in row]
        if not free and any(word.isdisjoint(self._vocabulary) for word in forms):
            return
        for way, shape in self._outlines:
            opens = not forms[0].isdisjoint(shape.openers) or (free and shape.opens_freely)
            if opens and (
                (free and shape.has_free_words) or not any(one.isdisjoint(shape.vocabulary) for one in forms)
            ):
                yield way

    @cached_property
    def _outlines(self) -> list[tuple[Way, Outline]]:
        return [(way, outline(way.graph)) for way in self.ways]

    def _reading(self, text: str, words: Sequence[Word], fit: Fit, way: Way, trim: _Trim, path: Path) -> Reading:
        option = way.option
        slots = {name: _value(value, text, words[trim.start :]) for name, value in path.slots}
        one_word_command = option.standing != Standing.ASKED and len(path.words) == 1
        return Reading(
            Move(option.move.intent, {**option.move.slots, **slots}, option.move.seat),
            option,
            fit,
            path.words,
            evidence=self._evidence(way, path, trim, fit),
            aside=way.aside or (one_word_command and trim.lead_in > 0),
            doubtful=(path.cost >= _ALIKE and len(path.words) == 1) or _makes_up_a_digit(path.words, words),
        )

    @staticmethod
    def _rank(way: Way, trim: _Trim, path: Path, length: int, fit: Fit) -> tuple[int, ...]:
        """Return a key that sorts the better of two matches first."""
        dropped = length - (trim.end - trim.start)
        if fit == Fit.FREE:
            # "My name is Ada" before a name of four words, and neither with the "um".
            return (-len(path.words), way.option.standing, -trim.start, not trim.polite, dropped)
        return (way.option.standing == Standing.NOT_NOW, dropped, way.option.standing, path.cost)

    def _row(self, said: Sequence[str], fit: Fit) -> Row:
        """Return, for each word said, the words that it may stand for and the cost of each."""
        talk = self.language.talk
        row = [[(word, 0)] + [(same, _HOMOPHONE) for same in self.language.homophones.get(word, ())] for word in said]
        for word, forms in zip(said, row, strict=True):
            if "or" in word[3:]:
                forms.append((word[:3] + word[3:].replace("or", "our", 1), _HOMOPHONE))
            if _STRETCHED.search(word):
                forms += [(_STRETCHED.sub(short, word), _HOMOPHONE) for short in (r"\1", r"\1\1")]
        # Only one word may be a sound-alike, and comparing sounds is slow.
        if fit == Fit.ALIKE and sum(word not in self._vocabulary for word in said) <= _MOST_STRANGE:
            for word, forms in zip(said, row, strict=True):
                forms += [(talk.misheard[word], _MISHEARD)] if word in talk.misheard else []
                forms += [(like, _ALIKE) for like in alike(word, self._vocabulary)]
        return row

    def _trims(self, said: Sequence[str], *, lead_ins: bool) -> Iterator[_Trim]:
        """Yield each way of cutting fillers, lead-ins and closers from the ends of the words."""
        language = self.language
        ends = language.before_closers(said)
        for start in language.after_fillers(said):
            for lead_in in [0, *(language.lengths(language.talk.lead_ins, said[start:]) if lead_ins else ())]:
                yield from (
                    _Trim(start + lead_in, end, lead_in, said[end:] == ["please"])
                    for end in ends
                    if start + lead_in < end
                )

    def _evidence(self, way: Way, path: Path, trim: _Trim, fit: Fit) -> float:
        """Return the evidence of a match. Each further word makes it less likely that talk fitted by chance."""
        if way.aside:
            return _EVIDENCE["aside"]
        if way.place or way.option.bare or all(word in NUMBER_WORDS for word in path.words):
            return 0.0
        if fit != Fit.EXACT:
            return min(_MOST_EVIDENCE, _EVIDENCE["loose word"] * len(path.words))
        slight = sum(word in self.language.talk.slight or word in NUMBER_WORDS for word in path.words)
        # A lead-in counts as a word. So does being a command, since those are worded to be unlike talk.
        full = len(path.words) - slight + bool(trim.lead_in) + (way.option.standing == Standing.ALWAYS)
        return min(_MOST_EVIDENCE, _EVIDENCE["word"] * full + _EVIDENCE["slight word"] * slight)


def _makes_up_a_digit(taken: Sequence[str], words: Sequence[Word]) -> bool:
    """Return whether a number begins with a word that only sounds like a digit, as if "for two" were forty-two."""
    said = {word.text for word in words}
    return any(first in ONES and second in ONES and first not in said for first, second in pairwise(taken))


def _value(value: Value | range, text: str, words: Sequence[Word]) -> Value:
    if not isinstance(value, range):
        return value
    return one_line(text[words[value.start].start : words[value.stop - 1].end])
