"""A whole house, gathered from its records to be printed or handed on."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.games.spooky_house.archive import Archive, house_key
from companion.games.spooky_house.records import Count, Family, House, Page, Person, Record, Search

MOST_FAMILIES = 5000
_MOST_MISSING = 60
"""Undo in one saved game can take pages from under a family that another has taken up."""


class Chapter(Record):
    family: Family
    pages: dict[Count, Page] = Field(default_factory=dict)
    searches: dict[Count, Search] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for kept, count in ((self.pages, self.family.pages), (self.searches, self.family.searches)):
            if not all(1 <= number <= count for number in kept) or count > len(kept) + _MOST_MISSING:
                raise ValueError("its pages or searches are misnumbered")
        if any(scene.who >= len(self.family.people) for page in self.pages.values() for scene in page.scenes):
            raise ValueError("an experience happens to somebody who is not in the family")
        return self

    @property
    def journal(self) -> dict[int, Page]:
        return {number: page for number, page in self.pages.items() if page.scenes or page.sentences or page.outcome}


class History(Record):
    house: House
    chapters: Annotated[list[Chapter], Field(max_length=MOST_FAMILIES)]

    @model_validator(mode="after")
    def _numbered_apart(self) -> Self:
        if len({chapter.family.number for chapter in self.chapters}) < len(self.chapters):
            raise ValueError("two families have one number")
        return self

    @property
    def told(self) -> list[Chapter]:
        """The chapters that are worth printing, which leaves out families that were given a year and nothing else."""
        return [chapter for chapter in self.chapters if chapter.family.people or chapter.family.answers]

    @property
    def ledger(self) -> list[tuple[Family, Person]]:
        return [(c.family, person) for c in self.chapters if c.family.succumbed for person in c.family.people]


def history_of(archive: Archive, house: str) -> History:
    chapters = [
        Chapter(family=family, pages=archive.pages(house, family), searches=archive.searches(house, family))
        for family in archive.families(house)
    ]
    return History(house=archive.read(house_key(house), House) or House(name=house), chapters=chapters)
