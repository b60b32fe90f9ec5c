"""Moments of real games, each reached again by playing the listed moves that led to it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter

from companion import places
from companion.app.catalogue import about_of, game_ids, open_game
from companion.app.library.items import Item
from companion.app.menu.game import Menu
from companion.app.user_data import UserData
from companion.core.game import Cards, Game, Setup
from companion.games.gamebook.game import Gamebook
from companion.language.language import Language
from companion.rulebook.about import read_about
from companion.session.dialogue.acting import act
from companion.session.messages import Answer, Said
from companion.session.play import Play
from companion.session.session import Session
from companion.storage.saves import Saves
from companion.storage.settings import LastGame

FOLDER = Path(__file__).with_name("moments")
BOOKS = Path(__file__).with_name("books")
GAMES = ("treachery-hill", "murderous-ghosts", "spooky-house", "phasmagraph", "menu", "gamebook")

Input = str | float | list[str] | dict[str, list[str]]
"""A sentence, seconds to wait, a sentence and its seat, or under `doubt`, one or two moves that were half heard."""


@dataclass
class Table:
    """One game, and the moves that were made in it."""

    game: str
    id: str
    seed: int
    mode: str | None = None
    players: list[str] | None = None
    cards: Cards = "virtual"
    inputs: list[Input] = field(default_factory=list)
    book: str | None = None
    """The folder in `BOOKS` that a gamebook's table reads. With none, it reads the starter book."""
    shelf: str | None = None
    """The entry in `shelves.yaml` that holds the saved games, houses and books of a table at the menu."""

    def opened(self) -> tuple[Session, Answer, Saves]:
        household = UserData(keeping=False)
        household.language = language()
        if self.game == "menu":
            session = household.session(Play.begin(self._menu(), Setup("", ()), household.saves), (), None)
        else:
            session = household.new_game(_game(self.game, self.book), self.mode, self.players, self.cards, self.seed)
        return session, session.open(), household.saves

    def _menu(self) -> Menu:
        """One table in three has played before."""
        games = {id: about_of(id) for id in game_ids()}
        modes = {id: next(iter(about.modes.items())) for id, about in games.items() if self.seed % 3 == 0}
        last = {id: LastGame(mode=name, cards="real", players=mode.seats) for id, (name, mode) in modes.items()}
        if self.shelf is None:
            # Their save is of none of these games, so choosing a game offers nothing.
            items = [Item("game", "old-1", "old", "An Old Book", unfinished=True)] if last else []
            return Menu(games, {}, last, items=items, first=True, first_run=False)
        shelf = yaml.safe_load((FOLDER / "shelves.yaml").read_text("utf-8"))[self.shelf]
        items, deleted = (TypeAdapter(list[Item]).validate_python(shelf.get(key, [])) for key in ("items", "deleted"))
        books = {item.game: read_about(BOOKS / item.game).about() for item in items if item.kind == "book"}
        return Menu(games, books, last, items=items, deleted=deleted, first=True, first_run=False)


@cache
def language() -> Language:
    return UserData(keeping=False).language


@cache
def _game(id: str, book: str | None = None) -> Game[Any]:
    if id != "gamebook":
        return open_game(id)
    return Gamebook(BOOKS / book if book else places.shipped("rulebooks") / "gamebook" / "starter")


def give(session: Session, input_: Input) -> Answer:
    """Templates alone read it, so that a moment stays the same whatever the model learns."""
    network, session.language.network = session.language.network, None
    try:
        return _given(session, input_)
    finally:
        session.language.network = network


def _given(session: Session, input_: Input) -> Answer:
    if isinstance(input_, int | float):
        return session.pass_time(input_)
    if isinstance(input_, dict):
        first, *rivals = map(session.focus.match, input_["doubt"])
        doubtful = first and replace(first, doubtful=True, rival=next(iter(rivals), None))
        return act(session, doubtful, None, input_["doubt"][0]) if doubtful else Answer()
    return session.hear(Said(input_) if isinstance(input_, str) else Said(input_[0], input_[1]))


def tables(game: str) -> list[Table]:
    return [Table(game, **table) for table in _written(game)]


def _written(game: str) -> list[dict[str, Any]]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((FOLDER / f"{game}.yaml").read_text("utf-8"), loader)


def sessions_at(moments: Collection[str]) -> Iterator[tuple[str, Session, Saves]]:
    """Yield a session at each moment, which is named `TABLE.MOVES`. It is good until the next is asked for."""
    for table in (table for game in GAMES for table in tables(game)):
        counts = {int(count) for id, _, count in (moment.rpartition(".") for moment in moments) if id == table.id}
        if not counts:
            continue
        session, _, saves = table.opened()
        for count in range(max(counts) + 1):
            if (
                count
                and not give(session, table.inputs[count - 1]).understood
                and not isinstance(table.inputs[count - 1], int | float)
            ):
                raise ValueError(f"Table {table.id} no longer plays as it did, at move {count}; mend it in {FOLDER}.")
            if count in counts:
                yield f"{table.id}.{count}", session, saves
