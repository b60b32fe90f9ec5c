"""Speaks in real time, in a thread that keeps ahead of the mixer."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from companion.core.cues import Cue, Mood
from companion.core.errors import CompanionError
from companion.speech.audio import Samples
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import Clip, Mixer
from companion.speech.speaking.phrases import Phrase
from companion.speech.speaking.prefetcher import Prefetcher
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.worker import GaveWayError

_MOST_LEAD, _LEAST_LEAD = 14.0, 9.0
"""Rendering rests once the first many seconds are ready, until they are down to the second. Guesses fit in there."""
_POLL = 0.03


@dataclass
class _Speech:
    """Cues that were queued together. It is the `Playback` of their clips."""

    cues: tuple[Cue, ...]
    renderer: ClipRenderer
    mixer: Mixer
    prefetcher: Prefetcher
    clips: Iterator[Clip] = field(init=False)
    hushed: bool = False

    @property
    def lead(self) -> float:
        return self.mixer.queued

    def render(self, phrase: Phrase) -> Samples:
        """Return a phrase's speech, after any recognition that there is time to wait for."""
        needed = 2 * self.renderer.planner.cost(phrase) + 2
        while self.prefetcher.recognising and self.lead > needed and not self.hushed:
            time.sleep(_POLL)
        if self.hushed:
            raise GaveWayError
        return self.renderer.render(phrase, lambda: self.hushed)


class Narrator:
    def __init__(self, renderer: ClipRenderer, mixer: Mixer, complain: Callable[[str], None]) -> None:
        self.renderer = renderer
        self.lead = 0.0
        """The seconds of soft noise that are played before speech, to wake a sleeping speaker."""
        self.rendering_elsewhere: Callable[[], bool] = lambda: False
        """It says whether another narrator needs the voices. While one does, nothing is guessed at."""
        self._mixer = mixer
        self._complain = complain
        self._changed = threading.Condition()
        self._speeches: deque[_Speech] = deque()
        self._last: Clip | None = None
        self._resting = False
        self._open = True
        self.prefetcher = Prefetcher(renderer, lambda: self.rendering or self.rendering_elsewhere())
        self._thread = threading.Thread(target=self._speak, daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._speeches) or self._mixer.busy

    @property
    def rendering(self) -> bool:
        """Whether speech that is due needs the voices now."""
        return bool(self._speeches) and not self._resting

    def say(
        self, cues: Sequence[Cue], mood: Mood | None = None, then: str | None = None, *, answers: bool = False
    ) -> None:
        """Queue cues after whatever is being said. `then` names a signal to end on, and `answers` allows a lead-in."""
        if mood and not any(cue.soundscape for cue in cues):
            self._mixer.change_soundscape(mood.soundscape)
        if mood:
            self._mixer.tension = mood.tension
        speech = _Speech(tuple(cues), self.renderer, self._mixer, self.prefetcher)
        clips = self.renderer.clips(cues, mood.tension if mood else 0.0, speech, answers=answers)
        with self._changed:
            speech.clips = self._framed(cues, clips, then, woken=self.busy)
            self._speeches.append(speech)
            self._changed.notify_all()

    def signal(self, name: str) -> None:
        if (sound := self.renderer.sound(name)) is not None:
            self._mixer.play(sound)

    def unsaid(self) -> tuple[Cue, ...]:
        """Return what is still to be said, from the start of the current sentence."""
        with self._changed:
            clip = self._mixer.playing or self._last
            waiting = list(self._speeches)[0 if self._last is None else 1 :]
        return (clip.rest if clip else ()) + tuple(cue for speech in waiting for cue in speech.cues)

    def hush(self) -> None:
        with self._changed:
            self._mixer.cut()
            for speech in self._speeches:
                speech.hushed = True
            self._speeches.clear()
            self._last, self._resting = None, False

    def close(self) -> None:
        self._open = False
        self.hush()
        with self._changed:
            self._changed.notify_all()
        self.prefetcher.close()
        self._thread.join(20)

    def _framed(self, cues: Sequence[Cue], clips: Iterator[Clip], then: str | None, woken: bool) -> Iterator[Clip]:
        if cues and self.lead and not woken:
            noise = np.random.default_rng(0).standard_normal(round(self.lead * RATE), np.float32)
            yield Clip(np.asarray(noise * np.hanning(len(noise)) ** 0.2 * 0.004, np.float32), rest=tuple(cues))
        yield from clips
        if (sound := self.renderer.sound(then)) is not None:
            yield Clip(np.zeros(RATE // 20, np.float32))
            yield Clip(np.zeros(0, np.float32), sound=sound)

    def _speak(self) -> None:
        while speech := self._next_speech():
            try:
                clip = next(speech.clips, None)
            except GaveWayError:
                clip = None
            except CompanionError as error:
                self._complain(str(error))
                clip = None
            with self._changed:
                if not speech.hushed:
                    self._last = clip
                    if clip:
                        self._mixer.add(clip)
                    else:
                        self._speeches.popleft()

    def _next_speech(self) -> _Speech | None:
        """Wait until a speech needs its next clip, and return it. Return None when the narrator closes."""
        with self._changed:
            while self._open:
                self._resting = self._mixer.queued > (_LEAST_LEAD if self._resting else _MOST_LEAD)
                if self.rendering:
                    return self._speeches[0]
                self._changed.wait(0.25 if self._speeches else None)
        return None
