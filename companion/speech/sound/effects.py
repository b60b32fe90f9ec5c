"""Applies the effects that turn the narrator's voice into a ghost's, and leave the words clear."""

import numpy as np
from pydantic import Field

from companion.rulebook.files import Shape
from companion.speech.sound import RATE, Samples
from companion.speech.sound.formants import whispered
from companion.speech.sound.loudness import amplitude, at_rms, faded, levelled, limited, rms
from companion.speech.sound.pitch import shifted, stretch
from companion.speech.sound.reverb import in_room
from companion.speech.sound.shaping import filtered

__all__ = ["Effects", "apply_effects", "levelled", "stretch"]

_DOUBLE_SEMITONES = -6
_DOUBLE_LAG = round(0.018 * RATE)
# Each is a rate in hertz and a share of the pitch. The rates never line up, so it is a tremor and not vibrato.
_TREMORS = ((5.3, 0.055), (7.1, 0.02), (0.9, 0.025))


class Effects(Shape):
    pitch: float = Field(default=0, ge=-12, le=12, description="Semitones up or down.")
    whisper: float = Field(default=0, ge=0, le=1, description="From all voice to all breath.")
    waver: float = Field(default=0, ge=0, le=1, description="A tremor in the pitch.")
    double: float = Field(
        default=0, ge=0, le=1, description="A second voice, a tritone lower, that says the same words."
    )
    distance: float = Field(default=0, ge=0, le=1, description="Duller, and up to 9 dB quieter.")
    room: float = Field(default=0, ge=0, le=1, description="Reverberation, whose tail adds up to 1.6 seconds.")


def apply_effects(samples: Samples, effects: Effects) -> Samples:
    """Return the speech with the effects applied. Only `distance` changes the loudness, so level the speech first."""
    level = rms(samples)
    if effects == Effects() or level == 0:
        return samples
    # The seed is fixed, because a line must sound the same from the cache as it does fresh.
    rng = np.random.default_rng(0)
    voice = samples
    if effects.pitch and effects.whisper < 1:
        voice = at_rms(shifted(voice, effects.pitch), level)
    if effects.whisper:
        breath = at_rms(whispered(samples, rng), level)
        voice = _blended(voice, 1 - effects.whisper, breath, effects.whisper, level)
    if effects.double:
        under = shifted(samples, max(effects.pitch + _DOUBLE_SEMITONES, -12))
        late = np.pad(at_rms(under, level), (_DOUBLE_LAG, 0))[: len(voice)]
        voice = _blended(voice, 1, late, 0.7 * effects.double, level)
    if effects.waver:
        voice = _wavering(voice, effects.waver)
    if effects.distance:
        voice = filtered(voice, 40 + 140 * effects.distance, 9000 * 0.22**effects.distance)
    voice = faded(voice)
    if effects.room:
        voice = in_room(voice, rng, 0.4 + 1.2 * effects.room, 0.55 * effects.room)
    gain = level * amplitude(-9 * effects.distance) / max(rms(voice[: len(samples)]), level / 10)
    return limited(voice * np.float32(gain))


def _blended(one: Samples, weight: float, other: Samples, other_weight: float, level: float) -> Samples:
    return at_rms(one * np.float32(weight) + other * np.float32(other_weight), level)


def _wavering(samples: Samples, depth: float) -> Samples:
    index = np.arange(len(samples), dtype=np.float64)
    place = index.copy()
    for hertz, share in _TREMORS:
        step = 2 * np.pi * hertz / RATE
        place += depth * share / step * np.sin((index * step).astype(np.float32))
    return np.interp(place, index, samples).astype(np.float32)
