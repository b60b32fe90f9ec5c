"""Cuts a stream into utterances, and recognises each as soon as it may be over.

Recognition starts at the first hint of silence. How much more silence it takes to end the utterance depends on what
was heard: little after "queen of hearts", much after "turn to". If the voice comes back, the try is given up.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from companion.core.hearing import Guess, Hearing
from companion.speech.audio import Samples
from companion.speech.listening.attempts import Attempt, Focus, Result, start_attempt
from companion.speech.listening.dominant_voice import DominantVoiceDetector
from companion.speech.listening.recognition_queue import RecognitionQueue
from companion.speech.listening.voice_detector import FRAME, FRAME_SECONDS, VoiceDetector
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.worker import LazyExecutor, abandon

START_THRESHOLD, CONTINUE_THRESHOLD = 0.4, 0.25
"""The voice detector's probability that starts an utterance, and the probability that keeps one going."""
_SURE_THRESHOLD = 0.8
"""A cough or music can start an utterance, but seldom reaches this probability."""


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


_PRE_ROLL = _frames(0.35)
_LEAST_VOICE = _frames(0.16)
"""The shortest word lasts twice this, and a clatter seldom holds the detector so long."""
_LEAST_SILENCE = _frames(0.064)
_FADED_DB = 30.0
"""Once the sound is this far below its peak, there is no weak ending to wait for, and recognition starts at once."""
_LONG = _frames(4.0)
_SILENCE_BEFORE_LONG_TRY, _LEAST_LONG_SILENCE = _frames(0.16), _frames(0.35)
"""A long utterance costs more to recognise, and is seldom over at its first pause."""
_DICTATION_PAUSE = _frames(0.3)
_VERY_LONG = _frames(14.0)
"""Given half a minute at once, Whisper may stop writing part of the way through."""
_LONGEST_SILENCE = _frames(2.5)
_LONGEST = _frames(25.0)
_CUT_WITHIN = _frames(3.0)
_SOFT_ENDING = _frames(0.6)
_RUNS_ON = _frames(1.0)
"""An utterance that begins this soon after other speech is a piece of the same talk."""
_UNFINISHED_PATIENCE = 0.7
"""A sentence that is given more seconds of silence than this may have more to come."""


@dataclass(frozen=True)
class Heard:
    """A finished utterance, and what was recognised in it."""

    hearing: Hearing
    focus: Focus
    began: float
    ended: float
    """Like `began`, this is in seconds from the start of the stream."""
    samples: Samples = field(compare=False, repr=False)


_Try = tuple[Attempt, range]
"""An attempt, with the frames that its voice spans."""


@dataclass
class _Utterance:
    focus: Focus
    first: int
    """The frame at which the voice began."""
    voiced: int = 0
    """The number of frames that had a voice in them."""
    quiet: int = 0
    """The number of frames since the last voice."""
    peak: float = -np.inf
    """The level of its loudest frame."""
    attempt: Attempt | None = None
    dominant: _Try | None = None
    """The attempt on one voice that rose above the other talk, if there was one."""
    amid_talk: bool = False
    """No real silence parts it from the speech before it, or from the speech after it."""


