"""A game whose rulebook may have been edited, so that its state or its rules name things that are gone."""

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
    """To a move it is a refusal, so looking ahead and the X card get past it. Anywhere else it is an error."""


def check_lists(game: Game[Any], folder: Path) -> None:
    """Sentences are compiled only once they are on offer, which would be too late to find that a list has gone."""
    language = Language()
    for phrasing in dict.fromkeys(phrasing for together in game.phrasings() for phrasing in together):
        try:
            language.check(phrasing, game.lists)
        except ValueError as error:
            raise RulebookError(folder, None, f"in the ways of saying '{phrasing.label}', {error}") from None


class GuardedGame(Generic[S]):
    """The same game, which says so when it trips. A game changes nothing in place, so it is safe to go on."""

    def __init__(self, game: Game[S]) -> None:
        self._game = game
        self.id, self.about, self.state_type, self.lists = game.id, game.about, game.state_type, game.lists

    def _tried(self, function: Callable[..., T], *arguments: Any) -> T:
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
        return self._tried(self._game.start, setup, chance)

    def expect(self, state: S) -> Expectation:
        return self._tried(self._game.expect, state)

    def apply(self, state: S, move: Move, chance: Chance) -> Step[S]:
        return self._tried(self._game.apply, state, move, chance)

    def strike(self, state: S, heard: Exchange, chance: Chance) -> Step[S]:
        if not isinstance(self._game, Striker):
            raise Refusal(())
        return self._tried(self._game.strike, state, heard, chance)

    def veiled(self, state: S, themes: Collection[str]) -> S:
        return self._tried(self._game.veiled, state, themes) if isinstance(self._game, Veiler) else state

    def answer(self, state: S, query: Move) -> tuple[Cue, ...]:
        return self._tried(self._game.answer, state, query)

    def view(self, state: S, seat: str | None) -> dict[str, object]:
        return self._tried(self._game.view, state, seat)

    def boards(self, state: S, seat: str | None) -> tuple[Board, ...]:
        return self._tried(self._game.boards, state, seat)

    def ending(self, state: S) -> str | None:
        return self._tried(self._game.ending, state)

    def met(self, state: S) -> tuple[str, ...]:
        return self._tried(self._game.met, state)

    def faults(self) -> Iterator[str]:
        return self._game.faults()

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return self._game.wordings()

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return self._game.phrasings()
