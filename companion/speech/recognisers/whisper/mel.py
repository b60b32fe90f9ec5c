"""The log-mel spectrogram that Whisper was trained on: 80 Slaney bands, 100 frames a second."""

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples

HOP = 160
_WINDOW = np.hanning(401)[:-1].astype(np.float32)


def _bands() -> Samples:
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2 / 1000) / step, 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(len(_WINDOW), 1 / HEARING_RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(80)]
    return np.asarray(np.array(triangles) * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


_BANDS = _bands()


def log_mel(samples: Samples, frames: int) -> Samples:
    """Shaped (1, 80, frames), with silence after the samples."""
    padded = np.pad(samples, (len(_WINDOW) // 2, len(_WINDOW)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, len(_WINDOW))[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * _WINDOW)) ** 2
    # einsum, because a matrix product this small would wake BLAS's threads for nothing.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _BANDS, power), 1e-10))
    floor = max(levels.max() - 8, -10)
    mel = np.full((1, 80, frames), floor, np.float32)
    mel[0, :, : levels.shape[1]] = np.maximum(levels, floor)
    return np.asarray((mel + 4) / 4, np.float32)
