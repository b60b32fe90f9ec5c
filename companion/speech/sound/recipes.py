"""Defines the shape of `voices/soundscapes.yaml`, which explains each field. The bounds cap loudness and cost."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from companion.kit.text.suggestions import advice
from companion.rulebook.files import Shape
from companion.speech.sound.impacts import IMPACTS

Hertz = Annotated[float, Field(ge=20, le=10_000)]
Level = Annotated[float, Field(ge=-90, le=-18)]
Share = Annotated[float, Field(ge=0, le=1)]


class Band(Shape):
    level: Level
    low: Hertz
    high: Hertz
    resonances: tuple[Hertz, ...] = Field(default=(), max_length=12)
    sharpness: float = Field(default=8, ge=1, le=60)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low >= self.high:
            raise ValueError("'low' must be less than 'high'")
        return self


class Noise(Band):
    swing: float = Field(default=1.5, ge=0, le=20)
    pace: float = Field(default=5, ge=0.2, le=120)
    bend: float = Field(default=0, ge=0, le=12)
    throb: float = Field(default=0, ge=0, le=40)


class Rumble(Band):
    every: float = Field(ge=5, le=3600)
    lasts: float = Field(default=7, ge=1, le=20)


class Hum(Shape):
    level: Level
    pitch: float = Field(ge=20, le=500)
    harmonics: tuple[Share, ...] = Field(min_length=1, max_length=20)
    swing: float = Field(default=1.5, ge=0, le=20)
    pace: float = Field(default=5, ge=0.2, le=120)


class Events(Shape):
    sound: str
    level: Level
    pitches: tuple[Annotated[float, Field(ge=60, le=8000)], ...] = Field(min_length=1, max_length=12)
    every: float = Field(ge=0.01, le=3600)
    scatter: Share = 1
    detune: float = Field(default=1, ge=0, le=12)
    swing: float = Field(default=8, ge=0, le=40)
    run: int = Field(default=1, ge=1, le=20)
    gap: float = Field(default=0.3, ge=0.03, le=5)
    far: Share = 0.5

    @field_validator("sound")
    @classmethod
    def _known(cls, sound: str) -> str:
        if sound not in IMPACTS:
            raise ValueError(advice(sound, IMPACTS))
        return sound


class Recipe(Shape):
    room: float = Field(default=1.5, ge=0.2, le=3)
    noise: tuple[Noise, ...] = Field(default=(), max_length=4)
    rumbles: tuple[Rumble, ...] = Field(default=(), max_length=2)
    hums: tuple[Hum, ...] = Field(default=(), max_length=3)
    events: tuple[Events, ...] = Field(default=(), max_length=6)
