"""A game in progress, saved before anything is answered."""

from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from companion.core.cues import Cue
from companion.core.game import Game, Manner, Setup
from companion.core.moves import Move
from companion.session.position import Position, with_writes
from companion.storage.saves import Saves, StoredStep

S = TypeVar("S")

_TIMER_SAVED_EVERY = 3.0


class Play(Generic[S]):
    def __init__(self, game: Game[S], saves: Saves, save: int) -> None:
        self.save = save
        self.struck = {text for _, text in saves.struck(game.id)}
        """What this table has X-carded."""
        self._saves = saves
        step = saves.last_step(save)
        self._stand(step, Position.stored(game, step, saves.records(game.id)))

    @classmethod
    def begin(cls, game: Game[S], setup: Setup, saves: Saves, manner: Manner | None = None) -> Self:
        first = Position.first(game, setup, saves.records(game.id)).to_store("", automatic=True)
        return cls(game, saves, saves.create(game.id, game.about.version, setup.players, manner, first))

    @property
    def game(self) -> Game[S]:
        return self.now.game

    @property
    def undo_tells(self) -> bool:
        """Undoing would go back to before a secret came out."""
        return self.earlier is not None and self.earlier.number < self.now.snapshot.revealed_at

    def _stand(self, step: StoredStep, position: Position[S]) -> None:
        self._step = step
        self.now = position
        self.seconds_left = position.snapshot.seconds_left
        self.earlier: Position[S] | None = None
        """Where undo would go."""
        self._before = self._saves.step_before_last_move(self.save)
        if self._before and self._before.number >= position.snapshot.struck_at:
            records = with_writes(
                position.records, self._saves.overwritten(self.game.id, self.save, self._before.number)
            )
            self.earlier = Position.stored(self.game, self._before, records)

    def _commit(self, position: Position[S], said: str, automatic: bool, rewrite: bool) -> None:
        step, game, state = position.to_store(said, automatic), position.game, position.state
        self._saves.commit(self.save, step, game.ending(state), game.met(state), rewrite)
        self._stand(step, position)

    def move(self, move: Move, said: str, *, instead: bool = False, passing: bool = False) -> tuple[Cue, ...]:
        """With `instead`, in place of the last move; if it is refused, that one stands."""
        before = self.earlier if instead and self.earlier else self._timed()
        self._commit(before.after(move), said, automatic=passing, rewrite=instead)
        return self.now.cues

    def undo(self) -> bool:
        if not (self.earlier and self._before):
            return False
        self._commit(self.earlier, self._before.said, self._before.automatic, rewrite=True)
        return True

    def strike(self, cues: Sequence[Cue]) -> tuple[Cue, ...]:
        """The X card. Returns how the game goes on."""
        self.struck |= {cue.text for cue in cues}
        self._saves.strike(self.game.id, [(cue.id, cue.text) for cue in cues])
        self._commit(self._timed().after_x_card(), "", automatic=False, rewrite=False)
        return self.now.cues

    def pass_time(self, seconds: float) -> tuple[Cue, ...]:
        cues: tuple[Cue, ...] = ()
        while (timer := self.now.expectation.timer) and seconds >= self.seconds_left:
            seconds -= self.seconds_left
            self._commit(self.now.with_timer(None, 0.0).after(timer.move), "", automatic=True, rewrite=False)
            cues += self.now.cues
        if timer:
            self.seconds_left -= seconds
            if self.now.snapshot.seconds_left - self.seconds_left >= _TIMER_SAVED_EVERY:
                self.save_timer()
        return cues

    def save_timer(self) -> None:
        if self.seconds_left != self.now.snapshot.seconds_left:
            self._commit(self._timed(), self._step.said, self._step.automatic, rewrite=True)

    def _timed(self) -> Position[S]:
        running = self.now.snapshot.timer
        return self.now.with_timer(running, self.seconds_left) if running else self.now
