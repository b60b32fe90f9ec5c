"""Pausing, resuming and leaving a game. Whatever stops play first saves the time that is left on the timer."""

from companion.core.moves import Move
from companion.session.conversation import Conversation, Handler
from companion.session.wording import Cues


def pause(conversation: Conversation, move: Move) -> Cues:
    conversation.play.save_timer()
    conversation.paused = True
    return _who_asked(conversation, move) + conversation.say("paused")


def resume(conversation: Conversation, move: Move) -> Cues:
    """End any pause, and say what an interruption cut off, or else the open question."""
    was_paused, conversation.paused = conversation.paused, False
    preface = _who_asked(conversation, move) + conversation.say("resumed") if was_paused else ()
    return preface + (conversation.table.last.take_cut_off() or conversation.prompt())


def _who_asked(conversation: Conversation, move: Move) -> Cues:
    """Return the line that names the seat. A break needs nobody's leave, but the table is told who called it."""
    return conversation.say("at-the-word-of", seat=move.seat) if move.seat and len(conversation.seats) > 1 else ()


def new_game(conversation: Conversation, move: Move) -> Cues:
    """Say that the game is saved on the way to the menu, or that the menu cannot be opened from here."""
    conversation.play.save_timer()
    if not conversation.has_menu or (move.seat and len(conversation.seats) == 1):
        return conversation.say("new-game")
    return () if conversation.ended or not conversation.seats else conversation.say("to-menu")


def _saving(line: str) -> Handler:
    """Return a command that saves the timer and says one line."""

    def command(conversation: Conversation, move: Move) -> Cues:
        conversation.play.save_timer()
        return conversation.say(line)

    return command


COMMANDS = {
    "pause": pause,
    "resume": resume,
    "new-game": new_game,
    "thinking": _saving("thinking"),
    "save": _saving("saved"),
    "quit": _saving("goodbye"),
}
