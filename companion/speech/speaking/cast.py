"""Renders a sentence in a role's voice. A rich voice that fails gives way to Piper, and Piper to the system's voice."""

import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from companion.core.errors import CompanionError
from companion.rulebook.pronunciations import Pronunciations
from companion.speech.audio import Samples
from companion.speech.models.checksums import is_damaged
from companion.speech.models.store import installed, model_id
from companion.speech.sound import RATE
from companion.speech.sound.effects import Effects, apply_effects
from companion.speech.sound.intonation import rising
from companion.speech.sound.loudness import levelled, trimmed
from companion.speech.speaking.cache import NarrationCache
from companion.speech.speaking.casting import Casting
from companion.speech.speaking.lateness import Lateness
from companion.speech.speaking.roles import KOKORO, SYSTEM, Role
from companion.speech.speaking.spoken_form import spoken_form
from companion.speech.speaking.system_voice import SystemVoice
from companion.speech.worker import GaveWayError, within

if TYPE_CHECKING:
    from companion.speech.speaking.kokoro import Kokoro

PATIENCE = 30.0
"""A voice that takes more seconds than this over one sentence has hung. The system's voice has a limit of its own."""
_RICH_PATIENCE = 180.0
"""The same for a rich voice that is not speaking to a table."""


class Engine(Protocol):
    def render(self, text: str, speed: float, speaker: int | None = None, steady: bool = False) -> Samples: ...


class RichVoicesError(CompanionError):
    """The rich voices cannot be used. The message is the one sentence that the table hears."""

    def __init__(self, what: str, fix: str = "") -> None:
        super().__init__(f"The rich voices {what}, so I am using the quick ones{'; ' * bool(fix)}{fix}.")


