"""The moves that open and close a round: the Medium's two calls, the two face-down cards, and the farewells."""

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.gamekit.people import player_in, voice_among
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.prompts import prompt, say_prompt
from companion.games.phasmagraph.rounds import answers, flow
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.state import Phase, Sitter, SpiritMemory
from companion.games.phasmagraph.turn import Turn
from companion.kit.cards import rank_of
from companion.kit.text.english import ORDINALS


def begin_round(turn: Turn, move: Move) -> None:
    if turn.state.alone:
        turn.state.subjects = []
    flow.choose_medium(turn)


def call(turn: Turn, move: Move) -> None:
    """Take "is anybody there?". It also begins a round, and while there is no Medium it makes its speaker one."""
    state, name = turn.state, player_in(move)
    if state.phase == Phase.BETWEEN:
        begin_round(turn, move)
        if state.companion_leads:
            return
        turn.cues.clear()
    elif state.phase == Phase.CHOOSING:
        caller = name or voice_among(move, [sitter.name for sitter in state.people])
        if caller is None:
            raise Foul("no-medium")
        rules.check_may_lead(state, caller)
        state.medium = caller
        if name is None:
            turn.say("status.medium")
    if name not in (None, state.medium):
        raise Foul("not-the-medium")
    flow.await_first_card(turn)


def call_back(turn: Turn, move: Move) -> None:
    """Begin a lone player's round with the spirit that has just left, which has a new hand and the same story."""
    state = turn.state
    if state.phase == Phase.BETWEEN:
        begin_round(turn, move)
    state.secret, state.departed = state.departed, SpiritMemory()
    state.returns.append(state.round)
    # The request stands for a human Medium's two calls, and the spirit lays both cards.
    if not state.companion_leads:
        flow.await_first_card(turn)
        flow.await_second_card(turn)
    turn.cues = list(turn.line("ritual.returned"))
    say_prompt(turn)


def ask_for_message(turn: Turn, move: Move) -> None:
    """Take "do you have a message for us?". A second card that was offered with the first is laid at once."""
    state = turn.state
    if player_in(move) not in (None, state.medium):
        raise Foul("not-the-medium")
    offered, state.second_layer = state.second_layer, None
    flow.await_second_card(turn)
    if offered and state.phase == Phase.SECOND_CARD and offered in rules.may_lay(state):
        turn.unsay(("turn.second-card", "turn.last-subject", "teach.spirit-lays"))
        flow.lay_card(turn, offered)


def lay(turn: Turn, move: Move) -> None:
    """Lay an opening card. The slot `next` names who will lay the second."""
    state, name = turn.state, player_in(move)
    if state.phase == Phase.BETWEEN:
        begin_round(turn, move)
    if state.phase == Phase.MESSAGE:
        raise Refusal(turn.line("refuse.message-first") + prompt(turn))
    able = state.without_companion(rules.may_lay(state))
    by_voice = name is None and move.player is not None and not state.alone
    name = name or voice_among(move, able) or _only_layer(turn, move, able)
    if name not in able:
        raise Foul("medium-lays" if name == state.medium else "subject-twice", name=name)
    card = _chosen_card(state.sitter(name), move)
    # A voice proves nothing, so it is not told that the card is missing. Its owner hears which one went instead.
    if card is None and not by_voice and _picks_a_card(state.sitter(name), move):
        raise Foul("not-held", name=name)
    if by_voice and not state.face_down:
        turn.say("voice.lays", name=name)
    flow.lay_card(turn, name, card)
    if "next" in move.slots and move.seat is None:
        if state.phase == Phase.SECOND_CARD:
            lay(turn, Move("lay", {"seat": move.slots["next"]}))
        elif len(state.face_down) == 1:
            state.second_layer = str(move.slots["next"])


def _only_layer(turn: Turn, move: Move, able: list[str]) -> str:
    """Return the one player who may lay the card, or ask who did. A speaker who may not is told why."""
    if len(able) > 1 and move.player:
        why = "medium" if move.player == turn.state.medium else "subject"
        turn.ask_who(move, f"refuse.who-else-lays.{why}", name=move.player)
    if len(able) > 1:
        turn.ask_who(move, "refuse.who-lays", name=able[0])
    return able[0]


def _picks_a_card(sitter: Sitter, move: Move) -> bool:
    return sitter.deck == "virtual" and bool(move.slots.keys() & {"card", "place"})


def _chosen_card(sitter: Sitter, move: Move) -> str | None:
    """Return the virtual card that a move picks by its name, rank, place, height or colour, if the hand has it."""
    if not _picks_a_card(sitter, move):
        return None
    by_height = sorted(sitter.hand, key=rules.height)
    places = dict(zip(ORDINALS, sitter.hand, strict=False))
    places |= {"last": sitter.hand[-1], "lowest": by_height[0], "highest": by_height[-1]}
    places |= {str(rules.colour_of(card)): card for card in by_height}
    named = places.get(str(move.slots.get("place")), move.slots.get("card"))
    return next((card for card in sitter.hand if named in (card, rank_of(card))), None)


def let_the_spirit_play(turn: Turn, move: Move) -> None:
    """Have the companion lay the second card, or answer the open question."""
    if turn.state.phase == Phase.SECOND_CARD:
        flow.lay_card(turn, turn.state.companion)
    else:
        answers.answer_as_spirit(turn)


def finish(turn: Turn, move: Move) -> None:
    if player_in(move) not in (None, turn.state.medium, turn.state.subject):
        raise Foul("not-theirs-to-end")
    flow.end_round(turn)


def goodbye(turn: Turn, move: Move) -> None:
    # A lone player is asked after every round whether to stop, so that answer needs no second yes.
    turn.warn("goodbye", final=not (turn.state.alone and turn.state.phase == Phase.BETWEEN), shared=True)
    flow.end_seance(turn)
