"""Reads and writes the terminal in plain appended lines, which suit a screen reader and a pipe alike."""

import ctypes
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.app.transcript import Transcript
from companion.core.cues import Cue, audible
from companion.session.safety.erasure import Erasure

MOST_LINE = 20_000
"""A line of input is cut at this many bytes, and the rest is dropped unread."""
_NARRATORS = ("mc", "rules", "medium")
_MOST_REDRAWN = 12
_STD_OUTPUT, _VIRTUAL_TERMINAL = -11, 0x4


def input_lines() -> Iterator[str]:
    """Yield lines of input. It reads the descriptor, since a thread blocked in `sys.stdin` aborts Python at exit."""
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
    """Return what the table may hear, with the rules' lines in paragraphs apart. Only narrators go unquoted."""
    spoken = (cue for cue in audible(cues) if cue.text)
    runs = groupby(spoken, key=lambda cue: cue.voice == "rules")
    lines = (" ".join(cue.text if cue.voice in _NARRATORS else f"“{cue.text}”" for cue in run) for _, run in runs)
    # A book or a journal could hold a terminal's control codes.
    return ["".join(character if character.isprintable() else " " for character in line) for line in lines]


def show(cues: Sequence[Cue], end: str = "\n\n") -> None:
    if text := paragraphs(cues):
        print("\n".join(text) + end, end="", flush=True)


def show_heard(text: str) -> None:
    print(f"> {text}", flush=True)


def _obeys_control_codes() -> bool:
    """Say whether the output obeys control codes. A Windows console does once it has been asked to, here."""
    if sys.platform == "win32":
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(kernel.GetStdHandle(_STD_OUTPUT))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL)
        )
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _is_a_pipe() -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False


class Screen:
    """It is the terminal during live play, and remembers what it has shown so that an X card can redraw it."""

    def __init__(self) -> None:
        self.silent = False
        self.read_aloud = False
        """A screen reader says whatever is printed."""
        self._showing_secret = False
        self._shown = Transcript(_MOST_REDRAWN)

    @property
    def _end(self) -> str:
        """What follows a passage. Orca says new text that no key asked for only if it ends at the cursor.

        A terminal does not count the line breaks at the end as text, unless something comes after them.
        """
        return "\n\n " if self.read_aloud and sys.stdout.isatty() else "\n\n"

    @property
    def keeps_secrets(self) -> bool:
        """Whether a secret can be wiped. A pipe passes the codes on to whatever shows it, but a file keeps all."""
        return _obeys_control_codes() or _is_a_pipe()

    def show(self, cues: Sequence[Cue]) -> None:
        if not self.silent and cues:
            self._shown.add_cues(audible(cues))
            show(cues, self._end)

    def show_heard(self, text: str) -> None:
        if not self.silent:
            self._shown.add_said(text)
            show_heard(text)

    def erase(self, erasure: Erasure) -> None:
        """Clear the screen and its scrollback, since a terminal cannot drop single lines, and show the latest again."""
        self.hide_secret()
        self._shown.erase(erasure)
        if not _obeys_control_codes():
            return
        self.echo("\x1b[H\x1b[2J\x1b[3J")
        if self.read_aloud or self.silent:
            return
        for entry in self._shown.entries:
            if entry.cues:
                show(entry.cues)
            else:
                show_heard(entry.said)

    def echo(self, text: str) -> None:
        print(text, end="", flush=True)

    def show_secret(self, cues: Sequence[Cue]) -> None:
        """Show cues on the alternate screen, which has no scrollback. Call it only if `keeps_secrets` is true."""
        if not self._showing_secret:
            self._showing_secret = True
            self.echo("\x1b[?1049h\x1b[H")
        self.echo(" ".join(cue.text for cue in cues) + self._end)

    def hide_secret(self) -> None:
        if self._showing_secret:
            self._showing_secret = False
            self.echo("\x1b[2J\x1b[?1049l")
