"""Holds finished utterances that wait for the recogniser, while the endpointer listens for the next."""

from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

from companion.core.errors import CompanionError
from companion.speech.listening.attempts import Attempt

T = TypeVar("T")

_MOST_WAITING = 3
_TIMEOUT_SECONDS = 90.0
"""This is long because the recogniser may first have to load, on a slow machine."""


class RecognitionQueue(Generic[T]):
    def __init__(self) -> None:
        self._waiting: deque[tuple[T, list[Attempt]]] = deque()
        self._last_progress = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, utterance: T, attempts: list[Attempt], now: float) -> None:
        """Queue an utterance. If the queue is long, it is not recognised unless it is dictation."""
        if not self._waiting:
            self._last_progress = now
        for attempt in attempts:
            if len(self._waiting) >= _MOST_WAITING and not attempt.wordless.dictated:
                attempt.future.cancel()
        self._waiting.append((utterance, attempts))

    def ready(self, now: float) -> Iterator[T]:
        """Yield the utterances that have been recognised, in the order in which they were said."""
        while self._waiting and all(attempt.future.done() for attempt in self._waiting[0][1]):
            self._last_progress = now
            yield self._waiting.popleft()[0]
        if self._waiting and now - self._last_progress > _TIMEOUT_SECONDS:
            raise CompanionError("The recogniser has stopped answering; save and quit, and start me again.")
