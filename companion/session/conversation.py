"""Where one conversation about one game stands. `Session` feeds it, and the commands work on it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from companion.core.cues import Mood, audible, for_phones
from companion.core.game import Manner
from companion.core.moves import Move
from companion.kit.text.respelling import SoundOut
from companion.language.language import Language
from companion.session.attention import Attention
from companion.session.common_options import help_options
from companion.session.focus import Focus, Moment
from companion.session.library import Library
from companion.session.passage import Passage
from companion.session.play import Play
from companion.session.questions import Question
from companion.session.safety.erasure import Erasure
from companion.session.safety.screening import screened, state_to_show, unstruck
from companion.session.speakers.evidence import names_at_the_menu
from companion.session.speakers.table_voices import TableVoices
from companion.session.speakers.tracker import SpeakerTracker
from companion.session.voice_choice import VoiceChoice
from companion.session.wording import Cues, Wording
from companion.storage.settings import SettingsFile

_MOST_REMEMBERED = 30


@dataclass
class Thread:
    """The dialogue with the table, or with one seat. Threads are kept apart so that none shows in another."""

    say: Wording = field(default_factory=Wording)
    question: Question | None = None
    """The companion's own open question, as opposed to the game's."""
    misses: int = 0
    """How many utterances in a row have not been understood."""
    refused: tuple[str, ...] = ()
    """The ids of the last refusal's lines, which are kept until something is accepted."""
    asked_about: str = ""
    """The player's question that was just answered, which "that one" may point back to."""
    last: Passage = field(default_factory=Passage)
    """What "repeat" would say again."""
    corrected_name: tuple[str, str | None] | None = None
    """The name whose sound has just been corrected, and how it was said before. "Undo" puts that back."""
    read_out_at: list[float] = field(default_factory=list)
    """When this seat's words were lately read to the table."""


