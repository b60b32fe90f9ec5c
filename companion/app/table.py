"""Live play: one queue of inputs, and one consumer."""

import itertools
import queue
import threading
import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from companion.app import terminal
from companion.app.inputs import Input, Trouble, Typed
from companion.core.cues import Cue
from companion.language.words import words_of
from companion.session.exchange import Answer, Said
from companion.session.session import Session
from companion.session.wording import Wording

if TYPE_CHECKING:
    from companion.app.voice import Voice

_TICK = 0.2
_LONGEST_TICK = 2.0
"""A longer one means that the machine slept, and the game's clock sleeps with it."""
_LINGER = 6.0
"""After an ending, there is this long to say "no, I said…"."""
_MOST_WAITING = 64


@dataclass(order=True)
class _Queued:
    later: bool
    number: int
    input: Input = field(compare=False)


class Table:
    def __init__(self) -> None:
        self.voice: Voice | None = None
        self._inputs: queue.PriorityQueue[_Queued] = queue.PriorityQueue()
        self._numbers = itertools.count()
        self._room_to_type = threading.Semaphore(_MOST_WAITING)
        self._typing_over = False
        self._paused_by_trouble = False
        self._keyboard = threading.Thread(target=self._read_keyboard, daemon=True)

    def put(self, input_: Input) -> None:
        """From any thread. A spoken "stop" jumps the queue."""
        heard = input_.words if isinstance(input_, Said) else ""
        if not isinstance(heard, str) and self._inputs.qsize() > 2 * _MOST_WAITING:
            return
        stop = not isinstance(heard, str) and words_of(heard.free.text) == ("stop",)
        self._inputs.put(_Queued(not stop, next(self._numbers), input_))

    def _read_keyboard(self) -> None:
        for line in itertools.chain(terminal.input_lines(), [None]):
            self._room_to_type.acquire()
            self.put(Typed(line))

    def play(self, session: Session, *, resumed: bool = False, linger: bool = True) -> bool:
        """Until it ends, and then True, or until the player leaves."""
        if self._keyboard.ident is None:
            self._keyboard.start()
        opening = session.open(resumed=resumed)
        manner = session.attention.manner
        if self.voice and manner != "open":
            self._tell(session, Answer(cues=session.say(f"{manner}-manner", name=session.settings.now.name)))
        self._tell(session, opening)
        already_over, ticked, quiet_since = session.ended is not None, time.monotonic(), time.monotonic()
        while True:
            speaking = self.voice is not None and self.voice.speaking
            now = time.monotonic()
            quiet_since = now if speaking else quiet_since
            already_over = already_over and session.ended is not None
            if session.ended and not already_over and (not (linger and self._listening) or now - quiet_since > _LINGER):
                return True
            if self._typing_over and not self._listening:
                session.play.save_timer()
                return False
            self._tell(session, session.pass_time(min(now - ticked, _LONGEST_TICK)))
            ticked = now
            if speaking:
                session.attention.prompted()
            try:
                answer = self._take(session, self._inputs.get(timeout=_TICK).input)
            except queue.Empty:
                continue
            if answer.leave:
                return False

    @property
    def _listening(self) -> bool:
        return self.voice is not None and self.voice.listening

    def _take(self, session: Session, input_: Input) -> Answer:
        match input_:
            case Trouble():
                answer = Answer(cues=self._trouble(session, input_))
                self._tell(session, answer)
                return answer
            case Typed():
                self._room_to_type.release()
                if input_.text is None:
                    self._typing_over = True
                    return Answer()
                if self.voice and not input_.text.strip() and (pressed := self._enter_key(session, self.voice)):
                    return pressed
                said = Said(input_.text, addressed=self.voice is not None or session.attention.manner == "push")
            case Said():
                said = input_
        was_cut_off = session.table.last.cut_off
        if self.voice and self.voice.speaking:
            session.table.last.cut_off = self.voice.unsaid()
        answer = session.hear(said)
        if not answer.interrupts:
            session.table.last.cut_off = was_cut_off
        elif self.voice:
            self.voice.hush()
        if answer.interrupts and not isinstance(said.words, str):
            terminal.show_heard(answer.heard or "")
        self._tell(session, answer)
        return answer

    def _enter_key(self, session: Session, voice: "Voice") -> Answer | None:
        """It stops the voice, and in the push manner it opens the ear."""
        pushed, speaking = session.attention.manner == "push", voice.speaking
        if speaking:
            session.table.last.cut_off = voice.unsaid()
            voice.hush()
        if pushed:
            session.attention.called()
            self._tell(session, Answer(signal="chime"))
        return Answer() if pushed or speaking else None

    def _trouble(self, session: Session, trouble: Trouble) -> tuple[Cue, ...]:
        cues = Wording("room")(trouble.line, problem=trouble.problem)
        if trouble.line.startswith("lost") and not session.paused:
            if self.voice:
                session.table.last.cut_off = self.voice.unsaid()
                self.voice.hush()
            self._paused_by_trouble = True
            session.hold(paused=True)
        elif trouble.line == "found" and self._paused_by_trouble:
            self._paused_by_trouble = False
            cues += session.hold(paused=False)
        return cues

    def _tell(self, session: Session, answer: Answer) -> None:
        if self.voice and (answer.cues or answer.signal or answer.understood):
            self.voice.answer(session, answer)
        terminal.show(answer.cues)
