"""`companion`, `companion play` and `companion resume`: from the command line to a game in progress."""

from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.app import json_lines
from companion.app.catalogue import about_of, book_ids, game_ids, open_game
from companion.app.flags import chosen
from companion.app.household import Household
from companion.app.laying import laid_table, with_errors_aloud
from companion.app.menu import Menu
from companion.app.menu_options import Choice
from companion.app.plugins import cli_of
from companion.app.table import Table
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
    game, household = open_game(args.game.lower()), _household(args)
    last = None if args.json else household.settings.now.last.get(game.id)
    players = None if args.players is None else _items(args.players)
    choices: dict[str, object] = {"virtual_for": _items(args.virtual_for), **cli_of(game.id).choices(args)}
    cards, without = args.cards or (last.cards if last else "virtual"), [args.without]
    session = household.new_game(game, args.mode, players, cards, args.seed, args.manner, without, **choices)
    _run(args, household, session, resumed=False)


def _items(listed: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in listed.split(",") if item.strip())


@with_errors_aloud
def resume(args: Namespace) -> None:
    household = _household(args)
    _run(args, household, household.resumed(household.find_save(args.name), args.manner), resumed=True)


@with_errors_aloud
def menu(args: Namespace) -> None:
    household = _household(args)
    with laid_table(args, household) as table:
        _from_the_menu(args, household, table, first=True)


def _from_the_menu(args: Namespace, household: Household, table: Table, *, first: bool) -> None:
    settings = household.settings
    while (choice := _choose(table, household, first, args)) is not None:
        first = False
        if choice.done and table.voice and (choice.output or settings.now.output is None):
            settings.change(output=choice.output or "both")
        if choice.done in (None, "output"):
            continue
        try:
            session = _chosen_game(choice, household)
        except CompanionError as error:
            table.announce(error)
            continue
        if not table.play(session, resumed=choice.done == "resume"):
            return


def _chosen_game(choice: Choice, household: Household) -> Session:
    if choice.done == "resume":
        return household.resumed(household.find_save(choice.game or None))
    household.settings.remember(choice.game, LastGame(mode=choice.mode, cards=choice.cards, players=choice.players))
    game = open_game(choice.game)
    return household.new_game(game, choice.mode, choice.players, choice.cards, volunteer=choice.volunteer)


def _choose(table: Table, household: Household, first: bool, args: Namespace) -> Choice | None:
    games, books = ({id: about_of(id) for id in ids} for ids in (game_ids(), book_ids()))
    can_resume = any(not save.ended for save in household.saves.games())
    first_run = table.voice is not None and chosen(args, household.settings.now).output is None
    menu = Menu(games, books, household.settings.now.last, can_resume=can_resume, first=first, first_run=first_run)
    play = Play.begin(menu, Setup("", ()), Saves(None))
    return play.now.state if table.play(household.session(play, (), None), linger=False) else None


def _household(args: Namespace) -> Household:
    household = Household(spoken=not (args.typed or args.json))
    earphone = household.spoken and chosen(args, household.settings.now).earphone
    household.private = bool(args.json or args.phones or earphone)
    return household


def _run(args: Namespace, household: Household, session: Session, *, resumed: bool) -> None:
    if args.json:
        if args.table or args.phones:
            raise UsageError("The table page goes with live play; leave out --json.")
        json_lines.run(session, _on_demand(chosen(args, household.settings.now).recognizer), resumed=resumed)
        return
    with laid_table(args, household) as table:
        if not table.voice and not (args.manner or args.typed):
            session.attention.manner = "open"
        if table.play(session, resumed=resumed) == "menu":
            _from_the_menu(args, household, table, first=False)


def _on_demand(name: str) -> Callable[[], "Recogniser"]:
    def load() -> "Recogniser":
        from companion.app.equipment import recogniser

        return recogniser(name, download=False)

    return load
