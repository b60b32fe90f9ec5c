"""What the menu has to offer, and what has been answered so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from companion.app.library.items import Item
from companion.core.game import About, Cards
from companion.core.moves import Phrasing
from companion.storage.settings import LastGame

Action = Literal["resume", "export", "delete"]


@dataclass(frozen=True)
class Listing:
    """The games and books on offer, by id. It does not change while the menu is open."""

    games: Mapping[str, About]
    books: Mapping[str, About]
    last: Mapping[str, LastGame]
    """The answers that were last given for each game. The game that was played last comes last."""
    items: Sequence[Item]
    """The saved games, the last played first, and then the houses and the books."""
    deleted: Sequence[Item]
    """What can still be brought back, the last deleted first."""
    sentences: Mapping[str, Phrasing]
    """The ways of saying each of the menu's own options."""

    @cached_property
    def all(self) -> Mapping[str, About]:
        return {**self.games, **self.books}

    @cached_property
    def by_key(self) -> Mapping[str, Item]:
        return {item.key: item for item in self.items}


@dataclass(frozen=True)
class MenuState:
    asking: Literal[
        "reader",
        "output",
        "main",
        "books",
        "medium",
        "same",
        "mode",
        "players",
        "cards",
        "list",
        "item",
        "sure",
        "offer",
    ] = "main"
    """The open question, by the name of the line that asks it."""
    game: str = ""
    mode: str = ""
    players: tuple[str, ...] = ()
    cards: Cards = "virtual"
    volunteer: bool = False
    """The first player has asked to lead the game."""
    alone: bool = False
    """The player has said that nobody else is there, so the menu will not ask who is playing."""
    players_told: bool = False
    """The players are those of the last game, so the menu will not ask unless they are too few or too many."""
    cards_told: bool = False
    """The player has said early whether the cards are real, so the menu will not ask."""
    output: str | None = None
    """A new value for the setting `output`, from the first run's questions about a screen reader."""
    shown: tuple[str, ...] = ()
    """The keys of the items in the list that is being read out."""
    read: int = 0
    """This many of them have been read."""
    action: Action | None = None
    """What is to be done to the one that is picked, if that has been said."""
    chosen: str = ""
    """The key of the item that "it" means."""
    left: str = ""
    """The key of the saved game to go back to, if the table left it only to be asked something, and says no."""
    done: Literal["play", "again", "output", "undelete"] | Action | None = None
    """What the program is to do, once the menu has nothing more to ask."""


def takes_dice(about: About) -> bool:
    """Say whether a game is played with dice rather than cards."""
    return any("dice" in (mode.asks or "") for mode in about.modes.values())
