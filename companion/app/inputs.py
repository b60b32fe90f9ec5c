"""What can arrive at a live table, and the one queue that it waits in."""

import itertools
import queue
import threading
from dataclasses import dataclass, field

from companion.kit.text.words import words_of
from companion.session.messages import Said
from companion.speech.audio import Samples

X_CARD = "X card"
"""A key or a button plays the X card by saying this."""
_MOST_WAITING = 64
_URGENT = {("stop",), ("x", "card")}


@dataclass(frozen=True)
class Typed:
    """A whole line was read from a pipe."""

    text: str | None
    """It is None at the end of input."""


@dataclass(frozen=True)
class Pressed:
    """A key was pressed at a terminal."""

    key: str
    """It is a character, or a name such as `escape`."""


@dataclass(frozen=True)
class Spoken:
    """The microphone heard an utterance."""

    said: Said
    samples: Samples


@dataclass(frozen=True)
class Announcement:
    """The table is to be told something, such as that a device is lost. `line` names one of the `room` lines."""

    line: str
    problem: str = ""


Input = Typed | Pressed | Spoken | Said | Announcement


@dataclass(order=True)
class _Queued:
    later: bool
    number: int
    input: Input = field(compare=False)


class Inputs:
    def __init__(self) -> None:
        self._queue: queue.PriorityQueue[_Queued] = queue.PriorityQueue()
        self._numbers = itertools.count()
        self._room_to_type = threading.Semaphore(_MOST_WAITING)

    def put(self, input_: Input) -> None:
        """Queue an input, from any thread. "Stop" and the X card go first.

        Typing waits for room, and a page's input is dropped without. Speech cannot flood the queue, and always gets in.
        """
        said = input_.said if isinstance(input_, Spoken) else input_
        urgent = isinstance(said, Said) and words_of(said.text) in _URGENT
        if isinstance(input_, Typed | Pressed):
            self._room_to_type.acquire()
        elif isinstance(input_, Said) and self._queue.qsize() > (3 if urgent else 2) * _MOST_WAITING:
            return
        self._queue.put(_Queued(not urgent, next(self._numbers), input_))

    def get(self, seconds: float) -> Input | None:
        """Return the next input, or None if none comes within this many seconds."""
        try:
            input_ = self._queue.get(timeout=seconds).input
        except queue.Empty:
            return None
        if isinstance(input_, Typed | Pressed):
            self._room_to_type.release()
        return input_
