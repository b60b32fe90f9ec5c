"""Speaks with the system's own voice, through pyttsx3, with espeak-ng as the last resort.

pyttsx3 can hang, print, write nothing, or speak only once in a process. So each sentence gets a process of its own,
with a time limit, and what it wrote is checked.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from companion.core.errors import CompanionError
from companion.speech.audio import Samples, read_audio
from companion.speech.sound import RATE
from companion.speech.speaking.spoken_form import as_text

_WORDS_A_MINUTE = 165
_TIME_LIMIT = 15


class SystemVoice:
    def __init__(self) -> None:
        self.engines = {
            "pyttsx3": [sys.executable, "-m", "companion.speech.speaking.pyttsx3_worker", "{rate}", "{out}"],
            "espeak-ng": ["espeak-ng", "--stdin", "-b", "1", "-s", "{rate}", "-w", "{out}"],
        }
        """The commands to try, in order. One is dropped once a later one has managed what it could not."""

    def render(self, text: str, speed: float, speaker: int | None = None, steady: bool = False) -> Samples:
        engines, text = list(self.engines.items()), as_text(text)
        for at, (_, command) in enumerate(engines):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                out = Path(folder) / "line.wav"
                fill = {"{rate}": str(round(_WORDS_A_MINUTE * speed)), "{out}": str(out)}
                try:
                    arguments = [fill.get(part, part) for part in command]
                    subprocess.run(arguments, input=text.encode(), capture_output=True, timeout=_TIME_LIMIT, check=True)
                    if (samples := read_audio(out, RATE)).any():
                        self.engines = dict(engines[at:])
                        return samples
                except (OSError, subprocess.SubprocessError, CompanionError):
                    pass
        raise CompanionError("No voice works on this machine; run 'companion models download', or install espeak-ng.")
