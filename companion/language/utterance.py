"""A sentence as the looser matching sees it: its clauses, how much each word tells, and the things that it names."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from companion.core.moves import Value
from companion.language.grammar import Grammar
from companion.language.graph import paths
from companion.language.slots import NUMBER_WORDS
from companion.language.words import Word, stem, words_of

_BREAKS = set(",.;:!?\N{EM DASH}\N{HORIZONTAL ELLIPSIS}")
_ANYONE = {"he": "it", "she": "it", "him": "it", "her": "it", "hes": "it is", "shes": "it is"}


class Mention(NamedTuple):
    """Words that could fill a slot of this kind."""

    kind: str
    start: int
    end: int
    value: Value


class Utterance:
    def __init__(self, grammar: Grammar, text: str, words: Sequence[Word]) -> None:
        self.grammar, self.text, self.words = grammar, text, words
        self.said = [word.text for word in words]
        self.stems = [stem(word) for word in self.said]
        self.weights = [grammar.language.weight(word) for word in self.said]
        self._mentions: dict[str, list[Mention]] = {}

    @cached_property
    def clauses(self) -> list[range]:
        """Less those that are only an "um" or a "please"."""
        language, words = self.grammar.language, self.words
        breaks = [at for at in range(1, len(words)) if self.is_broken(at) or self._is_a_joint(at)]
        clauses = [range(*pair) for pair in pairwise((0, *breaks, len(words)))]
        idle = (language.talk.fillers, language.talk.closers)
        telling = [c for c in clauses if not any(len(c) in language.lengths(t, self.said[c.start :]) for t in idle)]
        return telling or clauses

    @cached_property
    def after_a_start(self) -> int:
        """Where the words after an opening "hang on" begin. Nought if there is none."""
        language = self.grammar.language
        start = language.after_fillers(self.said)[-1]
        return next((start + length for length in language.lengths(language.talk.starts, self.said[start:-1])), 0)

    def only_breaks_in(self, span: range) -> bool:
        """It is a "hang on", and what it leads up to is still to come."""
        language, said = self.grammar.language, self.said[span.start : span.stop]
        is_a_start = any(len(said) - at in language.lengths(language.talk.starts, said[at:]) for at in range(len(said)))
        later = self.said[span.stop :]
        return is_a_start and (len(later) >= 3 or any(word in NUMBER_WORDS for word in later))

    def puts_off(self, clause: range) -> bool:
        """ "Before I draw" is no draw."""
        language, said = self.grammar.language, self.said[clause.start : clause.stop]
        return any(language.lengths(language.talk.not_yet, said[at:-1]) for at in language.after_fillers(said))

    @cached_property
    def objects(self) -> bool:
        """It opens as people do when something has gone wrong."""
        return bool(self.after_a_start) or not self.grammar.language.talk.objecting.isdisjoint(self.said[:2])

    def _is_a_joint(self, at: int) -> bool:
        """ "And" is one in "bin it and deal again", and not between names or cards."""
        said = self.said
        if said[at] == "and" and 1 < at < len(said) - 1:
            return self.weights[at + 1] > 0.1 and at + 1 not in self.names and said[at + 1] not in NUMBER_WORDS
        return said[at] in self.grammar.language.talk.joints

    def is_broken(self, before: int) -> bool:
        return not _BREAKS.isdisjoint(self.text[self.words[before - 1].end : self.words[before].start])

    def _is_whole(self, start: int, end: int) -> bool:
        """It crosses no comma, and is not a part of one long or signed number."""
        if start and self.said[start - 1] == "minus" and self.words[start - 1].end == self.words[start].start:
            return False
        starts = [word.start for word in self.words]
        split = (start and starts[start - 1] == starts[start]) or starts[end : end + 1] == [starts[end - 1]]
        return not (split or any(map(self.is_broken, range(start + 1, end))))

    def sentence_of(self, clause: range) -> range:
        """From the first telling clause of its sentence to the last."""
        stops = [at for at in range(1, len(self.words)) if self.ends_a_sentence(range(at)) or self.is_marked(range(at))]
        start = max((at for at in stops if at <= clause.start), default=0)
        stop = min((at for at in stops if at >= clause.stop), default=len(self.words))
        within = [one for one in self.clauses if start <= one.start < stop] or [clause]
        return range(within[0].start, within[-1].stop)

    def clause_at(self, place: int) -> range:
        return next((clause for clause in self.clauses if place in clause), range(place, place + 1))

    def requests(self, clause: range) -> bool:
        """ "Can we rest?", but not "can we hear anything?" """
        language, said = self.grammar.language, self.said[clause.start : clause.stop]
        said = said[language.after_fillers(said)[-1] :]
        taken = language.lengths(language.talk.requests, said)
        return bool(taken) and language.talk.perceiving.isdisjoint(said[taken[0] : taken[0] + 1])

    def resolves(self, clause: range) -> bool:
        """ "I'll be off", but not "I'll be off if he moves"."""
        language, said = self.grammar.language, self.said[clause.start : clause.stop]
        settled = any(language.lengths(language.talk.resolves, said[at:-1]) for at in language.after_fillers(said))
        return settled and not (self.hedges(clause) or self.is_marked(clause))

    def hedges(self, span: range) -> bool:
        return not self.grammar.language.talk.hedges.isdisjoint(self.said[span.start : span.stop])

    def is_marked(self, clause: range) -> bool:
        return "?" in self._after(clause)

    def ends_a_sentence(self, clause: range) -> bool:
        return not set(".!").isdisjoint(self._after(clause))

    def _after(self, clause: range) -> str:
        following = self.words[clause.stop].start if clause.stop < len(self.words) else None
        return self.text[self.words[clause.stop - 1].end : following]

    def around(self, span: range) -> tuple[str, str]:
        """What was said before these words, and after them."""
        words = self.words
        before = self.text[words[0].start : words[span.start].start]
        return before, self.text[words[span.stop].start :] if span.stop < len(words) else ""

    def asks(self, clause: range) -> bool:
        """It is put as a question, and is no request."""
        language, said = self.grammar.language, self.said[clause.start : clause.stop]
        start = language.after_fillers(said)[-1]
        if self.requests(clause):
            return False
        marked = self.is_marked(clause)
        if said[start] in language.talk.auxiliaries:
            # "Do I draw" asks, and "do it" does not.
            return marked or not language.talk.subjects.isdisjoint(said[start + 1 : start + 2])
        return said[start] in language.talk.question_words and (marked or len(said) - start > 2)

    def denies(self, span: range) -> bool:
        negations = self.grammar.language.talk.negations
        # "No I'll pay" denies nothing.
        return any(
            self.said[at] in negations and (self.said[at] != "no" or 1 in self.weights[at + 1 : at + 2]) for at in span
        )

    def mentions(self, kind: str) -> list[Mention]:
        """The longest ones."""
        if kind not in self._mentions:
            # "Tom's going" and "it's Tom's" both name Tom.
            row = [
                [(word, 0), *[(word[:-1], 0)] * (self.text[place.end - 2 : place.end] == "'s")]
                for word, place in zip(self.said, self.words, strict=True)
            ]
            graph = self.grammar.slot(kind)
            found = [
                Mention(kind, at, at + path.end, value)
                for at in range(len(row))
                for path in paths(graph, row[at:])
                for _, value in path.slots
                if path.end and not isinstance(value, range) and self._is_whole(at, at + path.end)
            ]
            self._mentions[kind] = [
                one
                for one in found
                if not any(o.start <= one.start and one.end <= o.end and o[1:3] != one[1:3] for o in found)
            ]
        return self._mentions[kind]

    @cached_property
    def names(self) -> frozenset[int]:
        """The places of people's names."""
        known = {word for names in self.grammar.people.values() for name in names for word in words_of(name)}
        return frozenset(
            at
            for at, word in enumerate(self.said)
            if not known.isdisjoint((word, word.removesuffix("s"))) and self.weights[at] == 1
        )

    def masked(self, span: range, filled: Sequence[Mention] = ()) -> str:
        """With "someone" for a name, and the kind of a slot for what fills it, since the model would dwell on those."""
        language, parts = self.grammar.language, list[str]()
        start = span.start + language.after_fillers(self.said[span.start : span.stop])[-1]
        start += next(iter(language.lengths(language.talk.lead_ins, self.said[start : span.stop - 1])), 0)
        for at in range(start, span.stop):
            kind = next((mention.kind for mention in filled if mention.start <= at < mention.end), None)
            word = self.said[at]
            part = self.grammar.stand_in(kind) if kind else "someone" if at in self.names else None
            if part is None or part not in parts[-1:]:
                parts.append(part or _ANYONE.get(word) or language.spellings.get(word, word))
        return " ".join(parts)
