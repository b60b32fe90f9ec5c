"""Rolls six-sided dice. The modules beside this one parse and roll sums of any dice."""

from companion.core.game import Chance

FACES = (1, 2, 3, 4, 5, 6)


def roll(chance: Chance, dice: int = 1) -> tuple[int, ...]:
    return tuple(chance.pick(FACES) for _ in range(dice))
