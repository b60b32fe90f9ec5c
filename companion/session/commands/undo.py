"""Taking moves back."""

from itertools import chain

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import number_name
from companion.kit.text.words import words_of
from companion.language.language import Language
from companion.session.commands import names
from companion.session.conversation import Conversation
from companion.session.wording import Cues, Wording

_LEAST_SAID_BACK, _MOST_SAID_BACK = 3, 7
"""So many words of a move that was undone are said back."""
_MOST_UNDONE = 10


def undo(conversation: Conversation, move: Move) -> Cues:
    """Take back one move or several, and say what went. Going back past a secret needs the table's yes."""
    if conversation.thread(move.seat).corrected_name:
        return names.take_back(conversation, move)
    play, say = conversation.play, conversation.thread(move.seat).say
    if play.undo_crosses_reveal and move.seat:
        raise Refusal(say("undo-aloud"))
    if play.undo_crosses_reveal and not move.slots.get("confirmed"):
        raise Refusal(say("undo-secret"), suggest=Move("undo", {"confirmed": True}), asks=True)
    said = play.last_said.split()
    if not (conversation.seats or play.earlier) and conversation.library and conversation.library.can_undelete():
        # A deletion opens the menu afresh, so it is the last thing that was done.
        conversation.errand = Move("undelete")
        return ()
    if not play.undo():
        raise Refusal(say("struck-for-good" if play.now.snapshot.struck_at else "nothing-to-undo"))
    count, wanted = 1, min(int(move.slots.get("number", 1)), _MOST_UNDONE)
    while count < wanted and not _would_touch_a_secret(conversation, move.seat) and play.undo():
        count += 1
    conversation.note_undo()
    conversation.speakers.note_undo(play.now.number)
    conversation.note_narration(play.now.cues)
    if count > 1:
        return say("undone-several", count=number_name(count)) + conversation.prompt(move.seat)
    return _said_back(say, said, conversation.language) + conversation.prompt(move.seat)


def undo_twice(conversation: Conversation, move: Move) -> Cues:
    return undo(conversation, Move("undo", {"number": 2}, move.seat))


def not_you(conversation: Conversation, move: Move) -> Cues:
    """Apologise for taking table talk as a move, take that move back, and be slower to join in for a while."""
    say, last = conversation.thread(move.seat).say, conversation.play.last_move
    if move.seat:
        return say("not-me")
    conversation.attention.rebuffed()
    return say("not-me") + (undo(conversation, Move("undo")) if last and last is conversation.unbidden else ())


def _would_touch_a_secret(conversation: Conversation, seat: str | None) -> bool:
    """Return whether one more undo would cross a reveal, or take back another seat's secret move."""
    play = conversation.play
    return play.undo_crosses_reveal or (seat is not None and play.now.snapshot.secret_by not in (None, seat))


def _said_back(say: Wording, words: list[str], language: Language) -> Cues:
    """Return the line that names an undone move by its words, or by their beginning if they are many."""
    line = "undone-words" if words else "undone"
    if len(words) > _MOST_SAID_BACK:
        line, words = "undone-beginning", _beginning(words, language)
    return say(line, words=" ".join(words).rstrip(".,;:!?"))


def _beginning(words: list[str], language: Language) -> list[str]:
    """Return the first few words. They end with a sentence if they can, and never on an "a" or an "of"."""
    ends = range(_MOST_SAID_BACK, _LEAST_SAID_BACK - 1, -1)
    after_a_sentence = (end for end in ends if words[end - 1].endswith((".", "?", "!")))
    after_a_full_word = (end for end in ends if not language.talk.idle.issuperset(words_of(words[end - 1])))
    return words[: next(chain(after_a_sentence, after_a_full_word), _MOST_SAID_BACK)]


COMMANDS = {"undo": undo, "undo-twice": undo_twice, "not-you": not_you}
