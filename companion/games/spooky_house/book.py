"""The shapes of the rulebook's tables, and how its folder is loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from companion.gamekit.book import BaseBook, read_line_files, read_sentences
from companion.gamekit.world.storylets import read_storylets
from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.records import Name
from companion.kit.cards import DECK, RANKS
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.lines import Line, Texts

Names = Annotated[tuple[Name, ...], Field(min_length=rules.MOST_PEOPLE)]
ByRank = Field(min_length=len(RANKS), max_length=len(RANKS))
_DEALT = ("manifests.", "eases.", "proximity.", "basement.comfort", "basement.nothing", "basement.bad", "basement.goal")


class ExperienceRow(Shape):
    """What one card brings: a bright and a dark wording of the experience, and a question for the journal."""

    gist: Name
    bright: str
    dark: str
    question: str
    later: Texts = ()
    """Later families in the house are asked these questions instead."""
    tags: Texts = ()
    instead: Texts = ()
    basement: bool = False
    harms: bool = False
    """It counts as harm when it happens to a child, as does any row that has a tag."""


class ExperienceTable(Shape):
    cards: dict[str, ExperienceRow]
    spares: Annotated[dict[Name, ExperienceRow], Field(min_length=1)]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if odd := {card.upper() for card in self.cards} ^ set(DECK):
            raise ValueError(f"there must be one experience for each card; see {min(odd)}")
        for row in (*self.cards.values(), *self.spares.values()):
            # Making a line of the row checks its markup.
            Line(say=(row.bright, row.dark, row.question, *row.later), tags=row.tags, instead=row.instead)
        return self


class Era(Shape):
    decade: Annotated[int, Field(ge=1000, le=2990)]
    light: str
    music: str
    caller: str
    picture: str
    message: str
    ride: str
    she: Names
    he: Names
    surnames: Names


class Pronouns(Shape):
    him: str
    his: str
    voice: str
    words: frozenset[str]
    roles: frozenset[str] = frozenset()


class Tables(Shape):
    eras: Annotated[tuple[Era, ...], Field(min_length=1)]
    sizes: Annotated[tuple[Annotated[int, Field(ge=1, le=rules.MOST_PEOPLE)], ...], ByRank]
    reactions: Annotated[dict[Literal["black", "red"], Annotated[tuple[Name, ...], ByRank]], Field(min_length=2)]
    seasons: tuple[str, str, str, str]
    soundscapes: Annotated[dict[rules.Tone, tuple[str, str, str, str]], Field(min_length=2)]
    house_names: Names
    rooms: Annotated[tuple[Name, ...], Field(min_length=5)]
    cellars: Annotated[tuple[Name, ...], Field(min_length=len(grid.ROOMS))]
    directions: tuple[str, str, str, str, str, str]
    pronouns: dict[Name, Pronouns]
    animals: tuple[Name, ...] = ()
    keepsakes: tuple[Name, ...] = ()
    spots: dict[Name, str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _usual_pronouns(self) -> Self:
        if not self.pronouns.keys() >= {"she", "he", "they"}:
            raise ValueError("the pronouns must include she, he and they")
        return self

    def era_at(self, year: int) -> int:
        """Return the index of the era that a year falls in."""
        return max((at for at, era in enumerate(self.eras) if era.decade <= year), default=0)

    def direction_name(self, direction: int) -> str:
        return self.directions[direction - 1]

    def pronoun_aliases(self) -> dict[str, str]:
        """Return each other word that gives somebody's pronouns, such as "her" or "widow"."""
        return {
            word: key for key, one in self.pronouns.items() for word in sorted(one.words | one.roles) if word != key
        }

    def pronouns_of(self, key: str) -> Pronouns:
        return self.pronouns.get(key, self.pronouns["they"])


@dataclass(frozen=True, eq=False)
class Book(BaseBook):
    tables: Tables
    experiences: dict[str, ExperienceRow]
    """The rows are known by their cards, and the spares, which stand in for a row that is ruled out, by name."""
    spares: tuple[str, ...]
    dealt: dict[str, Line]
    """Each wording that is an event in itself has an id of its own here, so that an X card strikes that one alone."""


class ExperienceLines(NamedTuple):
    bright: str
    dark: str
    question: str


def experience_lines(source: str) -> ExperienceLines:
    """Return the ids of the lines that are made from one row of the table of experiences."""
    return ExperienceLines(f"experience.{source}.bright", f"experience.{source}.dark", f"experience.{source}.question")


def question_line(source: str, asked: int) -> str:
    """Return the id of one of a row's questions, where 0 is the first."""
    return f"experience.{source}.later-{asked}.question" if asked else experience_lines(source).question


def read_book(folder: Path) -> Book:
    table = read_yaml(folder / "experiences.yaml").read_as(ExperienceTable)
    experiences = {card.upper(): row for card, row in table.cards.items()} | table.spares
    lines = read_line_files(folder / "lines")
    for source, row in experiences.items():
        bright, dark, _ = experience_lines(source)
        for id, text in ((bright, row.bright), (dark, row.dark)):
            lines[id] = Line(say=(text,), voice="mc", tags=row.tags, instead=row.instead)
        for asked, text in enumerate((row.question, *row.later)):
            lines[question_line(source, asked)] = Line(say=(text,), voice="mc")
    if (folder / "apparitions.yaml").is_file():
        lines |= read_storylets(folder / "apparitions.yaml")
    dealt = {
        f"{id}.{number}": line.model_copy(update={"say": (wording,)})
        for id, line in lines.items()
        for number, wording in enumerate(line.say if id.startswith(_DEALT) else (), 1)
    }
    about, tables = read_about(folder).about(), read_completed(folder / "tables.yaml").read_as(Tables)
    sentences = read_sentences(folder / "sentences.yaml")
    return Book(about, lines, sentences, tables, experiences, tuple(table.spares), dealt)
