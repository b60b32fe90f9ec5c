"""The rules of the basement: a staggered grid of 25 cards, one of which is the goal, the king of spades.

A room is known by its column and row, such as `B1`. Directions are 1 to 6, clockwise from north.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from companion.games.spooky_house.rules import colour, pips

COLUMNS = "ABCDEFGHIJ"
ROWS = tuple(tuple(f"{column}{row}" for column in COLUMNS[row % 2 :: 2]) for row in range(1, 6))
ROOMS = tuple(room for row in ROWS for room in row)
DOOR = 0
"""An exit is known by its length in feet, and a door has none."""
FEET_A_PIP = 10

_STEPS = {1: (-2, 0), 2: (-1, 1), 3: (1, 1), 4: (2, 0), 5: (1, -1), 6: (-1, -1)}


def place_of(room: str) -> tuple[int, int]:
    """Return a room's row and column, counting from 1."""
    return int(room[1]), COLUMNS.index(room[0]) + 1


_AT = {place_of(room): room for room in ROOMS}


def neighbours(room: str) -> dict[int, str]:
    """Return the rooms that adjoin this one, by direction."""
    row, column = place_of(room)
    places = {direction: (row + down, column + across) for direction, (down, across) in _STEPS.items()}
    return {direction: _AT[place] for direction, place in places.items() if place in _AT}


def opposite(direction: int) -> int:
    return (direction + 2) % 6 + 1


def exits(room: str, dice: Sequence[int]) -> dict[int, int]:
    """Return the exits that three dice give. A double is a hallway, a triple gives none, and none leaves the grid."""
    rolled = {face: face * FEET_A_PIP if times == 2 else DOOR for face, times in Counter(dice).items() if times < 3}
    return {direction: feet for direction, feet in sorted(rolled.items()) if direction in neighbours(room)}


def holds(card: str) -> Literal["comfort", "nothing", "bad"]:
    if pips(card) > 10:
        return "comfort"
    return "bad" if colour(card) == "red" else "nothing"


def is_twin(card: str, entrance: str) -> bool:
    """Return whether a card has the entrance's rank and colour, and so leads to a deeper level."""
    return card != entrance and (pips(card), colour(card)) == (pips(entrance), colour(entrance))
