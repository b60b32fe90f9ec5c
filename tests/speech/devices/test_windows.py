"""A secret never reaches the loudspeaker, and nothing is silenced, however Windows lists its devices.

PortAudio is a stand-in here, which lists them as it does on Windows 10.
"""

import itertools
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from companion.speech import earphone
from companion.speech.devices import pulse, streams
from companion.speech.devices.streams import DeviceError
from companion.speech.room import Room
from companion.speech.sound import RATE
from companion.speech.speaking.mixer import Mixer

SPEAKERS = "Speaker/HP (Realtek High Definition Audio)"
USB = "Headphones (USB Audio Device)"
STEREO = "Headphones (WH-1000XM4 Stereo)"
HANDS_FREE = "Headset (WH-1000XM4 Hands-Free AG Audio)"
ARRAY = "Microphone Array (Realtek High Definition Audio)"
APIS = ("MME", "Windows DirectSound", "Windows WASAPI", "Windows WDM-KS")


class PortAudioError(Exception):
    pass


class Windows:
    """The first of `inputs` and of `outputs` is the default. `streams` tells which hardware each stream really has."""

    PortAudioError = PortAudioError

    def __init__(self):
        self.streams, self.refusal = [], None
        self.plug([ARRAY], [SPEAKERS, USB])

    def plug(self, inputs, outputs):
        self.hardware = {"input": inputs, "output": outputs}
        self._initialize()

    def _initialize(self):
        self.table = []
        for (api, _), (side, names) in itertools.product(enumerate(APIS), self.hardware.items()):
            aliases = [f"Mappeur de sons Microsoft - {side.title()}", "Périphérique audio principal"][api : api + 1]
            cut = [name[:31] if api == 0 else name for name in names]
            if api == 3:
                cut = [f"Speakers (Realtek HD Audio {side})" if "Realtek" in name else name for name in names]
            for name, real in zip(aliases + cut, names[:1] * len(aliases) + names, strict=True) if names else ():
                entry = {"index": len(self.table), "name": name, "hostapi": api, "real": real}
                channels = {"max_input_channels": 0, "max_output_channels": 0, f"max_{side}_channels": 2}
                self.table.append(entry | channels | {"default_samplerate": 44_100})

    def _terminate(self):
        assert not self.open

    def query_hostapis(self):
        return [{"name": name} for name in APIS]

    def query_devices(self, kind=None):
        if kind and not self.hardware[kind]:
            raise PortAudioError("Error querying device -1")
        return [entry for entry in self.table if entry[f"max_{kind}_channels"]][1] if kind else self.table

    def OutputStream(self, device, side="output", **form):
        stream = SimpleNamespace(real=self.table[device]["real"], side=side, active=True, **form)
        stream.close = lambda ignore_errors: setattr(stream, "active", False)
        self.streams.append(stream)
        return stream

    def InputStream(self, device, **form):
        if self.refusal:
            raise PortAudioError("Error opening InputStream", self.refusal)
        return self.OutputStream(device, "input", **form)

    @property
    def open(self):
        return [(stream.side, stream.real) for stream in self.streams if stream.active]


@pytest.fixture
def windows(monkeypatch):
    windows = Windows()
    monkeypatch.setattr(streams, "portaudio", lambda: windows)
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32"))
    for name in ("_opened", "_pinned", "_hands_free"):
        monkeypatch.setattr(streams, name, set())
    monkeypatch.setattr(pulse, "_library", lambda: None)
    monkeypatch.setattr(earphone, "Narrator", lambda *_: SimpleNamespace(close=lambda: None))
    yield windows
    for device in list(streams._opened):
        device.close()


def room(microphone=None, speaker=None):
    return Room(Mixer({}), microphone, speaker)


