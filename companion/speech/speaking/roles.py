"""Reads who speaks each role: `voices/cast.yaml`, `voices/rich.yaml` and the user's own `cast.yaml`."""

import math
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from companion import places
from companion.kit.text.suggestions import advice
from companion.rulebook.files import Document, Shape, read_yaml
from companion.rulebook.voice_names import check_added_names
from companion.speech.models.manifest import manifests
from companion.speech.models.store import known, model_id
from companion.speech.sound.effects import Effects

SYSTEM = "system"
KOKORO = "kokoro"
KOKORO_FASTEST = 1.0
"""Kokoro slurs when it is asked to hurry, and stays clear when it is stretched, so all speeding up is done that way."""
_FAST = 2.5
"""This speed is about 400 words a minute."""
_RICH_FAST_PACE = 0.88
"""The speeds are fitted to Piper, which falls short of what it is asked for. Kokoro does not, so it is held back."""

Blend = Annotated[
    dict[str, Annotated[float, Field(gt=0, le=100)]],
    BeforeValidator(lambda voice: {voice.lower(): 1.0} if isinstance(voice, str) else voice),
]
"""Kokoro's voices, each with its share. A file may give one name alone."""
Pace = Annotated[float, Field(ge=0.5, le=2)]


class Role(Shape):
    model: str
    speaker: Annotated[int, Field(ge=0)] | None = None
    voice: Blend = Field(default_factory=dict)
    pace: Pace = 1.0
    fast_pace: Pace | None = None
    """Its pace at 400 words a minute, for a voice that would otherwise overshoot that."""
    steady: bool = False
    """Whether the same text always sounds the same."""
    effects: Effects = Effects()

    @property
    def is_rich(self) -> bool:
        return model_id(self.model) == KOKORO

    def own_speed(self, speed: float) -> float:
        """Return the speed to ask of the engine, when the table has asked for this one."""
        fast_pace = self.fast_pace or self.pace * (_RICH_FAST_PACE if self.is_rich else 1)
        return speed * self.pace * math.pow(fast_pace / self.pace, min(1, max(0, math.log(speed, _FAST))))


class RichRole(Shape):
    voice: Blend
    pace: Pace = 1.0
    effects: Effects = Effects()
    like: str | None = None
    """The role in `cast.yaml` that this is a particular case of, and whose quick voice it has."""
    game: str | None = None
    """In this game, it speaks all the lines of the role that it is like."""

    @property
    def role(self) -> Role:
        return Role(model=KOKORO, voice=self.voice, pace=self.pace, effects=self.effects)


class RichCast(Shape):
    offered: dict[str, Pace]
    """The voices that a table can hear and choose by number, each with the pace at which it reads as the MC does."""
    roles: dict[str, RichRole]


@cache
def rich_cast() -> RichCast:
    return read_yaml(places.shipped("voices") / "rich.yaml").read_as(RichCast)


def kokoro_voices() -> list[str]:
    return [file.name.removesuffix(".bin") for file in manifests()[KOKORO].files if file.name.endswith(".bin")]


def read_cast() -> dict[str, Role]:
    """Return every role with its quick voice, or with the user's own."""
    return quick_cast() | own_cast()


def quick_cast() -> dict[str, Role]:
    """Return the quick voices that ship."""
    return _with_particular_roles(read_yaml(places.shipped("voices") / "cast.yaml").read_as(dict[str, Role]))


def own_cast() -> dict[str, Role]:
    """Return the roles in the user's own `cast.yaml`, and those that follow from them."""
    if not (path := places.home() / "cast.yaml").exists():
        return {}
    document = read_yaml(path)
    own = document.read_as(dict[str, Role])
    for name, role in own.items():
        _check(document, name, role)
    check_added_names(document, "role")
    return _with_particular_roles(own)


def _with_particular_roles(roles: dict[str, Role]) -> dict[str, Role]:
    """Return the roles with their particular cases, so that whoever casts `mc` has cast the game master too."""
    cases = {name: roles[rich.like] for name, rich in rich_cast().roles.items() if rich.like and rich.like in roles}
    return roles | cases | roles


def _check(document: Document, name: str, role: Role) -> None:
    models = [*known(("piper",)), KOKORO, SYSTEM]
    if model_id(role.model) not in models:
        fix = f"{advice(role.model, models)}, or add it with 'companion models add'"
        raise document.fault([name, "model"], f"'{role.model}' is no voice model; {fix}")
    if role.is_rich and not role.voice:
        raise document.fault([name, "model"], f"{KOKORO} has many voices; add one, such as 'voice: af_heart'")
    if role.voice and not role.is_rich:
        raise document.fault([name, "voice"], f"only {KOKORO} has named voices; remove it, or change the model")
    for voice in role.voice:
        if voice not in kokoro_voices():
            raise document.fault([name, "voice"], f"'{voice}' is no voice; {advice(voice, kokoro_voices())}")
