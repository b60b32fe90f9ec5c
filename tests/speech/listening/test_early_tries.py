"""Recognition starts before the utterance is known to be over, and a try that came too soon costs little."""

import threading
from concurrent.futures import CancelledError, Future

import numpy as np
import pytest

from companion.core.hearing import Guess, Hearing
from companion.speech.audio import HEARING_RATE
from companion.speech.listening import endpointing
from companion.speech.listening.voice_detector import FRAME, FRAME_SECONDS
from companion.speech.worker import Worker, abandon


class Table:
    """A recogniser, a focus and a worker, whose every job is done at once."""

    steering = None
    dictating = False

    def __init__(self, wait):
        self.wait, self.recognitions = wait, 0

    def hear(self, samples, steering):
        self.recognitions += 1
        return Hearing(Guess("words", -1.0))

    def patience(self, hearing):
        return self.wait

    def is_clear(self, hearing):
        return False

    def submit(self, job):
        future = Future()
        future.set_result(job())
        return future


@pytest.fixture(autouse=True)
def a_loud_sound_is_a_voice(monkeypatch):
    monkeypatch.setattr(endpointing, "VoiceDetector", lambda: lambda voices, raw: float(voices.max() > 0.1))


def sound(level, frames):
    return np.full(frames * FRAME, level, np.float32)


def frames_until_tried_and_heard(voiced, floor, wait):
    table, tried = Table(wait), None
    endpointer = endpointing.Endpointer(table, lambda: table, table)
    endpointer.feed(*[sound(0.2, round(voiced / FRAME_SECONDS))] * 3)
    for frames in range(1, 99):
        heard = endpointer.feed(*[sound(floor, 1)] * 3)
        tried = tried or (frames if table.recognitions else None)
        if heard:
            return tried, frames
    return None


@pytest.mark.parametrize(
    ("voiced", "floor", "wait", "frames"),
    [(1, 0.0, 0.12, (1, 4)), (1, 0.05, 0.12, (2, 4)), (3, 0.0, 0.3, (1, 10)), (6, 0.0, 0.3, (5, 11))],
)
def test_the_try_starts_well_within_a_short_patience(voiced, floor, wait, frames):
    assert frames_until_tried_and_heard(voiced, floor, wait) == frames


def test_a_recording_pays_nothing_for_a_try_that_came_too_soon():
    table, samples = Table(0.2), np.concatenate([sound(0.2, 20), sound(0, 1), sound(0.2, 20)])
    assert (len(endpointing.hear_recording(table, lambda: table, samples)), table.recognitions) == (1, 1)


def test_whisper_stops_when_its_try_is_given_up_and_hears_the_next(whisper, person):
    speech, begun, given_up = person.speech("open the door"), threading.Event(), threading.Event()

    def late():
        begun.set()
        assert given_up.wait(30)
        return whisper.hear(speech[: HEARING_RATE // 2], None)

    with Worker() as worker:
        first = worker.submit(late)
        assert begun.wait(30)
        abandon(first)
        given_up.set()
        assert "door" in worker.submit(whisper.hear, speech, None).result(60).free.text
        assert isinstance(first.exception(), CancelledError)
