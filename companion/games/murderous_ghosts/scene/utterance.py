"""Something that the explorer has asked, done or said in a scene, as the interpreter has classed it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from companion.core.moves import Move
from companion.kit.text.english import said_back
from companion.kit.text.words import stem, stems_in, words_of

STOP_WORDS = frozenset(
    words_of(
        """is isnt are arent am was wasnt were werent do dont does doesnt did didnt has hasnt have can cant could will
        would what whats where wheres who whos whose which why whys when how hows a an the this that these those it its
        they them there theres here i im me my we us you your he she him her his of to in on at by for from with into
        out up down off over about around as or and if so not no any anything anywhere some something someone somebody
        still just really actually even very all like look looks seem seems see tell get got go going be been being one
        ones thing things else more other kind sort maybe right now then too also than lying left inside near beside
        among next mean holding wearing carrying better closer good peek glimpse show check examine"""
    )
)
"""That a description has one of these words says nothing of whether it answers a question."""
_YES_OR_NO = ("whether", "any", "sense", "try")
_LONGEST_ECHO = 12
_INVERTED = {"am I": "are you", "was I": "were you", "wasn't I": "weren't you"}


@dataclass(frozen=True)
class Utterance:
    """The words, with their form, aspect and subject. Each of those three is an id in `aspects.yaml`."""

    text: str
    form: str
    aspect: str | None = None
    subject: str | None = None
    quality: str | None = None
    """This is the id of a question in `questions.yaml` that asks after a thing's properties."""

    @classmethod
    def of(cls, move: Move) -> Self:
        slots = {name: str(value) for name, value in move.slots.items()}
        form = slots.get("form") or ("what" if move.slots.get("asks") else "look")
        return cls(slots.get("words", ""), form, slots.get("aspect"), slots.get("subject"), slots.get("quality"))

    @property
    def words(self) -> tuple[str, ...]:
        return words_of(self.text)

    @property
    def is_yes_or_no(self) -> bool:
        return self.form in _YES_OR_NO

    @property
    def is_question(self) -> bool:
        return self.is_yes_or_no or self.form in ("what", "repeat")

    @property
    def keywords(self) -> set[str]:
        """A description has to share one of these stems to be about the same thing."""
        return {stem(word) for word in self.words if word not in STOP_WORDS}

    @property
    def echo(self) -> str:
        """The MC says the question back in these words. There are none unless it is one short clause with no "you"."""
        is_short = 1 < len(self.words) <= _LONGEST_ECHO and set(self.text).isdisjoint(",.;:?!")
        if not (self.is_question and is_short) or stems_in(*self.words) & {"you", "your"}:
            return ""
        text = f" {self.text[:1].lower()}{self.text[1:]} ".replace(" i ", " I ")
        for asked, returned in _INVERTED.items():
            text = text.replace(f" {asked} ", f" {returned} ")
        return said_back(text.strip())

    def count(self, nouns: Iterable[str]) -> int:
        """Return how many of these nouns were said."""
        return len({noun.lower() for noun in nouns}.intersection(self.words))
