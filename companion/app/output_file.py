"""Writes a file where the user says. What is already there is replaced only if they ask, or if nothing is lost."""

import io
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from companion.core.errors import CompanionError
from companion.kit.safe_writing import drafted

if TYPE_CHECKING:
    from companion.speech.audio import Samples

_MADE_BY = "Made by Tabletop Companion: "


@dataclass(frozen=True)
class OutputFile:
    path: Path
    replace: bool
    is_ours: Callable[[Path], bool] = lambda _: False
    """It says whether a file is one that the command can simply make again."""

    def check(self) -> None:
        """Raise now what `write` would, so that no long job is done for nothing."""
        with self._explained():
            if self.path.is_dir():
                raise CompanionError(f"I cannot write {self.path} (it is a folder); name a file in it.")
            if self._is_taken():
                raise CompanionError(f"{self.path} already exists; choose another name, or add --replace.")
            if not self.path.exists():
                self.path.parent.resolve(strict=True)
            if not os.access(self.path if self.path.exists() else self.path.parent, os.W_OK):
                raise CompanionError(f"I cannot write {self.path} (it is read-only); choose another place.")

    def write(self, contents: bytes) -> None:
        self.check()
        with self._explained():
            if self.path.exists() and not self.path.is_file():
                # A pipe or a device cannot be swapped for a draft.
                self.path.write_bytes(contents)
                return
            with drafted(self.path) as draft:
                draft.write_bytes(contents)

    def write_text(self, text: str) -> None:
        self.write(text.replace("\n", os.linesep).encode())

    def _is_taken(self) -> bool:
        holds_something = self.path.is_file() and self.path.stat().st_size > 0
        return holds_something and not (self.replace or self.is_ours(self.path))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn an `OSError` into a sentence for the user."""
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CompanionError(f"I cannot write {self.path} ({error.strerror}); choose another place.") from None


def recording(path: Path, samples: "Samples", rate: int) -> bytes:
    """Return a WAV or FLAC file, with a note in it by which `is_our_recording` knows it."""
    import soundfile

    encoded, whole = io.BytesIO(), (samples.clip(-1, 1) * 32767).round().astype("<i2")
    with soundfile.SoundFile(encoded, "w", rate, 1, format="FLAC" if path.suffix.lower() == ".flac" else "WAV") as file:
        file.comment = f"{_MADE_BY}{zlib.crc32(whole.tobytes())}"
        file.write(whole)
    return encoded.getvalue()


def is_our_recording(path: Path) -> bool:
    """Say whether `say` or `demo` made this file, and nobody has changed its sound since."""
    import soundfile

    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            note = str(file.comment)
            return note.startswith(_MADE_BY) and note == f"{_MADE_BY}{zlib.crc32(file.read(dtype='int16').tobytes())}"
    except soundfile.SoundFileError:
        return False
