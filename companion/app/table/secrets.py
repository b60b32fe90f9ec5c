"""The private path at a live table: one earphone, or a glance at the screen. A secret waits until its seat has one."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from companion.app.terminal import Screen
from companion.core.cues import TABLE, Cue, audible
from companion.core.moves import Handover
from companion.session.messages import Answer
from companion.session.session import Session
from companion.session.wording import Cues, Wording

if TYPE_CHECKING:
    from companion.speech.earphone import Earphone

_TURN = 30.0
"""Seconds that a seat keeps the earphone after its last secret. By then it may be in another ear."""
_LOOK_EVERY = 2.0
_MOST_WAITING = 12


class Secrets:
    def __init__(self, screen: Screen, earphone: "Earphone | None", *, aloud_when_alone: bool) -> None:
        self.earphone = earphone
        self._screen = screen
        self._aloud_when_alone = aloud_when_alone
        self._waiting: dict[str, Cues] = {}
        self._playing: Cues = ()
        self._asked_by: str | None = None
        self._until = 0.0
        self._keeper: str | None = None
        self._holder: str | None = None
        self._missing = False
        self._looked = 0.0

    def handover(self, session: Session) -> Handover | None:
        """Who has the keyboard."""
        return Handover(self._asked_by) if self._asked_by else _called(session)

    def still_typing(self) -> None:
        self._until = time.monotonic() + _TURN

    def end_turn(self) -> None:
        self._asked_by = None
        self._screen.hide_secret()

    def sorted(self, session: Session, answer: Answer) -> Cues:
        """Keeps the answer's secrets, and returns what the table is to hear."""
        if len(session.seats) <= 1 and self._aloud_when_alone:
            return tuple(replace(cue, to=TABLE) for cue in answer.cues)
        public, move = audible(answer.cues), answer.understood
        asked = answer.accepted and move and move.intent in ("private", "keep-earphone") and answer.seat is None
        if answer.interrupts and move and self._asked_by:
            self.end_turn()
        if asked and not (self.earphone or self._screen.keeps_secrets):
            public = Wording("room")("no-private-path")
        elif asked and move:
            seat = str(move.slots["seat"])
            self._asked_by, self._keeper = (
                (seat, None) if move.intent == "private" or not self.earphone else (None, seat)
            )
            self._until = time.monotonic() + _TURN
            public += Wording("room")("use-earphone" if self.earphone else "use-screen")
        for seat in {cue.to for cue in answer.cues} - {TABLE}:
            self._keep(seat, [cue for cue in answer.cues if cue.to == seat])
        return public

    def _keep(self, seat: str, cues: Sequence[Cue]) -> None:
        """The latest of each line: a hand of cards supersedes the one before."""
        fresh = {cue.id for cue in cues}
        older = [
            cue for cue in self._waiting.get(seat, ()) if cue.id not in fresh and not cue.id.startswith("session.")
        ]
        # A seat that asks is told how things stand now, if the game can say, and otherwise whatever has waited.
        if "session.secret" in fresh:
            older = []
        news = [cue for cue in cues if not (older and cue.id == "session.no-secret")]
        self._waiting[seat] = (*older[-_MOST_WAITING:], *news)

    def deliver(self, session: Session) -> Cues:
        """Called often. Returns anything that the table should be told about the earphone."""
        now, called = time.monotonic(), _called(session)
        if self._asked_by and now > self._until:
            self.end_turn()
        # While the keyboard goes round, nobody has said who wears the earphone.
        holder = self._asked_by or ((None if called.keys else called.seat) if called else self._keeper)
        if self.earphone is None:
            if self._asked_by and (cues := self._waiting.pop(self._asked_by, ())):
                self._screen.show_secret(session.screened(cues))
                self._until = now + _TURN
            return ()
        if holder != self._holder or self.earphone.lost:
            self._interrupt(self.earphone)
            self._holder = holder
        if self.earphone.lost or self._missing:
            return self._look_for(self.earphone, now)
        if self.earphone.busy:
            self._until = now + _TURN
        elif holder and (cues := self._waiting.pop(holder, ())):
            self._playing = cues
            self.earphone.say(session.screened(cues))
        return ()

    def _interrupt(self, earphone: "Earphone") -> None:
        if earphone.busy and self._playing:
            seat = self._playing[0].to
            self._waiting[seat] = self._playing + self._waiting.get(seat, ())
        self._playing = ()
        earphone.hush()

    def _look_for(self, earphone: "Earphone", now: float) -> Cues:
        if earphone.lost and now - self._looked > _LOOK_EVERY:
            self._looked = now
            earphone.find_again()
        was_missing, self._missing = self._missing, earphone.lost
        return () if was_missing == self._missing else Wording("room")("no-earphone" if self._missing else "earphone")


def _called(session: Session) -> Handover | None:
    return None if session.paused or session.ended else session.play.now.expectation.handover
