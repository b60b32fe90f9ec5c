"""Tells a table how to move on from an ending, which stays until it does."""

from dataclasses import replace

from companion.session.messages import Answer
from companion.session.session import Session


class WayOn:
    """It follows one session, and speaks when its game ends, and again when what the ending offered is done."""

    def __init__(self) -> None:
        self._told_at: tuple[str | None, bool] = (None, False)

    def added_to(self, answer: Answer, session: Session) -> Answer:
        now = (session.ended, session.play.now.expectation.lingers)
        is_new, self._told_at = now != self._told_at, now
        if not (is_new and session.ended and session.seats and session.has_menu):
            return answer
        return replace(
            answer, cues=answer.cues + session.say("what-next" if session.play.earlier else "what-next-only")
        )
