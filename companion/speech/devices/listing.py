"""Lists each sound device once, and finds the one that a name means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Side = Literal["input", "output"]

_LONGEST_MME_NAME = 31
# Windows translates "Sound Mapper", but PortAudio adds the suffix itself.
_MME_MAPPER = re.compile(r".* - (Input|Output)")
_ALSA_ALIAS = re.compile(r"(sys)?default|pulse|pipewire|dmix", re.IGNORECASE)
_BLUETOOTH = re.compile(r".*?\((?P<headset>.+) (?P<profile>Stereo|Hands-Free AG Audio)\)")


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    channels: int
    rate: int
    follows_default: bool
    """Whether this is only an alias for the system's default device."""

    @property
    def hands_free(self) -> bool:
        """Whether this is the telephone half of a Bluetooth headset.

        On Windows 10, that half silences the stereo half while it is open.
        """
        match = _BLUETOOTH.fullmatch(self.name)
        return bool(match and match["profile"] != "Stereo")


def hardware(name: str) -> str:
    """Return a name that is the same for both halves of a Bluetooth headset, and otherwise the device's own."""
    match = _BLUETOOTH.fullmatch(name)
    return match["headset"] if match else name


def is_alsa_alias(name: str) -> bool:
    return bool(_ALSA_ALIAS.fullmatch(name))


def listed(sounddevice: Any, side: Side) -> list[Device]:
    """Return the input devices or the output devices.

    Windows lists each under four host APIs, by names that cannot be matched up. So only MME's are used: it is
    PortAudio's default there, and it takes any rate.
    """
    apis = [api["name"] for api in sounddevice.query_hostapis()]
    found = [entry for entry in sounddevice.query_devices() if entry[f"max_{side}_channels"]]
    if "MME" not in apis:
        return [_device(entry, side, entry["name"], is_alsa_alias(entry["name"])) for entry in found]
    whole = {entry["name"] for entry in found if apis[entry["hostapi"]] in ("Windows DirectSound", "Windows WASAPI")}
    return [
        _device(entry, side, _full_name(entry["name"], whole), bool(_MME_MAPPER.fullmatch(entry["name"])))
        for entry in found
        if apis[entry["hostapi"]] == "MME"
    ]


def _device(entry: Mapping[str, Any], side: Side, name: str, follows_default: bool) -> Device:
    channels, rate = entry[f"max_{side}_channels"], int(entry["default_samplerate"])
    return Device(entry["index"], name, channels, rate, follows_default)


def _full_name(name: str, whole: set[str]) -> str:
    """Return the full name of a device whose name MME has cut short, if only one name fits."""
    fitting = [other for other in whole if other.startswith(name)]
    return fitting[0] if len(name) >= _LONGEST_MME_NAME and len(fitting) == 1 else name


def called(name: str, devices: Sequence[Device]) -> Device | None:
    """Return the device with the shortest name that contains `name`."""
    fitting = [device for device in devices if name.lower() in device.name.lower()]
    return min(fitting, key=lambda device: len(device.name), default=None)


def other_half(device: Device, outputs: Sequence[Device]) -> Device | None:
    """Return the stereo output of a hands-free device's headset, or the hands-free output of a stereo one's."""
    halves = (output for output in outputs if hardware(output.name) == hardware(device.name))
    return next((half for half in halves if half.hands_free != device.hands_free), None)
