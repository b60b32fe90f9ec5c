"""What passes between the recogniser and the interpreter, in both directions."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from typing import Any, Protocol


class Steering(Protocol):
    """The sentences that can be said now, walked a word at a time. Words are lower case, with no apostrophes."""

    def __hash__(self) -> int: ...

    @property
    def start(self) -> Hashable: ...

    def next_words(self, place: Any) -> Collection[str]: ...

    def takes_digits(self, place: Any) -> bool: ...

    def after(self, place: Any, word: str) -> Hashable | None:
        """Return the place after `word`, which may be a run of digits, or None if no sentence goes on that way."""

    def is_sentence(self, place: Any) -> bool: ...

    def names(self) -> Collection[str]:
        """Return the proper names in the sentences, as they are spelled."""

    def phrases(self) -> Collection[str]:
        """Return short runs of words, spelled as a dictionary would, that hold every pair that may be adjacent."""


@dataclass(frozen=True)
class Guess:
    text: str
    score: float
    """The log probability of the whole text, its end included."""


@dataclass(frozen=True)
class Voiceprint:
    """What a voice sounds like, whatever it says."""

    vector: tuple[float, ...] = field(repr=False)
    """It has unit length. It is left out of the `repr`, so that no log or traceback stores it."""
    seconds: float
    """How much voice it was made from."""


@dataclass(frozen=True)
class Hearing:
    """What the recogniser made of one utterance."""

    free: Guess
    """What it sounds like when anything at all may have been said."""
    steered: tuple[Guess, ...] = ()
    """The legal sentences that it is most like, best first."""
    no_speech: float = 0.0
    """The probability that it was no speech at all."""
    over: str | None = None
    """What the companion itself was saying meanwhile."""
    voiced: float = 0.0
    """For how many seconds the voice detector was sure of a voice."""
    dictated: bool = False
    """It was said while dictation was being taken."""
    cut_short: bool = False
    """The words are not all that was said: the recogniser looped, reached its limit, or wrote far too few."""
    amid_talk: bool = False
    """It was cut out of other talk, or ran on into it, with no silence between."""
    voice: Voiceprint | None = None
    """The voice that said it. There is none without a speaker encoder, or when too little of the voice was clear."""
