"""What one screen may know, as plain data. Everything in it has passed `audible`, or is the game's own view."""

from collections import deque
from dataclasses import asdict
from itertools import count, groupby

from companion.core.cues import TABLE, audible
from companion.core.moves import Option
from companion.kit.english import capitalised
from companion.session.exchange import Answer
from companion.session.session import Session

View = dict[str, object]

_MOST_CAPTIONS = 40


class Captions:
    """One screen's. Each has its own numbers, so that no gap in them tells of another's secret."""

    def __init__(self, seat: str | None) -> None:
        self.lines: deque[View] = deque(maxlen=_MOST_CAPTIONS)
        self._seat = seat
        self._numbers = count(1)

    def add(self, answer: Answer, struck: set[str]) -> None:
        if answer.understood and answer.understood.intent == "x-card" and answer.accepted:
            kept = (line for line in self.lines if not any(text in str(line["text"]) for text in struck))
            self.lines = deque(kept, maxlen=_MOST_CAPTIONS)
        elif answer.heard and answer.seat in (None, self._seat) and (answer.accepted or answer.cues):
            self._add("heard", answer.heard, answer.seat is not None)
        cues = (cue for cue in audible(answer.cues, self._seat) if cue.text)
        for (voice, to), run in groupby(cues, key=lambda cue: (cue.voice, cue.to)):
            kind = "rules" if voice == "rules" else "story" if voice in ("mc", "medium") else "ghost"
            self._add(kind, " ".join(cue.text for cue in run), to != TABLE)

    def _add(self, kind: str, text: str, secret: bool) -> None:
        self.lines.append({"id": next(self._numbers), "kind": kind, "text": text, "secret": secret})


def view_of(session: Session, seat: str | None, captions: Captions) -> View:
    game, state = session.play.game, session.play.now.state
    options = [] if session.ended else session.focus_of(seat).grammar.options
    offered = [option for option in options if option.examples and option.move.seat in (None, seat)]
    others = tuple(f"{other} " for other in session.seats if seat and other != seat)
    moves = [
        _move(option, text, named=text.startswith(session.seats))
        for option in offered
        for text in option.examples
        if option.move.seat or not text.startswith(others)
    ]
    public = game.boards(state, None)
    boards = sorted(game.boards(state, seat), key=public.__contains__)
    return {
        "title": capitalised(game.about.title),
        "seat": seat,
        "prompt": session.focus.prompt,
        "paused": session.paused,
        "ended": session.ended is not None,
        "captions": list(captions.lines),
        "moves": moves,
        "boards": [{"kind": type(board).__name__.lower(), **asdict(board)} for board in boards],
    }


def _move(option: Option, text: str, *, named: bool) -> View:
    label = option.phrasing.label
    own_words = "{words" in label or "{name" in label
    return {
        "say": text,
        "group": f"{option.move.intent}/{named}",
        "secret": option.move.seat is not None,
        "draft": own_words,
    }
