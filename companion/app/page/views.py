"""What one screen may know, as plain data. Everything in it has passed `audible`, or is the game's own view."""

from dataclasses import asdict
from itertools import groupby

from companion.app.transcript import Entry, Transcript
from companion.core.cues import audible
from companion.core.moves import Option
from companion.kit.text.english import capitalised
from companion.session.messages import Answer
from companion.session.session import Session

View = dict[str, object]

_MOST_CAPTIONS = 40


class Captions:
    """It holds one screen's captions. Each screen numbers its own, so that no gap tells of another's secret."""

    def __init__(self, seat: str | None) -> None:
        self._transcript = Transcript(_MOST_CAPTIONS)
        self._seat = seat

    def add(self, answer: Answer) -> None:
        if answer.erased:
            self._transcript.erase(answer.erased)
        is_x_card = answer.understood and answer.understood.intent == "x-card"
        if answer.heard and answer.seat in (None, self._seat) and (answer.accepted or answer.cues) and not is_x_card:
            self._transcript.add_said(answer.heard, secret=answer.seat is not None)
        cues = (cue for cue in audible(answer.cues, self._seat) if cue.text)
        for _, run in groupby(cues, key=lambda cue: (cue.voice, cue.to)):
            self._transcript.add_cues(tuple(run))

    @property
    def lines(self) -> list[View]:
        return [
            {"id": entry.number, "kind": _kind(entry), "text": entry.text, "secret": entry.secret}
            for entry in self._transcript.entries
        ]


def _kind(entry: Entry) -> str:
    """Return the style in which the page shows a caption."""
    voice = entry.cues[0].voice if entry.cues else None
    return {None: "heard", "rules": "rules", "mc": "story", "medium": "story"}.get(voice, "ghost")


def view_of(session: Session, seat: str | None, captions: Captions) -> View:
    """Return everything that a seat's phone shows, or with no seat the table page."""
    game, state = session.play.game, session.shown_state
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
        "captions": captions.lines,
        "moves": moves,
        "boards": [{"kind": type(board).__name__.lower(), **asdict(board)} for board in boards],
    }


def _move(option: Option, text: str, *, named: bool) -> View:
    """Return a button. A `draft` goes into the text box for the player to edit, and is not sent at once."""
    label = option.phrasing.label
    own_words = "{words" in label or "{name" in label
    return {
        "say": text,
        "group": f"{option.move.intent}/{named}",
        "secret": option.move.seat is not None,
        "draft": own_words,
    }
