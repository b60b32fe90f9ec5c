"""The working copy that a move or a query is handed: the state to change, and the lines said so far."""

from dataclasses import replace
from functools import cached_property
from typing import Generic, NoReturn, TypeVar

from companion.core.cues import Cue, privately
from companion.core.game import Chance, Consequence, Refusal, Step
from companion.core.moves import Move, Option
from companion.core.x_card import Removed
from companion.gamekit.book import BaseBook
from companion.gamekit.state import GameState, copied
from companion.kit.text.english import listed, number_name
from companion.rulebook.lines import Teller

B = TypeVar("B", bound=BaseBook)
S = TypeVar("S", bound=GameState)


class BaseTurn(Generic[B, S]):
    """One step of a game in the making. It works on a copy of the state, so a refusal leaves nothing changed."""

    def __init__(self, book: B, state: S, chance: Chance | None = None) -> None:
        self.book = book
        self.state = copied(state)
        self.cues: list[Cue] = []
        self.reveals = False
        """Set it when a secret comes out, so that undo asks before it crosses this step."""
        self.consequence: Consequence | None = None
        self.removed = Removed()
        self.advances = False
        """Set it when a move that is usually made in passing has moved the rules on."""
        self._chance = chance

    @property
    def chance(self) -> Chance:
        """The game's only source of luck. A query has none, since it must answer the same each time."""
        assert self._chance is not None, "only a move has chance"
        return self._chance

    @cached_property
    def teller(self) -> Teller:
        """It deals each line's wordings, and counts them in the state."""
        setup = self.state.setup
        return Teller(self.book.lines, self.state.told, setup.seed, setup.ruled_out)

    def in_words(self, value: object) -> str:
        """Return a slot's value as it is spoken: a number by its name, and a list joined with "and"."""
        match value:
            case int():
                return number_name(value)
            case list():
                return listed([self.in_words(item) for item in value])
        return str(value)

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        """Return the next wording of a line, with its slots filled, without saying it."""
        return self.teller.say(id, **{name: self.in_words(value) for name, value in slots.items()})

    def text(self, id: str, /, **slots: object) -> str:
        """Return a line as plain text, to be part of another line or to be written down."""
        return " ".join(cue.text for cue in self.line(id, **slots))

    def say(self, id: str, /, **slots: object) -> None:
        """Say a line to the table."""
        self.cues += self.line(id, **slots)

    def whisper(self, seat: str, id: str, /, **slots: object) -> None:
        """Say a line to one player, in secret."""
        self.cues += privately(self.line(id, **slots), seat)

    def begin_section(self, section: str, id: str, /, **slots: object) -> None:
        """Say the line that opens one part of a long reading."""
        first, *rest = self.line(id, **slots)
        self.cues += [replace(first, section=section), *rest]

    def times_said(self, id: str) -> int:
        return self.state.told.get(id, 0)

    def teach(self, id: str, /, times: int = 1, **slots: object) -> bool:
        """Say a line only in a table's first game, and only so many times. Return whether it was said."""
        due = self.state.setup.teach and self.times_said(id) < times
        if due:
            self.say(id, **slots)
        return due

    def refuse(self, id: str, /, suggest: Move | None = None, insist: Move | None = None, **slots: object) -> NoReturn:
        """Drop the move, and answer with this line alone. `Refusal` explains `suggest` and `insist`."""
        raise Refusal(self.line(id, **slots), suggest=suggest, insist=insist)

    def ask_for(self, reply: str, move: Move, id: str, /, **slots: object) -> NoReturn:
        """Drop a move that lacks something, and ask for that with a line. The sentence `reply` then completes it."""
        option = Option(Move(move.intent, move.slots), self.book.sentences[reply])
        raise Refusal(self.line(id, **slots), replies=(option,))

    def ask_who(self, move: Move, id: str, /, **slots: object) -> NoReturn:
        """Drop a move that is nobody's yet, and ask whose it is. The sentence `who` then fills its slot `seat`."""
        option = Option(Move(move.intent, move.slots), self.book.sentences["who"], claims="seat")
        raise Refusal(self.line(id, **slots), replies=(option,))

    def warn(self, deed: str, /, *, final: bool = False, shared: bool = False, **slots: object) -> None:
        """Declare this move's `Consequence`, which the line `deed.DEED` puts into words."""
        self.consequence = Consequence(self.text(f"deed.{deed}", **slots), final, shared)

    def step(self) -> Step[S]:
        """Return the new state and all that was said, for the session to save and speak."""
        return Step(self.state, tuple(self.cues), self.reveals, {}, self.consequence, self.removed, self.advances)
