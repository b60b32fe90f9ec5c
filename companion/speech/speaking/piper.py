"""Synthesises speech with Piper."""

import json
from pathlib import Path

import numpy as np
from piper import PhonemeType, PiperConfig, PiperVoice, SynthesisConfig

from companion.runtime import open_session
from companion.speech.audio import Samples, resampled
from companion.speech.sound import RATE
from companion.speech.sound.pitch import stretch
from companion.speech.speaking.espeak import phonemes_of, start_espeak
from companion.speech.speaking.spoken_form import as_text

_FASTEST = 1.3
"""Past this, Piper slurs sooner than it speeds up, so the rest is done by stretching."""


class _Voice(PiperVoice):
    def phonemize(self, text: str) -> list[list[str]]:
        """Return the phonemes of a spoken form. A voice that was trained on other symbols reads it as plain text."""
        if self.config.phoneme_type != PhonemeType.ESPEAK or getattr(self.config, "vowel_clusters", None):
            return super().phonemize(as_text(text))
        return [list(sentence) for sentence in phonemes_of(text, self.config.espeak_voice)]


class Piper:
    def __init__(self, folder: Path) -> None:
        """Load the voice in `folder`. Raises `ImportError` if Piper itself cannot run, whatever the voice."""
        data = start_espeak()
        config = min(folder.glob("*.onnx.json"))
        # `PiperVoice.load` would take every core, which is slower on a busy machine than one thread.
        session = open_session(config.with_suffix(""), arena=False)
        settings = PiperConfig.from_dict(json.loads(config.read_text("utf-8")))
        self._voice = _Voice(session, settings, espeak_data_dir=data)

    def render(self, text: str, speed: float, speaker: int | None = None, steady: bool = False) -> Samples:
        own = min(speed, _FASTEST)
        noise = 0.0 if steady else None
        config = SynthesisConfig(speaker, 1 / own, noise_scale=noise, noise_w_scale=noise)
        chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(text, config)]
        samples = resampled(np.concatenate([np.zeros(0, np.float32), *chunks]), self._voice.config.sample_rate, RATE)
        return stretch(samples, min(3.0, speed / own)) if speed > own else samples
