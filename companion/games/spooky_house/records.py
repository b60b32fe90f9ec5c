"""The records that a house keeps: its families, their journals and their searches of the basement.

These shapes are also the house file's, so whatever fits them must be safe to play.
"""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.rules import Tone
from companion.kit.text.english import listed

MOST_NAME = 60
MOST_TEXT = 20_000
MOST_ROOMS = 20
MOST_AGE = 120
MOST_PETS = 4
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
PersonId = tuple[int, int]
"""Anybody, living or dead, is known by their family's number and their index among its people."""


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class House(Record):
    name: Name
    rooms: Annotated[list[Name], Field(max_length=MOST_ROOMS)] = []
    keeps_recordings: bool | None = None
    """It is None until the player has been asked."""
    unsaid: list[Text] = []
    """No haunt may speak of these X-carded experiences again. Each is written `FAMILY/CARD`."""


class Segment(Record):
    """One reaction on a wheel, which takes up `size` of its ten segments."""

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

    def remove(self, experience: Experience) -> None:
        """Take an experience out, and the summary with it, since only a full memory has one."""
        self.experiences.remove(experience)
        self.summary = ""


class Person(Record):
    name: Name
    age: Annotated[int, Field(ge=0, le=MOST_AGE)] | None = None
    pronouns: Name = "they"
    wheel: Annotated[list[Segment], Field(max_length=rules.SEGMENTS)] = []
    memories: Annotated[list[Memory], Field(max_length=rules.MEMORIES)] = [Memory() for _ in range(rules.MEMORIES)]
    fate: Text = ""
    """The player says here what became of a haunt with no memory left."""

    @property
    def name_and_age(self) -> str:
        return self.name if self.age is None else f"{self.name}, {self.age}"

    @property
    def filled(self) -> int:
        """How many segments of the wheel are filled."""
        return sum(segment.size for segment in self.wheel)

    @property
    def experiences(self) -> list[Experience]:
        return [experience for memory in self.memories for experience in memory.experiences]


class Pet(Record):
    """An animal of the household. It has no wheel and no memories, and no experience happens to it."""

    name: Name
    animal: Name


class Family(Record):
    number: Annotated[int, Field(ge=1)]
    surname: Name
    year: Annotated[int, Field(ge=YEARS.start, lt=YEARS.stop)]
    answers: dict[Name, Text] = {}
    people: Annotated[list[Person], Field(max_length=rules.MOST_PEOPLE)] = []
    pets: Annotated[list[Pet], Field(max_length=MOST_PETS)] = []
    departed: list[Person] = []
    """They were taken out of the family after it moved in. Their playsheets are kept, and they haunt nobody."""
    phase: Phase | None = None
    """It is None while the family is being made."""
    pile: Annotated[list[Card], Field(max_length=13)] = []
    overtone: Tone = "bright"
    tension: Annotated[int, Field(ge=0, le=rules.MOST_TENSION)] = 0
    pages: Count = 0
    searches: Count = 0
    succumbed: bool = False
    takings: int = 0
    """Its story has been taken up by another saved game this many times."""

    @property
    def names(self) -> str:
        """The people's names as they are read out: "Ruth and Tom"."""
        return listed([person.name for person in self.people])

    def forget(self, card: str) -> None:
        """Take a card's experience out of everybody's memories."""
        for memory in (memory for person in self.people for memory in person.memories):
            for experience in [experience for experience in memory.experiences if experience.card == card]:
                memory.remove(experience)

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
        elif self.phase == rules.FINALE and not self.succumbed and rules.KING_OF_SPADES not in self.pile:
            raise ValueError("a finale has no king of spades")
        return self


class Scene(Record):
    """An experience, as it was told."""

    card: Card
    source: Name
    """Its key in the table of experiences is its card, unless a spare stood in."""
    gist: Name
    who: Annotated[int, Field(ge=0, lt=rules.MOST_PEOPLE)]
    text: Text
    question: Text
    asked: Count = 0
    """Which of its row's questions it was given, where 0 is the first."""
    echo: Text = ""
    proximity: Text = ""


class Sentence(Record):
    """What the player dictated in one utterance, which may be more than one grammatical sentence."""

    text: Annotated[Text, Field(min_length=1)]
    card: Card | None = None
    """It answers the question of this card's experience."""
    cellar: Text = ""
    """It was written in this room of the basement."""

    @model_validator(mode="after")
    def _in_one_place(self) -> Self:
        if self.card and self.cellar:
            raise ValueError("a sentence belongs to both a card and a room of the basement")
        return self


class Page(Record):
    """The journal of one hand: its experiences, what the player wrote, and how it ended."""

    phase: Phase
    overtone: Tone
    undertone: Tone
    scenes: Annotated[list[Scene], Field(max_length=6)] = []
    sentences: list[Sentence] = []
    outcome: list[Text] = []
    recordings: Text = ""
    """The names of the page's sound files begin with this."""

    def written(self, card: str | None, cellar: str = "") -> str:
        """Return what was written about one card, or with None about no card: upstairs, or in a basement room."""
        return " ".join(one.text for one in self.sentences if (one.card, one.cellar) == (card, cellar))

    @property
    def cellars(self) -> list[str]:
        """The rooms of the basement in which some of it was written."""
        return list(dict.fromkeys(sentence.cellar for sentence in self.sentences if sentence.cellar))

    @property
    def entry(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def scene_of(self, card: str) -> Scene | None:
        return next((scene for scene in self.scenes if scene.card == card), None)

    def remove_scene(self, card: str) -> None:
        """Take a card's scene off the page. What was written about it stays, and belongs to no card."""
        self.scenes = [scene for scene in self.scenes if scene.card != card]
        for sentence in self.sentences:
            if sentence.card == card:
                sentence.card = None

    def drop_empty_sentences(self) -> None:
        self.sentences = [sentence for sentence in self.sentences if sentence.text]


class Room(Record):
    name: Name
    card: Card | None = None
    exits: dict[int, Count] = {}
    """Each direction that has an exit gives its length in feet."""
    found: Text = ""


class Level(Record):
    depth: Count = 1
    above: Count | None = None
    """It was reached from the level with this index."""
    rooms: dict[str, Room] = {}
    """Only the rooms that have been entered are here."""
    trail: list[str] = []
    """These rooms lead from the entrance to where the player stands."""

    @property
    def here(self) -> str:
        return self.trail[-1]

    @property
    def room(self) -> Room:
        """The room that the player is in."""
        return self.rooms[self.here]

    @property
    def has_way_down(self) -> bool:
        card, entrance = self.room.card, self.rooms[self.trail[0]].card
        return bool(card and entrance and grid.is_twin(card, entrance))

    def untried(self, room: str) -> list[int]:
        """Return the directions of a room's exits that lead to rooms not yet entered."""
        return [way for way in sorted(self.rooms[room].exits) if grid.neighbours(room)[way] not in self.rooms]

    def routes(self) -> dict[str, list[str]]:
        """Return each room that has been entered, nearest first, with the rooms on the way there."""
        routes: dict[str, list[str]] = {self.here: []}
        queue = [self.here]
        for id in queue:
            for way in self.rooms[id].exits:
                if (beyond := grid.neighbours(id)[way]) in self.rooms and beyond not in routes:
                    routes[beyond] = [*routes[id], beyond]
                    queue.append(beyond)
        return routes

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