class Cast:
    def __init__(self, cache: NarrationCache | None = None) -> None:
        self.casting = Casting()
        self.roles = self.casting.roles
        self.complain: Callable[[str], None] = lambda problem: print(problem, file=sys.stderr)
        self.pronunciations = Pronunciations({})
        self.lateness: Lateness | None = None
        """It is set while somebody is listening, since only then can a voice be too slow."""
        self.was_too_slow = False
        self._cache = cache
        self._system = SystemVoice()
        self._engines: dict[str, Engine] = {}
        self._kokoro: Kokoro | None = None
        self._loading = threading.Lock()

    def warm_up(self) -> None:
        for part in map(self.casting.part, ("mc", "rules")):
            if not part.is_rich:
                self._engine(part.model)

    def use_rich(self) -> None:
        """Load the rich voices and change to them, or raise `RichVoicesError`."""
        with self._loading:
            self._kokoro = self._kokoro or _open_kokoro()
            self.casting.rich = True

    def use_quick(self) -> bool:
        """Change to the quick voices, free the rich ones' memory, and say whether they were in use."""
        with self._loading:
            was_rich, self.casting.rich, self._kokoro = self.casting.rich, False, None
        return was_rich

    def engine_of(self, role: str) -> str:
        """Return "kokoro", "piper" or "system"."""
        part = self.casting.part(role)
        if part.is_rich:
            return KOKORO
        return SYSTEM if part.model == SYSTEM or self._engines.get(part.model) is self._system else "piper"

    def is_cached(self, text: str, role: str, speed: float = 1.0, *, plain: bool = False, rises: bool = False) -> bool:
        key = _key(spoken_form(text, self.pronunciations), self._part(role, plain), speed, rises)
        return self._cache is not None and key in self._cache

    def render(
        self,
        text: str,
        role: str,
        speed: float = 1.0,
        *,
        plain: bool = False,
        rises: bool = False,
        keep: bool = True,
        on_disk: bool = True,
        ahead: bool = False,
        give_way: Callable[[], bool] = lambda: False,
    ) -> Samples:
        """Return a sentence in a role's voice. With `plain` it has no effects, and without `keep` it is not cached.

        With `rises` it ends as a yes-or-no question does. Without `on_disk` it is cached only in memory.
        `ahead` means that nobody is waiting for it, so it cannot be late. A rich voice renders one sentence at a time,
        and drops it with `GaveWayError` as soon as `give_way` says so. The others are quick, and always finish.
        """
        # The pronunciations are in the spoken form, and so in the cache's key.
        spoken, cache, samples = spoken_form(text, self.pronunciations), self._cache if keep else None, None
        # If the rich voices give out, the second time round is in a quick one.
        while samples is None:
            part = self._part(role, plain)
            key = _key(spoken, part, speed, rises)
            if cache and (cached := cache.get(key)) is not None:
                return cached
            if part.is_rich:
                samples = self._render_rich(spoken, part, part.own_speed(speed), ahead, give_way)
            else:
                samples = self._render_quick(spoken, part, part.own_speed(speed))
        samples = trimmed(samples)
        samples = apply_effects(levelled(rising(samples) if rises else samples), part.effects)
        if cache and (part.is_rich or self._engine(part.model) is not self._system):
            cache.put(key, samples, on_disk=on_disk)
        return samples

    def _part(self, role: str, plain: bool) -> Role:
        part = self.casting.part(role)
        return part.model_copy(update={"effects": Effects()}) if plain else part

    def _render_rich(
        self, text: str, part: Role, speed: float, ahead: bool, give_way: Callable[[], bool]
    ) -> Samples | None:
        """Return the speech, or None if the quick voices have taken over."""
        kokoro, lateness, began = self._kokoro, None if ahead else self.lateness, time.monotonic()
        if kokoro is None:
            return None
        deadline = began + (lateness.allowance(text, speed) if lateness else _RICH_PATIENCE)
        try:
            samples = kokoro.render(
                text, speed, part.voice, lambda: give_way() or time.monotonic() > deadline or not self.casting.rich
            )
        except GaveWayError:
            if time.monotonic() > deadline and not ahead:
                self.was_too_slow = True
                self._give_up_rich(RichVoicesError("cannot keep up on this computer just now"))
            elif self.casting.rich:
                raise
            return None
        except Exception as error:  # Whatever has gone wrong with a voice, the game must go on.
            self._give_up_rich(_explained(error))
            return None
        if lateness:
            lateness.note(time.monotonic() - began, len(samples) / RATE)
        return samples

    def _give_up_rich(self, error: RichVoicesError) -> None:
        if self.use_quick():
            self.complain(str(error))

    def _render_quick(self, text: str, part: Role, speed: float) -> Samples:
        engine = self._engine(part.model)
        try:
            render = partial(engine.render, text, speed, part.speaker, part.steady)
            samples = render() if engine is self._system else within(PATIENCE, render)
        except Exception as error:
            if engine is self._system:
                raise
            return self._fall_back(part.model, error).render(text, speed)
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


def _key(spoken: str, part: Role, speed: float, rises: bool) -> str:
    return f"{part.model_dump_json()}/{speed:.2f}{'/rises' * rises}/{spoken}"


def _open_kokoro() -> "Kokoro":
    model = installed().get(KOKORO)
    if model is None:
        raise RichVoicesError("are not downloaded", f"'companion models download {KOKORO}' fetches them")
    try:
        # Damaged weights may load without complaint, and then make noise.
        if is_damaged(model.folder):
            raise ValueError("its files have changed")
        from companion.speech.speaking.kokoro import Kokoro

        return Kokoro(model.folder)
    except Exception as error:
        raise _explained(error) from error


def _explained(error: Exception) -> RichVoicesError:
    if isinstance(error, ImportError):
        return RichVoicesError("cannot run on this computer", "installing the companion again may mend that")
    if isinstance(error, MemoryError) or "alloc" in str(error):
        return RichVoicesError("need more memory than is free")
    return RichVoicesError("are damaged", f"'companion models download {KOKORO}' mends them")
