"""Reading and writing the records of houses, which are JSON texts under keys such as `page/HOUSE/FAMILY/PAGE`.

There is no index, and each family writes under keys of its own, so that games in one house do not overwrite each other.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TypeVar, cast

from pydantic import ValidationError

from companion.core.errors import CompanionError
from companion.games.spooky_house.records import Family, House, Page, Record, Search
from companion.games.spooky_house.text import words_in
from companion.kit.text.english import unaccented

R = TypeVar("R", bound=Record)

LAST_USED = "last"


def house_id(name: str) -> str:
    """Return a house's name in a form fit for a key or a file name. "The Larches" and "larches" are one house."""
    bare = unaccented(name).replace("'", "").replace("\u2019", "")
    return "-".join(words_in(bare)).removeprefix("the-")


def house_key(house: str) -> str:
    return f"house/{house}"


def family_key(house: str, family: int) -> str:
    return f"family/{house}/{family}"


def page_key(house: str, family: int, page: int) -> str:
    return f"page/{house}/{family}/{page}"


def search_key(house: str, family: int, search: int) -> str:
    return f"search/{house}/{family}/{search}"


def _parsed(shape: type[R], text: str) -> R:
    try:
        return shape.model_validate_json(text)
    except ValidationError:
        raise CompanionError("This house's records are damaged; start a new house with --house NAME.") from None


_cached = lru_cache(maxsize=4096)(_parsed)


class Archive:
    """What `read` returns is cached, and must not be changed. Changes to what `edit` returns end up in `writes`."""

    def __init__(self, records: Mapping[str, str]) -> None:
        self._records = records
        self._edited: dict[str, Record] = {}

    def read(self, key: str, shape: type[R]) -> R | None:
        if key in self._edited:
            return cast(R, self._edited[key])
        text = self._records.get(key)
        return cast(R, _cached(shape, text)) if text else None

    def edit(self, key: str, blank: R) -> R:
        """Return a record that may be changed. If there is none under this key, `blank` becomes it."""
        if key not in self._edited:
            text = self._records.get(key)
            self._edited[key] = _parsed(type(blank), text) if text else blank
        return cast(R, self._edited[key])

    def writes(self, last_used: str) -> dict[str, str]:
        """Return the records that have changed, and note which house was used last."""
        texts = {key: record.model_dump_json(exclude_defaults=True) for key, record in self._edited.items()}
        texts |= {LAST_USED: last_used} if last_used else {}
        return {key: text for key, text in texts.items() if text != self._records.get(key)}

    @cached_property
    def _house_and_family_keys(self) -> list[str]:
        return [key for key in self._records if key.startswith(("house/", "family/"))]

    def _under(self, prefix: str) -> set[str]:
        return {key[len(prefix) :] for key in (*self._house_and_family_keys, *self._edited) if key.startswith(prefix)}

    def houses(self) -> dict[str, House]:
        """Return every house by its id, with the one that was used last first."""
        last = self._records.get(LAST_USED)
        ids = sorted(self._under(house_key("")), key=lambda id: (id != last, id))
        return {id: house for id in ids if (house := self.read(house_key(id), House))}

    def called(self, name: str) -> str | None:
        """Return the id of the house that has this name, or had it when it was built."""
        wanted, houses = house_id(name), self.houses()
        renamed = (id for id, house in houses.items() if house_id(house.name) == wanted)
        return wanted if wanted in houses else next(renamed, None)

    def families(self, house: str) -> list[Family]:
        return list(self.newest_first(house))[::-1]

    def newest_first(self, house: str) -> Iterator[Family]:
        numbers = sorted(map(int, self._under(f"family/{house}/")), reverse=True)
        return (family for number in numbers if (family := self.read(family_key(house, number), Family)))

    def pages(self, house: str, family: Family) -> dict[int, Page]:
        pages = ((n, self.read(page_key(house, family.number, n), Page)) for n in range(1, family.pages + 1))
        return {number: page for number, page in pages if page}

    def searches(self, house: str, family: Family) -> dict[int, Search]:
        found = ((n, self.read(search_key(house, family.number, n), Search)) for n in range(1, family.searches + 1))
        return {number: search for number, search in found if search}
