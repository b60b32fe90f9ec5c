"""Speaks in real time. One thread keeps a little ahead of the mixer, and another renders what may come next."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from companion.core.cues import Cue, Mood
from companion.core.errors import CompanionError
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import Clip, Mixer
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.speaking.spoken_form import pieces_of

_AHEAD = 6.0
"""This many seconds of speech are kept ready."""
_SENTENCES_PREFETCHED = 2


class Narrator:
    def __init__(self, renderer: ClipRenderer, mixer: Mixer, complain: Callable[[str], None]) -> None:
        self.renderer = renderer
        self.lead = 0.0
        """The seconds of soft noise that are played before speech, to wake a sleeping speaker."""
        self.defer_prefetch: Callable[[], bool] = lambda: False
        """It says whether the processor is needed elsewhere. While it is, nothing is prefetched."""
        self._mixer = mixer
        self._complain = complain
        self._changed = threading.Condition()
        self._speeches: deque[tuple[Iterator[Clip], tuple[Cue, ...]]] = deque()
        self._last: Clip | None = None
        self._likely: Iterator[tuple[Cue, str]] = iter(())
        self._open = True
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._speak, self._prefetch_likely)]
        for thread in self._threads:
            thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._speeches) or self._mixer.busy

    def say(self, cues: Sequence[Cue], mood: Mood | None = None, then: str | None = None) -> None:
        """Queue cues after whatever is being said. `then` names a signal to end on."""
        if mood and not any(cue.soundscape for cue in cues):
            self._mixer.change_soundscape(mood.soundscape)
        if mood:
            self._mixer.tension = mood.tension
        with self._changed:
            self._speeches.append((self._clips(cues, then, woken=self.busy), tuple(cues)))
            self._changed.notify_all()

    def signal(self, name: str) -> None:
        if (sound := self.renderer.sound(name)) is not None:
            self._mixer.play(sound)

    def unsaid(self) -> tuple[Cue, ...]:
        """Return what is still to be said, from the start of the current sentence."""
        with self._changed:
            clip = self._mixer.playing or self._last
            waiting = list(self._speeches)[0 if self._last is None else 1 :]
        return (clip.rest if clip else ()) + tuple(cue for _, cues in waiting for cue in cues)

    def hush(self) -> None:
        with self._changed:
            self._mixer.cut()
            self._speeches.clear()
            self._last = None

    def prefetch(self, answers: Iterable[Sequence[Cue]]) -> None:
        """Render the first sentences of these likely answers into the cache, when there is nothing better to do."""
        with self._changed:
            self._likely = _openings(answers)
            self._changed.notify_all()

    def close(self) -> None:
        self._open = False
        self.hush()
        with self._changed:
            self._changed.notify_all()
        for thread in self._threads:
            thread.join(20)

    def _clips(self, cues: Sequence[Cue], then: str | None, woken: bool) -> Iterator[Clip]:
        if cues and self.lead and not woken:
            noise = np.random.default_rng(0).standard_normal(round(self.lead * RATE), np.float32)
            yield Clip(np.asarray(noise * np.hanning(len(noise)) ** 0.2 * 0.004, np.float32), rest=tuple(cues))
        yield from self.renderer.clips(cues)
        if (sound := self.renderer.sound(then)) is not None:
            yield Clip(np.zeros(RATE // 20, np.float32))
            yield Clip(np.zeros(0, np.float32), sound=sound)

    def _speak(self) -> None:
        while self._open:
            with self._changed:
                if not self._speeches or self._mixer.queued > _AHEAD:
                    self._changed.wait(0.25)
                    continue
                speech = self._speeches[0]
            try:
                clip = next(speech[0], None)
            except CompanionError as error:
                self._complain(str(error))
                clip = None
            with self._changed:
                if self._speeches and self._speeches[0] is speech:
                    self._last = clip
                    if clip:
                        self._mixer.add(clip)
                    else:
                        self._speeches.popleft()

    def _prefetch_likely(self) -> None:
        # This thread's priority is not lowered: it shares locks with the voice, and starving it would starve them both.
        while self._open:
            likely = self._likely
            if self.defer_prefetch() or (self._speeches and self._mixer.queued < _AHEAD / 2):
                time.sleep(0.05)
            elif opening := next(likely, None):
                with suppress(CompanionError):
                    self.renderer.sentence(*opening)
            else:
                with self._changed:
                    if self._open and self._likely is likely:
                        self._changed.wait()


def _openings(answers: Iterable[Sequence[Cue]]) -> Iterator[tuple[Cue, str]]:
    """Yield the first sentence of every answer, and then the second sentences."""
    later = []
    for cues in answers:
        sentences = ((cue, piece) for cue in cues for piece in pieces_of(cue.text))
        yield from islice(sentences, 1)
        later += list(islice(sentences, _SENTENCES_PREFETCHED - 1))
    yield from later