class Endpointer:
    """Finds where each utterance starts and ends, and has it recognised."""

    def __init__(
        self,
        recogniser: Recogniser,
        focus: Callable[[], Focus],
        worker: Executor | None = None,
        narration: Callable[[float, float], str | None] = lambda began, ended: None,
    ) -> None:
        """`narration` returns what the companion was saying between two moments of the stream."""
        self._recogniser = recogniser
        self._focus = focus
        self._worker = worker or LazyExecutor()
        self._narration = narration
        self._detect = VoiceDetector()
        self._spare = np.zeros((3, 0), np.float32)
        self._frames: deque[Samples] = deque(maxlen=_PRE_ROLL + _LONGEST + 2 * _LONGEST_SILENCE)
        self._voices: deque[float] = deque(maxlen=self._frames.maxlen)
        self._count = self._skipped = 0
        self._cut_at = -_PRE_ROLL
        self._talk_until = 0
        self._utterance: _Utterance | None = None
        self._dominant_voice = DominantVoiceDetector()
        self._queue: RecognitionQueue[tuple[Focus, list[_Try]]] = RecognitionQueue()

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    @property
    def busy(self) -> bool:
        return self._utterance is not None or bool(self._queue)

    @property
    def voice_for(self) -> float:
        """The seconds of voice in the utterance that is in progress."""
        return self._utterance.voiced * FRAME_SECONDS if self._utterance else 0.0

    def skip(self, samples: int) -> None:
        """Move the clock past silence that the noise gate dropped. Call it only between utterances."""
        frames, self._skipped = divmod(self._skipped + samples, FRAME)
        if frames:
            self._count += frames
            self._frames.clear()
            self._voices.clear()

    def feed(self, samples: Samples, voices: Samples, raw: Samples) -> list[Heard]:
        """Take the next stretch of sound, and return the utterances whose recognition has finished.

        `samples` has the echo subtracted, `voices` also has the residual echo muted, and `raw` is as it was recorded.
        """
        tracks = np.concatenate([self._spare, [samples, voices, raw]], axis=1)
        whole = tracks.shape[1] // FRAME * FRAME
        self._spare = tracks[:, whole:]
        found = []
        for at in range(0, whole, FRAME):
            self._process_frame(*tracks[:, at : at + FRAME])
            found += [_heard(*ended) for ended in self._queue.ready(self.now)]
        # A result that has just come in need not wait for the rest of a frame.
        if not whole and self._utterance:
            self._check_for_end(self._utterance, None)
            found += [_heard(*ended) for ended in self._queue.ready(self.now)]
        return found

    def _process_frame(self, frame: Samples, voices: Samples, raw: Samples) -> None:
        voice, level = self._detect(voices, raw), _level(frame)
        rising = self._dominant_voice.feed(self._count, level, voice >= CONTINUE_THRESHOLD)
        if self._utterance is None and voice >= START_THRESHOLD:
            self._utterance = _Utterance(self._focus(), self._count, amid_talk=self._count < self._talk_until)
        self._frames.append(frame)
        self._voices.append(voice)
        self._count += 1
        utterance = self._utterance
        if utterance is None:
            return
        if voice >= CONTINUE_THRESHOLD:
            utterance.voiced += 1
            utterance.quiet, utterance.peak = 0, max(utterance.peak, level)
            if utterance.attempt:
                abandon(utterance.attempt.future)
            utterance.attempt = None
        else:
            utterance.quiet += 1
        if self._count - utterance.first >= _LONGEST and not utterance.quiet:
            self._cut_between_words(utterance)
        elif utterance.focus.dictating and self._is_at_a_pause(utterance):
            self._cut(utterance, self._count)
        else:
            self._check_for_end(utterance, None if utterance.focus.dictating else rising)

    def _is_at_a_pause(self, utterance: _Utterance) -> bool:
        """Say whether to cut dictation here.

        A storyteller does not wait, so a long stretch is cut at its first pause.
        """
        length = self._count - utterance.first
        return length > _LONG and utterance.quiet >= (_DICTATION_PAUSE if length < _VERY_LONG else _LEAST_SILENCE)

    def _cut_between_words(self, utterance: _Utterance) -> None:
        """Cut a voice that never pauses at its softest recent moment, and begin the next utterance there."""
        recent = list(self._frames)[-_CUT_WITHIN:-_LEAST_VOICE]
        levels = np.convolve([_level(frame) for frame in recent], np.ones(3), "valid")
        at = self._count - _CUT_WITHIN + int(levels.argmin()) + 2
        utterance.amid_talk = True
        self._cut(utterance, at)
        self._utterance = _Utterance(self._focus(), at, voiced=self._count - at, amid_talk=True)

    def _cut(self, utterance: _Utterance, at: int) -> None:
        utterance.attempt = utterance.attempt or self._attempt_whole(utterance, at)
        self._close(utterance, at - utterance.quiet)
        self._cut_at = at

    def _check_for_end(self, utterance: _Utterance, rising: range | None) -> None:
        whole = self._whole_result(utterance)
        # While others talk there is no silence to wait for, so a voice that rises clear of theirs is tried alone.
        if rising and not (whole and whole.clear) and (utterance.quiet < 3 or rising.start > utterance.first - 3):
            utterance.dominant = (self._attempt(utterance.focus, rising, amid_talk=True), rising)
        # However slow the recogniser is, what is said after so long a silence is a new utterance.
        if utterance.quiet >= _LONGEST_SILENCE or self._is_over(utterance, whole):
            self._close(utterance, self._count - utterance.quiet)

    def _whole_result(self, utterance: _Utterance) -> Result | None:
        """Start to recognise the utterance once there is enough silence, and return the result if it is ready.

        An utterance with too little voice to be a word is dropped here.
        """
        before_try = least = _LEAST_SILENCE
        if utterance.focus.dictating:
            before_try = least = _LEAST_LONG_SILENCE
        elif self._count - utterance.first > _LONG:
            before_try, least = _SILENCE_BEFORE_LONG_TRY, _LEAST_LONG_SILENCE
        elif utterance.quiet and _level(self._frames[-1]) < utterance.peak - _FADED_DB:
            before_try = 1
        if utterance.quiet < before_try:
            return None
        if utterance.voiced < _LEAST_VOICE:
            self._utterance = utterance if utterance.quiet < max(least, _LEAST_VOICE) else None
            return None
        utterance.attempt = utterance.attempt or self._attempt_whole(utterance, self._count)
        return utterance.attempt.result if utterance.quiet >= least and utterance.attempt.future.done() else None

    def _is_over(self, utterance: _Utterance, whole: Result | None) -> bool:
        """Say whether the utterance has ended, and leave on it only the attempts that should be reported."""
        if utterance.dominant and not (whole and whole.clear):
            attempt, span = utterance.dominant
            if not attempt.future.done():
                return False
            # What seemed other talk may be the same voice's soft start. If silence follows, the whole is tried first.
            ending = utterance.attempt or self._count - span.stop < _SOFT_ENDING
            if ending and not whole and self._count - utterance.first <= _LONG:
                return False
            # If the sentence could go on, the softer talk after it may be the rest.
            if (
                attempt.result.patience > _UNFINISHED_PATIENCE
                and not whole
                and self._count - span.stop < _LONGEST_SILENCE
            ):
                return False
            if attempt.result.clear:
                utterance.attempt = None
                self._dominant_voice.forget(span.start)
                return True
            utterance.dominant = None
        if whole is None or utterance.quiet * FRAME_SECONDS < whole.patience:
            return False
        if utterance.dominant:
            abandon(utterance.dominant[0].future)
        utterance.dominant = None
        if whole.clear:
            self._dominant_voice.forget(utterance.first)
        return True

    def _close(self, utterance: _Utterance, end: int) -> None:
        tries = [(utterance.attempt, range(utterance.first, end))] if utterance.attempt else []
        tries += [utterance.dominant] if utterance.dominant else []
        self._queue.add((utterance.focus, tries), [attempt for attempt, _ in tries], self.now)
        self._utterance = None
        # A voice that ended during the narration may have been the narrator's.
        if not self._narration(end * FRAME_SECONDS, end * FRAME_SECONDS):
            self._talk_until = end + _RUNS_ON

    def _attempt_whole(self, utterance: _Utterance, end: int) -> Attempt:
        lead = min(_PRE_ROLL, utterance.first - self._cut_at)
        return self._attempt(utterance.focus, range(utterance.first - lead, end), utterance.amid_talk, lead)

    def _attempt(self, focus: Focus, span: range, amid_talk: bool, lead: int = 0) -> Attempt:
        oldest = self._count - len(self._frames)
        kept = max(0, span.start - oldest), span.stop - oldest
        samples = np.concatenate(list(islice(self._frames, *kept)))
        voiced = sum(voice >= _SURE_THRESHOLD for voice in islice(self._voices, *kept)) * FRAME_SECONDS
        over = self._narration((span.start + lead) * FRAME_SECONDS, span.stop * FRAME_SECONDS)
        wordless = Hearing(Guess("", 0.0), over=over, voiced=voiced, dictated=focus.dictating, amid_talk=amid_talk)
        return start_attempt(self._worker, self._recogniser, focus, samples, wordless)


def _heard(focus: Focus, tries: list[_Try]) -> Heard:
    """Return what was heard in the first try that is surely a legal sentence, or else in the first try."""
    attempt, span = max(tries, key=lambda one: one[0].result.clear)
    return Heard(attempt.result.hearing, focus, span.start * FRAME_SECONDS, span.stop * FRAME_SECONDS, attempt.samples)


def _level(frame: Samples) -> float:
    """Return the frame's power in decibels."""
    return float(10 * np.log10(np.mean(frame * frame) + 1e-10))


def hear_recording(recogniser: Recogniser, focus: Callable[[], Focus], samples: Samples) -> list[Heard]:
    """Return the utterances in a recording, as the microphone would hear it with a quiet room before and after."""
    padded = np.pad(samples, (_PRE_ROLL * FRAME, (_LONGEST_SILENCE + 1) * FRAME))
    return Endpointer(recogniser, focus).feed(padded, padded, padded)
