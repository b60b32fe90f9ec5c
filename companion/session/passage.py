"""The last thing that was said, kept so that it can be repeated, resumed or gone through by sentence."""

from dataclasses import dataclass, field, replace

from companion.rulebook.length_limits import sentences_of
from companion.session.wording import Cues


def by_sentence(cues: Cues) -> Cues:
    """Return one cue for each sentence, without pauses or sounds."""
    return tuple(
        replace(cue, text=text, pause=0.0, sound=None, beat=None) for cue in cues for text in sentences_of(cue.text)
    )


@dataclass
class Passage:
    """The last thing said, and how far through it the listener is."""

    cues: Cues = ()
    cut_off: Cues = ()
    """What an interruption left unsaid, for "carry on"."""
    _at: int | None = field(default=None, repr=False)

    def take_cut_off(self) -> Cues:
        """Return what was cut off, and forget it, so that it is said only once."""
        rest, self.cut_off = self.cut_off, ()
        return rest

    def step(self, by: int) -> Cues:
        """Move by so many sentences, and return what to say.

        If the narration was interrupted, that is all from there on. If it had finished, it is the one sentence.
        """
        sentences, unsaid = by_sentence(self.cues), len(by_sentence(self.take_cut_off()))
        if unsaid and self._at is None:
            return sentences[max(0, len(sentences) - unsaid + by) :]
        if self._at is None:
            # "That sentence" is the last one, and so is one step back from the end.
            self._at = len(sentences) - 1 if by == 0 else len(sentences)
        self._at = min(max(0, self._at + by), len(sentences))
        return sentences[self._at : self._at + 1]
