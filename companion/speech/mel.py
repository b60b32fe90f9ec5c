"""The mel spectrogram that Whisper and the speaker encoder both start from: Slaney bands, 100 frames a second."""

from functools import cache

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples

HOP = 160
_WINDOW = np.hanning(401)[:-1].astype(np.float32)


@cache
def _filters(bands: int) -> Samples:
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(len(_WINDOW), 1 / HEARING_RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return np.asarray(np.array(triangles) * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


def mel_power(samples: Samples, bands: int, most_frames: int | None = None) -> Samples:
    """Return the power in each band at each frame, shaped (bands, frames)."""
    padded = np.pad(samples, (len(_WINDOW) // 2, len(_WINDOW)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, len(_WINDOW))[::HOP][:most_frames]
    power = np.abs(np.fft.rfft(windows * _WINDOW)) ** 2
    # einsum, because a matrix product this small would wake BLAS's threads for nothing.
    return np.asarray(np.einsum("bf,tf->bt", _filters(bands), power))
