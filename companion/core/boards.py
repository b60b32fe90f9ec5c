"""What a game shows on a screen. Nothing is only here: all of it can be asked for aloud."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Facts:
    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Hand:
    title: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Meter:
    name: str
    value: int
    most: int
    note: str = ""


@dataclass(frozen=True)
class Meters:
    title: str
    meters: tuple[Meter, ...]


@dataclass(frozen=True)
class Letters:
    title: str
    word: str


@dataclass(frozen=True)
class Wheel:
    title: str
    segments: tuple[tuple[str, int], ...]
    """Each label, and how many segments it fills."""


@dataclass(frozen=True)
class Place:
    row: int
    column: int
    """Both from 1."""
    label: str
    here: bool = False


@dataclass(frozen=True)
class Map:
    title: str
    places: tuple[Place, ...]


Board = Facts | Hand | Meters | Letters | Wheel | Map
