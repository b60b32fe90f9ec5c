"""Synthesises speech with Piper."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig, espeakbridge
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from companion.runtime import open_session
from companion.speech.audio import Samples, resampled
from companion.speech.native_paths import native
from companion.speech.sound import RATE
from companion.speech.sound.pitch import stretch

_FASTEST = 1.3
"""Past this, Piper slurs sooner than it speeds up, so the rest is done by stretching."""
_TRY_ESPEAK = """
import sys
sys.path.append(sys.argv[1])
import espeakbridge
espeakbridge.initialize(sys.argv[2])
espeakbridge.set_voice("en-us")
sys.exit(not any(phonemes for phonemes, *_ in espeakbridge.get_phonemes("Hello.")))
"""


@cache
def _espeak_works(data: Path) -> bool:
    """Try espeak in a process of its own, since it ends the process if its data is missing, damaged or too deep."""
    command = [sys.executable, "-I", "-S", "-c", _TRY_ESPEAK, str(Path(espeakbridge.__file__).parent), str(data)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode == 0


class Piper:
    def __init__(self, folder: Path) -> None:
        """Load the voice in `folder`. Raises `ImportError` if Piper itself cannot run, whatever the voice."""
        data = native(ESPEAK_DATA_DIR)
        if not _espeak_works(data):
            raise ImportError(f"espeak cannot read its data in {data}")
        config = min(folder.glob("*.onnx.json"))
        # `PiperVoice.load` would take every core, which is slower on a busy machine than one thread.
        session = open_session(config.with_suffix(""), arena=False)
        settings = PiperConfig.from_dict(json.loads(config.read_text("utf-8")))
        self._voice = PiperVoice(session, settings, espeak_data_dir=data)

    def render(self, text: str, speed: float, speaker: int | None = None, steady: bool = False) -> Samples:
        own = min(speed, _FASTEST)
        noise = 0.0 if steady else None
        config = SynthesisConfig(speaker, 1 / own, noise_scale=noise, noise_w_scale=noise)
        chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(text, config)]
        samples = resampled(np.concatenate([np.zeros(0, np.float32), *chunks]), self._voice.config.sample_rate, RATE)
        return stretch(samples, min(3.0, speed / own)) if speed > own else samples
