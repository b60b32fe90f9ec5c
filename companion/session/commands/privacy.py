"""Asking for one's secrets. Who then has the earphone is the live table's business."""

from companion.core.boards import Board, Facts, Hand
from companion.core.cues import privately
from companion.core.moves import Move
from companion.kit.cards import card_name
from companion.kit.text.english import listed
from companion.session.conversation import Conversation
from companion.session.wording import Cues


def private(talk: Conversation, move: Move) -> Cues:
    seat, game, state = str(move.slots["seat"]), talk.play.game, talk.shown_state
    public, say = game.boards(state, None), talk.thread(seat).say
    own = [(board.title, _aloud(board)) for board in game.boards(state, seat) if board not in public]
    secrets = tuple(cue for title, text in own if text for cue in say("secret", title=title, text=text))
    return talk.say("private", seat=seat) + privately(secrets or say("no-secret"), seat)


def _aloud(board: Board) -> str:
    match board:
        case Hand():
            return listed([card_name(card) for card in board.cards]) or "empty"
        case Facts():
            return ". ".join(line.rstrip(".") for line in board.lines)
    return ""


def free_seat(talk: Conversation, move: Move) -> Cues:
    return talk.say("seat-freed", seat=move.slots["seat"])


def join(talk: Conversation, move: Move) -> Cues:
    return talk.say("join", how=talk.joining) if talk.joining else talk.say("no-phones")


COMMANDS = {"join": join, "private": private, "keep-earphone": private, "free-seat": free_seat}
