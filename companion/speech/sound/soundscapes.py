"""Synthesises the sound of a place as it is played, so that it never loops."""

from pathlib import Path

import numpy as np

from companion.rulebook.files import read_yaml
from companion.rulebook.voice_names import check_added_names
from companion.speech.sound import RATE, Samples
from companion.speech.sound.layers import HOP, air_layers, events_layer, hum_layer
from companion.speech.sound.loudness import amplitude, limited
from companion.speech.sound.recipes import Recipe
from companion.speech.sound.reverb import Reverb, room_response

__all__ = ["Recipe", "Soundscape", "read_soundscapes"]

_CEILING = amplitude(-18.2)


def read_soundscapes(path: Path) -> dict[str, Recipe]:
    document = read_yaml(path)
    recipes = document.read_as(dict[str, Recipe])
    check_added_names(document, "soundscape")
    return recipes


class Soundscape:
    """An endless stream of sound.

    It works in hops of its own, so a seed gives the same sound whatever the size of the blocks.
    """

    def __init__(self, recipe: Recipe, seed: int) -> None:
        rng = np.random.default_rng(abs(seed))
        self._beds = air_layers(recipe.noise, recipe.rumbles, rng) + [hum_layer(hum, rng) for hum in recipe.hums]
        self._events = [(events_layer(layer, rng), layer.far) for layer in recipe.events]
        # The last third of the tail is 40 dB down, where the noise hides it.
        self._reverb = Reverb(room_response(rng, recipe.room)[: round(recipe.room * RATE * 2 / 3)], HOP)
        # The layers set themselves up on their first hop, which must not fall to the audio thread.
        self._ready = self._hop()

    def render(self, count: int) -> Samples:
        if count > len(self._ready):
            hops = -((len(self._ready) - count) // HOP)
            self._ready = np.concatenate([self._ready, *(self._hop() for _ in range(hops))])
        block, self._ready = self._ready[:count], self._ready[count:]
        return block

    def _hop(self) -> Samples:
        near, far = np.zeros((2, HOP), np.float32)
        for bed in self._beds:
            near += next(bed)
        for events, distance in self._events:
            hop = next(events)
            near += hop * (1 - 0.7 * distance)
            far += hop * (1.5 * distance)
        return limited(near + self._reverb.answer(far), _CEILING)
