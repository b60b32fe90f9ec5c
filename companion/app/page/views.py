"""What one screen may know, as plain data. Everything in it has passed `audible`, or is the game's own view."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from companion.app.page.captions import Captions, viewer
from companion.app.page.offers import is_offered_to
from companion.core.boards import Board, Hand
from companion.core.moves import Option
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import capitalised
from companion.session.messages import MOST_CHARACTERS, MOST_DICTATED
from companion.session.session import Session

View = dict[str, object]

_CARDS = {card_name(card): card for card in DECK}
_AFTER_A_GAME = ("play-again", "export", "delete")


def view_of(session: Session, seat: str | None, captions: Captions) -> View:
    """Return everything that a seat's phone shows, or with no seat the table page."""
    game, state, own = session.play.game, session.shown_state, viewer(session, seat)
    focus = session.focus_of(seat)
    options = _at_the_ending(session, seat) if session.ended else focus.grammar.options
    offered = [one for one in options if one.examples and one.move.seat in (None, own) and one is not focus.story]
    moves = [
        _move(option, text, named=text.startswith(session.seats))
        for option in offered
        for text in option.examples
        if seat is None or is_offered_to(seat, session, option, text)
    ]
    public = game.boards(state, None)
    boards = sorted(game.boards(state, own), key=public.__contains__)
    return {
        "title": capitalised(game.about.title),
        "seat": seat,
        "prompt": session.focus.prompt,
        "paused": session.paused,
        # The menu has no seats, and it ends when something has been chosen.
        "ended": bool(session.ended and session.seats),
        "loading": bool(session.ended and not session.seats),
        "at_menu": not session.seats,
        "captions": captions.lines,
        "x_cards": captions.x_cards,
        "moves": moves,
        "journal": focus.story and {"example": next(iter(focus.story.examples), "")},
        "most": MOST_DICTATED if focus.dictating else MOST_CHARACTERS,
        "boards": [_board(board, moves) | {"own": board not in public} for board in boards],
    }


def _at_the_ending(session: Session, seat: str | None) -> Sequence[Option]:
    """Return the replies to any question of the companion's own, or else what the table can do with a finished game."""
    if question := session.thread(seat).question:
        return question.options()
    commands = (one for one in session.focus.grammar.options if one.move.intent in _AFTER_A_GAME)
    return [replace(one, examples=(one.phrasing.label,)) for one in commands if session.seats and seat is None]


def _board(board: Board, moves: list[View]) -> View:
    """Return a board. A hand also says which of its cards can be played by tapping them."""
    shown: View = {"kind": type(board).__name__.lower(), **asdict(board)}
    if isinstance(board, Hand):
        dealt = {move.get("card") for move in moves if move["secret"]}
        shown["playable"] = [card for card in board.cards if card in dealt]
    return shown


def _move(option: Option, text: str, *, named: bool) -> View:
    """Return a button. A `draft` goes into the text box for the player to edit, and is not sent at once."""
    label = option.phrasing.label
    own_words = "{words" in label or "{name" in label
    move: View = {
        "say": text,
        "group": f"{option.move.intent}/{named}",
        "secret": option.move.seat is not None,
        "draft": own_words,
    }
    if "{card" in label and (name := next((name for name in _CARDS if name in text), None)):
        before, _, after = text.rpartition(name)
        move |= {"card": _CARDS[name], "before": before, "after": after}
    return move
