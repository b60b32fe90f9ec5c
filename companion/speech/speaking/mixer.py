"""Mixes the voice, the sounds and the soundscape into one stream. Any thread may call it, and one thread renders."""

import threading
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from companion.core.cues import Cue
from companion.speech.audio import Samples
from companion.speech.sound import RATE
from companion.speech.sound.heartbeat import Heartbeat
from companion.speech.sound.recipes import Recipe
from companion.speech.sound.soundscapes import Soundscape

BLOCK = 441
"""A block lasts 20 ms."""
UNDER_SPEECH = 0.45
"""The soundscape's gain while the voice speaks."""
LISTENING = 0.15
"""The voice's gain while somebody may be talking over it."""
CEILING = 0.95
GENTLE_PEAK = 0.08
"""The peak of any sound under the `gentle` setting. It is well under the voice's."""
_CROSSFADE = 2.5
_KEEP_AWAKE = 2e-4
"""The level of a noise too faint to hear, which keeps some speakers from going to sleep."""


@dataclass(frozen=True)
class Clip:
    """A stretch of speech or silence, with the changes of sound that begin with it."""

    samples: Samples
    text: str = ""
    rest: tuple[Cue, ...] = ()
    """The cues that would be left unsaid if this clip were cut off."""
    sound: Samples | None = None
    """A sound that starts with the clip, and rings on after it."""
    soundscape: str | None = None
    tension: float | None = None


@dataclass(frozen=True)
class Levels:
    voice: float = 1.0
    ambience: float = 1.0
    effects: float = 1.0
    gentle: bool = False
    """Whether thunder and the like are held down in the soundscape."""


class _Fader:
    """A gain that never jumps."""

    def __init__(self, gain: float, down: float, up: float) -> None:
        self.gain = gain
        self._down, self._up = down, up

    def toward(self, target: float, count: int) -> Samples:
        """Return the gain for the next `count` samples, as it ramps toward `target`."""
        seconds = count / RATE
        end = float(np.clip(target, self.gain - seconds / self._down, self.gain + seconds / self._up))
        start, self.gain = self.gain, end
        if start == end:
            return np.full(1, end, np.float32)
        return np.float32(start) + np.arange(1, count + 1, dtype=np.float32) * np.float32((end - start) / count)


