"""The real recordings, and the rooms that they are put in."""

import json
import sys
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from companion.speech.audio import HEARING_RATE, Samples, read_audio

RECORDINGS = Path(__file__).resolve().parents[2] / "shared" / "recordings"


@dataclass(frozen=True)
class Clip:
    path: Path
    label: object

    @property
    def samples(self) -> Samples:
        return read_audio(self.path)

    @property
    def held_out(self) -> bool:
        """Half of the speakers are never tuned on. Where a set does not name them, half of the clips."""
        parts = self.path.stem.replace("_", "-").split("-")
        folder = self.path.parent.name
        if folder == "speakers":
            return int(parts[0][1:]) % 2 == 1
        speaker = parts[0] if folder == "reading" or len(parts) == 1 else parts[1]
        return folder == "cards" or zlib.crc32(speaker.encode()) % 2 == 1

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(zlib.crc32(self.path.name.encode()))


def clips(folder: str, half: str = "all") -> list[Clip]:
    """`half` is `tuning`, `held-out` or `all`."""
    if not RECORDINGS.is_dir():
        sys.exit(f"This needs the recordings in {RECORDINGS}.")
    labels = json.loads((RECORDINGS / folder / "labels.json").read_text())
    found = [Clip(RECORDINGS / folder / name, label) for name, label in sorted(labels.items())]
    return [clip for clip in found if half == "all" or clip.held_out == (half == "held-out")]


def table_talk(half: str = "all") -> list[str]:
    lines = (RECORDINGS / "table-talk.txt").read_text("utf-8").splitlines()
    return lines if half == "all" else lines[half == "held-out" :: 2]


@cache
def background(folder: str) -> Samples:
    return np.concatenate([read_audio(path) for path in sorted((RECORDINGS / folder).glob("*.flac"))])


def _loudest_frame(samples: Samples) -> float:
    padded = np.pad(samples, (0, -len(samples) % 2048))
    return float((padded.reshape(-1, 2048) ** 2).sum(axis=1).max())


def over(speech: Samples, folder: str, decibels: float, rng: np.random.Generator, around: float = 0.5) -> Samples:
    """As the Picovoice benchmark mixes: by the loudest frame of each. `around` is seconds of noise on either side."""
    speech = np.pad(speech, round(around * HEARING_RATE))
    start = rng.integers(len(background(folder)) - len(speech))
    noise = background(folder)[start : start + len(speech)]
    mixed = speech + noise * np.sqrt(_loudest_frame(speech) / _loudest_frame(noise) / 10 ** (decibels / 10))
    return (mixed / max(1.0, np.abs(mixed).max())).astype(np.float32)


def room_response(rng: np.random.Generator, rt60: float = 0.4) -> Samples:
    """Synthetic: the direct sound, and a tail of equal energy."""
    seconds = np.arange(round(rt60 * HEARING_RATE)) / HEARING_RATE
    tail = rng.standard_normal(len(seconds)) * 10 ** (-3 * seconds / rt60) * (seconds > 0.005)
    tail /= np.linalg.norm(tail)
    tail[0] = 1
    return (tail / np.sqrt(2)).astype(np.float32)


def convolved(samples: Samples, response: Samples) -> Samples:
    length = len(samples) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:length].astype(np.float32)


def in_condition(clip: Clip, condition: str) -> Samples:
    rng = clip.rng()
    if condition == "room":
        return over(convolved(clip.samples, room_response(rng)), "noise", 12, rng)
    return over(clip.samples, "meetings", 10, rng, around=2) if condition == "chatter" else clip.samples
