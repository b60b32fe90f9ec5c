"""What every game's state holds, and how a state is copied before a move changes it."""

from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass, replace
from functools import cache
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from companion.core.game import Setup

T = TypeVar("T")

_SCALARS = frozenset({str, int, bool, type(None)})
"""Most of a state is values of these types, so passing them over without a call makes copying much faster."""


class GameState(Protocol):
    """The part of a state that the kit reads. A dataclass gets it from `BaseState`."""

    @property
    def setup(self) -> Setup: ...

    @property
    def told(self) -> dict[str, int]: ...


@dataclass
class BaseState:
    """A game's state is saved as JSON after every move, so its fields are plain data with type annotations."""

    setup: Setup
    told: dict[str, int] = field(default_factory=dict, kw_only=True)
    """How often each line has been said, so that its wordings are dealt without repeats."""


def copied(value: T) -> T:
    """Return a copy of a state that can be changed freely. Tuples and frozen objects are shared with the original.

    Every move and query makes one, and `copy.deepcopy` would take most of its time on the parts that cannot change.
    """
    kind: type = type(value)
    copier = _copier(kind)
    return copier(value) if copier else value


@cache
def _copier(kind: Any) -> Callable[[Any], Any] | None:
    if kind is list:
        return lambda items: [item if type(item) in _SCALARS else copied(item) for item in items]
    if kind is dict:
        return lambda items: {key: item if type(item) in _SCALARS else copied(item) for key, item in items.items()}
    if kind is set:
        return set
    if issubclass(kind, BaseModel) and not kind.model_config.get("frozen"):
        return lambda model: model.model_copy(update=copied(vars(model)))
    if is_dataclass(kind) and not vars(kind)["__dataclass_params__"].frozen:
        return lambda one: replace(one, **copied(vars(one)))
    return None