@pytest.mark.parametrize("outputs", list(itertools.permutations([SPEAKERS, USB, STEREO])))
@pytest.mark.parametrize("speaker", [None, "mappeur", "realtek", "stereo"])
def test_no_name_for_the_earphone_opens_the_loudspeaker(windows, outputs, speaker):
    windows.plug([ARRAY], [*outputs, HANDS_FREE])
    table = room(speaker=speaker)
    public = windows.streams[-1].real
    same = {STEREO, HANDS_FREE} if public == STEREO else {public}
    reached = set()
    for word in {word.strip("()") for entry in windows.table for word in entry["name"].split()}:
        try:
            with closing(earphone.Earphone(word, None, table.speaker.name)):
                reached.add(windows.streams[-1].real)
        except DeviceError:
            continue
    assert reached == {*outputs, HANDS_FREE} - same


def test_an_earphone_is_refused_if_the_loudspeaker_could_be_any_output(windows):
    """As under Wine, where the default is the Sound Mapper."""
    listing = windows.query_devices
    windows.query_devices = lambda kind=None: windows.table[listing(kind)["index"] - 1] if kind else listing()
    with pytest.raises(DeviceError, match="name it with --speaker"):
        earphone.Earphone("usb", None, room().speaker.name)


def test_each_device_is_listed_once_and_answers_to_its_whole_name(windows):
    assert streams.device_names("output")[1:] == [SPEAKERS, USB]
    assert room(ARRAY, SPEAKERS).speaker.name == SPEAKERS


def test_a_headsets_microphone_is_passed_over_since_it_would_silence_the_headset(windows):
    windows.plug([HANDS_FREE, ARRAY], [STEREO, HANDS_FREE, SPEAKERS])
    room()
    assert windows.open == [("input", ARRAY), ("output", STEREO)]


def test_if_it_is_the_only_microphone_the_table_is_told_how_to_use_it(windows):
    windows.plug([HANDS_FREE], [STEREO, HANDS_FREE])
    assert "--microphone hands-free" in room().microphone_error
    assert windows.open == [("output", STEREO)]


@pytest.mark.parametrize(
    ("microphone", "outputs"),
    [("hands-free", [STEREO, HANDS_FREE]), (None, [HANDS_FREE, STEREO]), (None, [HANDS_FREE])],
)
def test_when_its_microphone_is_wanted_the_voice_goes_where_it_is_heard(windows, microphone, outputs):
    windows.plug([HANDS_FREE, ARRAY], outputs)
    room(microphone)
    assert windows.open == [("input", HANDS_FREE), ("output", HANDS_FREE)]


def test_and_so_do_the_secrets(windows):
    windows.plug([HANDS_FREE], [SPEAKERS, STEREO, HANDS_FREE])
    earphone.Earphone("WH-1000", None, room("hands-free").speaker.name)
    assert windows.open[1:] == [("output", SPEAKERS), ("output", HANDS_FREE)]


@pytest.mark.parametrize(("code", "advice"), [(-9999, "under Privacy"), (-9985, "close whatever else")])
def test_a_refused_microphone_gets_the_right_advice(windows, code, advice):
    windows.refusal = code
    assert advice in room().microphone_error


def test_elsewhere_a_host_error_is_not_put_down_to_windows(windows):
    windows.refusal, streams.sys.platform = -9999, "linux"
    assert "Windows" not in room().microphone_error


def test_the_earphone_outlives_a_rescan_though_its_number_changes(windows):
    ear = earphone.Earphone("usb", None, room().speaker.name)
    windows.hardware["output"] = [SPEAKERS, STEREO, USB]
    streams.rescan()
    assert windows.open == [("output", USB)]
    ear.close()
    streams.rescan()
    assert windows.open == []


def test_an_earphone_that_has_gone_is_not_replaced_by_one_with_a_like_name(windows):
    streams.PinnedLoudspeaker(USB, lambda: np.zeros(RATE // 50, np.float32))
    windows.hardware["output"] = [f"{USB} 2"]
    streams.rescan()
    assert windows.open == []
    windows.hardware["output"].append(USB)
    streams.rescan()
    assert windows.open == [("output", USB)]
