"""`companion saves` lists the saved games. `companion struck` lists and restores the X cards played in them."""

from argparse import Namespace

from companion.app.catalogue import about_of, game_ids
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.rulebook.themes import themes_named
from companion.storage.strikes import Strike


def list_saves(args: Namespace) -> None:
    games = UserData().saves.games()
    for save in games:
        print(f"{save.name}: {', '.join(save.seats)}; started {save.started} UTC; {save.ended or 'unfinished'}.")
    if not games:
        print("There are no saved games.")


def list_strikes(args: Namespace) -> None:
    strikes = UserData().saves.strikes()
    for number, strike in enumerate(strikes, 1):
        print(f"{number}. {_described(strike)}")
    print("To restore one: companion struck restore NUMBER" if strikes else "Nothing is struck.")


def restore_strikes(args: Namespace) -> None:
    """Restore the X cards that fit a number, a theme or "all", and allow the themes that they ruled out."""
    user_data, which = UserData(), args.which.lower()
    themes = {which, *themes_named(which)}
    chosen = [
        strike
        for number, strike in enumerate(user_data.saves.strikes(), 1)
        if which in ("all", str(number)) or themes & set(strike.themes)
    ]
    if not chosen:
        raise CompanionError(f"No X card fits '{args.which}'; 'companion struck' lists them.")
    user_data.settings.set_themes([theme for strike in chosen for theme in strike.ruled_out], "allow")
    user_data.saves.lift(chosen)
    for strike in chosen:
        print(f"Restored: {_described(strike)}")


def _described(strike: Strike) -> str:
    """Describe an X card by its game, themes and day, and never by the words that it took out."""
    title = about_of(strike.game).title if strike.game in game_ids() else strike.game
    what = ", ".join(strike.themes) or ("no theme" if strike.lines else "words of your own")
    day = f"; {strike.day}" if strike.day else ""
    return f"{title}: {what}{day}."
