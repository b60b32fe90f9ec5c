"""Whisper as a `Recogniser`."""

import sys
from functools import lru_cache
from pathlib import Path

import numpy as np

from companion.core.hearing import Hearing, Steering
from companion.speech.audio import HEARING_RATE, Samples, silence
from companion.speech.recognisers.whisper.network import Network
from companion.speech.recognisers.whisper.search import no_speech_odds, search
from companion.speech.recognisers.whisper.tokens import Vocabulary, Walker
from companion.speech.recognisers.whisper.transcript import TranscriptSearch
from companion.speech.recognisers.whisper.trigrams import Trigrams

_TOKENS_A_SECOND = 10
_ODDS_ON_SILENCE = -0.85
"""The log odds of no speech that base.en gives to silence. The thresholds of the weighing were set on its scale."""


def _trigrams() -> Trigrams | None:
    """Return the language model, or None if its file is lost, since Whisper hears well enough without it."""
    try:
        return Trigrams()
    except Exception:  # numpy and zipfile raise many kinds for a bad file.
        print(
            "trigrams.npz is missing or damaged, so I will mishear more; install the companion again.", file=sys.stderr
        )
        return None


class Whisper:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        self._network = Network(folder, threads)
        self._vocabulary = vocabulary = Vocabulary(folder / "vocabulary.json")
        self._walker = lru_cache(maxsize=2)(lambda steering: Walker(vocabulary, steering))
        self._trigrams = _trigrams()
        # Each model has its own scale: the multilingual ones give some thirty times the odds, even to clear speech.
        logits = self._network.listen(silence(1, HEARING_RATE)).step(vocabulary.start[:1], [[0]], [0])
        self._no_speech_bias = no_speech_odds(logits[0], vocabulary) - _ODDS_ON_SILENCE

    def hear(self, samples: Samples, steering: Steering | None) -> Hearing:
        # Whisper's input is not level-free, and a quiet microphone costs it words.
        loud = samples * np.float32(0.5 / max(float(np.abs(samples).max()), 1e-4))
        most_tokens = 8 + _TOKENS_A_SECOND * len(samples) // HEARING_RATE
        walker = self._walker(steering) if steering else None
        # Without steering no game is being played, so what players say is no guide.
        free = TranscriptSearch(
            self._vocabulary, self._trigrams if steering else None, steering.names() if steering else ()
        )
        return search(self._network.listen(loud), self._vocabulary, walker, free, most_tokens, self._no_speech_bias)
