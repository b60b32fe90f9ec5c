"""Everything that a seance remembers."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from companion.core.game import Setup

Colour = Literal["black", "red"]
Deck = Literal["real", "virtual", "own"]

UNSEEN = "??"
"""A real card that nobody has named."""


class Phase(StrEnum):
    BETWEEN = "between"
    CHOOSING = "choosing"
    CALL = "call"
    FIRST_CARD = "first-card"
    MESSAGE = "message"
    SECOND_CARD = "second-card"
    ASKING = "asking"
    ANSWERING = "answering"
    ENDED = "ended"


@dataclass
class Sitter:
    name: str
    deck: Deck
    hand: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Laid:
    owner: str
    card: str


@dataclass(frozen=True)
class Question:
    text: str
    asker: str | None = None
    """One microphone cannot always tell."""
    about: str = ""
    """The part of the story that its answer would settle."""
    pair: tuple[str, ...] = ()
    """The two words that it offers, if it is a question for a colour."""
    line: str | None = None
    """For one of the companion's own."""
    claim: str = ""
    """The id of what it says about the spirit's story, among the claims in `questions.yaml`."""


@dataclass(frozen=True)
class Offer:
    """An answer as it was said, before the rules have seen it."""

    who: str | None = None
    cards: tuple[str, ...] = ()
    colour: Colour | None = None
    words: tuple[str, ...] = ()
    """What the word may be, likeliest first."""
    others: tuple[str, ...] = ()
    """Its opposite, or the rest of its set."""
    spelled: bool = False
    secret: bool = False
    """The table has not heard it."""
    tags: tuple[str, ...] = ()
    turned: bool = False
    """It is whichever card comes to hand, for its colour."""

    @property
    def lacks_a_word(self) -> bool:
        return not (self.words or self.colour or self.turned)


@dataclass(frozen=True)
class Answer:
    round: int
    subject: str
    question: Question
    by: str | None
    cards: tuple[str, ...]
    word: str
    colour: Colour | None = None
    """Only a simple answer has one."""
    others: tuple[str, ...] = ()
    """What it named as its opposite."""
    tags: tuple[str, ...] = ()
    """The themes of the spirit's story, for a word from it."""


@dataclass
class Inquiry:
    """The line of questioning that the companion follows as the Medium, for one round."""

    thread: str | None = None
    prompted: bool = False
    """An answer suggested the thread."""
    questions: list[Question] = field(default_factory=list)
    invited_after: int = 0
    closing: bool = False


@dataclass
class Secret:
    """What the companion holds to as a spirit, for one round."""

    stories: list[str] = field(default_factory=list)
    """Those that fit every answer so far. The first word that it spells leaves one."""
    beliefs: dict[str, bool] = field(default_factory=dict)
    said: dict[str, str] = field(default_factory=dict)
    """By the gist of the question, or by what it was about."""


@dataclass
class State:
    setup: Setup
    companion: str
    """Its name among the players."""
    sitters: list[Sitter] = field(default_factory=list)
    decks: dict[Deck, list[str]] = field(default_factory=dict)
    phase: Phase = Phase.BETWEEN
    round: int = 1
    medium: str | None = None
    subject: str | None = None
    subjects: list[str] = field(default_factory=list)
    mediums: list[str] = field(default_factory=list)
    volunteers: list[str] = field(default_factory=list)
    claims: dict[str, str] = field(default_factory=dict)
    """The best card of each player who has named one, while a Medium is chosen."""
    face_down: list[Laid] = field(default_factory=list)
    second_layer: str | None = None
    """Who has offered the second card before it was asked for."""
    question: Question | None = None
    held: Offer | None = None
    """An answer that still lacks its word, or its player's name."""
    nudged: bool = False
    answerer: str | None = None
    """Who has offered to answer the open question."""
    first_word: str | None = None
    """A word that came with the open question, and has no card yet."""
    colours: dict[str, Colour] = field(default_factory=dict)
    choices: list[tuple[str, ...]] = field(default_factory=list)
    """The pairs and small sets."""
    answers: list[Answer] = field(default_factory=list)
    inquiry: Inquiry = field(default_factory=Inquiry)
    secret: Secret = field(default_factory=Secret)
    met: list[str] = field(default_factory=list)
    """The threads and stories that have been used."""
    unspelled: bool = False
    """The table would rather not wait for the letters."""
    told: dict[str, int] = field(default_factory=dict)

    @property
    def people(self) -> list[Sitter]:
        return [sitter for sitter in self.sitters if sitter.deck != "own"]

    @property
    def alone(self) -> bool:
        return len(self.people) == 1

    @property
    def companion_leads(self) -> bool:
        return self.medium == self.companion

    @property
    def this_round(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.round == self.round]

    def sitter(self, name: str) -> Sitter:
        return next(sitter for sitter in self.sitters if sitter.name == name)
