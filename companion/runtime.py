"""onnxruntime, set up for a small machine that has other things to do."""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any

from companion.core.errors import CompanionError

# Or it keeps an identifier for this machine, and reports to Microsoft. It reads this as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

if sys.platform == "win32":
    # msvc-runtime puts the C++ runtime here, and Windows looks only beside the Python that made the environment.
    os.add_dll_directory(sys.prefix)

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


class RuntimeMissingError(CompanionError, ImportError):
    """onnxruntime will not load, which says nothing about any model."""


def open_session(model: Path | bytes, *, threads: int = 1, arena: bool = True) -> Any:
    """Load a network. Without `arena`, memory goes back to the system after each run."""
    try:
        import onnxruntime
    except ImportError as error:
        raise RuntimeMissingError(f"onnxruntime will not load ({error}); install the companion again.") from error

    # For the tracing on Windows, which that variable does not govern.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = arena
    # A pattern is kept for each shape of input, and ours all differ.
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    # An idle thread that spins takes the core that the voice needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    # It keeps a copy of a model that came as bytes, only so that it could change to another provider.
    session.disable_fallback()
    session._model_bytes = None
    del model
    if glibc := _glibc():
        glibc.malloc_trim(0)
    return session


def _glibc() -> ctypes.CDLL | None:
    """Return the C library if it is GNU's, whose allocator keeps hundreds of freed megabytes unless it is told."""
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "gnu_get_libc_version") else None


def limit_freed_memory() -> None:
    """Have large buffers go back to the system as they are freed. Call it before the threads start."""
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 2)
        glibc.mallopt(_M_MMAP_THRESHOLD, 4_000_000)
        glibc.mallopt(_M_TRIM_THRESHOLD, 32_000_000)
