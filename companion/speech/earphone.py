"""A second output, for secrets. What is meant for it is played there or not at all."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from companion.core.cues import Cue
from companion.speech import pulse
from companion.speech.devices import DeviceError, Loudspeaker, device_names
from companion.speech.speaking.mixer import Mixer
from companion.speech.speaking.narrator import Narrator
from companion.speech.speaking.staging import Staging

_FOLLOWS_THE_DEFAULT = re.compile(r"(sys)?default|pulse|pipewire|dmix|.*(sound mapper|primary sound).*", re.IGNORECASE)


class Earphone:
    def __init__(self, name: str, staging: Staging, loudspeaker: str) -> None:
        """Raises `DeviceError`. `loudspeaker` is the full name of the device that the table hears."""
        self.mixer = Mixer({})
        self._name, self._loudspeaker = name, loudspeaker
        self._output = self._open()
        self._narrator = Narrator(staging, self.mixer, lambda problem: print(problem, file=sys.stderr))

    @property
    def busy(self) -> bool:
        return self._narrator.busy

    @property
    def lost(self) -> bool:
        return self._output.lost

    def say(self, cues: Sequence[Cue]) -> None:
        self._narrator.say(cues)

    def hush(self) -> None:
        self._narrator.hush()

    def find_again(self) -> None:
        """Only through a sound server: PortAudio's numbers for devices go stale, and might now mean the loudspeaker."""
        if isinstance(self._output, pulse.PinnedOutput):
            with suppress(ConnectionError, DeviceError):
                self._output = self._on_the_server()

    def close(self) -> None:
        self._narrator.close()
        self._output.close()

    def _open(self) -> pulse.PinnedOutput | Loudspeaker:
        with suppress(ConnectionError):
            return self._on_the_server()
        others = [name for name in device_names("output") if not _FOLLOWS_THE_DEFAULT.fullmatch(name)]
        name = self._chosen({name: name for name in others}, self._loudspeaker)
        output = Loudspeaker(lambda: (self.mixer.render(), None), name)
        output.start()
        return output

    def _on_the_server(self) -> pulse.PinnedOutput:
        server = pulse.Server()
        try:
            public = server.default_output() if _FOLLOWS_THE_DEFAULT.fullmatch(self._loudspeaker) else self._loudspeaker
            name = self._chosen(server.outputs(), public)
        except DeviceError:
            server.close()
            raise
        return pulse.PinnedOutput(server, name, self.mixer.render)

    def _chosen(self, outputs: dict[str, str], public: str) -> str:
        # Windows lists one device several times, with its name cut short in some.
        telling = 31 if sys.platform == "win32" else None
        private = {name: text for name, text in outputs.items() if name[:telling] != public[:telling]}
        fitting = [name for name, text in private.items() if self._name.lower() in f"{name}\n{text}".lower()]
        if not fitting:
            known = ", ".join(dict.fromkeys(private.values())) or "none"
            raise DeviceError(f"No output besides the loudspeaker is called '{self._name}'; the others are: {known}.")
        return min(fitting, key=len)
