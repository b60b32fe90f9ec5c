"""Dictation's own sound, for a player who has agreed to keep it."""

import itertools
import re

from companion import places
from companion.core.errors import CompanionError
from companion.speech.audio import HEARING_RATE, Samples, write_audio


def keep_recording(name: str, samples: Samples) -> str | None:
    """Returns what went wrong, if anything did."""
    folder, stem = places.home() / "recordings", re.sub(r"[^\w-]+", "-", name)[:100]
    path = next(path for number in itertools.count(1) if not (path := folder / f"{stem}-{number}.flac").exists())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_audio(path, samples, HEARING_RATE)
    except (OSError, CompanionError):
        return f"I have your words, but I cannot keep the recording in {folder}; free some space."
    return None
