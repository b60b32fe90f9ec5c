"""Defines a sum of dice and numbers, such as 4d6 less the lowest, plus 2. It also limits and rolls one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from companion.core.game import Chance

MOST_DICE = 20
MOST_SIDES = 100
MOST_NUMBER = 9999
MOST_STEPS = 10

Operation = Literal["plus", "minus", "times", "over-down", "over-up"]
Reason = Literal["word", "sign", "unfinished", "limits", "order", "rounding", "count", "repeats"]
_OPERATIONS: dict[Operation, Callable[[int, int], int]] = {
    "plus": lambda total, amount: total + amount,
    "minus": lambda total, amount: total - amount,
    "times": lambda total, amount: total * amount,
    "over-down": lambda total, amount: total // amount,
    "over-up": lambda total, amount: -(-total // amount),
}


class BadSum(ValueError):
    """A request for dice is refused. `word` is the part that made no sense, if that can be said aloud."""

    def __init__(self, reason: Reason, word: str = "") -> None:
        super().__init__(reason, word)
        self.reason, self.word = reason, word


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int = 6
    drop_lowest: int = 0
    drop_highest: int = 0


@dataclass(frozen=True)
class Step:
    operation: Operation
    amount: Dice | int


@dataclass(frozen=True)
class Sum:
    """Steps that are worked in order, starting from zero. Making a sum that is past the limits raises `BadSum`."""

    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        dice = [step.amount for step in self.steps if isinstance(step.amount, Dice)]
        numbers = [step.amount for step in self.steps if isinstance(step.amount, int)]
        divisors = [step.amount for step in self.steps if step.operation.startswith("over")]
        if not (
            len(self.steps) <= MOST_STEPS
            and 1 <= sum(one.count for one in dice) <= MOST_DICE
            and all(2 <= one.sides <= MOST_SIDES for one in dice)
            and all(min(one.drop_lowest, one.drop_highest) >= 0 for one in dice)
            and all(one.drop_lowest + one.drop_highest < one.count for one in dice)
            and all(0 <= number <= MOST_NUMBER for number in numbers)
            and all(isinstance(divisor, int) and divisor > 0 for divisor in divisors)
        ):
            raise BadSum("limits")

    @classmethod
    def of(cls, dice: Dice, plus: int = 0) -> "Sum":
        modifier = [Step("plus" if plus > 0 else "minus", abs(plus))] if plus else []
        return cls((Step("plus", dice), *modifier))


@dataclass(frozen=True)
class Pick:
    """A request for a random number in a range, and what is then added to it. By default it is one digit."""

    least: int = 0
    most: int = 9
    plus: int = 0


@dataclass(frozen=True)
class RolledStep:
    step: Step
    faces: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()


@dataclass(frozen=True)
class Roll:
    steps: tuple[RolledStep, ...]
    total: int

    @property
    def faces(self) -> list[int]:
        """The face of every die, dropped ones too, in the order named."""
        return [face for step in self.steps for face in step.faces]


def rolled(wanted: Sum, chance: Chance) -> Roll:
    steps, total = [], 0
    for step in wanted.steps:
        if isinstance(dice := step.amount, Dice):
            faces = tuple(chance.pick(range(1, dice.sides + 1)) for _ in range(dice.count))
            ranked = sorted(faces)
            dropped = (*ranked[: dice.drop_lowest], *ranked[dice.count - dice.drop_highest :])
            steps.append(RolledStep(step, faces, dropped))
            amount = sum(faces) - sum(dropped)
        else:
            steps.append(RolledStep(step))
            amount = dice
        total = _OPERATIONS[step.operation](total, amount)
    return Roll(tuple(steps), total)
