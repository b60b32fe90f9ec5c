"""Commands about the saved games, given during a game or at its end.

Listing and exporting are answered on the spot. The rest become an errand, for which the app leaves this game.
"""

from dataclasses import replace

from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move
from companion.session.commands import pausing
from companion.session.conversation import Conversation, Handler
from companion.session.library import Library
from companion.session.wording import Cues, Wording

_say = Wording("library")


def saved_games(conversation: Conversation, move: Move) -> Cues:
    more = _say("at-the-menu") if conversation.has_menu else ()
    return _library(conversation).summary() + more + _way_on(conversation, move)


def export(conversation: Conversation, move: Move) -> Cues:
    game = _other_game(conversation, move)
    try:
        return _library(conversation).export_save(conversation.play.save, game) + _way_on(conversation, move)
    except CompanionError as error:
        raise Refusal(conversation.say("problem", problem=error)) from None


def carry_on(conversation: Conversation, move: Move) -> Cues:
    """Leave for another game's save. To name the game that is being played is only to end a pause."""
    if not conversation.ended and _other_game(conversation, move) is None:
        return pausing.resume(conversation, move)
    if not _library(conversation).has_save(str(move.slots.get("game")), unfinished=True):
        raise Refusal(_say("none-fits") + conversation.prompt(move.seat))
    return _leave(conversation, move) + (() if conversation.ended else conversation.say("to-menu"))


def delete(conversation: Conversation, move: Move) -> Cues:
    """Leave for the menu, which names the save and asks before it deletes anything."""
    game = _other_game(conversation, move)
    if game and not _library(conversation).has_save(game, unfinished=False):
        raise Refusal(_say("none-fits") + conversation.prompt(move.seat))
    return _leave(conversation, move if game else replace(move, slots={}))


def play_again(conversation: Conversation, move: Move) -> Cues:
    """Start this game afresh with the same people. One that is not over is left only after a yes."""
    _library(conversation)
    table_agreed = move.seat is not None and len(conversation.seats) > 1
    if not (conversation.ended or move.slots.get("confirmed") or table_agreed):
        raise Refusal(conversation.say("start-again"), suggest=Move(move.intent, {"confirmed": True}), asks=True)
    conversation.play.save_timer()
    conversation.errand = Move(move.intent)
    return _say("again")


def _leave(conversation: Conversation, move: Move) -> Cues:
    if not conversation.has_menu or (move.seat and len(conversation.seats) == 1):
        raise Refusal(conversation.say("no-menu"))
    conversation.play.save_timer()
    conversation.errand = Move(move.intent, move.slots)
    return ()


def _way_on(conversation: Conversation, move: Move) -> Cues:
    return () if conversation.ended else conversation.prompt(move.seat)


def _other_game(conversation: Conversation, move: Move) -> str | None:
    """Return the game that a move names, unless it is the one being played."""
    game = move.slots.get("game")
    return None if game in (None, conversation.play.game.id) else str(game)


def _library(conversation: Conversation) -> Library:
    if conversation.library is None:
        raise Refusal(_say("no-games"))
    return conversation.library


COMMANDS: dict[str, Handler] = {
    "saved-games": saved_games,
    "export": export,
    "carry-on": carry_on,
    "delete": delete,
    "play-again": play_again,
}
