"""Moves, the options that offer them, and the expectation in which a game says what can be done now."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import ClassVar

from companion.core.cues import Cue, Mood

Value = str | int | float | bool

DEED = "deed"
"""The slot that holds a deed's kind, which is an id in `rulebooks/common/deeds.yaml`."""
DEED_SPANS = ("object", "tool", "target")
"""The slots that hold the player's words for what a deed is done to, what it is done with, and where or to whom."""
UNSURE = "unsure"
"""This slot is True if the interpreter may well have a deed's kind or its object wrong."""
QUESTION_SPANS = ("object", "point")
"""The slots that hold the words for what a question is about, and for what is asked of it: "the tea" and "warm"."""


@dataclass(frozen=True)
class Move:
    """A decided action or query. `seat` is the player who made it in private, if one did."""

    intent: str
    slots: Mapping[str, Value] = field(default_factory=dict)
    seat: str | None = None
    player: str | None = None
    """Who said it aloud, if the voice was known. It says who "I" is, proves nothing, and never opens a secret."""

    def __hash__(self) -> int:
        return hash((self.intent, frozenset(self.slots.items()), self.seat, self.player))

    @property
    def speaker(self) -> str | None:
        """The player whom "I" means, if that is known."""
        return self.seat or self.player


@dataclass(frozen=True)
class Phrasing:
    """The ways of saying one thing. `say` and `aside` hold hassil templates."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    label: str
    """What the companion calls it, and itself a way of saying it. `{slot}` stands for a slot's value."""
    say: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    """People also say these to each other, so they count only when they are said to the companion."""
    means: tuple[str, ...] = ()
    """A paraphrase is compared with these plain sentences, beside the templates' own. They may have slots."""
    key: str | None = None
    """This letter makes the move silently from the keyboard."""


@dataclass(frozen=True)
class Topic:
    """Something that free words may be about."""

    id: str
    nouns: tuple[str, ...] = ()
    """These words name it."""
    means: tuple[str, ...] = ()
    """These are questions that it answers, or things that it says."""
    whose: tuple[str, ...] = ()
    """These words say whom it belongs to. If none of them is said, it gives way to other topics."""
    subjects: tuple[str, ...] = ()
    """It is the same with these ids of topics for the slot `subject`: unless that is one of them, it gives way."""
    recent: bool = False
    """It is what "it" would mean."""
    fallback: bool = False
    """It takes whatever has one of its `subjects` and fits nothing else."""
    general: bool = False
    """It gives way to any particular thing that the words name."""
    sense: bool = False
    """A general topic that is a sense wins if the words name it too: "I sniff the sheets" is about a smell."""
    slot: str = "topic"
    """The slot that its id fills. `topic` goes by likeness alone, and any other is picked by the trained model."""
    cued: bool = False
    """It goes by likeness whatever its slot, and only when one of its nouns is said. The model never sees it."""
    by_likeness: bool = False
    """It goes by likeness as `topic` does, whatever its slot. The model never sees it."""


class Standing(IntEnum):
    """Whether an option is in turn now. When a sentence fits two options, the lower standing wins."""

    ASKED = 0
    """It answers the open prompt."""
    ALWAYS = 1
    """It was not asked for, but may be said at any time."""
    NOT_NOW = 2
    """It is out of turn, and is understood only so that the refusal can say so."""


