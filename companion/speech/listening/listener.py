"""Listens while the companion speaks: cancels its echo, tracks what it was saying, and lets a player barge in."""

import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.listening.attempts import Focus
from companion.speech.listening.echo import BLOCK, EchoCanceller
from companion.speech.listening.endpointing import Endpointer, Heard
from companion.speech.listening.noise_gate import NoiseGate
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.speaking.mixer import Mixer

Saying = tuple[str, float] | None
"""The sentence that is being spoken, and the fraction of it that has been played."""

SHORTEST_BARGE_IN = 0.06
LONGEST_BARGE_IN = 3.0
"""The narration gives way to a voice that has lasted between these two, in seconds. A longer one is chatter."""
_ASSUMED_DELAY = 0.2
_REVERB_SECONDS = 0.15
"""A sound lingers in a room for this long."""
_OUTLASTS = 0.5
"""A voice that goes on for this many seconds after the narration is not its echo."""
_MOST_ECHOES = 3
_MOST_ECHO_SECONDS = 5.0
_ECHO_MEMORY = 60.0
_FIRST_HALF_DUPLEX_SECONDS = 90.0
"""Cancelling often fails only at a busy moment, such as loading the models, so it is retried, ever more seldom."""


class Listener:
    def __init__(self, recogniser: Recogniser, focus: Callable[[], Focus], worker: Executor | None = None) -> None:
        self.endpointer = Endpointer(recogniser, focus, worker, self._narration)
        self.canceller = EchoCanceller()
        self._half_duplex_until = -1.0
        self._half_duplex_seconds = _FIRST_HALF_DUPLEX_SECONDS
        self._gate = NoiseGate()
        self._spare = np.zeros((2, 0), np.float32)
        self._said: deque[tuple[float, str, float]] = deque(maxlen=2000)
        self._echoes: deque[Heard] = deque(maxlen=_MOST_ECHOES)

    @property
    def half_duplex(self) -> bool:
        """Whether the microphone is ignored while the companion speaks, because the canceller cannot cope."""
        return self.endpointer.now < self._half_duplex_until

    @property
    def idle(self) -> bool:
        """Whether the room is quiet, so that nothing is lost by hearing it a little late."""
        return not self._gate.is_open

    @property
    def delay(self) -> float:
        return _ASSUMED_DELAY if self.canceller.delay is None else self.canceller.delay

    def give_way(self, mixer: Mixer) -> None:
        """Duck the narration at the first hint of a voice, because the canceller garbles a person who talks over it.

        In half duplex, the next sentence is held back instead.
        """
        barging_in = SHORTEST_BARGE_IN <= self.endpointer.voice_for <= LONGEST_BARGE_IN
        mixer.listening, mixer.holding = barging_in and not self.half_duplex, barging_in and self.half_duplex

    def feed(self, heard: Samples, played: Samples, saying: Saying) -> list[Heard]:
        """Take the microphone and the loudspeaker over the same stretch of time, and return any finished utterances."""
        busy = saying is not None or self.endpointer.busy
        dropped, admitted = self._gate.admit(np.array([heard, played]), self.canceller.echo_gain, busy)
        self.endpointer.skip(dropped)
        self.canceller.skip(dropped)
        if not admitted.size:
            return []
        both = np.concatenate([self._spare, admitted], axis=1)
        if saying:
            self._said.append((self.endpointer.now + (both.shape[1] - len(heard)) / HEARING_RATE, *saying))
        whole = both.shape[1] // BLOCK * BLOCK
        self._spare = both[:, whole:]
        if not whole:
            return []
        blocks = [self.canceller.cancel(*both[:, at : at + BLOCK]) for at in range(0, whole, BLOCK)]
        clean = np.concatenate(blocks, axis=1)
        if self.half_duplex and self._narration(self.endpointer.now, self.endpointer.now + whole / HEARING_RATE):
            clean = np.zeros_like(clean)
        utterances = self.endpointer.feed(clean[0], clean[1], both[0, :whole])
        return [self._without_outlasted_narration(found) for found in utterances if not self._is_own_voice(found)]

    def _without_outlasted_narration(self, heard: Heard) -> Heard:
        """Clear `over` for an answer that began over the last words of a question and went on after them."""
        # The companion may have begun to speak again while this waited for the recogniser.
        last = next((when for when, _, _ in reversed(self._said) if when <= heard.ended), None)
        outlasted = last is not None and heard.ended - last - self.delay > _OUTLASTS
        return replace(heard, hearing=replace(heard.hearing, over=None)) if outlasted else heard

    def _narration(self, began: float, ended: float) -> str | None:
        """Return the companion's words that reached the microphone then, taking a sentence's words as evenly spaced."""
        first, last = began - self.delay - _REVERB_SECONDS, ended - self.delay + 0.05
        spans: dict[str, list[float]] = {}
        for when, text, through in reversed(self._said):
            if when < first:
                break
            if when <= last:
                spans.setdefault(text, []).append(through)
        words = []
        for text, reached in reversed(spans.items()):
            own = text.split()
            words += own[max(0, math.floor(min(reached) * len(own)) - 1) : math.ceil(max(reached) * len(own)) + 1]
        return " ".join(words) or None

    def _is_own_voice(self, heard: Heard) -> bool:
        """Say whether an utterance is the companion's echo. Too many echoes switch the listener to half duplex."""
        text, over = _letters(heard.hearing.free.text), _letters(heard.hearing.over or "")
        shared = sum(run.size for run in SequenceMatcher(None, text, over, False).get_matching_blocks() if run.size > 3)
        # A single word may be a player picking an option as it is read out.
        if len(text.split()) < 3 or shared < 0.6 * len(text):
            return False
        if heard.ended - heard.began < _OUTLASTS:
            return True
        self._echoes.append(heard)
        lately = [echo.ended - echo.began for echo in self._echoes if heard.ended - echo.ended < _ECHO_MEMORY]
        if len(lately) == _MOST_ECHOES or sum(lately) > _MOST_ECHO_SECONDS:
            self._half_duplex_until = self.endpointer.now + self._half_duplex_seconds
            self._half_duplex_seconds *= 4
            self._echoes.clear()
        return True


def _letters(text: str) -> str:
    return "".join(character for character in text.lower() if character.isalnum() or character == " ")
