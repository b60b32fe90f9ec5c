"""Resemblyzer's speaker encoder, on onnxruntime."""

from pathlib import Path

import numpy as np

from companion.core.errors import CompanionError
from companion.core.hearing import Voiceprint
from companion.runtime import open_session
from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.listening.voice_detector import FRAME, VoiceDetector
from companion.speech.mel import HOP, mel_power
from companion.speech.models.checksums import is_damaged
from companion.speech.models.store import Model
from companion.speech.voiceprints import GRAPH, MODEL

_BANDS = 40
_FRAMES_A_SECOND = HEARING_RATE // HOP
_PIECE = 160
"""The network was trained on pieces of this many frames."""
_PIECE_STEP = 25
_SETTLED = 40
"""The embeddings after this many steps, at the end of each piece, are averaged."""
_LEVELS = 10 ** (np.array([-31, -21, -26], np.float32) / 10)
"""The network takes power and not its logarithm, so level matters. The pieces take these mean squares in turn."""
_SPEECH_BANDS = slice(1, 30)
_GATE = 10 ** (-15 / 10)
"""A frame with less than this share of the loud frames' power is mostly noise, reverberation or leftover echo."""
_GATE_MARGIN = 4
_LEAST_FRAMES = 15
_LIVE_FRAMES, _LIVE_PIECES = 500, 6
_RECORDING_FRAMES, _RECORDING_PIECES = 3000, 40
_VOICE_THRESHOLD = 0.5


class SpeakerEncoder:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / GRAPH, arena=False)

    def of_utterance(self, samples: Samples) -> Voiceprint | None:
        """Return the voiceprint of something that the endpointer cut out, at a cost that does not grow with it.

        A long utterance is judged by its end, which is where a move stands when it follows other talk.
        """
        return self._voiceprint(_loud_frames(samples[-2 * _LIVE_FRAMES * HOP :])[-_LIVE_FRAMES:], _LIVE_PIECES)

    def of_recording(self, samples: Samples) -> Voiceprint | None:
        """Return the voiceprint of a whole recording, up to its first half minute of voice, or None if it has none."""
        detect, voiced = VoiceDetector(), []
        for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME):
            if detect(frame, frame) >= _VOICE_THRESHOLD:
                voiced.append(frame)
            if len(voiced) * FRAME >= _RECORDING_FRAMES * HOP:
                break
        return self._voiceprint(_loud_frames(np.concatenate(voiced)), _RECORDING_PIECES) if voiced else None

    def _voiceprint(self, mel: Samples, most_pieces: int) -> Voiceprint | None:
        if len(mel) < _LEAST_FRAMES:
            return None
        count = int(np.clip(round(len(mel) / _PIECE_STEP), len(_LEVELS), most_pieces))
        starts = np.arange(count) * len(mel) // count
        # A piece that runs off the end goes on from the start, since the network makes little of a short one.
        pieces = mel[(np.arange(_PIECE)[:, None] + starts) % len(mel)] * np.resize(_LEVELS, count)[:, None]
        embeddings = _unit(np.maximum(self._session.run(None, {"mel": pieces})[0][-_SETTLED:], 0))
        vector = _unit(embeddings.mean(axis=(0, 1)))
        return Voiceprint(tuple(vector.tolist()), len(mel) / _FRAMES_A_SECOND)


def open_encoder(model: Model | None) -> SpeakerEncoder:
    """Load the encoder, or raise `CompanionError` with why not."""
    problem = f"The model {MODEL} is %s, so I will not know who is speaking; run 'companion models %s."
    if model is None:
        raise CompanionError(problem % ("not installed", "download'"))
    # Weights that have changed would still load, and would name the wrong people.
    if is_damaged(model.folder):
        raise CompanionError(problem % ("damaged", "download'"))
    try:
        return SpeakerEncoder(model.folder)
    except CompanionError:
        raise
    except Exception as error:  # onnxruntime raises plain exceptions for a bad file.
        raise CompanionError(problem % ("damaged", f"remove {MODEL}', and download it again")) from error


def _unit(vectors: Samples) -> Samples:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def _loud_frames(samples: Samples) -> Samples:
    """Return the mel frames in and beside the loud parts, as if their samples had a mean square of one."""
    mel = mel_power(samples, _BANDS, len(samples) // HOP).T
    if len(mel) < _LEAST_FRAMES:
        return mel
    power = np.convolve(mel[:, _SPEECH_BANDS].sum(axis=1), np.ones(3), "same")
    kept = np.convolve(power > _GATE * np.percentile(power, 95), np.ones(2 * _GATE_MARGIN + 1), "same") > 0
    if not kept.any():
        return mel[:0]
    level = float(np.mean(samples[: len(mel) * HOP].reshape(-1, HOP)[kept] ** 2))
    return np.asarray(mel[kept] / max(level, 1e-12), np.float32)
