"""`companion`, `companion play` and `companion resume`: from the command line to a game in progress."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from companion.app import json_lines
from companion.app.catalogue import game_ids, open_game
from companion.app.household import Household
from companion.app.menu import Choice, Menu
from companion.app.table import Table
from companion.core.errors import UsageError
from companion.core.game import Setup
from companion.session.play import Play
from companion.session.session import Session
from companion.storage.saves import Saves
from companion.storage.settings import DAY_MINUTES, LastGame, Settings

if TYPE_CHECKING:
    from companion.speech.recognisers.recogniser import Recogniser


def play(args: Namespace) -> None:
    game, household = open_game(args.game.lower()), _household(args)
    last = None if args.json else household.settings.now.last.get(game.id)
    players = None if args.players is None else _items(args.players)
    without = _items(args.without.lower())
    choices: dict[str, object] = {"virtual_for": _items(args.virtual_for), "house": args.house}
    if args.day_minutes is not None:
        if not DAY_MINUTES[0] <= args.day_minutes <= DAY_MINUTES[1]:
            raise UsageError(f"A day lasts {DAY_MINUTES[0]} to {DAY_MINUTES[1]} minutes; change --day-minutes.")
        choices["day_minutes"] = args.day_minutes
    cards = args.cards or (last.cards if last else "virtual")
    session = household.new_game(game, args.mode, players, cards, args.seed, args.manner, without, **choices)
    _run(args, household, session, False)


def _items(listed: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in listed.split(",") if item.strip())


def resume(args: Namespace) -> None:
    household = _household(args)
    _run(args, household, household.resumed(household.find_save(args.name), args.manner), True)


def menu(args: Namespace) -> None:
    household = _household(args)
    with _table(args, household) as table:
        first = True
        while (choice := _choose(table, household, first)) is not None:
            first = False
            if choice.done == "resume":
                session = household.resumed(household.find_save(None))
            else:
                last = LastGame(mode=choice.mode, cards=choice.cards, players=choice.players)
                household.settings.change(last=household.settings.now.last | {choice.game: last})
                session = household.new_game(open_game(choice.game), choice.mode, choice.players, choice.cards)
            if not table.play(session, resumed=choice.done == "resume"):
                return


def _choose(table: Table, household: Household, first: bool) -> Choice | None:
    games = {id: open_game(id).about for id in game_ids()}
    can_resume = any(not save.ended for save in household.saves.games())
    menu = Menu(games, household.settings.now.last, can_resume, first)
    play = Play.begin(menu, Setup("", ()), Saves(None))
    return play.now.state if table.play(household.session(play, (), None), linger=False) else None


def _household(args: Namespace) -> Household:
    return Household(spoken=not (args.typed or args.json))


def chosen(args: Namespace, settings: Settings) -> Settings:
    """The settings, with this run's flags over them."""
    flags = {name: getattr(args, name, None) for name in ("recognizer", "microphone", "speaker")}
    return settings.model_copy(update={name: value for name, value in flags.items() if value})


def _run(args: Namespace, household: Household, session: Session, resumed: bool) -> None:
    if args.json:
        json_lines.run(session, _on_demand(chosen(args, household.settings.now).recognizer), resumed=resumed)
        return
    with _table(args, household) as table:
        if not table.voice and not (args.manner or args.typed):
            session.attention.manner = "open"
        table.play(session, resumed=resumed)


def _on_demand(name: str) -> Callable[[], "Recogniser"]:
    def load() -> "Recogniser":
        from companion.app.equipment import recogniser

        return recogniser(name, download=False)

    return load


@contextmanager
def _table(args: Namespace, household: Household) -> Iterator[Table]:
    table = Table()
    if not args.typed:
        from companion.app.voice import Voice
        from companion.speech.devices import DeviceError

        settings = chosen(args, household.settings.now)
        try:
            table.voice = Voice(settings, table.put)
        except DeviceError as error:
            household.spoken = False
            print(f"{error} Carrying on typed: type what you would say.", file=sys.stderr)
    if table.voice is None:
        yield table
        return
    try:
        table.voice.prepare(settings.recognizer)
        yield table
        table.voice.finish()
    finally:
        table.voice.close()
