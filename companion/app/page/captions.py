"""The whole story, as one screen shows it.

What came before this run is read from the saved game's steps, from which undo and the X card have already taken their
part, so nothing more is stored. Only what the whole table heard is read back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, groupby
from typing import Any

from companion.core.cues import Cue, audible
from companion.rulebook.length_limits import sentences_of
from companion.session.messages import Answer
from companion.session.play import Play
from companion.session.safety.erasure import Erasure
from companion.session.session import Session

MOST_ASIDES = 300
"""So many captions are kept that belong to no move, such as help and refusals. A move's are all kept."""
_MOST_BEHIND = 60
"""The voice is looked for among so many of the latest captions."""
_KINDS = {None: "heard", "rules": "rules", "mc": "story", "medium": "story"}


@dataclass(frozen=True)
class _Caption:
    """It holds either what a player said, or a run of cues in one voice."""

    id: int
    reply: int | None
    """The id of the first caption of the same answer, or None if it was read from the saved game."""
    step: int | None
    """The saved step that it tells of, or None if it is an aside."""
    said: str = ""
    cues: tuple[Cue, ...] = ()
    secret: bool = False
    accepted: bool = True

    @cached_property
    def line(self) -> dict[str, object]:
        kind = _KINDS.get(self.cues[0].voice if self.cues else None, "ghost")
        text = self.said or " ".join(word for cue in self.cues for word in cue.text.split())
        line = {"id": self.id, "reply": self.reply, "kind": kind, "text": text, "secret": self.secret}
        return line | ({} if self.accepted else {"refused": True})


def viewer(session: Session, seat: str | None) -> str | None:
    """Return the seat whose secrets a screen may show. Somebody who plays alone has the table page to themselves."""
    return session.seats[0] if seat is None and len(session.seats) == 1 else seat


class Captions:
    """It holds one screen's captions. Each screen numbers its own, so that no gap tells of another's secret."""

    def __init__(self, seat: str | None) -> None:
        self.x_cards = 0
        """How many times the X card has been played."""
        self._seat = seat
        self._captions: list[_Caption] = []
        self._ids = count(1)
        self._play: Play[Any] | None = None
        self._step = -1
        self._rewinds = 0

    @property
    def lines(self) -> list[dict[str, object]]:
        return [caption.line for caption in self._captions]

    def add(self, session: Session, answer: Answer) -> None:
        """Add an answer, after taking out whatever it has undone or struck."""
        play = session.play
        if play is not self._play:
            self._open(session, answer)
        if rewinds := play.rewinds[self._rewinds :]:
            self._rewinds = len(play.rewinds)
            self._rewind(session, min(rewinds))
        if answer.erased:
            self._erase(answer.erased)
        self.x_cards += answer.is_x_card
        step, self._step = play.now.number if play.now.number > self._step else None, play.now.number
        cues = audible(answer.cues, viewer(session, self._seat))
        heard = answer.seat in (None, self._seat) and (answer.accepted or answer.cues) and not answer.is_x_card
        self._tell((answer.heard or "") if heard else "", cues, step, answer)
        asides = [caption.id for caption in self._captions if caption.step is None]
        if dropped := set(asides[:-MOST_ASIDES]):
            self._captions = [caption for caption in self._captions if caption.id not in dropped]

    def spoken(self, unsaid: Sequence[Cue]) -> dict[str, object] | None:
        """Return the sentence that the voice has reached, with its caption's id and the text that comes before it."""
        left = [cue for cue in unsaid if cue.text.strip()]
        if not left:
            return None
        rest = " ".join(left[0].text.split())
        told = [(one, at) for one in self._captions[-_MOST_BEHIND:] for at in range(len(one.cues))]
        # The same words may have been said twice, so the count of what is left decides between them.
        for index in sorted(range(len(told)), key=lambda index: abs(len(told) - index - len(left))):
            caption, at = told[index]
            so_far = " ".join(word for cue in caption.cues[: at + 1] for word in cue.text.split())
            if caption.cues[at].id == left[0].id and so_far.endswith(rest):
                return {"id": caption.id, "before": so_far.removesuffix(rest), "sentence": sentences_of(rest)[0]}
        return None

    def _open(self, session: Session, answer: Answer) -> None:
        """Begin a game with its own story so far. At the menu, the last game's stays, within the X card's reach."""
        play = self._play = session.play
        self._captions = [] if session.seats else [replace(caption, step=None) for caption in self._captions]
        latest = {cue.id for cue in session.screened(audible(play.now.cues))}
        told_now = bool(answer.heard or play.now.number == 0) and latest <= {cue.id for cue in answer.cues}
        self._step, self._rewinds = play.now.number - told_now, len(play.rewinds)
        self._read_back(session, -1, self._step)

    def _rewind(self, session: Session, kept: int) -> None:
        """Drop all since the step `kept`. If this screen was told of none of those moves, nothing shows."""
        self._step = kept if kept >= 0 else session.play.now.number
        undone = (at for at, caption in enumerate(self._captions) if caption.step is not None and caption.step > kept)
        if (first := next(undone, None)) is not None:
            del self._captions[first:]
            # One answer may have told of several steps, of which some still stand.
            last = max((caption.step for caption in self._captions if caption.step is not None), default=-1)
            self._read_back(session, last, self._step)

    def _read_back(self, session: Session, after: int, last: int) -> None:
        for number, said, cues in session.play.story():
            if after < number <= last:
                self._tell(said, session.screened(cues), number, None)

    def _tell(self, said: str, cues: Sequence[Cue], step: int | None, answer: Answer | None) -> None:
        told = []
        if said:
            secret, accepted = (answer.seat is not None, answer.accepted) if answer else (False, True)
            told.append(_Caption(next(self._ids), None, step, said, secret=secret, accepted=accepted))
        for (_, to), run in groupby((cue for cue in cues if cue.text), key=lambda cue: (cue.voice, cue.to)):
            told.append(_Caption(next(self._ids), None, step, cues=tuple(run), secret=to == self._seat))
        self._captions += [replace(caption, reply=told[0].id) if answer else caption for caption in told]

    def _erase(self, erasure: Erasure) -> None:
        left = (replace(one, cues=erasure.left_of(one.cues)) for one in self._captions if erasure.keeps_said(one.said))
        self._captions = [caption for caption in left if caption.said or caption.cues]
