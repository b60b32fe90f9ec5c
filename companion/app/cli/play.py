"""`companion`, `companion play` and `companion resume`: each leads from the command line to a game in progress."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from companion.app import json_lines
from companion.app.catalogue import open_game
from companion.app.cli.flags import with_flags
from companion.app.cli.startup import open_table, with_errors_aloud
from companion.app.menu.navigation import Navigator
from companion.app.plugins import cli_of
from companion.app.user_data import UserData
from companion.core.errors import UsageError
from companion.session.session import Session

if TYPE_CHECKING:
    from companion.speech.recognisers.recogniser import Recogniser


@with_errors_aloud
def play(args: Namespace) -> None:
    # The saves come first, since opening them puts back any book that a crash left half deleted.
    user_data, game = _user_data(args), open_game(args.game.lower())
    last = None if args.json else user_data.settings.now.last.get(game.id)
    players = None if args.players is None else _comma_separated(args.players)
    choices: dict[str, object] = {"virtual_for": _comma_separated(args.virtual_for), **cli_of(game.id).choices(args)}
    cards = args.cards or (last.cards if last else "virtual")
    session = user_data.new_game(game, args.mode, players, cards, args.seed, args.manner, [args.without], **choices)
    _run(args, user_data, session)


@with_errors_aloud
def resume(args: Namespace) -> None:
    user_data = _user_data(args)
    _run(args, user_data, user_data.resumed(user_data.find_save(args.name), args.manner), resumed=True)


@with_errors_aloud
def menu(args: Namespace) -> None:
    _run(args, _user_data(args), None)


def _user_data(args: Namespace) -> UserData:
    """Return the user's data, set for whether this run is spoken and whether it can tell a seat a secret."""
    user_data = UserData(spoken=not (args.typed or args.json))
    earphone = user_data.spoken and with_flags(args, user_data.settings.now).earphone
    user_data.private = bool(args.json or args.phones or earphone)
    return user_data


def _run(args: Namespace, user_data: UserData, session: Session | None, *, resumed: bool = False) -> None:
    """Play a session, or with none the menu, and whatever follows it. A program's one game has no menu behind it."""
    if args.json and (args.table or args.phones):
        raise UsageError("The table page goes with live play; leave out --json.")

    def asks_output() -> bool:
        return user_data.spoken and with_flags(args, user_data.settings.now).output is None

    seed, has_menu = None if session else args.seed, not (args.json and session)
    with closing(Navigator(user_data, args.manner, seed, has_menu=has_menu, asks_output=asks_output)) as navigator:
        opening = session and navigator.game(session, resumed=resumed)
        if args.json:
            recogniser = _lazy_recogniser(with_flags(args, user_data.settings.now).recognizer)
            json_lines.run(opening or navigator.menu(first=True), navigator, recogniser)
            return
        with open_table(args, user_data) as table:
            if session and not table.voice and not (args.manner or args.typed):
                session.attention.manner = "open"
            opening = opening or navigator.menu(first=True)
            while table.play(opening.session, resumed=opening.resumed, preface=opening.preface):
                opening = navigator.after(opening.session)


def _lazy_recogniser(name: str) -> Callable[[], "Recogniser"]:
    """Return a function that loads the recogniser, which JSON lines need only if they are sent audio."""

    def load() -> "Recogniser":
        from companion.app.engines import recogniser, with_voiceprints

        return with_voiceprints(recogniser(name, download=False))

    return load


def _comma_separated(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())
