"""The moves that put a player's question to the spirits, or that pass over a question."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.gamekit.people import player_in, voice_among
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.moves import answering
from companion.games.phasmagraph.prompts import explain_how_to_answer, prompt
from companion.games.phasmagraph.rounds import answers, flow
from companion.games.phasmagraph.slots.questions import question_in
from companion.games.phasmagraph.state import YES_OR_NO, Phase
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.english import listed


def ask(turn: Turn, move: Move) -> None:
    """Open a player's question, and read it to the table if it came from a seat, since nobody has heard it.

    While the companion's own is open, it may well be about that one, or about the rules. So it takes that one's place
    only if it says that it is for the spirit or who asks it, or after a yes, which sets `meant`.
    """
    state = turn.state
    if not rules.is_questioning(state):
        raise Refusal(turn.line("refuse.too-early") + prompt(turn))
    if not move.slots.keys() & {"meant", "spirit", "seat"} and state.question and state.question.line and _askers(turn):
        turn.refuse("refuse.still-open", suggest=replace(move, slots={**move.slots, "meant": True}))
    if state.held and state.held.lacks_a_word and not state.nudged and state.question and state.question.pair:
        # The table has taken the card for its colour, and gone on.
        answering.no_word_came(turn, move)
        if state.phase != Phase.ASKING:
            return
        turn.unsay(("turn.opening", "turn.next", "teach.ask"))
    askers, name = _askers(turn), player_in(move)
    if not askers:
        raise rules.Foul("answer-first")
    if name not in (*askers, None):
        raise rules.Foul("not-the-asker", names=listed(askers, "or"))
    voice = voice_among(move, askers)
    asker = name or voice or (askers[0] if len(askers) == 1 else None)
    question = question_in(turn.book, move.slots, asker)
    if move.seat and "lent" not in move.slots:
        turn.say("turn.typed", name=move.seat, question=question.text)
    # It may have been table talk, and the table must know that the open question has gone.
    if asker and state.question and state.question.line:
        turn.say("turn.instead", name=asker)
    elif state.question:
        turn.say("turn.replaced")
    if voice and len(askers) > 1:
        turn.say("voice.asks", name=voice)
    flow.set_question(state, question)
    _call_for_answer(turn, to_the_spirit="spirit" in move.slots)


def _askers(turn: Turn) -> list[str]:
    return turn.state.without_companion(rules.may_ask(turn.state))


def _call_for_answer(turn: Turn, *, to_the_spirit: bool) -> None:
    """Ask who answers. The spirit answers at once if it was called by name, or if nobody else can."""
    state, question = turn.state, turn.state.open_question
    able = rules.may_answer(state, question.asker)
    if not able:
        answers.lapse(turn)
    elif able == [state.companion] or (to_the_spirit and state.companion in able):
        answers.answer_as_spirit(turn)
    else:
        from_hand = "turn.only" if len(able) == 1 else "turn.anyone"
        turn.say("turn.face-down" if state.face_down else from_hand, name=able[0])
        explain_how_to_answer(turn, YES_OR_NO if question.pair == YES_OR_NO else ())
        if state.companion in able:
            turn.teach("teach.spirit")


def lend_question(turn: Turn, move: Move) -> None:
    """Ask a question for a player who cannot think of one."""
    settled = {answer.question.about for answer in turn.state.this_round}
    ideas = turn.book.examples["ideas"]
    unasked = [idea for idea in ideas if question_in(turn.book, {"words": idea}).about not in settled]
    text = turn.chance.pick(unasked or ideas)
    turn.say("turn.lent", question=text)
    ask(turn, Move("ask", {"words": text, "meant": True, "lent": True}, move.seat, move.player))


def lapse(turn: Turn, move: Move) -> None:
    """Drop the open question, because nobody answers or because the table would like another."""
    turn.say("turn.another" if "another" in move.slots else "answer.lapse")
    flow.next_question(turn)


def decline(turn: Turn, move: Move) -> None:
    """Go on without a question from the Subject, who was invited to ask one."""
    if turn.state.inquiry.closing:
        flow.end_round(turn)
    else:
        flow.next_question(turn)
