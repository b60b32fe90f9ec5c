"""Gives each role an engine, a pace and effects, and renders a sentence in a role's voice."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Annotated, Protocol

import numpy as np
from pydantic import Field

from companion import places
from companion.kit.text.suggestions import advice
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.pronunciations import Pronunciations
from companion.rulebook.voice_names import check_added_names
from companion.speech.audio import Samples
from companion.speech.models.store import installed, known, model_id
from companion.speech.sound import RATE
from companion.speech.sound.effects import Effects, apply_effects
from companion.speech.sound.loudness import levelled
from companion.speech.speaking.cache import NarrationCache
from companion.speech.speaking.spoken_form import spoken_form
from companion.speech.speaking.system_voice import SystemVoice
from companion.speech.worker import within

SYSTEM = "system"
PATIENCE = 30.0
"""A voice that takes more seconds than this over one sentence has hung. The system's voice has a limit of its own."""


class Role(Shape):
    model: str
    speaker: Annotated[int, Field(ge=0)] | None = None
    pace: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    steady: bool = False
    """Whether the same text always sounds the same."""
    effects: Effects = Effects()


class Engine(Protocol):
    def render(self, text: str, speed: float, speaker: int | None = None, steady: bool = False) -> Samples: ...


def read_cast() -> dict[str, Role]:
    """Return the roles that ship, overridden by those in the user's own `cast.yaml`."""
    roles = read_yaml(places.shipped("voices") / "cast.yaml").read_as(dict[str, Role])
    if not (path := places.home() / "cast.yaml").exists():
        return roles
    document, voices = read_yaml(path), [*known(("piper",)), SYSTEM]
    own = document.read_as(dict[str, Role])
    for name, role in own.items():
        if model_id(role.model) not in voices:
            fix = f"{advice(role.model, voices)}, or add it with 'companion models add'"
            raise document.fault([name, "model"], f"'{role.model}' is no voice model; {fix}")
    check_added_names(document, "role")
    return roles | own


class Cast:
    def __init__(self, cache: NarrationCache | None = None) -> None:
        self.roles = read_cast()
        self.complain: Callable[[str], None] = lambda problem: print(problem, file=sys.stderr)
        self.pronunciations = Pronunciations({})
        self._cache = cache
        self._system = SystemVoice()
        self._engines: dict[str, Engine] = {}
        self._loading = threading.Lock()

    def warm_up(self) -> None:
        for role in ("mc", "rules"):
            self._engine(self.roles[role].model)

    def render(self, text: str, role: str, speed: float = 1.0, *, plain: bool = False, keep: bool = True) -> Samples:
        """Return a sentence in a role's voice. With `plain` it has no effects, and without `keep` it is not cached."""
        part = self.roles.get(role) or self.roles["mc"]
        if plain:
            part = part.model_copy(update={"effects": Effects()})
        # The pronunciations are in the spoken form, and so in the cache's key.
        text = spoken_form(text, self.pronunciations)
        key = f"{part.model_dump_json()}/{speed:.2f}/{text}"
        cache = self._cache if keep else None
        if cache and (cached := cache.get(key)) is not None:
            return cached
        engine = self._engine(part.model)
        try:
            render = partial(engine.render, text, speed * part.pace, part.speaker, part.steady)
            samples = render() if engine is self._system else within(PATIENCE, render)
        except Exception as error:  # Whatever has gone wrong with a voice, the game must go on.
            if engine is self._system:
                raise
            engine = self._fall_back(part.model, error)
            samples = engine.render(text, speed * part.pace)
        samples = apply_effects(levelled(_trimmed(samples)), part.effects)
        if cache and engine is not self._system:
            cache.put(key, samples)
        return samples

    def _engine(self, name: str) -> Engine:
        if name in self._engines:
            return self._engines[name]
        model = installed().get(model_id(name))
        if model is None:
            return self._system
        with self._loading:
            try:
                from companion.speech.speaking.piper import Piper

                self._engines[name] = self._engines.get(name) or Piper(model.folder)
            except Exception as error:
                return self._fall_back(name, error)
        return self._engines[name]

    def _fall_back(self, name: str, error: Exception) -> Engine:
        """Replace a voice that has failed with the system's, and report why."""
        fix = f"'companion models remove {name}' and 'companion models download' may mend it"
        what = "has hung" if isinstance(error, TimeoutError) else "is damaged"
        if isinstance(error, ImportError):
            what, fix = f"cannot run on this machine ({error})", "installing the companion again may mend it"
        self._engines[name] = self._system
        self.complain(f"The voice {name} {what}, so the system's takes over; {fix}.")
        return self._system


def _trimmed(samples: Samples) -> Samples:
    """Return a sentence without the silence that engines pad it with, which would be heard as slowness."""
    if not samples.any():
        return samples
    sounding = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[max(0, sounding[0] - RATE // 50) : sounding[-1] + RATE // 20]
