"""What the menu knows of houses and of the games that are saved in them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from companion.core.errors import CompanionError
from companion.gamekit.cli import Dwelling, Summary
from companion.games.spooky_house.archive import LAST_USED, Archive, family_key, house_key
from companion.games.spooky_house.records import Family, House, Page
from companion.kit.text.english import number_name

_PHASES = ("moving in", "in the haunting", "in the entrapment", "in the finale")


def summary(state: Mapping[str, Any], records: Mapping[str, str]) -> Summary:
    archive, id = Archive(records), state.get("house", "")
    house = archive.read(house_key(id), House)
    family = archive.read(family_key(id, state.get("family", 0)), Family)
    progress = _PHASES[family.phase] if family and family.phase is not None else ""
    return Summary(progress, house.name if house else "", tuple(one.name for one in family.people) if family else ())


def houses(records: Mapping[str, str]) -> Iterator[Dwelling]:
    """Yield each house. Damaged records must not keep the menu from opening."""
    archive = Archive(records)
    with suppress(CompanionError):
        for id, house in archive.houses().items():
            count = sum(bool(family.people) for family in archive.families(id))
            families = f"with {number_name(count)} {'family' if count == 1 else 'families'}"
            yield Dwelling(id, house.name, families if count else "empty")


def contents(records: Mapping[str, str], house: str) -> tuple[list[str], list[str]]:
    """Return the keys of a house's records, its own first, and the names of its pages' recordings."""
    archive = Archive(records)
    keys = [house_key(house), *(key for key in records if key.split("/")[1:2] == [house] and key != house_key(house))]
    pages = (archive.read(key, Page) for key in keys if key.startswith("page/"))
    recordings = [page.recordings for page in pages if page and page.recordings]
    return keys + [LAST_USED] * (records.get(LAST_USED) == house), list(dict.fromkeys(recordings))
