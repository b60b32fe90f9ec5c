"""Opens the microphone and the loudspeaker, at whatever rate they accept. The callbacks only copy buffers."""

import ctypes
import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
import soxr

from companion.speech.audio import HEARING_RATE, Samples, mixing_weights
from companion.speech.devices.choice import NOUNS, choose_microphone, choose_output
from companion.speech.devices.choice import DeviceError as DeviceError
from companion.speech.devices.listing import Side, hardware, listed
from companion.speech.sound import RATE

_BLOCK_SECONDS = 0.02
_LATENCY = {"input": 0.06, "output": 0.1}
"""In seconds. The output's latency is how long a busy machine may stall us before there is an audible gap."""
_BLOCKS_AHEAD = round(_LATENCY["output"] / _BLOCK_SECONDS) + 1
"""After a stall the device asks for its whole buffer and a block more at once, and a callback may not wait."""
_MOST_QUEUED_BLOCKS = 500
_LOST_AFTER_SECONDS = 2.0
_HOST_ERROR = -9999
"""This is PortAudio's "unanticipated host error", which is how Windows refuses a program the microphone."""
_opened: set["_Device"] = set()
_pinned: set["PinnedLoudspeaker"] = set()
_hands_free: set[str] = set()
"""The Bluetooth headsets whose microphones have been opened."""
_rescanning = threading.Lock()
Amendment = Callable[[Samples], tuple[Samples, object]]
"""It takes the samples that wait to be played, and returns as many to play instead, with a note."""


def portaudio() -> Any:
    """Import and return the `sounddevice` module, or raise `DeviceError`."""
    _silence_alsa_errors()
    try:
        import sounddevice
    except OSError:
        raise DeviceError("PortAudio is not installed; run script/run, or install libportaudio2.") from None
    except Exception as error:  # It also fails at import when a sound server that it knows of does not answer.
        raise DeviceError(f"The sound system did not start ({error}); check that it is running.") from None
    return sounddevice


@cache
def _silence_alsa_errors() -> object:
    """Stop ALSA from reporting every hiccup on stderr, where a screen reader would read it out.

    The handler that is returned must be kept alive, which the cache does.
    """
    if sys.platform != "linux":
        return None
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def rescan() -> None:
    """List the devices afresh. Every device is closed, and each `PinnedLoudspeaker` is opened again.

    PortAudio lists them only as it starts, and sounddevice has no public restart.
    """
    sounddevice = portaudio()
    with _rescanning:
        # PortAudio would free them itself, and closing one afterwards would free it twice.
        for device in list(_opened):
            device.close()
        with suppress(sounddevice.PortAudioError):
            sounddevice._terminate()
        with suppress(sounddevice.PortAudioError):
            sounddevice._initialize()
        for output in _pinned:
            with suppress(DeviceError, sounddevice.PortAudioError):
                output.reopen()


def device_names(side: Side) -> list[str]:
    return [device.name for device in listed(portaudio(), side)]


def _open(side: Side, name: str | None, rate: int, callback: Callable[..., None]) -> tuple[Any, str]:
    """Open a stream, trying rates and channel counts until one works. Return it with the device's full name."""
    sounddevice = portaudio()
    try:
        if side == "input":
            kind, device = sounddevice.InputStream, choose_microphone(sounddevice, name)
        else:
            kind, device = sounddevice.OutputStream, choose_output(sounddevice, name, _hands_free)
    except sounddevice.PortAudioError as error:
        raise DeviceError(f"The sound system did not start ({error}); check that it is running.") from None
    errors = []
    for own_rate in dict.fromkeys((rate, device.rate, 48_000, 44_100)):
        for channels in dict.fromkeys((min(2, device.channels) if side == "input" else 1, 1, 2, device.channels)):
            form = {"samplerate": own_rate, "channels": channels, "blocksize": round(own_rate * _BLOCK_SECONDS)}
            try:
                stream = kind(device=device.index, dtype="float32", latency=_LATENCY[side], callback=callback, **form)
            except sounddevice.PortAudioError as error:
                errors.append(error)
            else:
                if side == "input" and device.hands_free:
                    _hands_free.add(hardware(device.name))
                return stream, device.name
    raise _device_error(side, device.name, errors, "will not open; close whatever else is using it")


def _device_error(side: Side, name: str, errors: Sequence[Exception], otherwise: str) -> DeviceError:
    if sys.platform == "win32" and side == "input" and any(_HOST_ERROR in error.args for error in errors):
        return DeviceError(
            f"Windows refused me the microphone '{name}'; in Settings, under Privacy and then Microphone, "
            "allow desktop apps to use it."
        )
    return DeviceError(f"The {NOUNS[side]} '{name}' {otherwise}.")


class _Device:
    def __init__(self, side: Side, name: str | None, rate: int, callback: Callable[..., None]) -> None:
        self._stream, self.name = _open(side, name, rate, callback)
        _opened.add(self)
        self.rate = int(self._stream.samplerate)
        self.channels = int(self._stream.channels)
        self._last_callback = time.monotonic()
        self._side = side

    def start(self) -> None:
        self._last_callback = time.monotonic()
        try:
            if not self._stream.active:
                self._stream.start()
        except portaudio().PortAudioError as error:
            self.close()
            raise _device_error(self._side, self.name, [error], "will not start; plug it in again") from None

    @property
    def lost(self) -> bool:
        """Whether the device has stopped calling back, as it does when it is unplugged."""
        return time.monotonic() - self._last_callback > _LOST_AFTER_SECONDS

    def close(self) -> None:
        _opened.discard(self)
        self._stream.close(ignore_errors=True)


