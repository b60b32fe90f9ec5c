"""Reads a WAV file whose header understates its length.

A recorder writes the length last, so one that crashed or wrote to a pipe leaves a zero there, or the length of its
first block. libsndfile believes that, although it does read to the end of a file whose header claims too much.
"""

import io
import os
import struct
from pathlib import Path
from typing import Any

_CHUNK = struct.Struct("<4sI")
_FIRST_CHUNK = 12
_MOST_CHUNKS = 100
_APPENDED_TAGS = (b"ID3", b"TAG")


class WholeFile(io.FileIO):
    """A file that reads as it is, except that an understated WAV length reads as the greatest possible."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._wrong_bytes = self._understated_length()
        self.seek(0)

    def readinto(self, buffer: Any) -> int:
        start, count = self.tell(), super().readinto(buffer) or 0
        for at in self._wrong_bytes:
            if start <= at < start + count:
                buffer[at - start : at - start + 1] = b"\xff"
        return count

    def _understated_length(self) -> range:
        """Return where the length of the samples is kept, if what lies beyond that length can only be more samples."""
        header, at = self.read(_FIRST_CHUNK), _FIRST_CHUNK
        if (header[:4], header[8:]) != (b"RIFF", b"WAVE"):
            return range(0)
        for _ in range(_MOST_CHUNKS):
            name, size = self._chunk_at(at)
            end = at + _CHUNK.size + size
            if name == b"data":
                # Not every writer pads a chunk of odd length, as it should.
                ends_there = self._ends_samples(end) or self._ends_samples(end + size % 2)
                return range(0) if ends_there else range(at + 4, at + _CHUNK.size)
            at = end + size % 2
        return range(0)

    def _ends_samples(self, at: int) -> bool:
        name, size = self._chunk_at(at)
        left = os.fstat(self.fileno()).st_size - at - _CHUNK.size
        is_chunk = name.isascii() and name.decode().isprintable() and size <= left
        return left < 0 or is_chunk or name.startswith(_APPENDED_TAGS)

    def _chunk_at(self, at: int) -> tuple[bytes, int]:
        self.seek(at)
        name, size = _CHUNK.unpack(self.read(_CHUNK.size).ljust(_CHUNK.size, b"\0"))
        return name, size
