"""The course of the game: going back, stopping and going on."""

from collections.abc import Callable
from itertools import chain

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import number_name
from companion.kit.text.words import words_of
from companion.language.language import Language
from companion.session.conversation import Conversation
from companion.session.wording import Cues

_LEAST_SAID_BACK, _MOST_SAID_BACK = 3, 7
_MOST_UNDONE = 10


def undo(talk: Conversation, move: Move) -> Cues:
    play, say = talk.play, talk.thread(move.seat).say
    if play.undo_tells and move.seat:
        raise Refusal(say("undo-aloud"))
    if play.undo_tells and not move.slots.get("confirmed"):
        raise Refusal(say("undo-secret"), suggest=Move("undo", {"confirmed": True}), asks=True)
    said = play.last_said.split()
    if not play.undo():
        raise Refusal(say("struck-for-good" if play.now.snapshot.struck_at else "nothing-to-undo"))
    # It stops short of a secret, since the table has not agreed to that.
    count, wanted = 1, min(int(move.slots.get("number", 1)), _MOST_UNDONE)
    while count < wanted and not (play.undo_tells or _is_anothers_secret(talk, move.seat)) and play.undo():
        count += 1
    talk.took_back()
    talk.moved_on(play.now.cues)
    if count > 1:
        return say("undone-several", count=number_name(count)) + talk.prompt(move.seat)
    line = "undone" if not said else "undone-words" if len(said) <= _MOST_SAID_BACK else "undone-beginning"
    words = said if len(said) <= _MOST_SAID_BACK else _beginning(said, talk.language)
    return say(line, words=" ".join(words).rstrip(".,;:!?")) + talk.prompt(move.seat)


def _is_anothers_secret(talk: Conversation, seat: str | None) -> bool:
    return seat is not None and talk.play.now.snapshot.secret_by not in (None, seat)


def _beginning(said: list[str], language: Language) -> list[str]:
    """It ends with a sentence if it can, and never on an "a" or an "of"."""
    ends = range(_MOST_SAID_BACK, _LEAST_SAID_BACK - 1, -1)
    sentences = (end for end in ends if said[end - 1].endswith((".", "?", "!")))
    telling = (end for end in ends if not language.talk.idle.issuperset(words_of(said[end - 1])))
    return said[: next(chain(sentences, telling), _MOST_SAID_BACK)]


def pause(talk: Conversation, move: Move) -> Cues:
    talk.play.save_timer()
    talk.paused = True
    return _by_whom(talk, move) + talk.say("paused")


def resume(talk: Conversation, move: Move) -> Cues:
    was_paused, talk.paused = talk.paused, False
    return (_by_whom(talk, move) + talk.say("resumed") if was_paused else ()) + (
        talk.table.last.rest() or talk.prompt()
    )


def _by_whom(talk: Conversation, move: Move) -> Cues:
    """A break needs nobody's leave, but the table is told who called it."""
    return talk.say("at-the-word-of", seat=move.seat) if move.seat and len(talk.seats) > 1 else ()


def new_game(talk: Conversation, move: Move) -> Cues:
    talk.play.save_timer()
    if not talk.has_menu or (move.seat and len(talk.seats) == 1):
        return talk.say("new-game")
    return () if talk.ended or not talk.seats else talk.say("to-menu")


def _saying(line: str) -> Callable[[Conversation, Move], Cues]:
    def say(talk: Conversation, move: Move) -> Cues:
        talk.play.save_timer()
        return talk.say(line)

    return say


COMMANDS = {
    "undo": undo,
    "undo-twice": lambda talk, move: undo(talk, Move("undo", {"number": 2}, move.seat)),
    "pause": pause,
    "resume": resume,
    "thinking": _saying("thinking"),
    "new-game": new_game,
    "save": _saying("saved"),
    "quit": _saying("goodbye"),
}
