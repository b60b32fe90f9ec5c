"""Commands about seats: hearing one's secrets, and joining by phone. The app hands over the earphone itself."""

from companion.core.boards import Board, Facts, Hand
from companion.core.cues import privately
from companion.core.moves import Move
from companion.kit.cards import card_name
from companion.kit.text.english import listed
from companion.session.conversation import Conversation
from companion.session.wording import Cues


def private(conversation: Conversation, move: Move) -> Cues:
    """Read a seat the boards that only it may see."""
    seat, game, state = str(move.slots["seat"]), conversation.play.game, conversation.shown_state
    public, say = game.boards(state, None), conversation.thread(seat).say
    own = [(board.title, _aloud(board)) for board in game.boards(state, seat) if board not in public]
    secrets = tuple(cue for title, text in own if text for cue in say("secret", title=title, text=text))
    return conversation.say("private", seat=seat) + privately(secrets or say("no-secret"), seat)


def _aloud(board: Board) -> str:
    """Return a board as words, or nothing for a kind that cannot be read out."""
    match board:
        case Hand():
            return listed([card_name(card) for card in board.cards]) or "empty"
        case Facts():
            return ". ".join(line.rstrip(".") for line in board.lines)
    return ""


def free_seat(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("seat-freed", seat=move.slots["seat"])


def join(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("join", how=conversation.joining) if conversation.joining else conversation.say("no-phones")


COMMANDS = {"join": join, "private": private, "keep-earphone": private, "free-seat": free_seat}
