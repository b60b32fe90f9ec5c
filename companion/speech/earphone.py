"""Speaks secrets on a second output. What is meant for the earphone is played there or not at all."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from companion.core.cues import Cue
from companion.speech.devices import pulse, streams
from companion.speech.devices.choice import DeviceError, default_device
from companion.speech.devices.listing import hardware, is_alsa_alias, listed
from companion.speech.speaking.mixer import Mixer
from companion.speech.speaking.narrator import Narrator
from companion.speech.speaking.renderer import ClipRenderer


class Earphone:
    def __init__(self, name: str, renderer: ClipRenderer, loudspeaker: str) -> None:
        """Open the earphone, or raise `DeviceError`. `loudspeaker` is the full name of the table's output."""
        self.mixer = Mixer({})
        self._name, self._loudspeaker = name, loudspeaker
        self._output = self._open()
        self._narrator = Narrator(renderer, self.mixer, lambda problem: print(problem, file=sys.stderr))

    @property
    def busy(self) -> bool:
        return self._narrator.busy

    @property
    def rendering(self) -> bool:
        return self._narrator.rendering

    @property
    def lost(self) -> bool:
        return self._output.lost

    def say(self, cues: Sequence[Cue]) -> None:
        self._narrator.say(cues)

    def hush(self) -> None:
        self._narrator.hush()

    def find_again(self) -> None:
        """Reconnect through the sound server. Without one, the earphone comes back at the next rescan of devices."""
        if isinstance(self._output, pulse.PinnedOutput):
            with suppress(ConnectionError, DeviceError):
                self._output = self._on_the_server()

    def close(self) -> None:
        self._narrator.close()
        self._output.close()

    def _open(self) -> pulse.PinnedOutput | streams.PinnedLoudspeaker:
        with suppress(ConnectionError):
            return self._on_the_server()
        sounddevice = streams.portaudio()
        outputs = listed(sounddevice, "output")
        others = {device.name: device.name for device in outputs if not device.follows_default}
        public = self._loudspeaker if self._loudspeaker in others else default_device(sounddevice, "output").name
        # ALSA's default cannot be traced either, but there a device that is in use will not open a second time.
        if public not in others and not is_alsa_alias(public):
            raise DeviceError("I cannot tell which output is the loudspeaker; name it with --speaker.")
        return streams.PinnedLoudspeaker(self._chosen(others, public), self.mixer.render)

    def _on_the_server(self) -> pulse.PinnedOutput:
        server = pulse.Server()
        try:
            public = server.default_output() if is_alsa_alias(self._loudspeaker) else self._loudspeaker
            name = self._chosen(server.outputs(), public)
        except DeviceError:
            server.close()
            raise
        return pulse.PinnedOutput(server, name, self.mixer.render)

    def _chosen(self, outputs: dict[str, str], public: str) -> str:
        """Return the output that the earphone's name means, which is never the `public` one."""
        private = {name: text for name, text in outputs.items() if hardware(name) != hardware(public)}
        fitting = [name for name, text in private.items() if self._name.lower() in f"{name}\n{text}".lower()]
        if not fitting:
            known = ", ".join(dict.fromkeys(private.values())) or "none"
            raise DeviceError(f"No output besides the loudspeaker is called '{self._name}'; the others are: {known}.")
        return min(fitting, key=len)
