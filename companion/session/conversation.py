"""Where one conversation about one game stands. The commands work on this, and `Session` feeds it."""

from collections import deque
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from companion.core.cues import Mood, audible
from companion.core.game import Manner
from companion.core.moves import Move
from companion.core.x_card import Exchange
from companion.language.language import Language
from companion.session.attention import Attention
from companion.session.focus import Focus, Moment, help_options
from companion.session.passage import Passage
from companion.session.play import Play
from companion.session.questions import Question
from companion.session.safety.erasure import Erasure
from companion.session.safety.screening import screened, state_to_show, unstruck
from companion.session.wording import Cues, Wording
from companion.storage.settings import SettingsFile

_MOST_REMEMBERED = 30


@dataclass
class Thread:
    """The talk with the table, or with one seat. They are kept apart so that neither shows in the other."""

    say: Wording = field(default_factory=Wording)
    question: Question | None = None
    misses: int = 0
    refused: tuple[str, ...] = ()
    """The lines of the last refusal, until something is accepted."""
    asked_about: str = ""
    """The words of a question that was just answered, for "that one"."""
    last: Passage = field(default_factory=Passage)


class Conversation:
    def __init__(
        self, play: Play[Any], language: Language, settings: SettingsFile, manner: Manner, seats: tuple[str, ...] = ()
    ) -> None:
        self.play = play
        self.language = language
        self.settings = settings
        self.attention = Attention(manner)
        self.paused = False
        self.left_in_pause = False
        """Words have been left out of the journal during this pause, and any more are held with them."""
        self.table = Thread()
        self.newcomers = True
        """This table has never finished a game."""
        self.joining: str | None = None
        """How phones join, if they can."""
        self.has_menu = False
        """A live table has one, and a program's game has none."""
        self.previous: Conversation | None = None
        """At the menu, the game that has just been left."""
        self.heard = deque(play.latest_exchanges(_MOST_REMEMBERED), _MOST_REMEMBERED)
        """What the table has lately heard, for the X card."""
        self.x_carded_at = -inf
        """When the X card was last played. Any other accepted input resets it."""
        self.erased: Erasure | None = None
        """What the latest X card took out, until that is passed on in an answer."""
        self._first_seats = seats
        self._help = help_options(play.game.about.help)
        self._private: dict[str, Thread] = {}
        self._moment = self.moment(None)
        self.focus = self._moment.focus(1, company=manner == "table")

    @property
    def seats(self) -> tuple[str, ...]:
        return self.play.now.expectation.lists.get("seat", self._first_seats)

    @property
    def ended(self) -> str | None:
        return self.play.game.ending(self.play.now.state)

    @property
    def mood(self) -> Mood:
        return Mood() if self.paused else self.play.now.expectation.mood

    def say(self, line: str, **slots: object) -> Cues:
        return self.table.say(line, **slots)

    def thread(self, seat: str | None) -> Thread:
        return self.table if seat is None else self._private.setdefault(seat, Thread())

    def focus_of(self, seat: str | None) -> Focus:
        return self.focus if seat is None else self.moment(seat).focus(self.focus.prompt, seat)

    def prompt(self, seat: str | None = None) -> Cues:
        if self.paused:
            return self.say("still-paused")
        if question := self.thread(seat).question:
            return question.cues
        asked = audible(self.play.now.expectation.prompt, seat)
        return asked or (self.say("over" if self.play.earlier else "over-for-good") if self.ended else ())

    def ask(self, query: Move) -> Cues:
        return self.play.game.answer(self.play.now.state, query)

    def screened(self, cues: Cues) -> Cues:
        return screened(cues, self.settings.now, self.play.struck, self._asked)

    def to_tell(self, cues: Cues) -> Cues:
        """Return an answer screened. If the X card has left none of its story, that is said, with the way on."""
        told, left = self.screened(cues), list(unstruck(audible(cues), self.play.struck, self._asked))
        if left == list(audible(cues)):
            return told
        blank = not any(cue.is_story and cue.id not in self._asked for cue in left)
        way_on = () if self.ended or any(cue.id in self._asked for cue in told) else self.prompt()
        return self.say("struck-here") * blank + told + way_on

    @property
    def _asked(self) -> set[str]:
        return {cue.id for cue in self.play.now.expectation.prompt}

    @property
    def shown_state(self) -> Any:
        return state_to_show(self.play.game, self.play.now.state, self.settings.now)

    def forget(self, erasure: Erasure, exchanges: int) -> None:
        """Drop the latest exchanges, and take what was erased out of everything that could be said again."""
        earlier = list(self.heard)[:-exchanges]
        self.heard.clear()
        for one in earlier:
            kept = erasure.keeps_said(one.said)
            self.heard.append(Exchange(one.said * kept, erasure.left_of(one.cues), False, one.own_words and kept))
        for thread in (self.table, *self._private.values()):
            thread.last, thread.asked_about = Passage(erasure.left_of(thread.last.cues)), ""

    def took_back(self) -> None:
        """Note that what was lately heard may no longer stand."""
        self.heard = deque((replace(one, moved=False) for one in self.heard), _MOST_REMEMBERED)

    def moves(self) -> list[tuple[str | float, str | None]]:
        """Each legal input, with the seat that must send it: a sentence, or seconds to wait."""
        options = self.focus.grammar.options
        moves: list[tuple[str | float, str | None]] = [(text, o.move.seat) for o in options for text in o.examples]
        for seat, thread in self._private.items():
            replies = thread.question.options() if thread.question else ()
            moves += [(text, seat) for reply in replies for text in reply.examples]
        if self.play.now.expectation.timer and not self.paused:
            moves.append((self.play.seconds_left, None))
        return [] if self.ended else moves

    def moved_on(self, cues: Cues) -> None:
        """The game has said this. What only one seat hears leaves the table's place as it was."""
        for seat in {None, *(cue.to for cue in cues if not audible([cue]))}:
            if heard := audible(cues, seat):
                self.thread(seat).last = Passage(heard)
        if audible(cues):
            for seat in (None, *self._private):
                self.thread(seat).question = None

    def refocus(self, *, quietly: bool = False) -> None:
        """`quietly`, what was begun at the last prompt still answers this one."""
        moment = self.moment(None)
        if moment != self._moment or not (quietly or self.play.now.expectation is self._moment.expectation):
            self._moment = moment
            self.focus = moment.focus(self.focus.prompt + (not quietly), company=self.attention.manner == "table")

    def moment(self, seat: str | None) -> Moment:
        play = self.play
        earlier = play.earlier.expectation if play.earlier and not play.undo_tells else None
        lists = {"seat": self._first_seats, "theme": play.game.about.themes}
        question = self.thread(seat).question
        # A seat's move may be a secret.
        last = play.last_move if play.last_move and play.last_move.seat in (None, seat) else None
        return Moment(self.language, play.now.expectation, earlier, lists, self._help, question, self.paused, last)
