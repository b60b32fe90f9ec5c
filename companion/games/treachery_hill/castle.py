"""One game's castle.

Three rooms unlock each day, each behind a room of the day before. Each of the three holds that day's part for one of
the three ways out. Any hazard can be tried again and any lock forced, so every way out can be had on the last day, and
none sooner.
"""

from dataclasses import dataclass, replace

HALL = "hall"
CLUES = 4


@dataclass
class Place:
    day: int
    """On which its door unlocks."""
    behind: str
    way: str
    """The way out whose part is locked up here."""
    puzzle: str
    hazard: str | None
    snare: str | None
    clue_in: str | None = None
    entered: bool = False
    seen: tuple[str, ...] = ()
    posed: bool = False
    hints: int = 0
    misses: int = 0
    opened: bool = False


@dataclass
class Castle:
    days: int
    purpose: str
    places: dict[str, Place]
    """By room. The hall is not among them."""

    @property
    def clues(self) -> int:
        return sum(place.clue_in in place.seen for place in self.places.values())

    @property
    def ways(self) -> list[str]:
        return sorted({place.way for place in self.places.values()})

    def is_entered(self, room: str) -> bool:
        return room == HALL or self.places[room].entered

    def doors(self, day: int) -> list[str]:
        """The rooms that could be entered now for the first time."""
        places = self.places.items()
        return [room for room, p in places if not p.entered and p.day <= day and self.is_entered(p.behind)]

    def locked(self) -> list[str]:
        return [room for room, place in self.places.items() if place.entered and not place.opened]

    def parts(self, way: str) -> list[int]:
        """Those found, each known by its day."""
        return [place.day for place in self.places.values() if place.way == way and place.opened]

    def ready(self) -> list[str]:
        return [way for way in self.ways if len(self.parts(way)) == self.days]

    def copy(self) -> "Castle":
        return replace(self, places={room: replace(place) for room, place in self.places.items()})
