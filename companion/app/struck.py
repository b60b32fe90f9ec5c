"""`companion struck`: the X cards of every game, by theme and never by their words."""

from argparse import Namespace

from companion.app.catalogue import about_of, game_ids
from companion.app.household import Household
from companion.core.errors import CompanionError
from companion.rulebook.themes import themes_named
from companion.storage.strikes import Strike


def run(args: Namespace) -> None:
    household = Household()
    numbered = dict(enumerate(household.saves.strikes(), 1))
    if args.action is None:
        print(*(f"{number}. {_described(strike)}" for number, strike in numbered.items()), sep="\n", end="")
        print("\nTo restore one: companion struck restore NUMBER" if numbered else "Nothing is struck.")
        return
    which = args.which.lower()
    themes = {which, *themes_named(which)}
    chosen = [one for number, one in numbered.items() if which in ("all", str(number)) or themes & set(one.themes)]
    if not chosen:
        raise CompanionError(f"No X card fits '{args.which}'; 'companion struck' lists them.")
    household.settings.set_themes([theme for strike in chosen for theme in strike.ruled_out], "allow")
    household.saves.lift(chosen)
    print(*(f"Restored: {_described(strike)}" for strike in chosen), sep="\n")


def _described(strike: Strike) -> str:
    title = about_of(strike.game).title if strike.game in game_ids() else strike.game
    what = ", ".join(strike.themes) or ("no theme" if strike.lines else "words of your own")
    return f"{title}: {what}{f'; {strike.day}' if strike.day else ''}."
