"""Renders cues as clips, a sentence at a time, with the pauses and sounds around them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from companion.core.cues import Cue, audible
from companion.core.errors import CompanionError
from companion.speech.audio import Samples, read_audio, silence
from companion.speech.sound import RATE
from companion.speech.sound.one_shots import ONE_SHOTS
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import GENTLE_PEAK, Clip
from companion.speech.speaking.spoken_form import pieces_of

BETWEEN_SENTENCES = 0.28
BETWEEN_CUES = 0.45
_SOUND_ALONE = 0.7
"""A sound has this many seconds to itself before the words begin."""
_SOUND_FILES = (".wav", ".flac", ".ogg")


@dataclass(frozen=True)
class Delivery:
    speed: float = 1.0
    plain: bool = False
    gap: float = 0.0
    """The extra seconds of silence between sentences."""
    gentle: bool = False
    """Whether sudden loud sounds are softened."""


def sound_files(folder: Path) -> dict[str, Path]:
    """Return a rulebook's own sound files, by name."""
    return {path.stem.lower(): path for path in folder.glob("sounds/*") if path.suffix.lower() in _SOUND_FILES}


def _no_louder_than(sound: Samples, peak: float) -> Samples:
    return sound * np.float32(min(1.0, peak / max(float(np.abs(sound).max(initial=0)), 1e-6)))


class ClipRenderer:
    def __init__(self, cast: Cast, seed: int | None = None) -> None:
        self.cast = cast
        self.delivery = Delivery()
        self.own_sounds: Mapping[str, Path] = {}
        self._rng = np.random.default_rng(seed)

    def sound(self, name: str | None) -> Samples | None:
        if name is None or self.delivery.plain:
            return None
        if not self.delivery.gentle:
            return self._sound(name)
        sound = self._sound("dread" if name == "stinger" else name)
        return None if sound is None else _no_louder_than(sound, GENTLE_PEAK)

    def _sound(self, name: str) -> Samples | None:
        if name in self.own_sounds:
            try:
                own = read_audio(self.own_sounds[name], RATE)
            except CompanionError:
                return None
            return _no_louder_than(own, 0.3)
        return ONE_SHOTS[name](self._rng) if name in ONE_SHOTS else None

    def sentence(self, cue: Cue, text: str) -> Samples:
        speed, plain = self.delivery.speed * cue.pace, self.delivery.plain
        return self.cast.render(text, cue.voice, speed, plain=plain, keep=bool(audible([cue])))

    def clips(self, cues: Sequence[Cue]) -> Iterator[Clip]:
        """Yield the clips for these cues. Each is rendered only when it is asked for, so speech can start at once."""
        gap = 0.0
        for index, cue in enumerate(cues):
            later, pieces = tuple(cues[index + 1 :]), pieces_of(cue.text)
            pause = self._quiet(max(gap, cue.pause) if index else 0.0)
            yield Clip(pause, rest=(cue, *later), soundscape=cue.soundscape)
            if (sound := self.sound(cue.sound)) is not None:
                yield Clip(silence(min(_SOUND_ALONE, len(sound) / RATE), RATE), rest=(cue, *later), sound=sound)
            for at, piece in enumerate(pieces):
                rest = (replace(cue, text=" ".join(pieces[at:]), pause=0.0, sound=None), *later)
                if at:
                    yield Clip(self._quiet(BETWEEN_SENTENCES), rest=rest)
                yield Clip(self.sentence(cue, piece), piece, rest)
            gap = BETWEEN_CUES

    def _quiet(self, seconds: float) -> Samples:
        return silence(seconds / self.delivery.speed + self.delivery.gap * (seconds > 0), RATE)
