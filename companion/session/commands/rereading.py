"""Hearing it again, or not at all."""

from collections.abc import Callable

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.session import passage
from companion.session.commands.recall import telling_of
from companion.session.conversation import Conversation
from companion.session.wording import Cues


def repeat(talk: Conversation, move: Move) -> Cues:
    return talk.screened(talk.thread(move.seat).last.cues or talk.table.last.cues) or talk.prompt(move.seat)


def slowly(talk: Conversation, move: Move) -> Cues:
    return passage.slowly(repeat(talk, move))


def spell(talk: Conversation, move: Move) -> Cues:
    say, wanted = talk.thread(move.seat).say, move.slots.get("name")
    word = passage.word_to_spell(repeat(talk, move), str(wanted) if wanted else None)
    if word is None:
        raise Refusal(say("nothing-to-spell"))
    return say("spelled", word=word, letters=", ".join(letter for letter in word.upper() if letter.isalnum()))


def _step(by: int) -> Callable[[Conversation, Move], Cues]:
    def step(talk: Conversation, move: Move) -> Cues:
        passage = talk.thread(move.seat).last
        # Once it is cut into sentences, a struck line would no longer be known.
        passage.cues = talk.screened(passage.cues)
        return passage.step(by) or talk.prompt(move.seat)

    return step


def recall(talk: Conversation, move: Move) -> Cues:
    say = talk.thread(move.seat).say
    told = telling_of(talk, str(move.slots["words"]), move.seat)
    return say("recalling") + told + say("recalled") if told else say("nothing-recalled")


def hush(talk: Conversation, move: Move) -> Cues:
    return ()


COMMANDS = {
    "repeat": repeat,
    "slowly": slowly,
    "spell": spell,
    "line-back": _step(-1),
    "line-again": _step(0),
    "line-on": _step(1),
    "recall": recall,
    "hush": hush,
}
