"""An utterance says whether other talk surrounded it. A hiss stands for a voice."""

import numpy as np
import pytest

from companion.core.hearing import Guess, Hearing
from companion.speech.audio import HEARING_RATE
from companion.speech.listening import endpointing

SILENT, SOFT, LOUD = 0.0, 0.02, 0.2


class Table:
    """A recogniser and a focus, to which only a short sound is a legal sentence."""

    steering = None
    dictating = False

    def hear(self, samples, steering):
        return Hearing(Guess("move" if len(samples) < 2 * HEARING_RATE else "talk", -1.0))

    def patience(self, hearing):
        return 0.5

    def is_clear(self, hearing):
        return hearing.free.text == "move"


@pytest.fixture(autouse=True)
def any_sound_is_a_voice(monkeypatch):
    monkeypatch.setattr(endpointing, "VoiceDetector", lambda: lambda voices, raw: float(voices.any()))


def amid_talk(*stretches, narrated_until=0.0):
    levels = np.concatenate([np.full(round(seconds * HEARING_RATE), level) for level, seconds in stretches])
    sound = np.pad(levels * np.random.default_rng(0).standard_normal(len(levels)), (0, 3 * HEARING_RATE))
    endpointer = endpointing.Endpointer(
        Table(), Table, narration=lambda began, ended: "The door opens." if began < narrated_until else None
    )
    return [heard.hearing.amid_talk for heard in endpointer.feed(*[sound.astype(np.float32)] * 3)]


@pytest.mark.parametrize(("gap", "expected"), [(0.7, True), (1.5, False)])
def test_an_utterance_is_amid_talk_only_if_it_follows_other_speech_closely(gap, expected):
    assert amid_talk((SOFT, 3), (SILENT, gap), (SOFT, 1)) == [False, expected]


def test_an_answer_that_follows_the_narrator_closely_is_not_amid_talk():
    assert amid_talk((SOFT, 3), (SILENT, 0.7), (SOFT, 1), narrated_until=3.2) == [False, False]


def test_a_voice_that_is_cut_out_of_other_talk_is_amid_it_and_so_is_the_rest():
    assert amid_talk((SOFT, 4), (LOUD, 1), (SOFT, 4)) == [True, True]


def test_both_sides_of_a_cut_for_length_are_amid_talk():
    assert amid_talk((SOFT, 30)) == [True, True]
