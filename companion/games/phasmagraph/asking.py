"""A player's question."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.phasmagraph import answering, company, rules
from companion.games.phasmagraph.circle import Circle
from companion.games.phasmagraph.questions import question_in
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.state import Phase
from companion.kit.text.english import listed

_CALLS_FOR_A_QUESTION = ("turn.opening", "turn.next", "teach.ask")


def ask(circle: Circle, move: Move) -> None:
    state = circle.state
    if state.phase not in (Phase.ASKING, Phase.ANSWERING):
        raise Refusal(circle.line("refuse.too-early") + circle.prompt())
    if "meant" not in move.slots and state.question and state.question.line and _askers(circle):
        circle.refuse("refuse.still-open", suggest=replace(move, slots={**move.slots, "meant": True}))
    if state.held and state.held.lacks_a_word and not state.nudged and state.question and state.question.pair:
        # The table has taken the card for its colour, and gone on.
        answering.no_word_came(circle, move)
        if state.phase != Phase.ASKING:
            return
        circle.cues[:] = [cue for cue in circle.cues if cue.id not in _CALLS_FOR_A_QUESTION]
    _pose(circle, move)


def _askers(circle: Circle) -> list[str]:
    return [one for one in rules.may_ask(circle.state) if one != circle.state.companion]


def _pose(circle: Circle, move: Move) -> None:
    state, askers, name = circle.state, _askers(circle), company.speaker(move)
    if name not in (*askers, None) or not askers:
        raise Foul("not-the-asker", names=listed(askers, "or")) if askers else Foul("answer-first")
    asker = name or (askers[0] if len(askers) == 1 else None)
    # It may have been table talk, and the table must know that the open question has gone.
    if asker and state.question and state.question.line:
        circle.say("turn.instead", name=asker)
    elif state.question:
        circle.say("turn.replaced")
    circle.pose(question_in(circle.book, move.slots, asker), to_the_spirit="spirit" in move.slots)


def ask_for_us(circle: Circle, move: Move) -> None:
    """Lend a question to a player who is stuck."""
    put = {answer.question.about for answer in circle.state.this_round}
    ideas = circle.book.examples["ideas"]
    fresh = [one for one in ideas if question_in(circle.book, {"words": one}).about not in put]
    text = circle.chance.pick(fresh or ideas)
    circle.say("turn.lent", question=text)
    ask(circle, Move("ask", {"words": text, "meant": True}, move.seat))
