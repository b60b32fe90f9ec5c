"""Keeps the phones in step with the game: who has one, their seats across a restart, and what each shows first."""

import hashlib
from dataclasses import replace

from companion.app.page.captions import Captions
from companion.app.page.seats import Seats
from companion.app.page.views import View, view_of
from companion.core.cues import audible
from companion.session.messages import Answer
from companion.session.session import Session
from companion.session.wording import Cues, Wording
from companion.storage.saves import StorageError
from companion.storage.seat_keys import SeatKeys, SeatKeysFile


class Phones:
    def __init__(self, file: SeatKeysFile) -> None:
        self._file, self._written = file, file.read()
        self.seats = Seats(kept=self._written)
        self._game = ""
        self._replies: dict[str, tuple[int, str]] = {}
        """For each seat, the private answer to its last input, after the number of the prompt that was then open."""
        self._round, self._awaited = "", list[str]()

    def begin(self, session: Session, *, resumed: bool) -> None:
        """Seat the phones at a session before it says anything, so that its opening is worded for them."""
        self._replies = {}
        if session.seats:
            self._game = _mark(session)
            self.seats.begin(self._game, resumed=resumed)
            self.seats.names = session.seats
            session.phones = frozenset(self.seats.taken)

    def follow(self, session: Session, answer: Answer) -> Answer:
        """Take in an answer and any phone that has joined, and return the answer with any news of that."""
        if answer.erased or answer.is_x_card:
            # Every phone loses its reply, so that the one that played the card looks like the rest.
            self._replies = {}
        elif answer.seat:
            reply = " ".join(cue.text for cue in answer.cues if cue.to == answer.seat)
            self._replies[answer.seat] = session.focus.prompt, reply
        self._drop_undone_replies(session, answer.seat)
        if not session.seats:
            return answer
        move, self.seats.names = answer.understood, session.seats
        if move and move.intent == "free-seat" and answer.accepted and answer.seat in (None, move.slots["seat"]):
            self.seats.free(str(move.slots["seat"]))
            self._replies.pop(str(move.slots["seat"]), None)
        return replace(answer, cues=answer.cues + self._count(session) + self._keep(session))

    def _drop_undone_replies(self, session: Session, speaker: str | None) -> None:
        """Stop confirming what a seat handed in, once it has been taken back or the round has started over."""
        gathering, awaited = session.play.now.expectation.gathering, _awaited(session)
        for seat in awaited:
            if gathering != self._round or seat not in (*self._awaited, speaker):
                self._replies.pop(seat, None)
        self._round, self._awaited = gathering, awaited

    def _count(self, session: Session) -> Cues:
        """Tell the session who has a phone. When the last joins, say so, and put a reworded question again."""
        were_all, asked = session.all_on_phones, session.play.now.expectation.prompt
        session.phones = frozenset(self.seats.taken)
        if were_all or not session.all_on_phones or len(session.seats) == 1:
            return ()
        reworded = not (session.paused or session.table.question) and any(cue.by_phone for cue in asked)
        return Wording("phone")("everyone") + (session.prompt() if reworded else ())

    def _keep(self, session: Session) -> Cues:
        """Write the seats if they have changed, and return what to say if they cannot be written."""
        keys = SeatKeys(
            game=self._game, seats={seat: key for seat, key in self.seats.keys.items() if seat in session.seats}
        )
        if keys != self._written:
            self._written = keys
            try:
                self._file.write(keys)
            except StorageError as error:
                return Wording("room")("problem", problem=error)
        return ()

    def complete(self, session: Session, views: dict[str | None, View]) -> None:
        """Add to each seat's view what it shows first. At the menu, give each a view that only says to wait."""
        for seat, view in views.items():
            if seat:
                view["now"] = self._now(session, seat)
        for seat in () if session.seats else self.seats.keys:
            views[seat] = view_of(session, seat, Captions(seat)) | {"moves": [], "boards": [], "now": None}

    def _now(self, session: Session, seat: str) -> View:
        """Return the answer to the seat's last input while that is fresh, the open question, and who is awaited."""
        prompt, reply = self._replies.get(seat, (None, ""))
        expectation, own = session.play.now.expectation, session.thread(seat).question
        playing = not (session.paused or session.ended)
        awaited = _awaited(session) if playing else []
        if question := own or session.table.question:
            asked = () if own else question.cues
        else:
            asked = audible(expectation.prompt, seat) if playing and not awaited else ()
        return {
            "reply": "" if session.is_stale(prompt, seat) else reply,
            "question": " ".join(cue.text for cue in session.screened(asked)),
            "awaited": awaited,
        }


def _awaited(session: Session) -> list[str]:
    """Return who has yet to hand in a secret move. In such a round everybody has one, whatever their role."""
    expectation = session.play.now.expectation
    due = {option.move.seat for option in expectation.options} if expectation.gathering else set()
    return [seat for seat in session.seats if seat in due]


def _mark(session: Session) -> str:
    """Return what tells this saved game from any other, even one that is later given its number."""
    play = session.play
    return hashlib.sha256(f"{play.game.id} {play.save} {play.now.snapshot.seed}".encode()).hexdigest()
