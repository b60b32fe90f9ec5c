"""Commands about seats: one's secrets, and joining and speaking by phone. The app hands over the earphone itself."""

from math import inf

from companion.core.boards import Board, Facts, Hand
from companion.core.cues import privately
from companion.core.moves import Move
from companion.kit.cards import card_name
from companion.kit.text.english import listed
from companion.session.conversation import Conversation
from companion.session.messages import Answer
from companion.session.wording import Cues, Wording

MOST_READ_OUT = 300
READ_OUT_A_MINUTE = 6
"""One seat may have so many characters read to the table, so often, which leaves the voice time for the game."""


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


def read_out(conversation: Conversation, seat: str, text: str) -> Answer:
    """Read a seat's own words to the table, or tell that seat why not. They are never taken for a command."""
    thread, now, say = conversation.thread(seat), conversation.attention.now, Wording("phone")
    words = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    thread.read_out_at = [then for then in thread.read_out_at if now - then < 60]
    if not words:
        refusal = thread.say("empty")
    elif len(words) > MOST_READ_OUT:
        refusal = thread.say("too-long", most=MOST_READ_OUT)
    elif len(thread.read_out_at) >= READ_OUT_A_MINUTE:
        refusal = say("too-often")
    else:
        thread.read_out_at.append(now)
        conversation.x_carded_at = -inf
        return Answer(text, accepted=True, cues=say("read-out", seat=seat, words=words), seat=seat)
    return Answer(words[:MOST_READ_OUT], cues=privately(refusal, seat), seat=seat)


def free_seat(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("seat-freed", seat=move.slots["seat"])


def join(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("join", how=conversation.joining) if conversation.joining else conversation.say("no-phones")


COMMANDS = {"join": join, "private": private, "keep-earphone": private, "free-seat": free_seat}
