"""The virtual room resamples to any rate, so a device that refuses one has to be a stand-in."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest

from companion.speech.audio import HEARING_RATE
from companion.speech.devices import streams
from companion.speech.sound import RATE


@pytest.fixture(params=[44_100, 48_000])
def stubborn(request, monkeypatch):
    device = {"name": "USB Mic", "index": 0, "max_input_channels": 2, "default_samplerate": request.param}

    def stream(samplerate, channels, **more):
        if (samplerate, channels) != (request.param, 2):
            raise ConnectionError
        return SimpleNamespace(samplerate=samplerate, channels=channels, **more)

    def query(kind=None):
        return device if kind else [device]

    portaudio = SimpleNamespace(PortAudioError=ConnectionError, InputStream=stream, query_devices=query)
    portaudio.query_hostapis = lambda: [{"name": "ALSA"}]
    monkeypatch.setattr(streams, "portaudio", lambda: portaudio)
    monkeypatch.setattr(streams, "_opened", set())
    return request.param


def test_a_microphone_that_does_only_one_rate_in_stereo(stubborn):
    microphone = streams.Microphone("usb")
    tone = np.sin(np.arange(stubborn) * 2 * np.pi * 440 / stubborn).astype(np.float32)
    microphone._stream.callback(np.stack([tone, tone * 0], axis=1))
    heard = microphone.read()
    assert np.abs(np.fft.rfft(heard, HEARING_RATE)).argmax() == 440


def test_an_unknown_name_lists_those_there_are(stubborn):
    with pytest.raises(streams.DeviceError, match="those here are: USB Mic"):
        streams.Microphone("webcam")


@pytest.fixture
def calls(monkeypatch):
    """What was asked of a PortAudio with one loudspeaker."""
    calls = []

    def stream(side, name, rate, callback):
        def close(ignore_errors):
            calls.append("close")

        return SimpleNamespace(samplerate=rate, channels=1, blocksize=RATE // 50, callback=callback, close=close), "it"

    restart = {"_terminate": lambda: calls.append("terminate"), "_initialize": lambda: calls.append("initialize")}
    monkeypatch.setattr(streams, "portaudio", lambda: SimpleNamespace(PortAudioError=ConnectionError, **restart))
    monkeypatch.setattr(streams, "_open", stream)
    monkeypatch.setattr(streams, "_opened", set())
    return calls


def test_the_loudspeaker_can_refill_the_device_at_once_and_then_plays_silence(calls):
    allowed, asked, count = threading.Semaphore(6), threading.Semaphore(0), iter(range(1, 99))

    def source():
        asked.release()
        allowed.acquire()
        return np.full(RATE // 50, next(count), np.float32), None

    def pull():
        out = np.full((RATE // 50, 1), np.nan, np.float32)
        speaker._stream.callback(out, len(out), None, SimpleNamespace(output_underflow=False))
        return out.mean()

    speaker = streams.Loudspeaker(source)
    assert [pull() for _ in range(6)] == [0] * 6
    assert all(asked.acquire(timeout=30) for _ in range(6))
    first = pull()
    assert asked.acquire(timeout=30)
    assert ([first, *(pull() for _ in range(6))], speaker.underruns) == ([1, 2, 3, 4, 5, 6, 0], 1)
    allowed.release(9)
    speaker.close()


def test_an_earphone_is_closed_before_portaudio_restarts(calls):
    streams.Loudspeaker(lambda: (np.zeros(RATE // 50, np.float32), None))
    streams.rescan()
    assert calls == ["close", "terminate", "initialize"]
