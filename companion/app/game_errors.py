"""Catches the exceptions of a game whose rulebook has been edited, so that it names things that are gone."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.errors import CompanionError, UsageError
from companion.core.game import Chance, Game, Journal, Keeper, Refusal, Setup, Step, Striker, Veiler
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.language.language import Language
from companion.rulebook.files import RulebookError
from companion.session.wording import Wording

S = TypeVar("S")
T = TypeVar("T")


class GameError(Refusal, CompanionError):
    """In a move this is a refusal, which lookahead and the X card get past. Elsewhere it is an error."""


def check_lists(game: Game[Any], folder: Path) -> None:
    """Raise `RulebookError` if a template uses a list that is gone.

    Templates are otherwise compiled only once they are on offer, which would be too late.
    """
    language = Language()
    for phrasing in dict.fromkeys(phrasing for together in game.phrasings() for phrasing in together):
        try:
            language.check(phrasing, game.lists)
        except ValueError as error:
            raise RulebookError(folder, None, f"in the ways of saying '{phrasing.label}', {error}") from None


class GuardedGame(Generic[S]):
    """It wraps a game, and raises `GameError` if that fails. Games change nothing in place, so play can go on."""

    def __init__(self, game: Game[S]) -> None:
        self._game = game
        self.id, self.about, self.state_type, self.lists = game.id, game.about, game.state_type, game.lists

    def _call(self, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return function(*arguments)
        except (Refusal, UsageError):
            raise
        except Exception as error:
            # The tests set it, so that a fault in a game is never taken for a polite refusal.
            if os.environ.get("COMPANION_DEBUG"):
                raise
            if isinstance(error, CompanionError):
                raise GameError(Wording("room")("problem", problem=error)) from None
            # The missing thing goes unnamed: it could be a secret, such as who the spirit is.
            raise GameError(Wording("room")("misfit", title=self.about.title, id=self.id)) from error

    def reading(self, records: Mapping[str, str]) -> "GuardedGame[S]":
        return GuardedGame(self._game.reading(records)) if isinstance(self._game, Keeper) else self

    def last_written(self, name: str, before: Mapping[str, str], after: Mapping[str, str]) -> str:
        return self._game.last_written(name, before, after) if isinstance(self._game, Journal) else ""

    def revisions(self, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[tuple[str, str, str | None]]:
        return self._game.revisions(before, after) if isinstance(self._game, Journal) else iter(())

    def start(self, setup: Setup, chance: Chance) -> Step[S]:
        return self._call(self._game.start, setup, chance)

    def expect(self, state: S) -> Expectation:
        return self._call(self._game.expect, state)

    def apply(self, state: S, move: Move, chance: Chance) -> Step[S]:
        return self._call(self._game.apply, state, move, chance)

    def strike(self, state: S, heard: Exchange, chance: Chance) -> Step[S]:
        if not isinstance(self._game, Striker):
            raise Refusal(())
        return self._call(self._game.strike, state, heard, chance)

    def veiled(self, state: S, themes: Collection[str]) -> S:
        return self._call(self._game.veiled, state, themes) if isinstance(self._game, Veiler) else state

    def answer(self, state: S, query: Move) -> tuple[Cue, ...]:
        return self._call(self._game.answer, state, query)

    def view(self, state: S, seat: str | None) -> dict[str, object]:
        return self._call(self._game.view, state, seat)

    def boards(self, state: S, seat: str | None) -> tuple[Board, ...]:
        return self._call(self._game.boards, state, seat)

    def ending(self, state: S) -> str | None:
        return self._call(self._game.ending, state)

    def met(self, state: S) -> tuple[str, ...]:
        return self._call(self._game.met, state)

    def faults(self) -> Iterator[str]:
        return self._game.faults()

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return self._game.wordings()

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return self._game.phrasings()
