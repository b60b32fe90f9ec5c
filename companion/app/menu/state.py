"""What the menu has to offer, and what has been answered so far."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from companion.core.game import About, Cards
from companion.core.moves import Phrasing
from companion.storage.settings import LastGame


@dataclass(frozen=True)
class Listing:
    """The games and books on offer, by id. It does not change while the menu is open."""

    games: Mapping[str, About]
    books: Mapping[str, About]
    last: Mapping[str, LastGame]
    """The answers that were last given for each game. The game that was played last comes last."""
    can_resume: bool
    sentences: Mapping[str, Phrasing]
    """The ways of saying each of the menu's own options."""

    @cached_property
    def all(self) -> Mapping[str, About]:
        return {**self.games, **self.books}


@dataclass(frozen=True)
class MenuState:
    asking: Literal["reader", "output", "main", "books", "medium", "same", "mode", "players", "cards"] = "main"
    """The open question, by the name of the line that asks it."""
    game: str = ""
    mode: str = ""
    players: tuple[str, ...] = ()
    cards: Cards = "virtual"
    volunteer: bool = False
    """The first player has asked to lead the game."""
    alone: bool = False
    """The player has said that nobody else is there, so the menu will not ask who is playing."""
    cards_told: bool = False
    """The player has said early whether the cards are real, so the menu will not ask."""
    output: str | None = None
    """A new value for the setting `output`, from the first run's questions about a screen reader."""
    done: Literal["play", "resume", "output"] | None = None
    """What the program is to do, once the menu has nothing more to ask."""


def takes_dice(about: About) -> bool:
    """Say whether a game is played with dice rather than cards."""
    return any("dice" in (mode.asks or "") for mode in about.modes.values())
