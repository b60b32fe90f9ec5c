"""What a game shows on a screen. Everything on a board can also be asked for aloud."""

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
    """Each pair is a label and the number of segments that it fills."""


@dataclass(frozen=True)
class Exit:
    to: str
    """The id of the place that it leads to."""
    label: str


@dataclass(frozen=True)
class Place:
    id: str
    """It is short enough to write on the map."""
    row: int
    column: int
    """Rows and columns are counted from 1."""
    label: str
    """It is empty for a place where nobody has been."""
    here: bool = False
    exits: tuple[Exit, ...] = ()


@dataclass(frozen=True)
class Map:
    title: str
    places: tuple[Place, ...]


Board = Facts | Hand | Meters | Letters | Wheel | Map
