"""Renders guesses into the cache, in a thread that leaves the processor to recognition and to speech that is due."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from companion.core.cues import LikelyAnswer
from companion.core.errors import CompanionError
from companion.core.hearing import Hearing, Steering
from companion.speech.audio import Samples
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.speaking.guesses import guesses
from companion.speech.speaking.phrases import Phrase
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.worker import GaveWayError

_POLL = 0.03


class Prefetcher:
    def __init__(self, renderer: ClipRenderer, speech_is_due: Callable[[], bool]) -> None:
        """`speech_is_due` says whether anything that is being said still needs the voice."""
        self.busy = False
        """Whether there are guesses left."""
        self._renderer = renderer
        self._speech_is_due = speech_is_due
        self._changed = threading.Condition()
        self._answers: Iterable[LikelyAnswer] | None = None
        self._recognitions = 0
        self._open = True
        # Its priority is not lowered: it shares locks with the voice, and starving it would starve them both.
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def recognising(self) -> bool:
        return self._recognitions > 0

    @contextmanager
    def recognition(self) -> Iterator[None]:
        """Keep guesses off the processor for as long as this lasts."""
        with self._changed:
            self._recognitions += 1
        try:
            yield
        finally:
            with self._changed:
                self._recognitions -= 1

    def expect(self, answers: Iterable[LikelyAnswer]) -> None:
        """Guess at these answers, in place of any others. They are read in the prefetcher's thread."""
        with self._changed:
            self._answers, self.busy = answers, True
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._open = False
            self._changed.notify_all()
        self._thread.join(20)

    @property
    def _stale(self) -> bool:
        return self._answers is not None or not self._open

    def _work(self) -> None:
        while True:
            with self._changed:
                self.busy = self._answers is not None
                self._changed.wait_for(lambda: self._stale)
                answers, self._answers = self._answers, None
            if answers is None or not self._open:
                return
            with suppress(CompanionError, GaveWayError):
                self._wait_for_the_processor()
                # An evening may open wholly from the cache, and a voice must not first load when it is due.
                self._renderer.cast.warm_up()
                for phrase, on_disk in guesses(self._renderer, self._paced(answers)):
                    self._guess(phrase, on_disk)

    def _paced(self, answers: Iterable[LikelyAnswer]) -> Iterator[LikelyAnswer]:
        """Yield the answers when there is time for them, since each is a move that has to be played."""
        for answer in answers:
            yield answer
            self._wait_for_the_processor()

    def _wait_for_the_processor(self) -> None:
        """Return once nothing else wants it. Raise `GaveWayError` if these guesses are no longer wanted."""
        with self._changed:
            while not self._stale and (self.recognising or self._speech_is_due()):
                self._changed.wait(_POLL)
            if self._stale:
                raise GaveWayError

    def _guess(self, phrase: Phrase, on_disk: bool) -> None:
        """Render a phrase, again if need be.

        At a talkative table it might never finish between recognitions. So a second try is not stopped for them, and
        relies on the engine, which runs at a low priority or leaves a processor free.
        """
        first_try = True

        def give_way() -> bool:
            return self._stale or self._speech_is_due() or (first_try and self.recognising)

        while not self._renderer.is_cached(phrase):
            self._wait_for_the_processor()
            try:
                self._renderer.render(phrase, give_way, ahead=True, on_disk=on_disk)
                return
            except GaveWayError:
                first_try = first_try and not self.recognising


@dataclass(frozen=True)
class FirstInLine:
    """A recogniser for which guesses make way."""

    recogniser: Recogniser
    prefetcher: Prefetcher

    def hear(self, samples: Samples, steering: Steering | None) -> Hearing:
        with self.prefetcher.recognition():
            return self.recogniser.hear(samples, steering)
