"""Listening while the companion speaks: cancel its echo, know what it was saying, and give way to a voice."""

import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.listening.echo import BLOCK, EchoCanceller
from companion.speech.listening.endpointing import Endpointer, Focus, Heard
from companion.speech.listening.noise_gate import NoiseGate
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.speaking.mixer import Mixer

Saying = tuple[str, float] | None
"""A sentence, and how far through it the voice is."""

HINT = 0.06
LONGEST_HINT = 3.0
"""The narration gives way to a voice that has lasted between these. A longer one is chatter."""
_ASSUMED_DELAY = 0.2
_RING = 0.15
"""How long a room holds a sound."""
_OUTLASTS = 0.5
_ECHOES_TO_GIVE_UP = 3
_ECHO_SECONDS_TO_GIVE_UP = 5.0
_ECHO_MEMORY = 60.0
_FIRST_GIVING_UP = 90.0
"""Seconds. The trouble is often a busy moment, such as loading the models, so it tries again, ever more seldom."""


class Listener:
    def __init__(self, recogniser: Recogniser, focus: Callable[[], Focus], worker: Executor | None = None) -> None:
        self.endpointer = Endpointer(recogniser, focus, worker, self._narration)
        self.canceller = EchoCanceller()
        self._given_up_until = -1.0
        self._gives_up_for = _FIRST_GIVING_UP
        self._gate = NoiseGate()
        self._spare = np.zeros((2, 0), np.float32)
        self._said: deque[tuple[float, str, float]] = deque(maxlen=2000)
        self._echoes: deque[Heard] = deque(maxlen=_ECHOES_TO_GIVE_UP)

    @property
    def half_duplex(self) -> bool:
        """The canceller cannot cope, so the microphone is ignored while the voice sounds."""
        return self.endpointer.now < self._given_up_until

    @property
    def delay(self) -> float:
        return _ASSUMED_DELAY if self.canceller.delay is None else self.canceller.delay

    def give_way(self, mixer: Mixer) -> None:
        """The canceller chews up a person who talks over the narrator, so at the first hint of one the voice drops."""
        hint = HINT <= self.endpointer.voice_for <= LONGEST_HINT
        mixer.listening, mixer.holding = hint and not self.half_duplex, hint and self.half_duplex

    def feed(self, heard: Samples, played: Samples, saying: Saying) -> list[Heard]:
        """The microphone and the loudspeaker over the same stretch of time."""
        busy = saying is not None or self.endpointer.busy
        dropped, admitted = self._gate.admit(np.array([heard, played]), self.canceller.echo_gain, busy)
        self.endpointer.skip(dropped)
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
        return [self._settled(found) for found in utterances if not self._is_own_voice(found)]

    def _settled(self, heard: Heard) -> Heard:
        """An answer that began over the last words of a question, and went on after them, is no echo."""
        # The companion may have begun to speak again while this waited for the recogniser.
        last = next((when for when, _, _ in reversed(self._said) if when <= heard.ended), None)
        outlasted = last is not None and heard.ended - last - self.delay > _OUTLASTS
        return replace(heard, hearing=replace(heard.hearing, over=None)) if outlasted else heard

    def _narration(self, began: float, ended: float) -> str | None:
        """The words that were reaching the microphone then, taking each sentence's words as evenly spaced."""
        first, last = began - self.delay - _RING, ended - self.delay + 0.05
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
        text, over = _letters(heard.hearing.free.text), _letters(heard.hearing.over or "")
        shared = sum(run.size for run in SequenceMatcher(None, text, over, False).get_matching_blocks() if run.size > 3)
        # A single word may be a player picking an option as it is read out.
        if len(text.split()) < 3 or shared < 0.6 * len(text):
            return False
        if heard.ended - heard.began < _OUTLASTS:
            return True
        self._echoes.append(heard)
        lately = [echo.ended - echo.began for echo in self._echoes if heard.ended - echo.ended < _ECHO_MEMORY]
        if len(lately) == _ECHOES_TO_GIVE_UP or sum(lately) > _ECHO_SECONDS_TO_GIVE_UP:
            self._given_up_until = self.endpointer.now + self._gives_up_for
            self._gives_up_for *= 4
            self._echoes.clear()
        return True


def _letters(text: str) -> str:
    return "".join(character for character in text.lower() if character.isalnum() or character == " ")
