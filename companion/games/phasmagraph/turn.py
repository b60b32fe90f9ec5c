"""One step of a seance: how its lines speak of cards and of the companion, and how they carry themes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.core.cues import Cue
from companion.gamekit.turn import BaseTurn
from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.state import Question, State
from companion.kit.cards import card_name
from companion.kit.text.english import listed


class Turn(BaseTurn[Book, State]):
    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        """Give every line the Medium, the Subject and the round, and name the cards in `card` and `cards`."""
        state = self.state
        slots = {"medium": state.medium, "subject": state.subject, "round": state.round} | slots
        for slot in slots.keys() & {"card", "cards"}:
            value = slots[slot]
            cards = value if isinstance(value, tuple | list) else [str(value)]
            slots[slot] = listed([f"the {card_name(card)}" for card in cards])
        return super().line(id, **slots)

    def in_words(self, value: object) -> str:
        """Call the companion "the spirit", where it is named as one of the sitters."""
        return self.book.examples["companion"][0] if value == self.state.companion else super().in_words(value)

    def unsay(self, ids: Collection[str]) -> None:
        """Drop these lines from what has been said, when the move that they call for has already come."""
        self.cues = [cue for cue in self.cues if cue.id not in ids]

    def question_line(self, id: str, question: Question, text: str) -> tuple[Cue, ...]:
        """Return a line that repeats `text` from a question, tagged with that question's themes."""
        line = self.book.lines.get(question.line or "")
        cues = self.line(id, question=text) if text else ()
        return tagged(cues, line.tags, line.instead[0]) if line and line.tags and line.instead else cues

    def tagged_answer(self, cues: Sequence[Cue], themes: tuple[str, ...]) -> tuple[Cue, ...]:
        return tagged(cues, themes, self.text("answer.instead") if themes else "")

    def pick_least_met(self, names: Sequence[str]) -> str:
        """Pick the thread or story that this table has met least, and note that it has now been met."""
        met = self.state.met
        uses = {name: (name in met, self.state.setup.met.count(name)) for name in names}
        picked = self.chance.pick([name for name in names if uses[name] == min(uses.values())])
        if picked not in met:
            met.append(picked)
        return picked


def tagged(cues: Sequence[Cue], themes: tuple[str, ...], instead: str) -> tuple[Cue, ...]:
    """Return the cues with their themes, and what to say instead if the table rules one of those out later."""
    return tuple(replace(cue, tags=themes, instead="" if at else instead) for at, cue in enumerate(cues))
