"""onnxruntime, set up for a small machine that has other things to do."""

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
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
