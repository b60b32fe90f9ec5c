"""The course of a seance, in order. Each step does the companion's own part, and stops when a player must move."""

from companion.games.phasmagraph import rules, story
from companion.games.phasmagraph.prompts import say_prompt
from companion.games.phasmagraph.rounds import hands, medium
from companion.games.phasmagraph.spirit.cards import card_to_lay
from companion.games.phasmagraph.state import FaceDownCard, Inquiry, Phase, Question, SpiritMemory, State
from companion.games.phasmagraph.turn import Turn


def begin_seance(turn: Turn) -> None:
    state = turn.state
    turn.say("ritual.begin-alone" if state.alone else "ritual.begin")
    if state.holding("real"):
        turn.say("deal.real-alone" if state.alone else "deal.real")
    if state.holding("virtual") and not state.alone:
        turn.say("deal.private", name=state.setup.players[0])
    hands.deal(turn)
    choose_medium(turn)


def choose_medium(turn: Turn, name: str | None = None) -> None:
    """Make this player the Medium, or else whoever the rules pick. If they cannot pick yet, ask the table."""
    state = turn.state
    state.medium = name or rules.next_medium(state)
    state.phase = Phase.CALL if state.medium else Phase.CHOOSING
    if state.medium is None:
        say_prompt(turn)
    elif state.companion_leads:
        if state.setup.mode != "companion-medium":
            turn.say("status.own-medium")
        turn.say("ritual.hush")
        turn.say("ritual.call")
        await_first_card(turn)
    elif state.alone:
        turn.say("ritual.medium-again" if state.round > 1 else "ritual.medium-alone")
    else:
        turn.say("ritual.medium")


def await_first_card(turn: Turn) -> None:
    """Go on from "is anybody there?". If the companion holds a hand and is not the Medium, it lays the card."""
    state = turn.state
    assert state.medium
    state.mediums.append(state.medium)
    state.volunteers = [name for name in state.volunteers if name != state.medium]
    state.claims, state.phase = {}, Phase.FIRST_CARD
    able = rules.may_lay(state)
    if state.companion in able:
        lay_card(turn, state.companion)
    elif not (turn.teach("teach.lay", name=able[0]) or state.companion_leads):
        turn.say("turn.first-card")


def await_second_card(turn: Turn) -> None:
    """Go on from "do you have a message for us?". The companion lays the card at once only if nobody else may."""
    state = turn.state
    state.phase = Phase.SECOND_CARD
    able = rules.may_lay(state)
    if able == [state.companion]:
        lay_card(turn, state.companion)
    elif not state.alone:
        taught = turn.teach("teach.subject")
        if len(able) == 1 and not taught:
            turn.say("turn.last-subject", name=able[0])
        elif not (taught or state.companion_leads):
            turn.say("turn.second-card")
        if state.companion in able:
            turn.teach("teach.spirit-lays")


def lay_card(turn: Turn, name: str, card: str | None = None) -> None:
    """Lay an opening card face down. Unless a card is given, a player lays the first in their hand."""
    state, sitter = turn.state, turn.state.sitter(name)
    by_spirit = sitter.deck == "own"
    card = card or (card_to_lay(sitter.hand) if by_spirit else sitter.hand[0])
    sitter.hand.remove(card)
    state.face_down.append(FaceDownCard(name, card))
    hands.show(turn, sitter)
    if len(state.face_down) == 1:
        state.phase = Phase.MESSAGE
        turn.say("ritual.present" if state.companion_leads else "ritual.knock")
        if by_spirit and not state.alone:
            turn.teach("teach.own-card")
        if state.companion_leads:
            turn.say("ritual.message")
            await_second_card(turn)
        elif not turn.teach("teach.message"):
            say_prompt(turn)
    else:
        state.subject = name
        state.subjects.append(name)
        turn.say("ritual.own-message" if by_spirit else "ritual.subject")
        if by_spirit and not state.alone:
            turn.say("status.subject")
        next_question(turn)


def set_question(state: State, question: Question | None) -> None:
    """Open a question, or with None wait for one. Any half-made answer to the last one is forgotten."""
    state.question, state.phase = question, Phase.ANSWERING if question else Phase.ASKING
    state.held, state.answerer, state.first_word = None, None, None


def next_question(turn: Turn) -> None:
    """Ask the next question or call for it, or end the round if nobody has a card to answer with."""
    state = turn.state
    set_question(state, None)
    askers = [name for name in rules.may_ask(state) if rules.may_answer(state, name)]
    if not askers:
        end_round(turn)
    elif state.companion_leads:
        if not medium.ask_or_invite(turn, askers):
            end_round(turn)
    elif state.face_down and not state.alone:
        turn.say("turn.opening", name=askers[0], other=state.face_down[0].owner)
        turn.teach("teach.what-to-ask")
    elif state.alone:
        turn.teach("teach.ask-alone")
    elif not turn.teach("teach.ask"):
        turn.say("turn.next")


def end_round(turn: Turn) -> None:
    """Send the spirits away. Then deal the next round, or end the seance if everyone has been the Subject."""
    state = turn.state
    detailed = [answer for answer in state.this_round if answer.colour is None]
    if not state.alone and state.subject != state.companion and len(detailed) > 1:
        story.recite(turn, detailed)
    turn.say("ritual.farewell" if state.companion_leads else "ritual.gone")
    state.departed = state.secret if state.alone else SpiritMemory()
    state.question, state.held, state.inquiry, state.secret = None, None, Inquiry(), SpiritMemory()
    if not rules.subjects_left(state) and not state.alone:
        end_seance(turn)
        return
    state.round, state.subject, state.phase = state.round + 1, None, Phase.BETWEEN
    if state.holding("real"):
        turn.say("deal.refill")
    elif not state.alone:
        turn.teach("teach.refill")
    hands.deal(turn)
    if state.alone or state.setup.mode == "companion-medium":
        say_prompt(turn)
    else:
        choose_medium(turn)


def end_seance(turn: Turn) -> None:
    state = turn.state
    state.phase, state.question, state.held = Phase.ENDED, None, None
    if state.answers:
        turn.say("story.begin")
        story.tell(turn, state.answers)
    turn.say("ritual.goodbye")
