"""Everything that a saved seance holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from companion.gamekit.state import BaseState

Colour = Literal["black", "red"]
Deck = Literal["real", "virtual", "own"]
"""Where a hand comes from: the table's real deck, the one that the companion deals to players, or its own."""

UNSEEN = "??"
"""A real card that nobody has named."""
YES_OR_NO = ("no", "yes")
"""The pair of a yes-or-no question, black first."""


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
    """Anyone who holds cards: a player, or the companion as a spirit."""

    name: str
    deck: Deck
    hand: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class FaceDownCard:
    owner: str
    card: str


@dataclass(frozen=True)
class Question:
    text: str
    asker: str | None = None
    """It is None when either the Medium or the Subject may have asked, since one microphone cannot tell."""
    about: str = ""
    """The part of the story that its answer would settle."""
    pair: tuple[str, ...] = ()
    """The two words that it offers, if it is a question for a colour."""
    line: str | None = None
    """The id of its line, if the companion asked it as the Medium."""
    claim: str = ""
    """The id of what it says about the spirit's story, among the claims in `questions.yaml`."""
    naming: str = ""
    """Whose name, or how much of it, the question is after, if it is after a name at all."""
    counting: str = ""
    """What a number in the question stands for, if it has one."""


@dataclass(frozen=True)
class Draft:
    """An answer as it was said. It may be incomplete, and the rules have not yet judged it."""

    who: str | None = None
    cards: tuple[str, ...] = ()
    colour: Colour | None = None
    words: tuple[str, ...] = ()
    """What the word may be, likeliest first."""
    others: tuple[str, ...] = ()
    """The word's opposite, or the rest of its set."""
    spelled: bool = False
    secret: bool = False
    """The table has not heard it."""
    tags: tuple[str, ...] = ()
    turned: bool = False
    """The player turns over whichever card comes to hand, and its colour is the answer."""

    @property
    def lacks_a_word(self) -> bool:
        return not (self.words or self.colour or self.turned)

    @property
    def lacks_a_card(self) -> bool:
        return not (self.cards or self.colour or self.turned)


@dataclass(frozen=True)
class Answer:
    round: int
    subject: str
    question: Question
    by: str | None
    cards: tuple[str, ...]
    word: str
    colour: Colour | None = None
    """Only a simple answer has a colour."""
    others: tuple[str, ...] = ()
    """The word's opposite, or the rest of its set, if this answer made a new one."""
    tags: tuple[str, ...] = ()
    """The themes of the spirit's story, if the word came from that."""


@dataclass
class Inquiry:
    """The line of questioning that the companion follows as the Medium, for one round."""

    thread: str | None = None
    prompted: bool = False
    """An answer suggested the thread, so it is kept."""
    questions: list[Question] = field(default_factory=list)
    invited_after: int = 0
    """How many questions had been asked when the Subject was last invited to ask one, or 0 before that."""
    closing: bool = False


@dataclass
class SpiritMemory:
    """What the companion has committed itself to as a spirit. It lasts one round, unless the spirit is called back."""

    stories: list[str] = field(default_factory=list)
    """The stories that fit every answer so far. The first word taken from a story leaves only that one."""
    beliefs: dict[str, bool] = field(default_factory=dict)
    """Whether each claim that it has been asked about is true."""
    said: dict[str, str] = field(default_factory=dict)
    """The word that it gave for each question, by the question's sort and gist."""


@dataclass
class State(BaseState):
    companion: str
    """The companion's name among the players."""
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
    face_down: list[FaceDownCard] = field(default_factory=list)
    second_layer: str | None = None
    """Who has offered the second card before it was asked for."""
    question: Question | None = None
    held: Draft | None = None
    """An answer that still lacks its word, or its player's name."""
    nudged: bool = False
    """The wait for the held answer's word is over."""
    answerer: str | None = None
    """Who has offered to answer the open question."""
    first_word: str | None = None
    """A word that came with the open question, and has no card yet. Only an older save can have one."""
    colours: dict[str, Colour] = field(default_factory=dict)
    choices: list[tuple[str, ...]] = field(default_factory=list)
    """The pairs and small sets of words that a colour can choose from."""
    answers: list[Answer] = field(default_factory=list)
    inquiry: Inquiry = field(default_factory=Inquiry)
    secret: SpiritMemory = field(default_factory=SpiritMemory)
    departed: SpiritMemory = field(default_factory=SpiritMemory)
    """The memory of the last round's spirit, which a lone player may call back."""
    returns: list[int] = field(default_factory=list)
    """The rounds whose spirit was called back from the round before."""
    met: list[str] = field(default_factory=list)
    """The threads and stories that have been used."""
    unspelled: bool = False
    """The table has asked for words not to be spelled out."""

    @property
    def people(self) -> list[Sitter]:
        return [sitter for sitter in self.sitters if sitter.deck != "own"]

    @property
    def alone(self) -> bool:
        return len(self.people) == 1

    @property
    def lone_player(self) -> str | None:
        return self.people[0].name if self.alone else None

    @property
    def companion_leads(self) -> bool:
        return self.medium == self.companion

    @property
    def this_round(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.round == self.round]

    @property
    def open_question(self) -> Question:
        assert self.question, "no question is open"
        return self.question

    def sitter(self, name: str) -> Sitter:
        return next(sitter for sitter in self.sitters if sitter.name == name)

    def holding(self, deck: Deck) -> list[Sitter]:
        return [sitter for sitter in self.sitters if sitter.deck == deck]

    def laid_by(self, name: str) -> list[str]:
        return [laid.card for laid in self.face_down if laid.owner == name]

    def without_companion(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name != self.companion]
