"""No dictated word vanishes.

Each sentence said to an open journal is written, or obeyed, or said back as left out. A correction keeps the story
of the step that it replaces. Whatever leaves the journal is said back, unless the X card took it.
"""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move
from companion.language.reading import Command
from companion.session.conversation import Conversation
from companion.session.exchange import Answer
from companion.session.taking_back import keeps_words
from companion.session.wording import Cues, Wording


def is_open(talk: Conversation) -> bool:
    return talk.play.now.expectation.dictation is not None


def goes_on_after(talk: Conversation, answer: Answer, seat: str | None) -> bool:
    """Return whether the next command of an utterance may follow this answer."""
    asking = talk.thread(seat).question or talk.table.question
    return (answer.accepted or is_open(talk)) and not (asking or answer.leave or answer.to_menu or talk.ended)


def beside_the_x_card(talk: Conversation, seat: str | None, commands: Sequence[Command], answer: Answer) -> Answer:
    if commands[1:] and is_open(talk):
        return replace(answer, cues=privately(Wording("journal")("none-written"), seat) + answer.cues)
    return answer


def with_the_unused(talk: Conversation, seat: str | None, unused: Sequence[Command], answer: Answer) -> Answer:
    """Return `answer`, with any words that had no use said back. Undo passes over the step that holds them."""
    if not (unused and keeps_words(talk.play.now)):
        return answer
    talk.left_in_pause &= talk.paused
    move = Move(
        "leave-out", {"words": " ".join(one.text for one in unused), **({"more": True} if talk.left_in_pause else {})}
    )
    talk.left_in_pause = talk.paused
    cues: Cues
    try:
        cues = talk.play.move(move, "", passing=True)
    except (Refusal, CompanionError):
        cues = Wording("journal")("not-held", words=move.slots["words"])
    talk.refocus(quietly=True)
    if any(one.named for one in unused):
        cues = Wording("journal")("not-obeyed") + cues
    elif answer.understood is None:
        answer = replace(answer, understood=move, accepted=True)
    # A question must come last, and a scene must not be broken into.
    cues, asked = privately(cues, seat), {cue.id for cue in talk.prompt(seat)}
    leads = any(cue.id in asked or cue.voice != "rules" or cue.text.endswith("?") for cue in answer.cues)
    return replace(answer, cues=cues + answer.cues if leads else answer.cues + cues)
