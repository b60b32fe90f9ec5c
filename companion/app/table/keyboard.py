"""Reads the keyboard: key by key at a terminal, and line by line from anything else."""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from companion.app.inputs import Input, Pressed, Typed
from companion.app.terminal import input_lines

if TYPE_CHECKING:
    from prompt_toolkit.input import Input as Terminal
    from prompt_toolkit.key_binding import KeyPress

_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace", "c-i": "tab", " ": "space"}
_LONE_ESCAPE = 0.05
"""Escape also begins the arrows' codes, so it counts as a key only when nothing follows within these seconds."""


@contextmanager
def reading(put: Callable[[Input], None]) -> Iterator[None]:
    """Pass keys or lines to `put` from a background thread, and leave the terminal as it was afterwards."""
    if not (sys.stdin and sys.stdin.isatty()):
        threading.Thread(target=_read_lines, args=(put,), daemon=True).start()
        yield
        return
    from prompt_toolkit.input import create_input

    terminal = create_input()
    loop, closed = asyncio.new_event_loop(), asyncio.Event()
    reader = threading.Thread(target=loop.run_until_complete, args=(_read_keys(terminal, put, closed),), daemon=True)
    with terminal.raw_mode():
        reader.start()
        try:
            yield
        finally:
            # On Windows a pool's thread waits on the console, and would keep the program from ending.
            loop.call_soon_threadsafe(closed.set)
            reader.join(1)
            if not reader.is_alive():
                loop.close()


def _read_lines(put: Callable[[Input], None]) -> None:
    for line in input_lines():
        put(Typed(line))
    put(Typed(None))


async def _read_keys(terminal: "Terminal", put: Callable[[Input], None], closed: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    flush: asyncio.TimerHandle | None = None

    def send(presses: list["KeyPress"]) -> None:
        for press in presses:
            name = str(getattr(press.key, "value", press.key))
            for key in press.data if name == "<bracketed-paste>" else [name]:
                put(Pressed(_NAMES.get(key, key)))

    def ready() -> None:
        nonlocal flush
        send(terminal.read_keys())
        if flush:
            flush.cancel()
        flush = loop.call_later(_LONE_ESCAPE, lambda: send(terminal.flush_keys()))
        if terminal.closed:
            closed.set()

    with terminal.attach(ready):
        await closed.wait()
    put(Typed(None))
