"""The rulebook's shape."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from companion.core.game import About
from companion.core.moves import Phrasing
from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.house import Name
from companion.kit.cards import DECK, RANKS, SUITS
from companion.rulebook.about import read_about
from companion.rulebook.copies import read_completed
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.lines import Line, Texts, read_lines
from companion.rulebook.templates import CheckedPhrasing

Names = Annotated[tuple[Name, ...], Field(min_length=rules.MOST_PEOPLE)]
ByRank = Field(min_length=len(RANKS), max_length=len(RANKS))
_DEALT = ("manifests.", "eases.", "proximity.", "basement.comfort", "basement.nothing", "basement.bad", "basement.goal")


class Happening(Shape):
    """A row of the table of experiences."""

    gist: Name
    bright: str
    dark: str
    question: str
    tags: Texts = ()
    instead: Texts = ()
    basement: bool = False
    harms: bool = False
    """It is too much for a child, as is any that has a tag."""


class Happenings(Shape):
    cards: dict[str, Happening]
    spares: Annotated[dict[Name, Happening], Field(min_length=1)]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if odd := {card.upper() for card in self.cards} ^ set(DECK):
            raise ValueError(f"there must be one experience for each card; see {min(odd)}")
        for happening in (*self.cards.values(), *self.spares.values()):
            Line(
                say=(happening.bright, happening.dark, happening.question),
                tags=happening.tags,
                instead=happening.instead,
            )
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

    @model_validator(mode="after")
    def _usual_pronouns(self) -> Self:
        if not self.pronouns.keys() >= {"she", "he", "they"}:
            raise ValueError("the pronouns must include she, he and they")
        return self

    def era_at(self, year: int) -> int:
        return max((at for at, era in enumerate(self.eras) if era.decade <= year), default=0)

    def pronoun_aliases(self) -> dict[str, str]:
        """Return each other word that gives somebody's pronouns, such as "her" or "widow"."""
        return {
            word: key for key, one in self.pronouns.items() for word in sorted(one.words | one.roles) if word != key
        }

    def pronouns_of(self, key: str) -> Pronouns:
        return self.pronouns.get(key, self.pronouns["they"])


@dataclass(frozen=True, eq=False)
class Book:
    folder: Path
    about: About
    tables: Tables
    happenings: dict[str, Happening]
    """By card, and then the spares by name."""
    spares: tuple[str, ...]
    lines: dict[str, Line]
    dealt: dict[str, Line]
    """Each wording that is a happening in itself, under an id of its own, so that an X card strikes that one alone."""
    sentences: dict[str, Phrasing]


def happening_lines(source: str) -> tuple[str, str, str]:
    return f"experience.{source}.bright", f"experience.{source}.dark", f"experience.{source}.question"


def phase_suit(phase: int) -> str:
    return SUITS[rules.PHASE_SUITS[phase]]


def read_book(folder: Path) -> Book:
    table = read_yaml(folder / "experiences.yaml").read_as(Happenings)
    happenings = {card.upper(): happening for card, happening in table.cards.items()} | table.spares
    lines = {id: line for path in sorted((folder / "lines").glob("*.yaml")) for id, line in read_lines(path).items()}
    for source, row in happenings.items():
        bright, dark, question = happening_lines(source)
        for id, text in ((bright, row.bright), (dark, row.dark)):
            lines[id] = Line(say=(text,), voice="mc", tags=row.tags, instead=row.instead)
        lines[question] = Line(say=(row.question,), voice="mc")
    dealt = {
        f"{id}.{number}": line.model_copy(update={"say": (wording,)})
        for id, line in lines.items()
        for number, wording in enumerate(line.say if id.startswith(_DEALT) else (), 1)
    }
    return Book(
        folder,
        read_about(folder).about(),
        read_completed(folder / "tables.yaml").read_as(Tables),
        happenings,
        tuple(table.spares),
        lines,
        dealt,
        read_completed(folder / "sentences.yaml").read_as(dict[str, CheckedPhrasing]),
    )
