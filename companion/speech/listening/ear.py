"""Cutting a stream into utterances, and recognising each as soon as it may be over.

Recognition starts at the first hint of silence. How much more silence it takes to end the utterance depends on what
was heard: little after "queen of hearts", much after "turn to". If the voice comes back, the result is thrown away.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from companion.core.hearing import Hearing, Steering
from companion.speech.audio import Samples
from companion.speech.listening.standout import standout
from companion.speech.listening.voice_detector import FRAME, FRAME_SECONDS, VoiceDetector
from companion.speech.recognisers.recogniser import Recogniser

BEGINS, GOES_ON = 0.4, 0.25
"""The detector's probability that starts an utterance, and that keeps one going."""


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


_LEAD = _frames(0.35)
_LEAST_VOICE = 2
_FIRST_TRY = _frames(0.064)
_LONG = _frames(4.0)
_FIRST_TRY_WHEN_LONG = _frames(0.35)
"""A long utterance costs more to recognise, and is seldom over at its first breath."""
_GIVE_UP = _frames(2.5)
_LONGEST = _frames(25.0)


class Focus(Protocol):
    @property
    def steering(self) -> Steering | None: ...

    def patience(self, hearing: Hearing) -> float:
        """Seconds of silence that end an utterance that sounds like this."""

    def is_clear(self, hearing: Hearing) -> bool:
        """It is surely a legal sentence."""


@dataclass(frozen=True)
class Heard:
    hearing: Hearing
    focus: Focus
    began: float
    ended: float
    """Seconds into the stream."""


@dataclass
class _Utterance:
    focus: Focus
    first: int
    frames: list[Samples]
    voiced: int = 0
    quiet: int = 0
    attempt: Future[tuple[Hearing, float]] | None = None
    levels: list[float] = field(default_factory=list)
    examined: int = 0
    """Frames already searched for a voice that stands out."""


class AtOnce(Executor):
    """For recordings, where nothing is gained by another thread."""

    def submit(self, fn, /, *args, **kwargs):  # type: ignore[no-untyped-def]
        future: Future[object] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Ear:
    def __init__(
        self,
        recogniser: Recogniser,
        focus: Callable[[], Focus],
        worker: Executor | None = None,
        narration: Callable[[float, float], str | None] = lambda began, ended: None,
    ) -> None:
        """`narration` tells what the companion was saying between two moments of the stream."""
        self._recogniser = recogniser
        self._focus = focus
        self._worker = worker or AtOnce()
        self._narration = narration
        self._detect = VoiceDetector()
        self._spare = np.zeros((2, 0), np.float32)
        self._lead: deque[Samples] = deque(maxlen=_LEAD)
        self._count = 0
        self._utterance: _Utterance | None = None
        self._standout: tuple[Future[tuple[Hearing, float]], _Utterance, range] | None = None

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    @property
    def voice_for(self) -> float:
        """How long the utterance in progress has had a voice in it."""
        return self._utterance.voiced * FRAME_SECONDS if self._utterance else 0.0

    def feed(self, samples: Samples, raw: Samples | None = None) -> list[Heard]:
        """`raw` is the same stretch before the echo was cancelled."""
        both = np.concatenate([self._spare, [samples, samples if raw is None else raw]], axis=1)
        whole = both.shape[1] // FRAME * FRAME
        self._spare = both[:, whole:]
        found = (self._frame(*both[:, at : at + FRAME]) for at in range(0, whole, FRAME))
        return [heard for heard in found if heard]

    def _frame(self, frame: Samples, raw: Samples) -> Heard | None:
        self._count += 1
        voice = self._detect(frame, raw)
        if self._utterance is None and voice >= BEGINS:
            self._utterance = _Utterance(self._focus(), self._count - len(self._lead) - 1, list(self._lead))
            self._utterance.levels = [_level(earlier) for earlier in self._lead]
        self._lead.append(frame)
        utterance = self._utterance
        if utterance is None:
            return None
        utterance.frames.append(frame)
        utterance.levels.append(_level(frame))
        if voice >= GOES_ON and len(utterance.frames) < _LONGEST and utterance.quiet < _GIVE_UP:
            utterance.voiced += 1
            utterance.quiet = 0
            if utterance.attempt:
                utterance.attempt.cancel()
            utterance.attempt = None
        else:
            utterance.quiet += 1
        return self._picked_out(utterance) or self._finished(utterance)

    def _finished(self, utterance: _Utterance) -> Heard | None:
        if utterance.quiet < (_FIRST_TRY if len(utterance.frames) < _LONG else _FIRST_TRY_WHEN_LONG):
            return None
        if utterance.voiced < _LEAST_VOICE:
            self._utterance = None
            return None
        span = range(len(utterance.frames))
        utterance.attempt = utterance.attempt or self._attempt(utterance, span)
        if not utterance.attempt.done():
            return None
        hearing, patience = utterance.attempt.result()
        if utterance.quiet * FRAME_SECONDS < patience:
            return None
        return self._close(utterance, hearing, range(min(_LEAD, span.stop), span.stop - utterance.quiet))

    def _picked_out(self, utterance: _Utterance) -> Heard | None:
        """While others talk there is no silence to wait for, so a voice that rises clear of theirs is tried alone."""
        if self._standout is None and (span := standout(utterance.levels, utterance.examined, _LEAD, utterance.quiet)):
            utterance.examined = span.stop
            self._standout = (self._attempt(utterance, span), utterance, span)
        if self._standout and self._standout[0].done():
            (attempt, of, span), self._standout = self._standout, None
            hearing, _ = attempt.result()
            if of is utterance and utterance.focus.is_clear(hearing):
                return self._close(utterance, hearing, span)
        return None

    def _attempt(self, utterance: _Utterance, span: range) -> Future[tuple[Hearing, float]]:
        samples = np.concatenate(utterance.frames[span.start : span.stop])
        voiced = (utterance.first + max(span.start, _LEAD), utterance.first + span.stop)
        over = self._narration(*(frame * FRAME_SECONDS for frame in voiced))
        return self._worker.submit(self._recognise, samples, utterance.focus, over)

    def _recognise(self, samples: Samples, focus: Focus, over: str | None) -> tuple[Hearing, float]:
        hearing = replace(self._recogniser.hear(samples, focus.steering), over=over)
        return hearing, focus.patience(hearing)

    def _close(self, utterance: _Utterance, hearing: Hearing, span: range) -> Heard:
        self._utterance = None
        began, ended = ((utterance.first + frame) * FRAME_SECONDS for frame in (span.start, span.stop))
        return Heard(hearing, utterance.focus, began, ended)


def _level(frame: Samples) -> float:
    return float(10 * np.log10(np.mean(frame * frame) + 1e-10))


def hear_recording(recogniser: Recogniser, focus: Callable[[], Focus], samples: Samples) -> list[Heard]:
    """As the microphone would hear it, with a quiet room before and after."""
    quiet = np.zeros(_LEAD * FRAME, np.float32)
    return Ear(recogniser, focus).feed(np.concatenate([quiet, samples, np.zeros(_GIVE_UP * FRAME, np.float32)]))
