"""Going over what was just said: by sentence, slowly, or letter by letter."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

import jellyfish

from companion.core.cues import Cue
from companion.kit.text.words import split_words
from companion.rulebook.length_limits import sentences_of
from companion.session.wording import Cues

_SLOWLY = 0.72
_SAME_WORD = 0.85


def by_sentence(cues: Cues) -> Cues:
    return tuple(replace(cue, text=text, pause=0.0, sound=None) for cue in cues for text in sentences_of(cue.text))


def slowly(cues: Cues) -> Cues:
    return tuple(replace(cue, pace=cue.pace * _SLOWLY) for cue in cues)


def word_to_spell(cues: Cues, wanted: str | None) -> str | None:
    """The word that is most like `wanted`; or else the last name, or the story's last word."""
    story = [cue for cue in cues if cue.voice != "rules"] or cues
    text = " ".join(cue.text for cue in (cues if wanted else story))
    words = _written_words(text)
    if wanted:
        likeness = {word: jellyfish.jaro_winkler_similarity(word.lower(), wanted.lower()) for word in words}
        nearest = max(likeness, key=likeness.__getitem__, default=wanted)
        return nearest if likeness.get(nearest, 0) >= _SAME_WORD else wanted
    names = [word for sentence in sentences_of(text) for word in _written_words(sentence)[1:] if word.istitle()]
    return next(reversed(names or words), None)


def _written_words(text: str) -> list[str]:
    """Return each word as it is written, up to any apostrophe. Only the first may be a single letter."""
    written = (text[word.start : word.end] for word in split_words(text))
    words = ("".join(takewhile(str.isalpha, word)) for word in written)
    return [word for at, word in enumerate(words) if len(word) > bool(at)]


@dataclass
class Passage:
    """The last thing said, and how far through it the listener is."""

    cues: Cues = ()
    cut_off: Cues = ()
    """What an interruption left unsaid, for "carry on"."""
    _at: int | None = field(default=None, repr=False)

    def rest(self) -> Cues:
        rest, self.cut_off = self.cut_off, ()
        return rest

    def step(self, by: int) -> tuple[Cue, ...]:
        """Over the narration it reads on from there. Afterwards it says the one sentence."""
        sentences, unsaid = by_sentence(self.cues), len(by_sentence(self.rest()))
        if unsaid and self._at is None:
            return sentences[max(0, len(sentences) - unsaid + by) :]
        at = len(sentences) - (by == 0) if self._at is None else self._at
        self._at = min(max(0, at + by), len(sentences))
        return sentences[self._at : self._at + 1]
