"""The keyboard and the screen: plain appended lines, which suit a screen reader and a pipe alike."""

import os
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.core.cues import Cue, audible

MOST_LINE = 20_000
"""Bytes. The rest of a longer line is dropped unread."""


def input_lines() -> Iterator[str]:
    """Read from the descriptor, because a thread blocked in `sys.stdin` aborts the interpreter as it exits."""
    line = b""
    while chunk := _read():
        *whole, rest = chunk.split(b"\n")
        for part in whole:
            yield _text(line + part)
            line = b""
        line = (line + rest)[:MOST_LINE]
    if line:
        yield _text(line)


def _read() -> bytes:
    try:
        return os.read(0, 1 << 16)
    except OSError:
        return b""


def _text(line: bytes) -> str:
    encoding = os.device_encoding(0) if sys.platform == "win32" else None
    return line[:MOST_LINE].decode(encoding or "utf-8", errors="replace").lstrip("\ufeff").rstrip("\r")


def paragraphs(cues: Sequence[Cue]) -> list[str]:
    """What the table may hear, a paragraph to each speaker. Anybody but the MC and the rules is in quotation marks."""
    spoken = (cue for cue in audible(cues) if cue.text)
    runs = groupby(spoken, key=lambda cue: cue.voice == "rules")
    return [" ".join(cue.text if cue.voice in ("mc", "rules") else f"“{cue.text}”" for cue in run) for _, run in runs]


def show(cues: Sequence[Cue]) -> None:
    if text := paragraphs(cues):
        print(*text, sep="\n", end="\n\n", flush=True)


def show_heard(text: str) -> None:
    print(f"> {text}", flush=True)
