"""What a house keeps: its families, their journals and their searches of the basement.

These shapes are also the house file's, so whatever fits them must be safe to play.
"""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.rules import Tone

MOST_NAME = 60
MOST_TEXT = 20_000
MOST_ROOMS = 20
MOST_AGE = 120
YEARS = range(1000, 3000)


def is_name(text: str) -> bool:
    return len(text) <= MOST_NAME and text.isprintable() and any(map(str.isalnum, text))


def _named(text: str) -> str:
    if not is_name(text):
        raise ValueError(f"a name needs a letter in it, and {MOST_NAME} characters at most")
    return text


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError("it holds characters that are not text")
    return text


Name = Annotated[str, AfterValidator(_named)]
Text = Annotated[str, Field(max_length=MOST_TEXT), AfterValidator(_printable)]
Card = Annotated[str, Field(pattern=r"^(10|[2-9AJQK])[SHDC]$")]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Phase = Annotated[int, Field(ge=0, lt=len(rules.PHASES))]
Who = tuple[int, int]
"""A family's number, and a place among its people."""


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class House(Record):
    name: Name
    rooms: Annotated[list[Name], Field(max_length=MOST_ROOMS)] = []
    keeps_recordings: bool | None = None
    """None until the player has been asked."""
    unsaid: list[Text] = []
    """Where to find words that no haunt may say again."""


class Segment(Record):
    reaction: Name
    conviction: Literal[-3, -2, -1, 1, 2, 3]
    size: Annotated[int, Field(ge=1, le=rules.SEGMENTS)]


class Experience(Record):
    card: Card
    gist: Name
    page: Count


class Memory(Record):
    experiences: Annotated[list[Experience], Field(max_length=rules.MEMORY_HOLDS)] = []
    summary: Text = ""

    @property
    def is_full(self) -> bool:
        return len(self.experiences) == rules.MEMORY_HOLDS


class Person(Record):
    name: Name
    age: Annotated[int, Field(ge=0, le=MOST_AGE)] | None = None
    pronouns: Name = "they"
    wheel: Annotated[list[Segment], Field(max_length=rules.SEGMENTS)] = []
    memories: Annotated[list[Memory], Field(max_length=rules.MEMORIES)] = [Memory() for _ in range(rules.MEMORIES)]
    fate: Text = ""
    """What became of a haunt with no memory left."""

    @property
    def filled(self) -> int:
        return sum(segment.size for segment in self.wheel)

    @property
    def experiences(self) -> list[Experience]:
        return [experience for memory in self.memories for experience in memory.experiences]


class Family(Record):
    number: Annotated[int, Field(ge=1)]
    surname: Name
    year: Annotated[int, Field(ge=YEARS.start, lt=YEARS.stop)]
    answers: dict[Name, Text] = {}
    people: Annotated[list[Person], Field(max_length=rules.MOST_PEOPLE)] = []
    phase: Phase | None = None
    """None while the family is being made."""
    pile: Annotated[list[Card], Field(max_length=13)] = []
    overtone: Tone = "bright"
    tension: Annotated[int, Field(ge=0, le=rules.MOST_TENSION)] = 0
    pages: Count = 0
    searches: Count = 0
    succumbed: bool = False
    takings: int = 0
    """How often another saved game has taken its story up."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if any(person.filled > rules.SEGMENTS for person in self.people):
            raise ValueError("a wheel has too many segments")
        if self.phase is None:
            if self.succumbed:
                raise ValueError("a family succumbed without moving in")
        elif not self.people or any(person.filled != rules.SEGMENTS for person in self.people):
            raise ValueError("a family moved in without people, or without full wheels")
        elif len(set(self.pile).intersection(rules.pile(self.phase))) != len(self.pile):
            raise ValueError("a pile holds cards that are not its phase's")
        elif self.phase == len(rules.PHASES) - 1 and not self.succumbed and rules.KING_OF_SPADES not in self.pile:
            raise ValueError("a finale has no king of spades")
        return self


class Scene(Record):
    """An experience, as it was told."""

    card: Card
    source: Name
    """Its place in the rulebook, which is its card unless a spare stood in."""
    gist: Name
    who: Annotated[int, Field(ge=0, lt=rules.MOST_PEOPLE)]
    text: Text
    question: Text
    echo: Text = ""
    proximity: Text = ""


class Sentence(Record):
    text: Annotated[Text, Field(min_length=1)]
    card: Card | None = None
    """Of the experience that it answers."""


class Page(Record):
    """One hand."""

    phase: Phase
    overtone: Tone
    undertone: Tone
    scenes: Annotated[list[Scene], Field(max_length=6)] = []
    sentences: list[Sentence] = []
    outcome: list[Text] = []
    recordings: Text = ""

    def written(self, card: str | None) -> str:
        return " ".join(sentence.text for sentence in self.sentences if sentence.card == card)

    @property
    def entry(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


class Room(Record):
    name: Name
    card: Card | None = None
    exits: dict[int, Count] = {}
    """By direction, each with its length in feet."""
    found: Text = ""


class Level(Record):
    depth: Count = 1
    above: Count | None = None
    """The level that it was reached from."""
    rooms: dict[str, Room] = {}
    """Those that have been entered."""
    trail: list[str] = []
    """From the entrance to where the player stands."""

    @model_validator(mode="after")
    def _on_the_grid(self) -> Self:
        for id, room in self.rooms.items():
            if id not in grid.ROOMS or not room.exits.keys() <= grid.neighbours(id).keys():
                raise ValueError("a room or an exit is off the grid")
        if not self.rooms.keys() >= set(self.trail):
            raise ValueError("a trail leads through a room that was never entered")
        return self


class Search(Record):
    phase: Phase
    levels: Annotated[list[Level], Field(min_length=1)]
    found: Text = ""
