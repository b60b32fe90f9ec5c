"""A person at the table inside `script/virtual-room`: speaks into the room, and listens to the loudspeaker."""

import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from companion.app.catalogue import open_game
from companion.session.position import Position
from companion.speech.audio import HEARING_RATE, Samples, resampled
from companion.speech.sound import RATE
from companion.speech.sound.effects import Effects
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.roles import Role
from companion.storage.saves import Saves

ROOT = Path(__file__).resolve().parents[1]
COMPANION = Path(sys.executable).with_name("companion")
RAW = ["--raw", "--format=float32le", "--channels=1", f"--rate={HEARING_RATE}"]
_BLOCK = HEARING_RATE // 100
SPEECH_LEVEL = 0.045
"""Over 10 ms. The voice passes it many times a second, and a ducked soundscape seldom."""


def enter_room(module: str, *, echo: bool) -> None:
    """Starts this program again inside a room, unless it is in one."""
    if "virtual-room" not in os.environ.get("PULSE_SERVER", ""):
        room = str(ROOT / "script" / "virtual-room")
        os.execv(room, [room, *["--echo"] * echo, sys.executable, "-m", module, *sys.argv[1:]])


class Recording:
    """Everything that one device plays, against the clock."""

    def __init__(self, device: str) -> None:
        self._process = subprocess.Popen(
            ["parec", "-d", device, "--latency-msec=10", *RAW], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.blocks: list[Samples] = []
        self.levels: list[tuple[float, float]] = []
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        while len(raw := self._process.stdout.read(_BLOCK * 4)) == _BLOCK * 4:
            self.blocks.append(np.frombuffer(raw, np.float32))
            self.levels.append((time.monotonic(), float(np.sqrt(np.mean(self.blocks[-1] ** 2)))))

    def loud_since(self, since: float, level: float = SPEECH_LEVEL) -> list[float]:
        return [when for when, was in self.levels[-6000:] if when > since and was > level]

    def wait_for_speech(self, since: float, limit: float = 30) -> float | None:
        while time.monotonic() < since + limit:
            if loud := self.loud_since(since):
                return loud[0]
            time.sleep(0.02)
        return None

    def wait_for_quiet(self, seconds: float = 1.6, limit: float = 180, level: float = SPEECH_LEVEL) -> None:
        began = time.monotonic()
        while (now := time.monotonic()) < began + limit:
            if now > began + seconds and len(self.loud_since(now - seconds, level)) < 8:
                return
            time.sleep(0.05)
        raise TimeoutError("the loudspeaker never fell quiet")

    def close(self) -> Samples:
        self._process.terminate()
        self._process.wait()
        return np.concatenate(self.blocks)


def play_into_room(samples: Samples) -> None:
    command = ["paplay", "-d", "room", "--latency-msec=60", *RAW]
    subprocess.run(command, input=np.pad(samples, (0, HEARING_RATE // 10)).tobytes(), check=True)


@dataclass(frozen=True)
class Voice:
    """One of the installed voices, changed into another person's."""

    model: str
    formants: float
    """Semitones up or down, as from a smaller or a larger throat."""
    pitch: float
    """Semitones up or down."""


VOICES = {
    "high woman": Voice("piper-ljspeech", formants=3, pitch=3),
    "low woman": Voice("piper-ljspeech", formants=-3.5, pitch=1),
    "high man": Voice("piper-john", formants=3, pitch=4),
    "middle man": Voice("piper-ljspeech", formants=-4, pitch=-11),
    "low man": Voice("piper-john", formants=-3, pitch=-4),
}
"""The speaker encoder takes these for five people, and takes none of them for the companion."""


class Person:
    """A synthetic player, in the voice of `companion demo` unless another is given."""

    def __init__(self, voice: Voice | None = None, cast: Cast | None = None) -> None:
        """People who share a `cast` share its models, which are slow to load."""
        self._cast, self._role, self._ratio = cast or Cast(), "player", 1.0
        if voice:
            self._role, self._ratio = repr(voice), 2 ** (voice.formants / 12)
            effects = Effects(pitch=voice.pitch - voice.formants)
            self._cast.roles[self._role] = Role(model=voice.model, steady=True, effects=effects)

    def speech(self, text: str, speed: float = 1.0) -> Samples:
        # Playing it faster raises the formants and the pitch together, so it is rendered that much slower.
        samples = self._cast.render(f"{text[0].upper()}{text[1:]}.", self._role, speed / self._ratio)
        return resampled(samples, round(RATE * self._ratio), HEARING_RATE)

    def say(self, text: str, speed: float = 1.0) -> None:
        play_into_room(self.speech(text, speed))


def start_companion(
    home: Path, *arguments: str, keyboard: int = subprocess.DEVNULL, unseen: bool = False
) -> subprocess.Popen:
    """Its transcript goes to `home/transcript.txt`, or `unseen` nowhere."""
    home.mkdir(parents=True, exist_ok=True)
    with (Path(os.devnull) if unseen else home / "transcript.txt").open("ab") as transcript:
        environment = os.environ | {"COMPANION_HOME": str(home)}
        command = [str(COMPANION), *arguments]
        return subprocess.Popen(command, env=environment, stdin=keyboard, stdout=transcript, stderr=transcript)


def saved_position(home: Path) -> Position:
    saves = Saves(home / "games.sqlite")
    try:
        latest = saves.games()[0]
        return Position.stored(open_game(latest.game), saves.last_step(latest.id), saves.records(latest.game))
    finally:
        saves.close()
