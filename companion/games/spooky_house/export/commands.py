"""`companion houses`, `companion export --house` and `companion import FILE.house`."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from companion.core.errors import CompanionError, UsageError
from companion.gamekit.cli import Host
from companion.games.spooky_house.archive import Archive, house_id
from companion.games.spooky_house.book import Book
from companion.games.spooky_house.export import succession
from companion.games.spooky_house.export.history import History, history_of
from companion.games.spooky_house.export.markdown import markdown
from companion.games.spooky_house.export.page import html
from companion.games.spooky_house.game import SpookyHouse
from companion.games.spooky_house.records import MOST_NAME, Family, is_name
from companion.storage.saves import Saves


def _archive(saves: Saves) -> Archive:
    return Archive(saves.records(SpookyHouse.id))


def _book(host: Host) -> Book:
    game = host.open_game(SpookyHouse.id)
    assert isinstance(game, SpookyHouse)
    return game.book


def _summary(name: str, families: list[Family]) -> str:
    lived = [family for family in families if family.people]
    haunts = sum(len(family.people) for family in lived if family.succumbed)
    parts = [f"{len(lived)} {'family' if len(lived) == 1 else 'families'}", f"{haunts} haunt{'s' * (haunts != 1)}"]
    parts += [f"the {family.surname} family ({family.year}) unfinished" for family in lived if not family.succumbed]
    return f"{name}: {', '.join(parts)}"


def list_houses(host: Host) -> None:
    archive = _archive(host.saves())
    lines = [_summary(house.name, archive.families(id)) for id, house in archive.houses().items()]
    print("\n".join(lines) or "There are no houses yet; start one with 'companion play spooky-house'.")


def _document(host: Host, history: History, suffix: str) -> str:
    match suffix:
        case ".house":
            return succession.packed(history)
        case ".html" | ".htm":
            return html(_book(host), history)
        case ".md" | ".markdown" | ".txt":
            return markdown(_book(host), history)
    raise UsageError("A house is exported as .md, .html or .house; end the file's name with one of those.")


def export_house(args: Namespace, host: Host) -> None:
    archive = _archive(host.saves())
    house = archive.called(args.house)
    if house is None:
        raise CompanionError(f"There is no house called {args.house!r}; 'companion houses' lists them.")
    history = history_of(archive, house)
    if args.out is None:
        print(_document(host, history, ".md"), end="")
        return
    out = Path(args.out)
    host.write_text(out, _document(host, history, out.suffix.lower()), replace=args.replace)


def house_files(game: object, records: Mapping[str, str], house: str) -> dict[str, str]:
    """Return a house as a page to read and as a file to hand on, by suffix."""
    assert isinstance(game, SpookyHouse)
    history = history_of(Archive(records), house)
    return {".html": html(game.book, history), ".house": succession.packed(history)}


def import_house(args: Namespace, host: Host) -> None:
    history, saves = succession.unpacked(Path(args.file)), host.saves()
    name = history.house.name = args.name or history.house.name
    if not is_name(name) or not house_id(name):
        raise UsageError(
            f"A house's name needs a letter in it, and {MOST_NAME} characters at most; give one with --name."
        )
    records = succession.records_of(history)
    with saves.alone():
        archive = _archive(saves)
        if archive.called(name) or archive.families(house_id(name)):
            raise CompanionError(f"You already have a house called {name}; give this one another name with --name.")
        saves.keep_records(SpookyHouse.id, records)
    print(f"{_summary(name, [c.family for c in history.chapters])}. Move in with 'companion play spooky-house'.")
