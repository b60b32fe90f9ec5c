"""`companion`, `companion play` and `companion resume`: each leads from the command line to a game in progress."""

from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.app import json_lines
from companion.app.catalogue import about_of, book_ids, game_ids, open_game
from companion.app.cli.flags import with_flags
from companion.app.cli.startup import open_table, with_errors_aloud
from companion.app.library.items import Item
from companion.app.menu.game import Menu
from companion.app.menu.state import MenuState
from companion.app.plugins import cli_of
from companion.app.table.loop import Table
from companion.app.user_data import UserData
from companion.core.errors import CompanionError, UsageError
from companion.core.game import Setup
from companion.session.play import Play
from companion.session.session import Session
from companion.storage.saves import Saves
from companion.storage.settings import LastGame

if TYPE_CHECKING:
    from companion.speech.recognisers.recogniser import Recogniser


@with_errors_aloud
def play(args: Namespace) -> None:
    game, user_data = open_game(args.game.lower()), _user_data(args)
    last = None if args.json else user_data.settings.now.last.get(game.id)
    players = None if args.players is None else _comma_separated(args.players)
    choices: dict[str, object] = {"virtual_for": _comma_separated(args.virtual_for), **cli_of(game.id).choices(args)}
    cards = args.cards or (last.cards if last else "virtual")
    session = user_data.new_game(game, args.mode, players, cards, args.seed, args.manner, [args.without], **choices)
    _run_session(args, user_data, session, resumed=False)


@with_errors_aloud
def resume(args: Namespace) -> None:
    user_data = _user_data(args)
    _run_session(args, user_data, user_data.resumed(user_data.find_save(args.name), args.manner), resumed=True)


@with_errors_aloud
def menu(args: Namespace) -> None:
    user_data = _user_data(args)
    with open_table(args, user_data) as table:
        _menu_loop(args, user_data, table, first=True)


def _menu_loop(args: Namespace, user_data: UserData, table: Table, *, first: bool) -> None:
    """Show the menu and play what is chosen, again and again, until the player leaves."""
    settings = user_data.settings
    while (choice := _run_menu(table, user_data, first, args)) is not None:
        first = False
        if choice.done and table.voice and (choice.output or settings.now.output is None):
            settings.change(output=choice.output or "both")
        if choice.done not in ("play", "resume"):
            continue
        try:
            session = _chosen_game(choice, user_data)
        except CompanionError as error:
            table.announce(error)
            continue
        if not table.play(session, resumed=choice.done == "resume"):
            return


def _chosen_game(choice: MenuState, user_data: UserData) -> Session:
    """Start or resume the game that was chosen at the menu."""
    if choice.done == "resume":
        return user_data.resumed(user_data.find_save(choice.chosen.partition("/")[2]))
    user_data.settings.remember(choice.game, LastGame(mode=choice.mode, cards=choice.cards, players=choice.players))
    game = open_game(choice.game)
    return user_data.new_game(game, choice.mode, choice.players, choice.cards, volunteer=choice.volunteer)


def _run_menu(table: Table, user_data: UserData, first: bool, args: Namespace) -> MenuState | None:
    """Return the menu's final state, or None if the player leaves instead of choosing."""
    games = {id: about_of(id) for id in game_ids()}
    books = {id: about_of(id) for id in book_ids()}
    items = [Item("game", s.name, s.game, s.game, unfinished=not s.ended) for s in user_data.saves.games()]
    first_run = table.voice is not None and with_flags(args, user_data.settings.now).output is None
    menu = Menu(games, books, user_data.settings.now.last, items=items, first=first, first_run=first_run)
    play = Play.begin(menu, Setup("", ()), Saves(None))
    return play.now.state if table.play(user_data.session(play, (), None), linger=False) else None


def _user_data(args: Namespace) -> UserData:
    """Return the user's data, set for whether this run is spoken and whether it can tell a seat a secret."""
    user_data = UserData(spoken=not (args.typed or args.json))
    earphone = user_data.spoken and with_flags(args, user_data.settings.now).earphone
    user_data.private = bool(args.json or args.phones or earphone)
    return user_data


def _run_session(args: Namespace, user_data: UserData, session: Session, *, resumed: bool) -> None:
    """Play a session in JSON lines or live. A live one may go on to the menu."""
    if args.json:
        if args.table or args.phones:
            raise UsageError("The table page goes with live play; leave out --json.")
        json_lines.run(session, _lazy_recogniser(with_flags(args, user_data.settings.now).recognizer), resumed=resumed)
        return
    with open_table(args, user_data) as table:
        if not table.voice and not (args.manner or args.typed):
            session.attention.manner = "open"
        if table.play(session, resumed=resumed) == "menu":
            _menu_loop(args, user_data, table, first=False)


def _lazy_recogniser(name: str) -> Callable[[], "Recogniser"]:
    """Return a function that loads the recogniser, which JSON lines need only if they are sent audio."""

    def load() -> "Recogniser":
        from companion.app.engines import recogniser, with_voiceprints

        return with_voiceprints(recogniser(name, download=False))

    return load


def _comma_separated(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())
