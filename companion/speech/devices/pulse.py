"""Plays on one output of a PulseAudio or PipeWire server, through libpulse itself.

When an output is unplugged, the server moves its streams to the loudspeaker. Only libpulse's own flag forbids that, and
neither PortAudio nor libpulse-simple can set it.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from functools import cache
from typing import Any

from companion.speech.audio import Samples
from companion.speech.sound import RATE

_CONTEXT_READY, _STREAM_READY = 4, 2
_NO_AUTOSPAWN, _DONT_MOVE, _ADJUST_LATENCY = 0x1, 0x200, 0x2000
_FLOAT32LE = 5
_BUFFER = RATE * 4 // 5
_ANY = 0xFFFFFFFF
_TIMEOUT_SECONDS = 3.0


class _Format(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class _SinkInfo(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("index", c_uint32), ("description", c_char_p))


class _ServerInfo(ctypes.Structure):
    _fields_ = (("names", c_char_p * 4), ("format", _Format), ("default_sink", c_char_p))


@cache
def _library() -> Any:
    try:
        pulse = ctypes.CDLL("libpulse.so.0") if sys.platform == "linux" else None
    except OSError:
        return None
    if pulse:
        for name in ("mainloop_new", "mainloop_get_api", "context_new", "stream_new"):
            getattr(pulse, f"pa_{name}").restype = type("Pointer", (c_void_p,), {})
        pulse.pa_context_get_sink_info_list.restype = pulse.pa_context_get_server_info.restype = c_void_p
        pulse.pa_stream_writable_size.restype = ctypes.c_ssize_t
    return pulse


class Server:
    """A connection to the sound server, for one thread at a time. Raises `ConnectionError` if there is no server."""

    def __init__(self) -> None:
        self.pulse = pulse = _library()
        if pulse is None:
            raise ConnectionError
        self._loop = pulse.pa_mainloop_new()
        self.context = pulse.pa_context_new(pulse.pa_mainloop_get_api(self._loop), b"Tabletop Companion")
        pulse.pa_context_connect(self.context, None, _NO_AUTOSPAWN, None)
        self.wait_while(lambda: pulse.pa_context_get_state(self.context) < _CONTEXT_READY)
        if pulse.pa_context_get_state(self.context) != _CONTEXT_READY:
            self.close()
            raise ConnectionError

    def turn(self) -> None:
        """Run one iteration of libpulse's main loop, and sleep briefly if it had nothing to do."""
        if self.pulse.pa_mainloop_iterate(self._loop, 0, None) <= 0:
            time.sleep(0.01)

    def wait_while(self, waiting: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while waiting() and time.monotonic() < deadline:
            self.turn()

    def outputs(self) -> dict[str, str]:
        """Return each output's description, by its name."""
        found: dict[str, str] = {}

        def note(_: int, sink: Any, *rest: int) -> None:
            if sink:
                found[sink[0].name.decode()] = (sink[0].description or b"").decode(errors="replace")

        callback = ctypes.CFUNCTYPE(None, c_void_p, POINTER(_SinkInfo), c_int, c_void_p)(note)
        self._ask(self.pulse.pa_context_get_sink_info_list, callback)
        return found

    def default_output(self) -> str:
        found = [""]

        def note(_: int, server: Any, *rest: int) -> None:
            found.append((server[0].default_sink or b"").decode() if server else "")

        callback = ctypes.CFUNCTYPE(None, c_void_p, POINTER(_ServerInfo), c_void_p)(note)
        self._ask(self.pulse.pa_context_get_server_info, callback)
        return found[-1]

    def _ask(self, question: Any, callback: Any) -> None:
        if operation := c_void_p(question(self.context, callback, None)):
            self.wait_while(lambda: self.pulse.pa_operation_get_state(operation) == 0)
            self.pulse.pa_operation_cancel(operation)
            self.pulse.pa_operation_unref(operation)

    def close(self) -> None:
        self.pulse.pa_context_disconnect(self.context)
        self.pulse.pa_context_unref(self.context)
        self.pulse.pa_mainloop_free(self._loop)


class PinnedOutput:
    """A stream that plays on one named output, or nowhere. It takes ownership of `server`, and closes it."""

    def __init__(self, server: Server, name: str, source: Callable[[], Samples]) -> None:
        pulse = server.pulse
        self._server, self._source = server, source
        self._stream = pulse.pa_stream_new(server.context, b"secrets", ctypes.byref(_Format(_FLOAT32LE, RATE, 1)), None)
        sizes = (c_uint32 * 5)(_ANY, _BUFFER, _ANY, _ANY, _ANY)
        pulse.pa_stream_connect_playback(self._stream, name.encode(), sizes, _DONT_MOVE | _ADJUST_LATENCY, None, None)
        server.wait_while(lambda: pulse.pa_stream_get_state(self._stream) < _STREAM_READY)
        self.lost: bool = pulse.pa_stream_get_state(self._stream) != _STREAM_READY
        self._thread = threading.Thread(target=self._play, daemon=True)
        self._thread.start()

    def _play(self) -> None:
        pulse, stream = self._server.pulse, self._stream
        while not self.lost and pulse.pa_stream_get_state(stream) == _STREAM_READY:
            if pulse.pa_stream_writable_size(stream) > 0:
                block = self._source().astype("<f4").tobytes()
                pulse.pa_stream_write(stream, block, c_size_t(len(block)), None, ctypes.c_int64(0), 0)
            self._server.turn()
        self.lost = True
        pulse.pa_stream_unref(stream)
        self._server.close()

    def close(self) -> None:
        self.lost = True
        self._thread.join()
