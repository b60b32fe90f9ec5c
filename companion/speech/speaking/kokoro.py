"""Synthesises speech with Kokoro, on threads that leave the processor to recognition whenever it is wanted."""

import json
import os
import sys
import threading
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import wait
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from companion.runtime import open_session
from companion.speech.audio import Samples, resampled
from companion.speech.sound import RATE
from companion.speech.sound.loudness import trimmed
from companion.speech.sound.pitch import FASTEST, stretch
from companion.speech.speaking.espeak import start_espeak
from companion.speech.speaking.kokoro_symbols import stretches, symbols_of
from companion.speech.speaking.roles import KOKORO_FASTEST
from companion.speech.worker import GaveWayError, Worker

_RATE = 24_000
_STYLE_SIZE = 256
_MOST_THREADS = 4
_NICENESS = 10
_POLL = 0.01
_LONG_RUN = 100
"""After a run of more symbols than this, its working memory goes back to the system."""
_CAN_LOWER_PRIORITY = sys.platform == "linux"
"""Only there does a thread hand its priority on to the threads that onnxruntime starts from it."""


def processors() -> int:
    """Return the number of processors that this program may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads() -> int:
    """Return the number of threads to render on. Where they cannot be made to give way, a processor is left free."""
    return max(1, min(_MOST_THREADS, processors() - (not _CAN_LOWER_PRIORITY)))


class Kokoro:
    def __init__(self, folder: Path) -> None:
        """Load the model in `folder`. Raises `ImportError` if the engine itself cannot run."""
        start_espeak()
        self._folder = folder
        self._ids: dict[str, int] = json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
        # The worker runs the network and nothing else, so that it is never starved while it holds a lock.
        self._worker = Worker()
        weakref.finalize(self, self._worker.shutdown, wait=False)
        self._session = self._worker.submit(_open_at_low_priority, min(folder.glob("model*.onnx"))).result()

    def render(
        self, text: str, speed: float, blend: Mapping[str, float], give_way: Callable[[], bool] = lambda: False
    ) -> Samples:
        """Return the text in a blend of voices, whose strongest gives the accent.

        `give_way` is asked a hundred times a second. Once it says yes, the run stops and `GaveWayError` is raised.
        """
        own = min(speed, KOKORO_FASTEST)
        symbols = symbols_of(text, british=max(blend, key=lambda name: blend[name]).startswith("b"))
        pause, parts = np.zeros(round(0.15 * RATE / own), np.float32), []
        for some in stretches(symbols):
            ids = [self._ids[symbol] for symbol in some if symbol in self._ids]
            if any(map(str.isalpha, some)) and ids:
                inputs = {
                    "input_ids": np.array([[0, *ids, 0]], np.int64),
                    "style": self._style(blend, len(ids)),
                    "speed": np.array([own], np.float32),
                }
                parts += [pause, trimmed(resampled(self._run(inputs, give_way), _RATE, RATE))]
        samples = np.concatenate([np.zeros(0, np.float32), *parts[1:]])
        return stretch(samples, min(FASTEST, speed / own))

    def _style(self, blend: Mapping[str, float], count: int) -> Samples:
        """Return the blend's style for so many symbols. A voice's file has a row for each length."""
        offset = (count - 1) * _STYLE_SIZE * 4
        rows = [np.fromfile(self._folder / f"{name}.bin", "<f4", _STYLE_SIZE, offset=offset) for name in blend]
        return np.asarray(np.average(rows, axis=0, weights=list(blend.values())), np.float32).reshape(1, _STYLE_SIZE)

    def _run(self, inputs: dict[str, Any], give_way: Callable[[], bool]) -> Samples:
        from onnxruntime import RunOptions

        options = RunOptions()
        options.log_severity_level = 4
        if inputs["input_ids"].size > _LONG_RUN:
            options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        run = self._worker.submit(self._session.run, None, inputs, options)
        try:
            while not wait([run], _POLL).done:
                if give_way():
                    raise GaveWayError
        except BaseException:
            options.terminate = True
            # onnxruntime aborts the process if Python exits under a run, and stopping takes only one operator.
            if not run.cancel():
                wait([run], 2)
            raise
        samples: Samples = run.result()[0].reshape(-1)
        if not (np.isfinite(samples).all() and samples.any()):
            raise ValueError("the network gave no sound")
        return samples


def _open_at_low_priority(model: Path) -> Any:
    if sys.platform == "linux":
        with suppress(OSError):
            thread = threading.get_native_id()
            os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + _NICENESS)
    # Without the arena, a sentence takes gigabytes and twice the time.
    return open_session(model, threads=threads(), arena=True)
