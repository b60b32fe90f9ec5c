"""A saved game in progress. Each change is committed before it is answered."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Generic, Self, TypeVar

from companion.core.cues import Cue, audible
from companion.core.game import Game, Manner, Refusal, Setup
from companion.core.moves import Move
from companion.core.x_card import Exchange
from companion.kit.text.quotation import bare_words
from companion.session.position import CUES, Position, stored_cues, with_writes
from companion.session.safety.erasure import Erasure
from companion.session.safety.screening import Struck
from companion.session.wording import Wording
from companion.storage.saves import Saves, StorageError, StoredStep
from companion.storage.strikes import Sentence, Strike

S = TypeVar("S")

_TIMER_SAVED_EVERY = 3.0
_RECORDS_CHANGED = "house-moved-on"
"""This line is for any game with records. Programs see its id, which therefore keeps the word "house"."""


class Play(Generic[S]):
    """One saved game. `now` is its current position, and `save` its id in the saves."""

    def __init__(self, game: Game[S], saves: Saves, save: int) -> None:
        self.save = save
        self._saves = saves
        self._before_the_strike: tuple[sqlite3.Connection, int] | None = None
        """The saves as they were before the latest X card, with their edition. They are in memory alone."""
        self._tried: tuple[Position[S], Move, Position[S]] | None = None
        """The last move that was tried, between the position that it was tried in and the one that it led to."""
        self.last_move: Move | None = None
        """The move that undo would take back, if it was made since the game was opened."""
        self.rewinds: list[int] = []
        """Each time that saved steps are taken back or put back, this gets the last that stayed as it was, or -1."""
        self._load(game)

    def _load(self, game: Game[S]) -> None:
        self.struck = Struck(self._saves.struck(game.id))
        self._edition = self._saves.edition()
        step = self._saves.last_step(self.save)
        self._set_position(step, Position.stored(game, step, self._saves.records(game.id)))

    @classmethod
    def begin(cls, game: Game[S], setup: Setup, saves: Saves, manner: Manner | None = None) -> Self:
        """Start a new game, and save its first step."""
        with saves.alone():
            first = Position.first(game, setup, saves.records(game.id)).to_store("", automatic=True)
            save = saves.create(game.id, game.about.version, setup.players, manner, first)
        return cls(game, saves, save)

    @property
    def game(self) -> Game[S]:
        return self.now.game

    @property
    def is_kept(self) -> bool:
        """Whether the save is still there, and has not been deleted."""
        return any(save.id == self.save for save in self._saves.games())

    @property
    def undo_crosses_reveal(self) -> bool:
        """Whether undo would go back to before a secret came out."""
        return self.earlier is not None and self.earlier.number < self.now.snapshot.revealed_at

    @property
    def last_said(self) -> str:
        """The words of the move that undo would take back. A secret move has none."""
        step = self._saves.last_move(self.save)
        return step.said if step else ""

    @property
    def last_move_was_silent(self) -> bool:
        """Whether the last move was a seat's secret, of which the table was told nothing."""
        step = self._saves.last_move(self.save)
        return bool(step and self.now.snapshot.secret_by and not audible(CUES.validate_json(step.cues)))

    def latest_exchanges(self, count: int) -> list[Exchange]:
        steps = self._saves.latest_steps(self.save, count)
        return [Exchange(step.said, audible(CUES.validate_json(step.cues)), moved=True) for step in steps]

    def told(self) -> list[Cue]:
        """Return all that the game has said, less what was undone."""
        return [cue for *_, cues in self._saves.told(self.save) for cue in CUES.validate_json(cues)]

    def story(self) -> list[tuple[int, str, tuple[Cue, ...]]]:
        """Return each step's number, with what the whole table heard said and answered."""
        return [(number, said, audible(CUES.validate_json(cues))) for number, said, cues in self._saves.told(self.save)]

    def _set_position(self, step: StoredStep, position: Position[S]) -> None:
        self._step = step
        self.now = position
        self.seconds_left = position.snapshot.seconds_left
        self.earlier: Position[S] | None = None
        """The position that undo would go back to, if there is one."""
        self._before = self._saves.step_before_last_move(self.save)
        if self._before and self._before.number >= position.snapshot.struck_at:
            records = with_writes(
                position.records, self._saves.overwritten(self.game.id, self.save, self._before.number)
            )
            self.earlier = Position.stored(self.game, self._before, records)

    @contextmanager
    def _synchronised(self) -> Iterator[None]:
        """Lock the saves for a commit, and take in what other running companions have written to the records.

        Raises `StorageError` if one of them has moved in this same game.
        """
        with self._saves.alone():
            if (edition := self._saves.edition()) != self._edition:
                last = self._saves.last_step(self.save)
                if (last.number, last.snapshot) != (self._step.number, self._step.snapshot):
                    raise StorageError("Another companion has played on in this game; close this one, and resume.")
                self.struck, self._before_the_strike = Struck(self._saves.struck(self.game.id)), None
                if (records := self._saves.records(self.game.id)) != self.now.records:
                    seconds_left = self.seconds_left
                    self._set_position(self._step, Position.stored(self.game, self._step, records))
                    self.seconds_left = seconds_left
                self._edition = edition
            yield

    def _commit(self, position: Position[S], said: str, automatic: bool, again: bool = False) -> None:
        step, game, state = position.to_store(said, automatic), position.game, position.state
        self._saves.commit(self.save, step, game.ending(state), game.met(state), again)
        if (kept := position.number - (not again)) < self.now.number:
            self.rewinds.append(kept)
        self._set_position(step, position)

    def after(self, move: Move, *, instead: bool = False) -> Position[S]:
        """Return where the move would lead, and save nothing. Raises `Refusal`."""
        start = self.earlier if instead and self.earlier else self.now
        # A move is tried before it is made, to see whether it needs a yes.
        if not (self._tried and self._tried[0] is start and self._tried[1] == move):
            self._tried = (start, move, start.after(move))
        position = self._tried[2]
        running = start is self.now and position.snapshot.timer and position.snapshot.timer == start.snapshot.timer
        return position.with_timer(start.snapshot.timer, self.seconds_left) if running else position

    def move(
        self, move: Move, said: str, *, instead: bool = False, passing: bool = False, secret: bool = False
    ) -> tuple[Cue, ...]:
        """Make and save a move, and return what the game says. Raises `Refusal`, and then nothing has changed.

        With `instead` it replaces the last move. Undo passes over one that is `passing`, and no other seat may take
        back one that is `secret`.
        """
        asked = [cue.id for cue in self.now.expectation.prompt]
        with self._synchronised():
            if asked != [cue.id for cue in self.now.expectation.prompt]:
                raise Refusal(Wording()(_RECORDS_CHANGED) + (self.now.expectation.prompt or Wording()("over")))
            position = self.after(move, instead=instead)
            passing = passing and not position.advances
            if not passing:
                silent = not audible(position.cues)
                position = position.with_snapshot(secret_by=move.seat if secret or silent else None)
            self._commit(position, said, automatic=passing)
            if not passing:
                self.last_move = move
            self._before_the_strike = None
        return self.now.cues

    def undo(self) -> bool:
        """Go back to before the last move, and return whether there was one to take back."""
        with self._synchronised():
            if not (self.earlier and self._before):
                return False
            self._commit(self.earlier, self._before.said, self._before.automatic, again=True)
            self.last_move = None
        return True

    def without(self, heard: Exchange) -> Position[S] | None:
        """Return the game with what was heard taken out, or None if its state holds none of that. Save nothing."""
        with self._synchronised():
            return self._with_time_left().without(heard)

    def strike(
        self, onward: Position[S], strike: Strike, struck: Iterable[Sentence], erasure: Erasure, for_good: Sequence[Cue]
    ) -> None:
        """Save an X card. `onward` is how the game goes on, and undo does not go back past it."""
        elsewhere = erasure.in_other_games(for_good)

        def erase(save: int, said: str, cues: str) -> tuple[str, str]:
            one, told = erasure if save == self.save else elsewhere, CUES.validate_json(cues)
            left = one.left_of(told)
            echoed = left != told and not one.rare.isdisjoint(bare_words(said))
            kept = said if one.keeps_said(said) and not echoed else ""
            return kept, cues if left == told else stored_cues(left)

        backup, edition = self._saves.backup(), self._saves.edition()
        onward = onward.with_snapshot(struck_at=onward.number, secret_by=None)
        step, ended = onward.to_store("", automatic=False), onward.game.ending(onward.state)
        with self._synchronised():
            self._saves.commit_strike(self.save, step, ended, strike, struck, erase)
        self._set_position(step, onward)
        self.struck, self._tried = Struck(self._saves.struck(self.game.id)), None
        self._before_the_strike, self.last_move = (backup, edition), None

    def take_back_strike(self) -> bool:
        """Put back all that the latest X card took, if nobody has moved since. Return whether it could."""
        kept, self._before_the_strike = self._before_the_strike, None
        if kept is None or kept[1] != self._saves.edition():
            return False
        self._saves.put_back(kept[0])
        self._load(self.game)
        self.rewinds.append(-1)
        return True

    def strikes(self) -> list[Strike]:
        """Return the X cards that this table has played in any save of this game, the oldest first."""
        return self._saves.strikes(self.game.id)

    def lift(self, strikes: Iterable[Strike]) -> None:
        """Let the lines that these X cards struck be told again."""
        self._saves.lift(strikes)
        self.struck = Struck(self._saves.struck(self.game.id))

    def pass_time(self, seconds: float) -> tuple[Cue, ...]:
        """Run the timer, make its move each time that it runs out, and return what the game says."""
        cues: tuple[Cue, ...] = ()
        while (timer := self.now.expectation.timer) and seconds >= self.seconds_left:
            seconds -= self.seconds_left
            with self._synchronised():
                self._commit(self.now.with_timer(None, 0.0).after(timer.move), "", automatic=True)
            cues += self.now.cues
        if timer:
            self.seconds_left -= seconds
            if self.now.snapshot.seconds_left - self.seconds_left >= _TIMER_SAVED_EVERY:
                self._commit_timer()
        return cues

    def save_timer(self) -> None:
        """Save the time that is left, if possible. A few seconds are not worth refusing to pause or to quit."""
        if self.seconds_left != self.now.snapshot.seconds_left:
            with suppress(StorageError):
                self._commit_timer()

    def _commit_timer(self) -> None:
        with self._synchronised():
            self._commit(self._with_time_left(), self._step.said, self._step.automatic, again=True)

    def _with_time_left(self) -> Position[S]:
        running = self.now.snapshot.timer
        return self.now.with_timer(running, self.seconds_left) if running else self.now
