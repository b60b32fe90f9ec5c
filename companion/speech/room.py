"""Runs the live loop between the devices, the mixer and the listener, and reopens a device that was unplugged."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

import numpy as np

from companion.core.errors import CompanionError
from companion.core.hearing import Hearing, Steering
from companion.speech.audio import HEARING_RATE, Samples
from companion.speech.devices.streams import DeviceError, Loudspeaker, Microphone, converter, rescan
from companion.speech.listening.attempts import Focus
from companion.speech.listening.endpointing import Heard
from companion.speech.listening.health import MicrophoneHealth
from companion.speech.listening.listener import Listener, Saying
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import BLOCK, Mixer
from companion.speech.worker import Worker

_RETRY_EVERY = 2.0
_MOST_LAG = round(0.06 * HEARING_RATE)
_IDLE_BLOCKS = 5
"""While nobody speaks, this many blocks are mixed or heard in one go, which costs far less than waking for each."""


@dataclass(frozen=True)
class Notice:
    """Something that the table should be told."""

    line: str
    problem: str = ""


Report = Callable[[Heard | Notice], None]


def loudspeaker_for(mixer: Mixer, name: str | None = None) -> Loudspeaker:
    """Open an output that plays the mixer, and that starts a new clip or sound with its very next block."""

    def source() -> tuple[Samples, Saying]:
        idle = speaker.rate == RATE and not mixer.busy
        return mixer.render(BLOCK * _IDLE_BLOCKS if idle else BLOCK), mixer.saying

    speaker = Loudspeaker(source, name)
    mixer.on_added = lambda: speaker.amend(lambda unplayed: (mixer.head_start(unplayed), mixer.saying))
    return speaker


class _Reference:
    """The echo reference: what the loudspeaker played, handed out in step with the microphone."""

    def __init__(self, speaker: Loudspeaker) -> None:
        self._speaker = speaker
        self._convert = converter(speaker.rate, HEARING_RATE)
        self._samples = np.zeros(0, np.float32)
        self._saying: Saying = None
        self._lags: list[int] = []
        speaker.played.clear()

    def take(self, count: int) -> tuple[Samples, Saying]:
        while self._speaker.played:
            block, saying = self._speaker.played.popleft()
            self._samples, self._saying = np.concatenate([self._samples, self._convert(block)]), cast(Saying, saying)
        taken, self._samples = self._samples[:count], self._samples[count:]
        # A backlog that never clears would put the reference behind its own echo.
        self._lags.append(len(self._samples))
        if len(self._lags) == 50:
            self._samples = self._samples[min(self._lags) if min(self._lags) > _MOST_LAG else 0 :]
            self._lags.clear()
        return taken if len(taken) == count else np.pad(taken, (count - len(taken), 0)), self._saying


@dataclass(frozen=True)
class _LoadingRecogniser:
    """A recogniser that may still be loading. Hearing waits for it."""

    recogniser: Future[Recogniser]

    def hear(self, samples: Samples, steering: Steering | None) -> Hearing:
        return self.recogniser.result().hear(samples, steering)

    def raise_if_failed(self) -> None:
        if self.recogniser.done():
            self.recogniser.result()


class Room:
    def __init__(self, mixer: Mixer, microphone: str | None, speaker: str | None) -> None:
        """Open the devices. With no loudspeaker, raise `DeviceError`. With no microphone, set `microphone_error`."""
        self.listener: Listener | None = None
        self._mixer = mixer
        self._names = (microphone, speaker)
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None
        self.speaker: Loudspeaker | None = None
        self._microphone: Microphone | None = None
        self.microphone_error = self._open_devices()

    def _open_devices(self) -> str | None:
        """Open both, and return why there is no microphone, if there is none. Raises `DeviceError` with no loudspeaker.

        The microphone comes first, because a Bluetooth headset's decides which of its outputs can be heard.
        """
        problem = None
        try:
            self._microphone = Microphone(self._names[0])
        except DeviceError as error:
            problem = str(error)
        try:
            speaker = loudspeaker_for(self._mixer, self._names[1])
            speaker.start()
        except DeviceError:
            self._close_devices()
            raise
        self.speaker = speaker
        return problem

    def listen(self, recogniser: Callable[[], Recogniser], focus: Callable[[], Focus], report: Report) -> None:
        """Start listening in a thread.

        The recogniser loads in the background, and what is said meanwhile waits for it.
        """
        self._thread = threading.Thread(target=self._run, args=(recogniser, focus, report), daemon=True)
        self._thread.start()

    def record(self, seconds: float) -> tuple[Samples, Samples]:
        """Return the next `seconds` of the microphone and of the loudspeaker. Nothing else may be listening."""
        assert self._microphone and self.speaker
        self._microphone.start()
        reference = _Reference(self.speaker)
        heard: list[Samples] = []
        played: list[Samples] = []
        while sum(map(len, heard)) < seconds * HEARING_RATE:
            if self._microphone.lost:
                raise DeviceError("The microphone has stopped; plug it in again.")
            heard.append(self._microphone.read())
            played.append(reference.take(len(heard[-1]))[0])
        return np.concatenate(heard), np.concatenate(played)

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(20)
        self._close_devices()

    def _close_devices(self) -> None:
        for device in (self._microphone, self.speaker):
            if device:
                device.close()
        self._microphone = self.speaker = None

    def _run(self, recogniser: Callable[[], Recogniser], focus: Callable[[], Focus], report: Report) -> None:
        with Worker() as worker:
            loading = _LoadingRecogniser(worker.submit(recogniser))
            health = MicrophoneHealth()
            try:
                while not self._closing.is_set():
                    self.listener = Listener(loading, focus, worker)
                    lost = self._relay(self.listener, loading, health, report)
                    self._mixer.listening = self._mixer.holding = False
                    if lost:
                        report(Notice(f"lost-{lost}"))
                        self._reopen()
                        report(Notice("found"))
            except Exception as error:  # The game can still be played from the keyboard.
                problem = str(error) if isinstance(error, CompanionError) else f"Listening failed ({error!r})."
                report(Notice("deaf", problem))

    def _relay(
        self, listener: Listener, loading: _LoadingRecogniser, health: MicrophoneHealth, report: Report
    ) -> str | None:
        """Feed the listener until a device is lost, and return which. Return None when the room closes."""
        microphone, speaker = self._microphone, self.speaker
        assert microphone and speaker
        microphone.start()
        reference = _Reference(speaker)
        told: set[str | None] = {None}
        while not self._closing.is_set():
            if microphone.lost or speaker.lost:
                return "speaker" if speaker.lost else "microphone"
            loading.raise_if_failed()
            if listener.idle and not microphone.behind:
                time.sleep(_IDLE_BLOCKS * BLOCK / RATE)
            heard = microphone.read()
            health.feed(heard)
            utterances = listener.feed(heard, *reference.take(len(heard))) if len(heard) else []
            listener.give_way(self._mixer)
            for found in utterances:
                report(found)
            for trouble in {health.trouble(), "echo" if listener.half_duplex else None} - told:
                told.add(trouble)
                report(Notice(str(trouble)))
        return None

    def _reopen(self) -> None:
        """Retry until both devices open.

        Whichever is left goes on working between tries, so that the table can be told.
        """
        while not self._closing.wait(_RETRY_EVERY):
            if self.speaker and not self.speaker.lost and self._mixer.busy:
                continue
            self._close_devices()
            rescan()
            with suppress(DeviceError):
                if self._open_devices() is None:
                    return
