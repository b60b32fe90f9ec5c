"""A phrase is what a voice renders in one go. This finds where a sentence can be cut into several."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

from companion.core.cues import Cue

_CONJUNCTIONS = "and but or so because while until when where which who whose that as if though although unless than"
_PREPOSITIONS = (
    "about above across after against along among around at before behind below beneath beside between beyond by for "
    "from in inside into like near on onto outside over past through to toward towards under upon with without"
)
_AUXILIARIES = "am are can could did do does had has have is may might must shall should was were will would"
_DETERMINERS = "a an the my your his her its our their every each some no"
AUXILIARIES = frozenset(_AUXILIARIES.split())
_LEANING = {
    *f"{_CONJUNCTIONS} {_PREPOSITIONS} {_AUXILIARIES} {_DETERMINERS}".split(),
    *("of", "i", "you", "he", "she", "it", "we", "they", "there", "not", "just", "only", "very"),
}
"""Each of these leans on the next word, so nothing is cut after it."""
_ENDS_A_CLAUSE = re.compile(r"([,;:…\u2014]|\.\.\.)[\"'”\u2019)]*$")
_LEAST_WORDS, _LEAST_WORDS_LEFT = 2, 3


class Cut(IntEnum):
    """A kind of place at which to cut a sentence. The lower ones sound more natural."""

    PUNCTUATION = 0
    CONJUNCTION = 1
    PREPOSITION = 2
    OTHER = 3


_BEFORE = {
    **dict.fromkeys(f"{_AUXILIARIES} {_DETERMINERS} of".split(), Cut.OTHER),
    **dict.fromkeys(_PREPOSITIONS.split(), Cut.PREPOSITION),
    **dict.fromkeys(_CONJUNCTIONS.split(), Cut.CONJUNCTION),
}
_PAUSE_AT_PUNCTUATION = 0.16
_PAUSE_BETWEEN_WORDS = 0.05


@dataclass(frozen=True)
class Phrase:
    """Words in one voice, with the silence and the sounds that come before them. There may be no words."""

    text: str
    role: str
    speed: float = 1.0
    rises: bool = False
    secret: bool = False
    goes_on: bool = False
    """The next phrase is more of the same sentence."""
    pause: float = 0.0
    sound: str | None = None
    soundscape: str | None = None
    rest: tuple[Cue, ...] = ()
    """The cues that would be left unsaid if this phrase were cut off. They begin with the whole of its sentence."""

    @property
    def rendering(self) -> tuple[str, str, float, bool]:
        """Two phrases sound the same if this is the same."""
        return self.text, self.role, self.speed, self.rises

    def cut(self, at: int) -> tuple["Phrase", "Phrase"]:
        """Return the words before this one, and the rest. The first part ends in a comma, so that it sounds open."""
        words = self.text.split()
        head, punctuated = " ".join(words[:at]), _ENDS_A_CLAUSE.search(words[at - 1])
        head = re.sub(r"\s*([,;:…\u2014]|\.\.\.)$", ",", head) if punctuated else f"{head},"
        pause = (_PAUSE_AT_PUNCTUATION if punctuated else _PAUSE_BETWEEN_WORDS) / self.speed
        return (
            replace(self, text=head, rises=False, goes_on=True),
            replace(self, text=" ".join(words[at:]), pause=pause, sound=None, soundscape=None),
        )


def cuts_in(text: str) -> dict[int, Cut]:
    """Return the places at which a sentence may be cut, as the number of words before each."""
    words = text.split()
    cuts = {at: _cut_between(words[at - 1], words[at]) for at in range(1, len(words))}
    return {
        at: cut
        for at, cut in cuts.items()
        if cut is not None and (cut == Cut.PUNCTUATION or _LEAST_WORDS <= at <= len(words) - _LEAST_WORDS_LEFT)
    }


def _cut_between(before: str, after: str) -> Cut | None:
    # A range, a date or a spelled word is said rightly only when it is seen whole.
    if _ENDS_A_CLAUSE.search(before):
        has_words = all(any(map(str.isalnum, word)) for word in (before, after))
        is_joined = (_is_figure(before) and _is_figure(after)) or (_is_letter(before) and _is_letter(after))
        return Cut.PUNCTUATION if has_words and not is_joined else None
    if before.lower() in _LEANING or not before.replace("'", "").isalpha():
        return None
    return _BEFORE.get(after)


def _is_figure(word: str) -> bool:
    return any(map(str.isdigit, word))


def _is_letter(word: str) -> bool:
    return word.isupper() and sum(map(str.isalpha, word)) == 1
