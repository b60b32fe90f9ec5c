"""What the ghost has just asked or ordered, and what the explorer may say to that."""

from collections.abc import Iterator

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.games.murderous_ghosts.material import GhostQuestion, Order
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.phrasings import widened
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.utterance import Utterance
from companion.kit.text.words import words_of

_OBEYING, _REFUSING = ("comply", "play-along"), ("refuse", "resist")
_WITH_THEIR_OWN_REPLY = ("mistaken", "apology", "pity", "calm", "praise")


def is_waiting(narration: Narration) -> bool:
    return narration.state.ghost_here and bool(narration.state.ghost_asked)


def options(narration: Narration) -> Iterator[Option]:
    reply = narration.book.sentences.get("reply")
    if reply and is_waiting(narration):
        question = _question(narration)
        likely = Phrasing("", means=question.means) if question else None
        yield Option(Move("reply"), widened(reply, likely), passing=True)
    order = narration.book.sentences.get("order")
    if order and narration.state.ghost_ordered and narration.state.at in ("23", "25"):
        yield Option(Move("order"), order, Standing.ALWAYS, query=True)


def for_the_order(narration: Narration, deed: str, phrasing: Phrasing) -> Phrasing:
    """To do just what the ghost has said is to obey."""
    if order := _order(narration):
        means = order.obey if deed in _OBEYING else order.refuse if deed in _REFUSING else ()
        return widened(phrasing, Phrasing("", aside=tuple(" ".join(words_of(one)) for one in means), means=means))
    return phrasing


def is_answered_by(narration: Narration, said: Utterance) -> bool:
    """Return whether a remark answers the ghost. A denial or an apology has a better reply than the general one."""
    has_no_better = bool(_question(narration)) or said.aspect not in _WITH_THEIR_OWN_REPLY
    return is_waiting(narration) and said.form == "remark" and has_no_better


def reply(narration: Narration, move: Move) -> None:
    state, question = narration.state, _question(narration)
    questions = narration.book.hauntings[state.haunting].questions
    own = f"{state.haunting}.answered.{questions.index(question) + 1}" if question else ""
    state.ghost_asked = None
    lines = (own, f"{state.haunting}.about.answered", f"{state.haunting}.reply.other")
    narration.say(next((id for id in lines if id in narration.book.lines and id not in state.setup.struck), lines[-1]))
    prompt(narration)


def _question(narration: Narration) -> GhostQuestion | None:
    asked, haunting = narration.state.ghost_asked or "", narration.book.hauntings[narration.state.haunting]
    return next((question for question in haunting.questions if question.after in asked), None)


def _order(narration: Narration) -> Order | None:
    ordered, haunting = narration.state.ghost_ordered or "", narration.book.hauntings[narration.state.haunting]
    return next((order for order in haunting.orders if order.after in ordered), None)