def converter(rate: int, to: int) -> Callable[[Samples], Samples]:
    """Return a function that resamples a stream, one block at a time."""
    return (lambda samples: samples) if rate == to else soxr.ResampleStream(rate, to, 1, quality="LQ").resample_chunk


class Microphone(_Device):
    def __init__(self, name: str | None = None) -> None:
        self._blocks: queue.Queue[Samples] = queue.Queue(_MOST_QUEUED_BLOCKS)
        super().__init__("input", name, HEARING_RATE, self._copy_in)
        self._convert = converter(self.rate, HEARING_RATE)
        self._covariance = np.zeros((self.channels, self.channels), np.float32)

    def start(self) -> None:
        """Start recording, and drop whatever was recorded before."""
        self._blocks = queue.Queue(_MOST_QUEUED_BLOCKS)
        super().start()

    def _copy_in(self, block: Samples, *_: object) -> None:
        self._last_callback = time.monotonic()
        with suppress(queue.Full):
            self._blocks.put_nowait(block.copy())

    @property
    def behind(self) -> bool:
        """Whether a block is waiting to be read."""
        return not self._blocks.empty()

    def read(self) -> Samples:
        """Return the next block at `HEARING_RATE`, or an empty one after a short wait."""
        try:
            block = self._blocks.get(timeout=0.2)
            self._covariance = 0.999 * self._covariance + block.T @ block
            return self._convert(block @ mixing_weights(self._covariance))
        except queue.Empty:
            return np.zeros(0, np.float32)


class Loudspeaker(_Device):
    def __init__(self, source: Callable[[], tuple[Samples, object]], name: str | None = None) -> None:
        """Open the output. `source` gives the next block at `RATE`, with a note that comes back in `played`."""
        self.played: deque[tuple[Samples, object]] = deque(maxlen=_MOST_QUEUED_BLOCKS)
        """The blocks that went to the device, at its own rate. They are the echo canceller's reference."""
        self.underruns = 0
        self._source = source
        self._ready: deque[tuple[Samples, object]] = deque()
        self._wanted: queue.SimpleQueue[bool | Amendment] = queue.SimpleQueue()
        self._amending = threading.Lock()
        super().__init__("output", name, RATE, self._copy_out)
        self._silence = (np.zeros(self._stream.blocksize, np.float32), None)
        self._ready.extend([self._silence] * _BLOCKS_AHEAD)
        self._filler = threading.Thread(target=self._fill, daemon=True)
        self._filler.start()

    def _fill(self) -> None:
        convert, size = converter(RATE, self.rate), self._stream.blocksize
        spare, note = np.zeros(0, np.float32), None
        while wanted := self._wanted.get():
            if callable(wanted):
                spare, note = self._amended(wanted, spare, note)
                continue
            while len(spare) < size:
                block, note = self._source()
                spare = np.concatenate([spare, convert(block)])
            self._ready.append((spare[:size], note))
            spare = spare[size:]

    def amend(self, amendment: Amendment) -> None:
        """Have what is rendered and not yet played changed. That cannot be done once it has been resampled."""
        if self.rate == RATE:
            self._wanted.put(amendment)

    def _amended(self, amendment: Amendment, spare: Samples, note: object) -> tuple[Samples, object]:
        """Amend the blocks that are ready and the `spare` samples after them, and return those with their note."""
        size = self._stream.blocksize
        with self._amending:
            samples, new_note = amendment(np.concatenate([*(block for block, _ in self._ready), spare]))
            for at, (_, old_note) in enumerate(list(self._ready)):
                self._ready[at] = samples[at * size : (at + 1) * size], old_note or new_note
        return samples[len(samples) - len(spare) :], note or new_note

    def _copy_out(self, out: Samples, count: int, _: object, status: Any) -> None:
        self._last_callback = time.monotonic()
        with self._amending:
            starved = not self._ready
            block = self._silence if starved else self._ready.popleft()
        if not starved:
            self._wanted.put(True)
        self.underruns += starved or bool(status.output_underflow)
        out[:] = block[0][:, None]
        self.played.append(block)

    def close(self) -> None:
        super().close()
        self._wanted.put(False)
        self._filler.join()


class PinnedLoudspeaker:
    """An output that plays on the device of exactly one name, or nowhere.

    It is opened again only by a rescan. At any other time PortAudio's numbers for devices may be stale, and its own
    might now mean the table's loudspeaker.
    """

    def __init__(self, name: str, source: Callable[[], Samples]) -> None:
        self._name, self._source = name, source
        with _rescanning:
            self.reopen()
            _pinned.add(self)

    def reopen(self) -> None:
        if self._name not in device_names("output"):
            raise DeviceError(f"The output '{self._name}' has gone; plug it in again.")
        self._output = Loudspeaker(lambda: (self._source(), None), self._name)
        self._output.start()

    @property
    def lost(self) -> bool:
        return self._output.lost

    def close(self) -> None:
        with _rescanning:
            _pinned.discard(self)
            self._output.close()
