"""The basement's staggered grid. A room is its column and row, such as `B1`; directions go clockwise from north, 1."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from companion.games.spooky_house.rules import colour, pips

COLUMNS = "ABCDEFGHIJ"
ROWS = tuple(tuple(f"{column}{row}" for column in COLUMNS[row % 2 :: 2]) for row in range(1, 6))
ROOMS = tuple(room for row in ROWS for room in row)
DOOR = 0
"""The length of an exit that is no hallway."""
FEET_A_PIP = 10

_STEPS = {1: (-2, 0), 2: (-1, 1), 3: (1, 1), 4: (2, 0), 5: (1, -1), 6: (-1, -1)}


def place_of(room: str) -> tuple[int, int]:
    """Its row and column, from 1."""
    return int(room[1]), COLUMNS.index(room[0]) + 1


_AT = {place_of(room): room for room in ROOMS}


def neighbours(room: str) -> dict[int, str]:
    row, column = place_of(room)
    places = {direction: (row + down, column + across) for direction, (down, across) in _STEPS.items()}
    return {direction: _AT[place] for direction, place in places.items() if place in _AT}


def opposite(direction: int) -> int:
    return (direction + 2) % 6 + 1


def exits(room: str, dice: Sequence[int]) -> dict[int, int]:
    """Each exit's length in feet. A triple gives none, and one that leads off the grid is a wall."""
    rolled = {face: face * FEET_A_PIP if times == 2 else DOOR for face, times in Counter(dice).items() if times < 3}
    return {direction: feet for direction, feet in sorted(rolled.items()) if direction in neighbours(room)}


def holds(card: str) -> Literal["comfort", "nothing", "bad"]:
    if pips(card) > 10:
        return "comfort"
    return "bad" if colour(card) == "red" else "nothing"


def is_twin(card: str, entrance: str) -> bool:
    return card != entrance and (pips(card), colour(card)) == (pips(entrance), colour(entrance))
