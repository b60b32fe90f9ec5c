"""One try at recognising a stretch of sound, which may be given up if the voice comes back."""

from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace
from typing import Protocol

from companion.core.hearing import Hearing, Steering
from companion.speech.audio import Samples
from companion.speech.recognisers.recogniser import Recogniser

_SLOWEST_WORD = 2.0
"""With more seconds of voice than this for each word, the recogniser has left words out."""


class Focus(Protocol):
    """What the session is listening for when an utterance begins."""

    @property
    def steering(self) -> Steering | None: ...

    @property
    def dictating(self) -> bool: ...

    def patience(self, hearing: Hearing) -> float:
        """Return the seconds of silence that end an utterance that sounds like this."""

    def is_clear(self, hearing: Hearing) -> bool:
        """Say whether this is surely a legal sentence."""


@dataclass(frozen=True)
class Result:
    """What the recogniser heard, with the focus's `patience` and `is_clear` for it."""

    hearing: Hearing
    patience: float
    clear: bool


@dataclass(frozen=True)
class Attempt:
    """One stretch of sound that has been handed to the recogniser."""

    future: Future[Result]
    samples: Samples
    wordless: Hearing
    """What is known of the sound without the recogniser. It is the result if the attempt is cancelled."""

    @property
    def result(self) -> Result:
        return Result(self.wordless, 0.0, clear=False) if self.future.cancelled() else self.future.result()


def start_attempt(
    worker: Executor, recogniser: Recogniser, focus: Focus, samples: Samples, wordless: Hearing
) -> Attempt:
    """Have the worker recognise the samples, and weigh what it hears."""

    def recognise() -> Result:
        hearing = recogniser.hear(samples, focus.steering)
        too_few = wordless.voiced > _SLOWEST_WORD * (len(hearing.free.text.split()) + 1)
        hearing = replace(hearing, over=wordless.over, voiced=wordless.voiced, dictated=wordless.dictated)
        hearing = replace(hearing, cut_short=hearing.cut_short or too_few, amid_talk=wordless.amid_talk)
        return Result(hearing, focus.patience(hearing), focus.is_clear(hearing))

    return Attempt(worker.submit(recognise), samples, wordless)
