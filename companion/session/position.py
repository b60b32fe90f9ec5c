"""A game at one moment: its state, its chance, its timer and its records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from companion.core.cues import Cue
from companion.core.game import Consequence, Game, Keeper, Refusal, Setup, Step, Striker
from companion.core.moves import Expectation, Move
from companion.core.x_card import Exchange, Removed
from companion.kit.chance import SeededChance
from companion.storage.saves import StorageError, StoredStep

S = TypeVar("S")

CUES = TypeAdapter(tuple[Cue, ...])


@dataclass(frozen=True)
class Snapshot(Generic[S]):
    """What is saved of each step: the game's state, and the session's part in playing it."""

    state: S
    seed: int
    choices_used: int = 0
    cards_used: int = 0
    """Cards have chance of their own, so that undoing and choosing otherwise is no way to redraw."""
    timer: str | None = None
    seconds_left: float = 0.0
    revealed_at: int = 0
    """The last step at which a secret came out."""
    struck_at: int = 0
    """The last step at which the X card was played."""
    secret_by: str | None = None
    """The seat that made the last move, if it was a secret one."""


def stored_cues(cues: Sequence[Cue]) -> str:
    """Return the cues as the JSON that is saved."""
    return CUES.dump_json(tuple(cues), exclude_defaults=True).decode()


def snapshot_codec(game: Game[Any]) -> TypeAdapter[Snapshot[Any]]:
    """Return the adapter that turns this game's snapshots into JSON and back."""
    state_type: Any = game.state_type
    return _codec(state_type)


@lru_cache(maxsize=8)
def _codec(state_type: Any) -> TypeAdapter[Snapshot[Any]]:
    return TypeAdapter(Snapshot[state_type])


def with_writes(records: Mapping[str, str], writes: Mapping[str, str]) -> Mapping[str, str]:
    """Return the records with the writes made. Writing an empty value deletes its key."""
    if not writes:
        return records
    merged = {**records, **writes}
    for key in (key for key, value in writes.items() if not value):
        del merged[key]
    return merged


def _with_records(game: Game[S], records: Mapping[str, str]) -> Game[S]:
    return game.reading(records) if isinstance(game, Keeper) else game


@dataclass(frozen=True)
class Position(Generic[S]):
    """A game at one step. A move makes a new position, and nothing here saves one."""

    game: Game[S]
    snapshot: Snapshot[S]
    cues: tuple[Cue, ...]
    """What was said on getting here."""
    number: int = 0
    records: Mapping[str, str] = field(default_factory=dict)
    writes: Mapping[str, str] = field(default_factory=dict)
    """The records that getting here wrote."""
    consequence: Consequence | None = None
    removed: Removed = field(default_factory=Removed)
    advances: bool = False

    @classmethod
    def first(cls, game: Game[S], setup: Setup, records: Mapping[str, str] | None = None) -> "Position[S]":
        """Start the game, and return its first position."""
        chance, records = SeededChance(f"{setup.seed}/choices"), records or {}
        step = _with_records(game, records).start(setup, chance)
        snapshot, records = Snapshot(step.state, setup.seed, chance.used), with_writes(records, step.writes)
        return cls(_with_records(game, records), snapshot, step.cues, 0, records, step.writes)._settled()

    @classmethod
    def stored(cls, game: Game[S], step: StoredStep, records: Mapping[str, str] | None = None) -> "Position[S]":
        """Return the position that a saved step holds. Raises `StorageError` if it is damaged."""
        try:
            snapshot, cues = snapshot_codec(game).validate_json(step.snapshot), CUES.validate_json(step.cues)
            return cls(_with_records(game, records or {}), snapshot, cues, step.number, records or {})
        except ValidationError:
            raise StorageError("That saved game is damaged; start a new one.") from None

    @property
    def state(self) -> S:
        return self.snapshot.state

    @cached_property
    def expectation(self) -> Expectation:
        return self.game.expect(self.state)

    def after(self, move: Move) -> "Position[S]":
        """Return the position after the move and any deals that follow it. Raises `Refusal`."""
        return self.next()._applied(move, self.expectation)._settled()

    def without(self, heard: Exchange) -> "Position[S] | None":
        """Return the game with what was heard taken out of it, or None if its state holds none of that."""
        if not isinstance(self.game, Striker):
            return None
        choices = SeededChance(f"{self.snapshot.seed}/choices", self.snapshot.choices_used)
        try:
            step = self.game.strike(self.state, heard, choices)
        except Refusal:
            return None
        return self.next()._with_step(step, choices.used, self.snapshot.cards_used)._settled()

    def next(self) -> "Position[S]":
        """Return the following step, with nothing changed or said yet."""
        return Position(self.game, self.snapshot, (), self.number + 1, self.records)

    def with_snapshot(self, **changes: Any) -> "Position[S]":
        """Return this position with changes to its snapshot, which must leave the state alone."""
        changed = replace(self, snapshot=replace(self.snapshot, **changes))
        # The state is the same, and working out its options is most of the cost of a move.
        vars(changed)["expectation"] = self.expectation
        return changed

    def _applied(self, move: Move | None, expectation: Expectation) -> "Position[S]":
        """Give one move to `Game.apply`. A deal supplies the move, or completes the one that sets it off."""
        before, deal = self.snapshot, expectation.deal
        choices = SeededChance(f"{before.seed}/choices", before.choices_used)
        cards = SeededChance(f"{before.seed}/cards", before.cards_used)
        if deal and (move is None or move.intent == deal.on):
            dealt = cards.pick(deal.outcomes)
            move = replace(move, intent=dealt.intent, slots={**move.slots, **dealt.slots}) if move else dealt
        assert move is not None
        return self._with_step(self.game.apply(before.state, move, choices), choices.used, cards.used)

    def _with_step(self, step: Step[S], choices_used: int, cards_used: int) -> "Position[S]":
        """Return this position with one of the game's steps added to it."""
        snapshot = replace(self.snapshot, state=step.state, choices_used=choices_used, cards_used=cards_used)
        if step.reveals:
            snapshot = replace(snapshot, revealed_at=self.number)
        records, writes = with_writes(self.records, step.writes), {**self.writes, **step.writes}
        game = _with_records(self.game, records) if step.writes else self.game
        consequence = self.consequence or step.consequence
        removed = step.removed if self.removed == Removed() else self.removed
        cues, advances = self.cues + step.cues, self.advances or step.advances
        return Position(game, snapshot, cues, self.number, records, writes, consequence, removed, advances)

    def _settled(self) -> "Position[S]":
        """Return this position with the automatic deals made, and the timer started or stopped."""
        expectation = self.expectation
        if expectation.deal and expectation.deal.on is None:
            return self._applied(None, expectation)._settled()
        timer = expectation.timer
        if (timer and timer.id) == self.snapshot.timer:
            return self
        return self.with_timer(timer.id if timer else None, timer.seconds if timer else 0.0)

    def with_timer(self, timer: str | None, seconds_left: float) -> "Position[S]":
        return self.with_snapshot(timer=timer, seconds_left=seconds_left)

    def to_store(self, said: str, automatic: bool) -> StoredStep:
        """Return the step to save. Undo passes over an `automatic` one."""
        snapshot = snapshot_codec(self.game).dump_json(self.snapshot).decode()
        return StoredStep(self.number, said, automatic, snapshot, stored_cues(self.cues), self.writes)