@dataclass(frozen=True)
class Option:
    """One thing that a player may say now, and how the session is to treat it."""

    move: Move
    """The slots that a sentence fills are added to this move. If it has a seat, it is that seat's secret move."""
    phrasing: Phrasing
    standing: Standing = Standing.ASKED
    examples: tuple[str, ...] = ()
    """There is one sentence for each legal move that the option stands for, and none if it is not offered."""
    numbered: bool = False
    """The option has a place in the list that the prompt reads out, so "the second one" can choose it."""
    query: bool = False
    """The move gets an answer from `Game.answer` and changes nothing in the game."""
    passing: bool = False
    """The move is saved but leaves the rules where they were, so undo and "no, I said" pass over it."""
    costly: bool = False
    """Mishearing the move would hurt, so it needs more certainty or a yes."""
    confirm: bool = False
    """The move needs a yes however well it was heard."""
    bare: bool = False
    """Its sentences could as well be table talk, however long they are, so in company they count for less."""
    acts: bool = False
    """Although it is a query, it changes something outside the game's state, as undo and the X card do."""
    verbatim: bool = False
    """A loose match may pass over no word, so the game gets all that was said in the slot `words`."""
    trusted: bool = False
    """Its templates are so particular that a sentence which fits one, free words and all, needs no model."""
    unlikely: frozenset[Value] = frozenset()
    """These values of its slots need strong evidence, such as cards that should not be in the deck."""
    claims: str | None = None
    """It answers the question of who made the last move, and this slot holds the name. That teaches their voice."""
    topics: tuple[Topic, ...] = ()
    """Its free words may be about these things. The move also gets the slot `asks` if the words are a question."""
    for_all: bool = False
    """Anybody may make it for the table, even while one player is asked, so it does not show whose voice it was."""
    deeds: bool = False
    """Its free words may tell of a deed. If so the move gets `DEED` and `DEED_SPANS`, or else `QUESTION_SPANS`."""
    phones: tuple[str, ...] | None = None
    """Only these players' phones offer it, or with None everybody's. It has no bearing on what is understood."""

    @property
    def only_answers(self) -> bool:
        """Whether the option changes nothing at all, in the game or outside it."""
        return self.query and not self.acts

    @property
    def is_about_the_scene(self) -> bool:
        """Whether its free words are matched by likeness to the things in the scene."""
        return any(topic.slot == "topic" for topic in self.topics)

    def unlisted(self) -> "Option":
        """Return the same option, still understood but no longer offered."""
        return replace(self, examples=(), numbered=False)


@dataclass(frozen=True)
class Deal:
    """Chance that the session settles, when there are no real cards or dice to ask about."""

    outcomes: tuple[Move, ...]
    """One of these moves is picked, and all are equally likely."""
    on: str | None = None
    """The intent that sets it off. With none it happens at once."""


@dataclass(frozen=True)
class Timer:
    """A countdown to a move. It runs for as long as each expectation in a row has a timer of this id."""

    id: str
    seconds: float
    move: Move


@dataclass(frozen=True)
class Handover:
    """One seat has the earphone and the keyboard: its secrets are played, and what is typed is its own, unechoed."""

    seat: str
    keys: int = 0
    """This many single keys make its input, joined by spaces ("a 3"). With none, a line does."""


@dataclass(frozen=True)
class Dictation:
    """While an expectation has one, whatever is said that is not a command is story."""

    intent: str
    """The option with this intent takes the story, punctuation and all, as the slot `words`."""
    keep_as: str | None = None
    """The recordings are kept under this name, if the player has agreed to that."""


@dataclass(frozen=True)
class Journal:
    """The intents by which the session accounts for each word, in a game that keeps what the player says."""

    contents: str
    """This query is answered with all the words that are kept, the latest last."""
    leave_out: str
    """This move says its `words` back and holds them. With the slot `more`, it adds them to those already held."""
    strike_out: str
    """This move takes its `words` out, at the last place where they come."""
    answers: tuple[str, ...] = ()
    """These moves keep their `words` as the answer to a question."""
    literal: Phrasing | None = None
    """A sentence that begins with this set phrase ("write this down") is story, even if the rest is a command."""
    index: str = ""
    """This query is answered with all that can be searched, the likeliest last. Each cue's id is a place."""
    read: str = ""
    """This query reads aloud what is written at its `place`."""
    invited: bool = False
    """Story would be welcome although the journal is closed, so any that is not understood is held."""


@dataclass(frozen=True)
class Expectation:
    """What a game is waiting for: the options, the open question, and any deal, timer or dictation."""

    options: tuple[Option, ...]
    prompt: tuple[Cue, ...] = ()
    """The open question, as it is put when it has to be asked again."""
    lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The values that each of the game's own slots may take. `seat` is the players' names unless it is given."""
    deal: Deal | None = None
    timer: Timer | None = None
    mood: Mood = field(default_factory=Mood)
    handover: Handover | None = None
    dictation: Dictation | None = None
    aliases: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each list, other things that its values are called. A move holds the value, whichever was said."""
    calls: frozenset[str] = frozenset()
    """The ids of cues that only call for a move. One is left unsaid if the move comes in the same utterance."""
    journal: Journal | None = None
    lingers: bool = False
    """The game is over, but has offered something more, so the table is told again how to move on once that is done."""
    asked: tuple[str, ...] = ()
    """The players to whom the open question is put. With none, it is put to the whole table."""
    gathering: str = ""
    """It names a round in which all hand in a secret move at once. Within one round, no seat's input goes stale."""
