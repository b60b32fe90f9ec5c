"""Delivers secrets at a live table, by one earphone or on the screen. A secret waits until its seat has either."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from companion.app.terminal import Screen
from companion.core.cues import TABLE, Cue, audible
from companion.core.moves import Handover, Move
from companion.session.messages import Answer
from companion.session.session import Session
from companion.session.wording import Cues, Wording

if TYPE_CHECKING:
    from companion.speech.earphone import Earphone

_TURN_SECONDS = 30.0
"""A private turn lasts this long after its last secret or key. By then the earphone may be in another ear."""
_LOOK_EVERY = 2.0
_MOST_WAITING = 12


class Secrets:
    def __init__(self, screen: Screen, earphone: "Earphone | None", *, aloud_when_alone: bool) -> None:
        self.earphone = earphone
        self._screen = screen
        self._aloud_when_alone = aloud_when_alone
        self._waiting: dict[str, Cues] = {}
        self._playing: Cues = ()
        self._in_private: str | None = None
        """This seat has asked for a private turn, and has the keyboard until it ends."""
        self._turn_ends = 0.0
        self._wearer: str | None = None
        """This seat has said that it keeps the earphone between private turns."""
        self._playing_for: str | None = None
        self._earphone_missing = False
        self._looked_at = 0.0

    def handover(self, session: Session) -> Handover | None:
        """Return the seat that has the keyboard, if one has."""
        return Handover(self._in_private) if self._in_private else _game_handover(session)

    def still_typing(self) -> None:
        """Put off the end of the private turn."""
        self._turn_ends = time.monotonic() + _TURN_SECONDS

    def end_turn(self) -> None:
        self._in_private = None
        self._screen.hide_secret()

    def hold_back(self, session: Session, answer: Answer) -> Cues:
        """Keep an answer's secrets for their seats, and return what the whole table is to hear."""
        if len(session.seats) <= 1 and self._aloud_when_alone:
            return tuple(replace(cue, to=TABLE) for cue in answer.cues)
        public, move = audible(answer.cues), answer.understood
        if answer.interrupts and move and self._in_private:
            self.end_turn()
        if answer.accepted and move and move.intent in ("private", "keep-earphone") and answer.seat is None:
            if session.all_on_phones and not (self.earphone and move.intent == "keep-earphone"):
                public += Wording("phone")("look")
            elif self.earphone or self._screen.keeps_secrets:
                public += self._give_turn(move)
            else:
                public = Wording("room")("no-private-path")
        for seat in {cue.to for cue in answer.cues} - {TABLE}:
            self._hold(seat, [cue for cue in answer.cues if cue.to == seat])
        return public

    def _give_turn(self, move: Move) -> Cues:
        """Give a seat a private turn or the earphone to keep, and return the words that say where to get secrets."""
        seat = str(move.slots["seat"])
        if move.intent == "keep-earphone" and self.earphone:
            self._in_private, self._wearer = None, seat
        else:
            self._in_private, self._wearer = seat, None
        self._turn_ends = time.monotonic() + _TURN_SECONDS
        return Wording("room")("use-earphone" if self.earphone else "use-screen")

    def _hold(self, seat: str, cues: Sequence[Cue]) -> None:
        """Queue cues for a seat. Only the latest of each line is kept, so a hand of cards replaces the one before."""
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
        """Give waiting secrets to the seat that can have them now, and return any news of the earphone for the table.

        The table calls this on every pass of its loop.
        """
        now = time.monotonic()
        if self._in_private and now > self._turn_ends:
            self.end_turn()
        if self.earphone is None:
            if self._in_private and (cues := self._waiting.pop(self._in_private, ())):
                self._screen.show_secret(session.screened(cues))
                self._turn_ends = now + _TURN_SECONDS
            return ()
        holder = self._earphone_holder(session)
        if holder != self._playing_for or self.earphone.lost:
            self._interrupt(self.earphone)
            self._playing_for = holder
        if self.earphone.lost or self._earphone_missing:
            return self._reconnect(self.earphone, now)
        if self.earphone.busy:
            self._turn_ends = now + _TURN_SECONDS
        elif holder and (cues := self._waiting.pop(holder, ())):
            self._playing = cues
            self.earphone.say(session.screened(cues))
        return ()

    def _earphone_holder(self, session: Session) -> str | None:
        if self._in_private:
            return self._in_private
        if handover := _game_handover(session):
            # While the keyboard goes round, nobody has said who wears the earphone.
            return None if handover.keys else handover.seat
        return self._wearer

    def _interrupt(self, earphone: "Earphone") -> None:
        """Silence the earphone, and put an unfinished secret back to wait for its seat."""
        if earphone.busy and self._playing:
            seat = self._playing[0].to
            self._waiting[seat] = self._playing + self._waiting.get(seat, ())
        self._playing = ()
        earphone.hush()

    def _reconnect(self, earphone: "Earphone", now: float) -> Cues:
        """Look for a lost earphone now and then, and return a line for the table when it goes or comes back."""
        if earphone.lost and now - self._looked_at > _LOOK_EVERY:
            self._looked_at = now
            earphone.find_again()
        was_missing, self._earphone_missing = self._earphone_missing, earphone.lost
        if was_missing == self._earphone_missing:
            return ()
        return Wording("room")("no-earphone" if self._earphone_missing else "earphone")


def _game_handover(session: Session) -> Handover | None:
    """Return the seat that the game itself has called to the keyboard, if it is running."""
    return None if session.paused or session.ended else session.play.now.expectation.handover
