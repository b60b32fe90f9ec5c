"""The adapter."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from companion.core.hearing import Hearing, Steering
from companion.speech.audio import HEARING_RATE, Samples, silence
from companion.speech.recognisers.whisper.network import Network
from companion.speech.recognisers.whisper.search import no_speech_odds, search
from companion.speech.recognisers.whisper.tokens import Vocabulary, Walker

_TOKENS_A_SECOND = 10
_ODDS_ON_SILENCE = -0.85
"""The log odds of no speech that base.en gives to silence. The bars of the weighing were set on its scale."""


class Whisper:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        self._network = Network(folder, threads)
        self._vocabulary = vocabulary = Vocabulary(folder / "vocabulary.json")
        self._walker = lru_cache(maxsize=2)(lambda steering: Walker(vocabulary, steering))
        # Each model has its own scale: the multilingual ones give some thirty times the odds, even to clear speech.
        logits = self._network.listen(silence(1, HEARING_RATE)).step(vocabulary.start[:1], [[0]], [0])
        self._no_speech_bias = no_speech_odds(logits[0], vocabulary) - _ODDS_ON_SILENCE

    def hear(self, samples: Samples, steering: Steering | None) -> Hearing:
        # Whisper's input is not level-free, and a quiet microphone costs it words.
        loud = samples * np.float32(0.5 / max(float(np.abs(samples).max()), 1e-4))
        most_tokens = 8 + _TOKENS_A_SECOND * len(samples) // HEARING_RATE
        walker = self._walker(steering) if steering else None
        return search(self._network.listen(loud), self._vocabulary, walker, most_tokens, self._no_speech_bias)
