"""A game in progress: its state, its chance and its timer, saved before anything is answered."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Generic, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from companion.core.cues import Cue
from companion.core.game import Game, Manner, Setup
from companion.core.moves import Expectation, Move
from companion.kit.chance import SeededChance
from companion.storage.saves import Saves, StorageError, StoredStep

S = TypeVar("S")

CUES = TypeAdapter(tuple[Cue, ...])
_TIMER_SAVED_EVERY = 3.0


@dataclass(frozen=True)
class Snapshot(Generic[S]):
    state: S
    seed: int
    choices_used: int = 0
    cards_used: int = 0
    """Cards have chance of their own, so that undoing and choosing otherwise is no way to redraw."""
    timer: str | None = None
    seconds_left: float = 0.0


@lru_cache(maxsize=8)
def snapshot_codec(game: Game[Any]) -> TypeAdapter[Snapshot[Any]]:
    return TypeAdapter(Snapshot[game.state_type])  # type: ignore[name-defined]


@dataclass(frozen=True)
class Position(Generic[S]):
    """A game at one moment. Moving makes a new one, and saves nothing."""

    game: Game[S]
    snapshot: Snapshot[S]
    cues: tuple[Cue, ...]
    """What was said on getting here."""
    number: int = 0

    @classmethod
    def first(cls, game: Game[S], setup: Setup) -> "Position[S]":
        chance = SeededChance(f"{setup.seed}/choices")
        step = game.start(setup, chance)
        return cls(game, Snapshot(step.state, setup.seed, chance.used), step.cues)._settled()

    @classmethod
    def stored(cls, game: Game[S], step: StoredStep) -> "Position[S]":
        try:
            snapshot = snapshot_codec(game).validate_json(step.snapshot)
            return cls(game, snapshot, CUES.validate_json(step.cues), step.number)
        except ValidationError:
            raise StorageError("That saved game is damaged; start a new one.") from None

    @property
    def state(self) -> S:
        return self.snapshot.state

    @cached_property
    def expectation(self) -> Expectation:
        return self.game.expect(self.state)

    def after(self, move: Move) -> "Position[S]":
        """Raises `Refusal`."""
        return replace(self, cues=(), number=self.number + 1)._moved(move, self.expectation)._settled()

    def _moved(self, move: Move | None, expectation: Expectation) -> "Position[S]":
        before, deal = self.snapshot, expectation.deal
        choices = SeededChance(f"{before.seed}/choices", before.choices_used)
        cards = SeededChance(f"{before.seed}/cards", before.cards_used)
        if deal and (move is None or move.intent == deal.on):
            dealt = cards.pick(deal.outcomes)
            move = replace(move, intent=dealt.intent, slots={**move.slots, **dealt.slots}) if move else dealt
        assert move is not None
        step = self.game.apply(before.state, move, choices)
        snapshot = replace(before, state=step.state, choices_used=choices.used, cards_used=cards.used)
        return replace(self, snapshot=snapshot, cues=self.cues + step.cues)

    def _settled(self) -> "Position[S]":
        """With the automatic deals made, and the timer started or stopped."""
        expectation = self.expectation
        if expectation.deal and expectation.deal.on is None:
            return self._moved(None, expectation)._settled()
        timer = expectation.timer
        if (timer and timer.id) == self.snapshot.timer:
            return self
        return self.with_timer(timer.id if timer else None, timer.seconds if timer else 0.0)

    def with_timer(self, timer: str | None, seconds_left: float) -> "Position[S]":
        return replace(self, snapshot=replace(self.snapshot, timer=timer, seconds_left=seconds_left))

    def to_store(self, said: str, automatic: bool) -> StoredStep:
        snapshot = snapshot_codec(self.game).dump_json(self.snapshot).decode()
        return StoredStep(self.number, said, automatic, snapshot, CUES.dump_json(self.cues).decode())


class Play(Generic[S]):
    def __init__(self, game: Game[S], saves: Saves, save: int) -> None:
        self.game = game
        self.save = save
        self._saves = saves
        self._stand(saves.last_step(save))

    @classmethod
    def begin(cls, game: Game[S], setup: Setup, saves: Saves, manner: Manner | None = None) -> Self:
        first = Position.first(game, setup).to_store("", automatic=True)
        return cls(game, saves, saves.create(game.id, game.about.version, setup.players, manner, first))

    def _stand(self, step: StoredStep, position: Position[S] | None = None) -> None:
        self._step = step
        self.now = position or Position.stored(self.game, step)
        self.seconds_left = self.now.snapshot.seconds_left
        before = self._saves.step_before_last_move(self.save)
        self.earlier = Position.stored(self.game, before) if before else None
        """Where undo would go."""

    def _commit(self, position: Position[S], said: str, automatic: bool, replace: bool) -> None:
        step, state = position.to_store(said, automatic), position.state
        self._saves.commit(self.save, step, self.game.ending(state), self.game.met(state), replace)
        self._stand(step, position)

    def move(self, move: Move, said: str, *, instead: bool = False, passing: bool = False) -> tuple[Cue, ...]:
        """With `instead`, in place of the last move; if it is refused, that one stands."""
        before = self.earlier if instead and self.earlier else self._timed()
        self._commit(before.after(move), said, automatic=passing, replace=instead)
        return self.now.cues

    def undo(self) -> bool:
        step = self._saves.step_before_last_move(self.save)
        if step:
            self._commit(Position.stored(self.game, step), step.said, step.automatic, replace=True)
        return step is not None

    def pass_time(self, seconds: float) -> tuple[Cue, ...]:
        cues: tuple[Cue, ...] = ()
        while (timer := self.now.expectation.timer) and seconds >= self.seconds_left:
            seconds -= self.seconds_left
            self._commit(self.now.with_timer(None, 0.0).after(timer.move), "", automatic=True, replace=False)
            cues += self.now.cues
        if timer:
            self.seconds_left -= seconds
            if self.now.snapshot.seconds_left - self.seconds_left >= _TIMER_SAVED_EVERY:
                self.save_timer()
        return cues

    def save_timer(self) -> None:
        if self.seconds_left != self.now.snapshot.seconds_left:
            self._commit(self._timed(), self._step.said, self._step.automatic, replace=True)

    def _timed(self) -> Position[S]:
        running = self.now.snapshot.timer
        return self.now.with_timer(running, self.seconds_left) if running else self.now
