"""The log-mel spectrogram that Whisper was trained on: 80 Slaney bands, 100 frames a second."""

import numpy as np

from companion.speech.audio import Samples
from companion.speech.mel import mel_power


def log_mel(samples: Samples, frames: int) -> Samples:
    """Shaped (1, 80, frames), with silence after the samples."""
    levels = np.log10(np.maximum(mel_power(samples, 80, frames), 1e-10))
    floor = max(levels.max() - 8, -10)
    mel = np.full((1, 80, frames), floor, np.float32)
    mel[0, :, : levels.shape[1]] = np.maximum(levels, floor)
    return np.asarray((mel + 4) / 4, np.float32)
