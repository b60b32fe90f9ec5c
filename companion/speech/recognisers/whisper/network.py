"""Running the two graphs: audio in, and then the next token's probabilities for any tree of hypotheses."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from companion.runtime import open_session
from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.mel import HOP
from companion.speech.recognisers.whisper.mel import log_mel
from companion.speech.worker import stop_if_abandoned

FULL_WINDOW = 1500
"""Encoder rows in the 30 seconds that Whisper was trained on."""

SHORTEST_WINDOW = 200
TRAILING_ROWS = 75
TAIL_STRIDE = 6


def _encode(encoder: Any, samples: Samples, rows: int) -> list[Samples]:
    return list(encoder.run(None, {"mel": log_mel(samples, rows * 2), "positions": np.arange(rows)}))


def save_silence(folder: Path) -> None:
    """Encode a whole window that falls silent after a moment, and save it beside the converted graphs."""
    hiss = np.random.default_rng(0).standard_normal(HEARING_RATE).astype(np.float32) * np.float32(0.1)
    parts = _encode(open_session(folder / "encoder.onnx", threads=2), hiss, FULL_WINDOW)
    every = slice(None, None, TAIL_STRIDE)
    np.savez(folder / "silence.npz", *(_rows(part, index, every) for index, part in enumerate(parts)))


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        self._encoder = open_session(folder / "encoder.onnx", threads=threads, arena=False)
        self.decoder = open_session(folder / "decoder.onnx")
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        with np.load(folder / "silence.npz") as silence:
            self._tail = [silence[f"arr_{index}"] for index in range(len(silence))]

    def listen(self, samples: Samples) -> "Decoding":
        """Encode an utterance, ready for decoding.

        Only the first few seconds are encoded. Alone, that makes the decoder loop ("Yes. Yes. Yes."), so a
        ready-made encoding of silence fills the rest of the window: every few rows of it, each weighted as many.
        """
        rows = min(FULL_WINDOW, max(SHORTEST_WINDOW, len(samples) // (2 * HOP) + TRAILING_ROWS))
        rest = slice(-(-rows // TAIL_STRIDE), None)
        heard = [
            np.concatenate([part, _rows(tail, index, rest)], axis=_row_axis(index))
            for index, (part, tail) in enumerate(zip(_encode(self._encoder, samples, rows), self._tail, strict=True))
        ]
        weights = np.full(heard[1].shape[1], np.log(TAIL_STRIDE), np.float32)
        weights[:rows] = 0
        return Decoding(self, heard, weights)


def _row_axis(index: int) -> int:
    """Return the axis of a cached array's rows. Keys and values alternate, and keys are stored transposed."""
    return 1 if index % 2 else 2


def _rows(part: Samples, index: int, rows: slice) -> Samples:
    return part[:, rows] if _row_axis(index) == 1 else part[:, :, rows]


class Decoding:
    """The decoder's cache for one utterance."""

    def __init__(self, network: Network, heard: Sequence[Samples], weights: Samples) -> None:
        self._network = network
        self._feed = {f"heard{index}": part for index, part in enumerate(heard)} | {"weights": weights}
        self._past = [np.ascontiguousarray(_rows(part, index, slice(0))) for index, part in enumerate(heard)]
        self.rows = 0

    def step(self, tokens: Sequence[int], paths: Sequence[Sequence[int]], wanted: Sequence[int]) -> Samples:
        """Decode some tokens, and return the logits that follow the `wanted` ones.

        Each token takes the next row of the cache, and its path lists the rows that it sees, its own last.
        """
        stop_if_abandoned()
        self.rows += len(tokens)
        mask = np.full((len(tokens), self.rows), -1e9, np.float32)
        for row, path in zip(mask, paths, strict=True):
            row[list(path)] = 0
        feed = {
            "embedded": self._network.embeddings[list(tokens)].astype(np.float32),
            "positions": np.array([len(path) - 1 for path in paths], np.int64),
            "wanted": np.array(wanted, np.int64),
            "mask": mask,
        }
        past = {f"past{index}": part for index, part in enumerate(self._past)}
        logits, *self._past = self._network.decoder.run(None, feed | past | self._feed)
        return np.asarray(logits)
