"""Leads from the menu to a game and back. It carries out what the menu decides, for a table or a program."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace

from companion.app.catalogue import about_of, book_ids, game_ids, open_game
from companion.app.library.items import Item, described, say
from companion.app.menu.game import Menu
from companion.app.menu.state import MenuState
from companion.app.plugins import cli_of
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.core.game import Manner, Setup
from companion.core.moves import Move
from companion.kit.text.english import number_name
from companion.session.play import Play
from companion.session.session import Session
from companion.session.wording import Cues, Wording
from companion.storage.saves import Saves
from companion.storage.settings import LastGame
from companion.storage.trash import HOURS_KEPT


@dataclass(frozen=True)
class Opening:
    """A game or the menu, about to be opened."""

    session: Session
    resumed: bool = False
    preface: Cues = ()
    """This is said first."""
    failed: bool = False
    """What was asked for could not be done, and the preface says why."""


class Navigator:
    """It gives each session in turn, and marks the game in play as open, so that no other companion deletes it."""

    def __init__(
        self,
        user_data: UserData,
        manner: Manner | None = None,
        seed: int | None = None,
        *,
        has_menu: bool = True,
        asks_output: Callable[[], bool] = lambda: False,
    ) -> None:
        """`asks_output` says whether the menu is yet to ask about a screen reader."""
        self._user_data, self._library = user_data, user_data.library
        self._manner, self._seed, self._has_menu, self._asks_output = manner, seed, has_menu, asks_output
        self._open_save = ExitStack()
        self._last_game: Session | None = None
        self._items: dict[str, Item] = {}
        self._deleted: list[Item] = []
        """These two hold what the menu was given."""

    def close(self) -> None:
        self._open_save.close()

    def game(self, session: Session, *, resumed: bool = False) -> Opening:
        self._open_save.close()
        self._open_save.enter_context(self._user_data.saves.playing(session.play.save))
        session.has_menu, self._last_game = self._has_menu, session
        return Opening(session, resumed)

    def menu(self, *, first: bool = False, errand: Move | None = None, preface: Cues = ()) -> Opening:
        """Return the menu, or where it leads if an errand leaves it nothing to ask."""
        self._open_save.close()
        self._library.tidy()
        items, self._deleted = self._library.items(), self._library.deleted()
        self._items = {item.key: item for item in items}
        menu = Menu(
            {id: about_of(id) for id in game_ids()},
            {id: about_of(id) for id in book_ids()},
            self._user_data.settings.now.last,
            items=items,
            deleted=self._deleted,
            first=first,
            first_run=errand is None and self._asks_output(),
            errand=errand,
        )
        session = self._user_data.session(Play.begin(menu, Setup("", ()), Saves(None)), (), self._manner)
        session.has_menu = True
        session.previous = self._last_game if self._last_game and self._last_game.play.is_kept else None
        return self.after(session) if session.ended else Opening(session, preface=preface)

    def after(self, session: Session) -> Opening:
        """Return what follows a game that the table has left, or a menu that has its answer."""
        errand, session.errand = session.errand, None
        try:
            if not session.seats:
                return self._carry_out(session.play.now.state) if session.ended else self.menu(errand=errand)
            if errand is None:
                return self.menu()
            if errand.intent == "play-again":
                return self._again(session)
            left = f"game/{session.play.game.id}-{session.play.save}"
            return self.menu(errand=replace(errand, slots={**errand.slots, "left": left}))
        except CompanionError as error:
            problem = Wording("room")("problem", problem=error)
            opening = self.menu() if self._has_menu else Opening(session, resumed=True)
            return replace(opening, preface=problem, failed=True)

    def _carry_out(self, choice: MenuState) -> Opening:
        """Do what was chosen at the menu."""
        settings, library = self._user_data.settings, self._library
        if self._user_data.spoken and (choice.output or settings.now.output is None):
            settings.change(output=choice.output or "both")
        match choice.done:
            case "play":
                settings.remember(choice.game, LastGame(mode=choice.mode, cards=choice.cards, players=choice.players))
                game, table = open_game(choice.game), (choice.mode, choice.players, choice.cards)
                new = self._user_data.new_game(game, *table, self._seed, self._manner, volunteer=choice.volunteer)
                return self.game(new)
            case "resume":
                return self._resume(library.current(self._items[choice.chosen]))
            case "again":
                return self._again(self._resumed(self._items[choice.chosen]))
            case "export":
                return self.menu(preface=library.export(library.current(self._items[choice.chosen])))
            case "delete":
                library.delete(self._items[choice.chosen])
                return self.menu(preface=say("deleted", hours=number_name(HOURS_KEPT)))
            case "undelete":
                item = next(item for item in self._deleted if item.key == choice.chosen)
                library.undelete(item)
                return self.menu(preface=say("undeleted", item=described(item)))
        return self.menu()

    def _resume(self, item: Item) -> Opening:
        """Carry on a saved game. For a house or a book, that is its latest unfinished one, or else a new one."""
        games = (one for one in self._items.values() if one.unfinished and one.saves[0] in item.saves)
        if saved := item if item.kind == "game" else next(games, None):
            return self.game(self._resumed(saved), resumed=True)
        last = self._user_data.settings.now.last.get(item.game)
        choices = cli_of(item.game).moving_into(item.house)
        game, cards = open_game(item.game), last.cards if last else "virtual"
        return self.game(self._user_data.new_game(game, None, None, cards, self._seed, self._manner, (), **choices))

    def _resumed(self, item: Item) -> Session:
        return self._user_data.resumed(self._user_data.find_save(item.name), self._manner)

    def _again(self, last: Session) -> Opening:
        """Start a new game with another's mode, people, cards, house and limits."""
        id, setup = last.play.game.id, last.play.now.state.setup
        games = [item for item in self._library.items() if item.kind == "game"]
        house = next((item.house for item in games if item.saves == (last.play.save,)), "")
        # The seed follows from the last, so that a program's run can be repeated.
        seed = setup.seed + max((item.saves[0] for item in games), default=1)
        ruled_out = tuple(dict.fromkeys((*setup.ruled_out, *self._user_data.settings.now.ruled_out)))
        kept = {"virtual_for": setup.virtual_for, "volunteer": setup.volunteer, "ruled_out": ruled_out}
        choices = {**setup.choices, **cli_of(id).moving_into(house), **kept}
        manner = self._manner or self._user_data.find_save(str(last.play.save)).manner
        table = (setup.mode, setup.players, setup.cards, seed, manner, ())
        return self.game(self._user_data.new_game(open_game(id), *table, **choices))
