"""Chooses the device to open: the named one or the default, unless that would silence a Bluetooth headset."""

from typing import Any

from companion.core.errors import CompanionError
from companion.speech.devices.listing import Device, Side, called, hardware, listed, other_half

NOUNS = {"input": "microphone", "output": "loudspeaker"}
_FLAGS = {"input": "--microphone", "output": "--speaker"}


class DeviceError(CompanionError):
    """A sound device is missing, or will not work."""


def default_device(sounddevice: Any, side: Side) -> Device:
    try:
        index = sounddevice.query_devices(kind=side)["index"]
        return next(device for device in listed(sounddevice, side) if device.index == index)
    except (sounddevice.PortAudioError, ValueError, StopIteration):
        raise DeviceError(f"I found no {NOUNS[side]}; plug one in, or name one with {_FLAGS[side]}.") from None


def choose_microphone(sounddevice: Any, name: str | None) -> Device:
    """Return the microphone to open. One that would silence its own headset is used only if it is named."""
    if name:
        return _named(sounddevice, "input", name)
    default, outputs = default_device(sounddevice, "input"), listed(sounddevice, "output")
    if not (default.hands_free and other_half(default, outputs)):
        return default
    playing = default_device(sounddevice, "output")
    if playing.hands_free and hardware(playing.name) == hardware(default.name):
        return default
    for device in listed(sounddevice, "input"):
        if not (device.hands_free or device.follows_default):
            return device
    raise DeviceError(
        f"The microphone of {hardware(default.name)} would silence other programs in that headset, a screen reader "
        "too; plug in another, or use it anyway with --microphone hands-free."
    )


def choose_output(sounddevice: Any, name: str | None, hands_free: set[str]) -> Device:
    """Return the output to open. `hands_free` names the headsets whose microphones are in use."""
    device = _named(sounddevice, "output", name) if name else default_device(sounddevice, "output")
    if hardware(device.name) in hands_free and not device.hands_free:
        return other_half(device, listed(sounddevice, "output")) or device
    return device


def _named(sounddevice: Any, side: Side, name: str) -> Device:
    devices = listed(sounddevice, side)
    if device := called(name, devices):
        return device
    known = ", ".join(device.name for device in devices) or "none"
    raise DeviceError(f"No {NOUNS[side]} is called '{name}'; those here are: {known}.")
