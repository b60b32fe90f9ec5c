"""Gathers the saved games, houses and books, without loading any game."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime

from companion.app.catalogue import about_of, book_ids, game_ids
from companion.app.library.items import MONTHS, WEEKDAYS, Item, count_of, words
from companion.app.plugins import cli_of
from companion.core.errors import CompanionError
from companion.core.game import About
from companion.gamekit.cli import Summary
from companion.storage.saves import Save, Saves


def items_in(saves: Saves) -> list[Item]:
    """Return the saved games, the last played first, and then the houses and the books."""
    saved, books = saves.games(), book_ids()
    abouts: dict[str, About] = {}
    for id in {*game_ids(), *books}:
        with suppress(CompanionError):
            abouts[id] = about_of(id)
    records = {id: saves.records(id) for id in {*game_ids(), *(save.game for save in saved)}}
    games = [_game(saves, save, abouts.get(save.game), records[save.game]) for save in saved]
    items = list(games)
    for id in (id for id in game_ids() if id in abouts):
        for house in cli_of(id).houses(records[id]):
            its_saves = tuple(game.saves[0] for game in games if (game.game, game.house) == (id, house.name))
            title = abouts[id].title
            items.append(Item("house", house.id, id, title, house.name, progress=house.progress, saves=its_saves))
    for id in (id for id in books if id in abouts):
        its_saves = tuple(save.id for save in saved if save.game == id)
        items.append(Item("book", id, id, abouts[id].title, saves=its_saves))
    return items


def _game(saves: Saves, save: Save, about: About | None, records: dict[str, str]) -> Item:
    """Return the item for a saved game. One that is damaged, or whose book is gone, is still listed."""
    summary = Summary()
    with suppress(CompanionError, LookupError, TypeError, ValueError):
        summary = cli_of(save.game).summary(json.loads(saves.last_step(save.id).snapshot)["state"], records)
    moves = saves.moves_made(save.id)
    progress = summary.progress or (count_of(moves, "move") if moves else words("not-begun"))
    unnamed = about is not None and any(save.seats == mode.seats for mode in about.modes.values())
    played = datetime.fromisoformat(save.last_played).replace(tzinfo=UTC).astimezone().date()
    day, days = day_of(played, date.today())
    return Item(
        "game",
        save.name,
        save.game,
        about.title if about else save.game,
        summary.house,
        summary.people if unnamed else save.seats,
        words("finished") if save.ended else progress,
        day,
        days,
        unfinished=not save.ended,
        saves=(save.id,),
    )


def day_of(played: date, today: date) -> tuple[str, tuple[str, ...]]:
    """Return how a day is said, and the values of the slot `day` that fit it."""
    ago, weekday, month = (today - played).days, WEEKDAYS[played.weekday()], MONTHS[played.month - 1]
    if ago <= 1:
        day = "yesterday" if ago == 1 else "today"
        return words(day), (day, weekday, month)
    if ago < len(WEEKDAYS):
        return words("on-day", day=weekday.title()), (weekday, month)
    year = f" {played.year}" if ago > 300 else ""
    return words("on-day", day=f"{played.day} {month.title()}{year}"), (month,)
