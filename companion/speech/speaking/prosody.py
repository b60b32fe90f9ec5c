"""Directs the reading: where it pauses and for how long, how slowly it goes, and which phrases rise."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from companion.core.cues import Cue, audible
from companion.speech.speaking.phrases import AUXILIARIES, Cut, Phrase, cuts_in
from companion.speech.speaking.spoken_form import pieces_of

BETWEEN_SENTENCES = 0.28
BETWEEN_CUES = 0.45
BETWEEN_ITEMS = 0.3
BEAT = 0.75
"""The seconds of silence before a passage's wrong detail."""
_WORDS_BEFORE_A_BEAT = 8
_MOST_ITEM_WORDS = 5
_CALM = 0.2
"""Up to this tension, the reading is as usual."""
_MOST_SLOWING = 0.12
_MOST_LONGER_PAUSES = 0.5
_BRISK, _FAST = 1.1, 1.5
"""Direction fades out between these speeds."""
_QUESTION_WORDS = frozenset({"what", "which", "who", "whom", "whose", "where", "when", "why", "how"})


@dataclass(frozen=True)
class Delivery:
    speed: float = 1.0
    plain: bool = False
    gap: float = 0.0
    """The extra seconds of silence between sentences."""
    gentle: bool = False
    """Whether sudden loud sounds are softened."""

    @property
    def expression(self) -> float:
        """How much direction there is, from 0 to 1. Somebody who asks for a fast or a plain voice wants none."""
        return 0.0 if self.plain else min(1.0, max(0.0, (_FAST - self.speed) / (_FAST - _BRISK)))


@dataclass(frozen=True)
class Prosody:
    delivery: Delivery
    tension: float = 0.0

    @property
    def pace(self) -> float:
        """The scene's pace. Speech is stretched to it after the cache, so that one rendering serves every shade."""
        return 1 - _MOST_SLOWING * self._suspense

    @property
    def _suspense(self) -> float:
        return self.delivery.expression * min(1.0, max(0.0, (self.tension - _CALM) / (1 - _CALM)))

    def phrases(self, cues: Sequence[Cue]) -> Iterator[Phrase]:
        """Yield a phrase for each sentence, or for each item if it holds a list, and one for a cue with no words."""
        paused = {cue.id for before, cue in pairwise(cues) if cue.pause and cue.id == before.id}
        for index, cue in enumerate(cues):
            later, sentences = tuple(cues[index + 1 :]), pieces_of(cue.text)
            beat = cue.beat is None and cue.id not in paused and _ends_on_a_detail(cue, sentences)
            phrase = Phrase(
                "",
                cue.voice,
                self.delivery.speed * cue.pace,
                secret=not audible([cue]),
                pause=max(self._pause(BETWEEN_CUES, bool(cue.beat)), self._as_written(cue.pause)) if index else 0.0,
                sound=cue.sound,
                soundscape=cue.soundscape,
                rest=(cue, *later),
            )
            if not sentences:
                yield phrase
            for at, sentence in enumerate(sentences):
                if at:
                    rest = (replace(cue, text=" ".join(sentences[at:]), pause=0.0, sound=None), *later)
                    pause = self._pause(BETWEEN_SENTENCES, beat and at == len(sentences) - 1)
                    phrase = replace(phrase, pause=pause, sound=None, soundscape=None, rest=rest)
                yield from self._intoned(replace(phrase, text=sentence))

    def _intoned(self, sentence: Phrase) -> Iterator[Phrase]:
        """Yield a sentence, cut between any items. A choice rises on each of them but the last."""
        if not self.delivery.expression:
            yield sentence
            return
        left, done = replace(sentence, rises=asks_yes_or_no(sentence.text)), 0
        for at in between_items(sentence.text):
            item, left = left.cut(at - done)
            yield replace(item, rises=_is_question(sentence.text))
            pause = left.pause + (BETWEEN_ITEMS / self.delivery.speed - left.pause) * self.delivery.expression
            left, done = replace(left, pause=pause), at
        yield left

    def _pause(self, seconds: float, beat: bool) -> float:
        seconds += beat * (BEAT - seconds) * self.delivery.expression
        return self._as_written(seconds * (1 + _MOST_LONGER_PAUSES * self._suspense))

    def _as_written(self, seconds: float) -> float:
        return seconds / self.delivery.speed + self.delivery.gap


def _ends_on_a_detail(cue: Cue, sentences: Sequence[str]) -> bool:
    """Say whether a cue is built as the passages are: something ordinary is set out, and the last sentence turns it."""
    if not cue.is_story or sum(len(sentence.split()) for sentence in sentences[:-1]) < _WORDS_BEFORE_A_BEAT:
        return False
    # A gamebook's entry may end with where to turn, and a player's own words are not ours to shape.
    return not (_is_question(sentences[-1]) or any(map(str.isdigit, sentences[-1])) or cue.quote)


def _is_question(sentence: str) -> bool:
    return sentence.rstrip("\"'”\u2019)!").endswith("?")


def asks_yes_or_no(sentence: str) -> bool:
    """Say whether this is a question that should rise. One that asks who or which, or offers a choice, falls."""
    clauses = [re.findall(r"[a-z]+", clause) for clause in re.split("[,;:]", sentence.lower())]
    if not _is_question(sentence) or any("or" in words for words in clauses):
        return False
    for words in filter(None, clauses):
        if words[0] in AUXILIARIES:
            return True
        if not _QUESTION_WORDS.isdisjoint(words):
            return False
    return True


def between_items(sentence: str) -> list[int]:
    """Return where the items of a list part, as the number of words before each. The first item keeps its lead-in."""
    words = sentence.split()
    cuts = [at for at, cut in cuts_in(sentence).items() if cut == Cut.PUNCTUATION and words[at - 1][-1] in ",;"]
    if len(semicolons := [at for at in cuts if words[at - 1].endswith(";")]) > 1:
        return semicolons
    if not cuts or words[cuts[-1]] not in ("and", "or"):
        return []
    found = [cuts.pop()]
    while cuts and found[0] - cuts[-1] <= _MOST_ITEM_WORDS:
        found.insert(0, cuts.pop())
    is_choice = words[found[-1]] == "or" and _is_question(sentence)
    is_list = len(found) > 1 and len(words) - found[-1] <= _MOST_ITEM_WORDS + 1
    return found if is_choice or is_list else []
