"""Decides which voice a role has now. It loads no engine."""

from collections.abc import Mapping

from companion.speech.models.store import installed
from companion.speech.sound.effects import Effects
from companion.speech.speaking.roles import KOKORO, SYSTEM, Role, kokoro_voices, own_cast, quick_cast, rich_cast


class Casting:
    """A voice that was chosen aloud comes first, then the user's `cast.yaml`, and then the cast that ships.

    While the quick voices are in use, a choice of a rich voice is passed over, and is not forgotten.
    """

    def __init__(self) -> None:
        self.rich = False
        """Whether the rich voices are in use."""
        self.game: str | None = None
        self.recast: Mapping[str, str] = {}
        """The voices that were chosen aloud, by role."""
        self._quick, own = quick_cast(), own_cast()
        self.roles = self._quick | own
        self._rich = {name: rich.role for name, rich in rich_cast().roles.items() if name not in own}
        self._quick_voices = [*(id for id, model in installed().items() if model.kind == "piper"), SYSTEM]

    def voices(self) -> list[str]:
        """Return the voices that can be chosen now, in the order of their numbers."""
        return [*(rich_cast().offered if self.rich else ()), *self._quick_voices]

    def role_here(self, role: str) -> str:
        """Return the role that speaks this role's lines in the present game."""
        cases = rich_cast().roles.items()
        return next((name for name, case in cases if self.game and (case.like, case.game) == (role, self.game)), role)

    def voice_of(self, role: str) -> str:
        """Return the name of the voice that a role has, or of the strongest in its blend."""
        part = self.part(role)
        return max(part.voice, key=lambda name: part.voice[name], default=part.model)

    def part(self, role: str) -> Role:
        """Return how a role is spoken. A voice's own name is that voice with no effects, and any other is the MC."""
        if role not in self.roles and (itself := self._in_voice(role, Effects())):
            return itself
        name = self.role_here(role if role in self.roles else "mc")
        part = self._rich.get(name, self.roles[name]) if self.rich else self.roles[name]
        if part.is_rich and not self.rich:
            part = self._quick.get(name) or self._quick["mc"].model_copy(update={"effects": part.effects})
        return self._in_voice(self.recast.get(name), part.effects) or part

    def _in_voice(self, voice: str | None, effects: Effects) -> Role | None:
        """Return a voice at its ordinary pace and with these effects, or None if it cannot be had now."""
        if voice is None:
            return None
        if voice in self._quick_voices:
            return Role(model=voice, effects=effects)
        if self.rich and voice in kokoro_voices():
            return Role(model=KOKORO, voice={voice: 1}, pace=rich_cast().offered.get(voice, 1.0), effects=effects)
        return None
