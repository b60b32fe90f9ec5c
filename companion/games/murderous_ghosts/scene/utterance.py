"""Something that the explorer has asked, done or said in a scene, as the interpreter has classed it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from companion.core.moves import DEED, QUESTION_SPANS, UNSURE, Move
from companion.gamekit.world.naming import is_a_stand_in
from companion.kit.text.retelling import bare_name
from companion.kit.text.words import stems_in, words_of

_YES_OR_NO = ("whether", "any", "sense", "try")


@dataclass(frozen=True)
class Utterance:
    """The words, with their form, aspect, subject and what they tell. Each of those four is an id in `aspects.yaml`."""

    text: str
    form: str
    aspect: str | None = None
    subject: str | None = None
    quality: str | None = None
    """This is the id of a question in `questions.yaml` that asks after a thing's properties."""
    tells: str | None = None
    about: str = ""
    """These are the player's words for the thing, such as "the orange juice"."""
    point: str = ""
    """These are the telling words of what is asked of it, or sought, such as "cold"."""

    @classmethod
    def of(cls, move: Move) -> Self:
        slots = {name: str(value) for name, value in move.slots.items()}
        form = slots.get("form") or ("what" if move.slots.get("asks") else "look")
        aspect, subject, quality, tells = map(slots.get, ("aspect", "subject", "quality", "tells"))
        # A deed that is sure tells nothing, whatever it sounds like.
        tells = tells if DEED not in slots or UNSURE in slots else None
        about, point = (slots.get(span, "") for span in QUESTION_SPANS)
        return cls(slots.get("words", ""), form, aspect, subject, quality, tells, about, point)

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
    def is_for_the_mc(self) -> bool:
        """It asks her something new."""
        return self.is_question and self.form != "repeat" and self.subject != "you"

    @property
    def name(self) -> tuple[str, ...]:
        """These words call the thing by a name. There are none for "it" or "her"."""
        return () if is_a_stand_in(self.about) else words_of(bare_name(self.about))

    @property
    def keywords(self) -> frozenset[str]:
        """A description has to share one of these stems to be about the same thing."""
        return stems_in(*self.name, self.point)

    def count(self, nouns: Iterable[str]) -> int:
        """Return how many of these nouns were said."""
        return len({noun.lower() for noun in nouns}.intersection(self.words))
