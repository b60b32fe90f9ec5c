"""Gives paths to the C libraries inside Vosk and Piper, which on Windows cannot open a name with an accent in it."""

import ctypes
import sys
from pathlib import Path


def native(path: Path) -> Path:
    """Return the path's short form on Windows, which is ASCII.

    Elsewhere, or if the drive keeps none, it is unchanged.
    """
    if sys.platform == "win32" and not str(path).isascii():
        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short)):
            return Path(short.value)
    return path