class Conversation:
    """A game in progress, with all that the session knows beyond the game's own state."""

    def __init__(
        self,
        play: Play[Any],
        language: Language,
        settings: SettingsFile,
        manner: Manner,
        seats: tuple[str, ...] = (),
        voices: TableVoices | None = None,
        games: tuple[str, ...] = (),
    ) -> None:
        """`games` holds the ids of the games that a command may name."""
        self.play = play
        self.language = language
        self.settings = settings
        self.attention = Attention(manner)
        self.speaker: str | None = None
        """The player whose voice said what is being answered, if that is known."""
        self.speakers = SpeakerTracker(voices or TableVoices())
        self.unbidden: Move | Question | None = None
        """The move or the question that came of the last words, if they were only overheard."""
        self.paused = False
        self.holding_words = False
        """Words have been left out of the journal during this pause, and any more are held with them."""
        self.table = Thread()
        self.newcomers = True
        """This table has never finished a game."""
        self.joining: str | None = None
        """How phones join, in words, or None if they cannot."""
        self.phones: frozenset[str] = frozenset()
        """The seats that a phone has taken."""
        self.sound_out: SoundOut = str.lower
        """It gives the phonemes of some words. The app sets it, since the session knows no speech engine."""
        self.has_menu = False
        """There is a menu to go back to. A program that asked for one game has none."""
        self.library: Library | None = None
        """The user's saved games, if the app keeps any."""
        self.errand: Move | None = None
        """A command that the app is to carry out, once it has left this game."""
        self.voice_choice: VoiceChoice | None = None
        """The companion's own voices, if it is speaking aloud."""
        self.previous: Conversation | None = None
        """At the menu, this is the game that has just been left, which the X card can still reach."""
        self.heard = deque(play.latest_exchanges(_MOST_REMEMBERED), _MOST_REMEMBERED)
        """The exchanges that the table has lately heard, in which the X card finds what to strike."""
        self.x_carded_at = -inf
        """When the X card was last played. Any other accepted input resets it."""
        self.erased: Erasure | None = None
        """What the latest X card took out, until that is passed on in an answer."""
        self._first_seats, self._games = seats, games
        self._help = help_options(play.game.about.help)
        self._private: dict[str, Thread] = {}
        self._moment = self.moment(None)
        self.focus = self._moment.focus(1, company=manner == "table")
        """What the table can say now. `refocus` keeps it up to date."""
        self._round_began = self.focus.prompt
        """The number of the first prompt of the latest round in which all hand in a move at once."""

    @property
    def seats(self) -> tuple[str, ...]:
        return self.play.now.expectation.lists.get("seat", self._first_seats)

    @property
    def present(self) -> tuple[str, ...]:
        """The players at the table: the seats, or at the menu those who have been named."""
        return self.seats or names_at_the_menu(self.play.now.expectation)

    @property
    def all_on_phones(self) -> bool:
        return bool(self.seats) and self.phones.issuperset(self.seats)

    @property
    def ended(self) -> str | None:
        """The name of the game's ending, or None while it goes on."""
        return self.play.game.ending(self.play.now.state)

    @property
    def mood(self) -> Mood:
        return Mood() if self.paused else self.play.now.expectation.mood

    @property
    def spoken_names(self) -> dict[str, str]:
        """How the table has asked for names to be said, with any way that is on offer."""
        questions = (thread.question for thread in (*self._private.values(), self.table))
        return self.settings.now.names | dict(one.tries for one in questions if one and one.tries)

    def say(self, line: str, **slots: object) -> Cues:
        """Return one of the companion's own lines, worded for the table."""
        return self.table.say(line, **slots)

    def thread(self, seat: str | None) -> Thread:
        """Return a seat's private thread, or with no seat the table's."""
        return self.table if seat is None else self._private.setdefault(seat, Thread())

    def focus_of(self, seat: str | None) -> Focus:
        """Return what a seat can say in private, or with no seat what the table can say."""
        return self.focus if seat is None else self.moment(seat).focus(self.focus.prompt, seat)

    def prompt(self, seat: str | None = None) -> Cues:
        """Return the open question, the companion's own or else the game's, or the reason why there is none."""
        if self.paused:
            return self.say("still-paused")
        if question := self.thread(seat).question:
            return question.cues
        asked = self.worded(audible(self.play.now.expectation.prompt, seat))
        if asked or not self.ended:
            return asked
        return self.say("over" if self.play.earlier else "over-for-good")

    def ask(self, query: Move) -> Cues:
        """Return the game's answer to a query."""
        return self.play.game.answer(self.play.now.state, query)

    def is_stale(self, prompt: int | None, seat: str | None) -> bool:
        """Return whether the game has moved on since this prompt. While all hand in at once, it waits for each seat."""
        if prompt is None or prompt == self.focus.prompt:
            return False
        return not (seat and self.play.now.expectation.gathering and prompt >= self._round_began)

    def worded(self, cues: Cues) -> Cues:
        """Return the cues in the words for phones, if everybody has one."""
        return for_phones(cues) if self.all_on_phones else cues

    def screened(self, cues: Cues) -> Cues:
        """Return the cues without what this table has struck, ruled out or veiled."""
        return screened(self.worded(cues), self.settings.now, self.play.struck, self.prompt_ids)

    def screened_answer(self, cues: Cues) -> Cues:
        """Return an answer's cues screened. If the X card has left none of their story, say so, and ask again."""
        told, left = self.screened(cues), list(unstruck(audible(cues), self.play.struck, self.prompt_ids))
        if left == list(audible(cues)):
            return told
        story_is_left = any(cue.is_story and cue.id not in self.prompt_ids for cue in left)
        notice = () if story_is_left else self.say("struck-here")
        way_on = () if self.ended or any(cue.id in self.prompt_ids for cue in told) else self.prompt()
        return notice + told + way_on

    @property
    def prompt_ids(self) -> set[str]:
        """The ids of the lines in the game's open question."""
        return {cue.id for cue in self.play.now.expectation.prompt}

    @property
    def shown_state(self) -> Any:
        """The game's state for views and boards, without the themes that the table keeps out."""
        return state_to_show(self.play.game, self.play.now.state, self.settings.now)

    def forget(self, erasure: Erasure, exchanges: int) -> None:
        """Drop the latest exchanges, and take what was erased out of everything that could be said again."""
        earlier = list(self.heard)[:-exchanges]
        self.heard.clear()
        self.speakers.attempt = self.speakers.unheeded = None
        for one in earlier:
            if not erasure.keeps_said(one.said):
                one = replace(one, said="", own_words=False)
            self.heard.append(replace(one, cues=erasure.left_of(one.cues), moved=False))
        for thread in (self.table, *self._private.values()):
            thread.last, thread.asked_about = Passage(erasure.left_of(thread.last.cues)), ""

    def note_undo(self) -> None:
        """Note that a move was taken back, so that the moves that were lately heard may no longer stand."""
        self.heard = deque((replace(one, moved=False) for one in self.heard), _MOST_REMEMBERED)

    def moves(self) -> list[tuple[str | float, str | None]]:
        """Return each legal input, with the seat that must send it: a sentence, or seconds to wait."""
        options = self.focus.grammar.options
        moves: list[tuple[str | float, str | None]] = [(text, o.move.seat) for o in options for text in o.examples]
        for seat, thread in self._private.items():
            replies = thread.question.options() if thread.question else ()
            moves += [(text, seat) for reply in replies for text in reply.examples]
        if self.play.now.expectation.timer and not self.paused:
            moves.append((self.play.seconds_left, None))
        return [] if self.ended else moves

    def note_narration(self, cues: Cues) -> None:
        """Keep what the game has just said, for "repeat", and drop the companion's own questions.

        What only one seat hears leaves the table's thread as it was, and one seat's handing in leaves the others'.
        """
        for seat in {None, *(cue.to for cue in cues if not audible([cue]))}:
            if heard := audible(cues, seat):
                self.thread(seat).last = Passage(heard)
        if audible(cues):
            for seat in (None,) if self._in_the_same_round else (None, *self._private):
                self.thread(seat).question = None

    @property
    def _in_the_same_round(self) -> bool:
        """Whether the round of handing in that `focus` was made for is still going on."""
        return self.play.now.expectation.gathering == self._moment.expectation.gathering != ""

    def refocus(self, *, quietly: bool = False) -> None:
        """Bring `focus` up to date, and count a new prompt, so that input which began before it is stale.

        With `quietly` no new prompt is counted, and such input is still taken.
        """
        moment = self.moment(None)
        if moment != self._moment or not (quietly or self.play.now.expectation is self._moment.expectation):
            prompt = self.focus.prompt if quietly else self.focus.prompt + 1
            if not self._in_the_same_round:
                self._round_began = prompt
            self._moment = moment
            self.focus = moment.focus(prompt, company=self.attention.manner == "table")

    def moment(self, seat: str | None) -> Moment:
        """Return all that decides what a seat, or with none the table, can say now."""
        play = self.play
        earlier = play.earlier.expectation if play.earlier and not play.undo_crosses_reveal else None
        lists = {"seat": self._first_seats, "theme": play.game.about.themes, "game": self._games}
        question = self.thread(seat).question
        # A seat's move may be a secret.
        last = play.last_move if play.last_move and play.last_move.seat in (None, seat) else None
        return Moment(self.language, play.now.expectation, earlier, lists, self._help, question, self.paused, last)


Handler = Callable[[Conversation, Move], Cues]
"""A function that carries out one common command, and returns what to say."""