class Mixer:
    def __init__(self, soundscapes: Mapping[str, Recipe], seed: int = 0) -> None:
        self.levels = Levels()
        self.tension = 0.0
        self.listening = False
        """While this is set, somebody may be talking, so the voice is ducked."""
        self.holding = False
        """While this is set, the next sentence waits."""
        self.saying: tuple[str, float] | None = None
        """The sentence in the last block, and the fraction of it that had been played."""
        self.on_added: Callable[[], None] = lambda: None
        """It is called when a clip or a sound is added, so that the output can give it a `head_start`."""
        self._recipes = soundscapes
        self._seed = seed
        self._lock = threading.Lock()
        self._clips: deque[Clip] = deque()
        self._played = 0
        self._voiceless = 0
        """The number of samples that have been rendered since the last clip ended."""
        self._sounds: list[Samples] = []
        self._new_sounds: list[Samples] = []
        self._soundscape: str | None = None
        self._beds: dict[str, tuple[Soundscape, _Fader]] = {}
        self._heartbeat = Heartbeat()
        self._voice_gain, self._bed_gain = _Fader(1.0, 0.03, 0.25), _Fader(1.0, 0.25, 1.5)
        self._limiter = 1.0
        self._hiss = np.random.default_rng(seed)

    @property
    def queued(self) -> float:
        """The seconds of clips that are still to be played."""
        with self._lock:
            return (sum(len(clip.samples) for clip in self._clips) - self._played) / RATE

    @property
    def busy(self) -> bool:
        return bool(self._clips)

    @property
    def playing(self) -> Clip | None:
        with self._lock:
            return self._clips[0] if self._clips else None

    def add(self, clip: Clip) -> None:
        with self._lock:
            self._clips.append(clip)
        self.on_added()

    def play(self, sound: Samples) -> None:
        with self._lock:
            self._new_sounds.append(sound)
        self.on_added()

    def change_soundscape(self, name: str | None) -> None:
        self._soundscape = name if name in self._recipes else None

    def cut(self) -> None:
        """Silence the voice and the sounds, with a fade of one block."""
        with self._lock:
            clip = self._clips[0] if self._clips else None
            ringing = list(self._sounds)
            if clip and self._played:
                ringing.append(clip.samples[self._played :] * np.float32(self._voice_gain.gain * self.levels.voice))
            fade = np.linspace(1, 0, BLOCK, dtype=np.float32)
            self._sounds = [sound[:BLOCK] * fade[: len(sound)] for sound in ringing]
            self._new_sounds.clear()
            self._clips.clear()
            self._played = 0

    def head_start(self, unplayed: Samples) -> Samples:
        """Return the last samples that were rendered, with whatever has been added since then mixed in.

        The output renders ahead, in case the machine stalls, and an answer need not wait behind that.
        """
        out = unplayed.copy()
        with self._lock:
            if self._clips and (count := min(len(out), self._voiceless)):
                self._voiceless -= count
                out[-count:] += self._voice_at_its_gain(count, from_silence=True)
            for sound in self._new_sounds:
                out[: len(sound)] += sound[: len(out)] * np.float32(self.levels.effects)
                self._sounds.append(sound[len(out) :])
            self._new_sounds.clear()
        return self._limited(out) if len(out) else out

    def render(self, count: int = BLOCK) -> Samples:
        levels = self.levels
        with self._lock:
            self._sounds += self._new_sounds
            self._new_sounds.clear()
            out = self._voice_at_its_gain(count, from_silence=self._voiceless > 0)
            for sound in self._sounds:
                out[: len(sound)] += sound[:count] * np.float32(levels.effects)
            self._sounds = [sound[count:] for sound in self._sounds if len(sound) > count]
        bed = self._bed(count) + self._heartbeat.render(count, self.tension)
        if levels.gentle:
            bed = np.tanh(bed / GENTLE_PEAK) * GENTLE_PEAK
        out += bed * self._bed_gain.toward(levels.ambience * (UNDER_SPEECH if self._clips else 1), count)
        return self._limited(out + self._hiss.standard_normal(count, np.float32) * np.float32(_KEEP_AWAKE))

    def _voice_at_its_gain(self, count: int, *, from_silence: bool) -> Samples:
        target = self.levels.voice * (LISTENING if self.listening else 1)
        # An answer must not fade in from the level at which it gave way to the question.
        if from_silence:
            self._voice_gain.gain = target
        return self._voice(count) * self._voice_gain.toward(target, count)

    def _voice(self, count: int) -> Samples:
        out, filled = np.zeros(count, np.float32), 0
        self.saying = None
        while self._clips and filled < count:
            clip = self._clips[0]
            if self._played == 0:
                if self.holding:
                    break
                self._begin(clip)
            part = clip.samples[self._played : self._played + count - filled]
            out[filled : filled + len(part)] = part
            filled += len(part)
            self._played += len(part)
            if clip.text and len(part):
                self.saying = (clip.text, self._played / len(clip.samples))
            if self._played == len(clip.samples):
                self._clips.popleft()
                self._played = 0
        self._voiceless = count - filled + (0 if filled else self._voiceless)
        return out

    def _begin(self, clip: Clip) -> None:
        if clip.sound is not None:
            self._sounds.append(clip.sound)
        if clip.soundscape:
            self.change_soundscape(clip.soundscape)
        if clip.tension is not None:
            self.tension = clip.tension

    def _bed(self, count: int) -> Samples:
        """Return the next block of the soundscape, cross-faded with any that it replaces."""
        wanted = self._soundscape if self.levels.ambience else None
        if wanted and wanted not in self._beds:
            self._seed += 1
            self._beds[wanted] = (Soundscape(self._recipes[wanted], self._seed), _Fader(0.0, _CROSSFADE, _CROSSFADE))
        out = np.zeros(count, np.float32)
        for name, (soundscape, fader) in list(self._beds.items()):
            # The fade follows a sine law, so that the loudness holds steady through a cross-fade.
            out += soundscape.render(count) * np.sin(fader.toward(float(name == wanted), count) * np.float32(np.pi / 2))
            if fader.gain == 0:
                del self._beds[name]
        return out

    def _limited(self, out: Samples) -> Samples:
        """Return the block under the ceiling.

        The gain eases toward what it needs, and a soft knee rounds off the rest.
        """
        wanted = min(1.0, self._limiter + 0.02, 0.8 / max(float(np.abs(out).max()), 1e-6))
        if wanted == self._limiter == 1.0:
            return out
        out = out * np.linspace(self._limiter, wanted, len(out), dtype=np.float32)
        self._limiter = wanted
        over = np.maximum(np.abs(out) - 0.8, 0)
        knee = CEILING - 0.8
        return np.asarray(np.clip(out, -0.8, 0.8) + np.sign(out) * 0.999 * knee * np.tanh(over / knee), np.float32)
