"""`companion saves` lists, deletes and restores saved games. `companion struck` lists and restores their X cards."""

import sys
from argparse import Namespace

from companion.app.catalogue import about_of, game_ids
from companion.app.library.items import Item, delete_question, described
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.kit.text.words import words_of
from companion.rulebook.themes import themes_named
from companion.storage.strikes import Strike
from companion.storage.trash import HOURS_KEPT


def list_saves(args: Namespace) -> None:
    games = UserData().saves.games()
    for save in games:
        print(f"{save.name}: {', '.join(save.seats)}; started {save.started} UTC; {save.ended or 'unfinished'}.")
    if not games:
        print("There are no saved games.")


def delete(args: Namespace) -> None:
    """Delete the one thing that is named in full, after a yes."""
    library = UserData().library
    kind, name = ("house", args.house) if args.house else ("book", args.book) if args.book else ("game", args.name)
    item = next((item for item in library.items() if item.kind == kind and _is_called(item, name or "")), None)
    if item is None:
        where = {"game": "'companion saves' lists them", "house": "'companion houses' lists them"}
        raise CompanionError(f"There is no {kind} called '{name}'; {where.get(kind, 'give its id, as for play')}.")
    if not args.yes:
        print(*(cue.text for cue in delete_question(item)), flush=True)
        if not sys.stdin or sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise CompanionError("Nothing is deleted; answer yes, or add --yes.")
    library.delete(item)
    print(f"Deleted. For {HOURS_KEPT} hours, this brings it back: companion saves restore {item.name}")


def undelete(args: Namespace) -> None:
    library = UserData().library
    deleted = library.deleted()
    item = next((item for item in deleted if args.name is None or _is_called(item, args.name)), None)
    if item is None and deleted:
        raise CompanionError(f"'{args.name}' is not deleted; choose from {', '.join(one.name for one in deleted)}.")
    if item is None:
        raise CompanionError(f"There is nothing to restore; what is deleted is kept for {HOURS_KEPT} hours.")
    library.undelete(item)
    print(f"Restored: {described(item, fully=True)}.")


def _is_called(item: Item, name: str) -> bool:
    return name.lower() == item.name or (item.kind == "house" and words_of(name) == words_of(item.house))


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
