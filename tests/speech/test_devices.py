"""The virtual room resamples to any rate, so a device that refuses one has to be a stand-in."""

from types import SimpleNamespace

import numpy as np
import pytest

from companion.speech import devices
from companion.speech.audio import HEARING_RATE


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
    monkeypatch.setattr(devices, "portaudio", lambda: portaudio)
    return request.param


def test_a_microphone_that_does_only_one_rate_in_stereo(stubborn):
    microphone = devices.Microphone("usb")
    tone = np.sin(np.arange(stubborn) * 2 * np.pi * 440 / stubborn).astype(np.float32)
    microphone._stream.callback(np.stack([tone, tone * 0], axis=1))
    heard = microphone.read()
    assert np.abs(np.fft.rfft(heard, HEARING_RATE)).argmax() == 440


def test_an_unknown_name_lists_those_there_are(stubborn):
    with pytest.raises(devices.DeviceError, match="those here are: USB Mic"):
        devices.Microphone("webcam")
