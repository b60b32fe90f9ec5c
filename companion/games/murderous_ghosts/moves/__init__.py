"""Every move of Murderous Ghosts by its intent, and whose move each is."""

from companion.core.moves import Move
from companion.gamekit.game import Handlers
from companion.games.murderous_ghosts import status
from companion.games.murderous_ghosts.borrowing import moves as borrowing
from companion.games.murderous_ghosts.moves import cards, explorer, mc, speech, turning
from companion.games.murderous_ghosts.scene import ghost
from companion.games.murderous_ghosts.state import IMPORTED_CHOICE, State
from companion.games.murderous_ghosts.turn import Turn

_EXPLORERS: Handlers[Turn] = {
    "name": explorer.name,
    "answer": explorer.answer,
    "pass": explorer.answer,
    "choose": explorer.choose,
    "discard": cards.discard,
}
_MCS: Handlers[Turn] = {
    "turn-to": turning.turn_to,
    "closer": turning.gain_ground,
    "at-rest": turning.lay_to_rest,
    "ghost": mc.set_ghost,
    "prompter": mc.set_prompter,
    "soundscape": mc.set_soundscape,
    "heartbeat": mc.set_heartbeat,
    "narrate": mc.narrate,
    "read-out": mc.read_out,
}
MOVES: Handlers[Turn] = {
    **_EXPLORERS,
    **_MCS,
    "borrow": borrowing.borrow,
    "read-borrowed": borrowing.read_borrowed,
    "card": cards.card,
    "stop-game": turning.stop_game,
    "ask": speech.ask,
    "reply": ghost.reply,
    "too-soon": status.QUERIES["too-soon"],
}
_LEAVE_THE_GHOST_WAITING = ("ask", "reply", "too-soon", "discard")


def make_move(turn: Turn, move: Move) -> None:
    """Make a move, and declare a consequence if it is the other role's move or stops the game."""
    state = turn.state
    if move.intent not in MOVES or state.ended:
        turn.refuse("refuse.not-now")
    if move.intent not in _LEAVE_THE_GHOST_WAITING:
        state.ghost_asked = None
    role = _other_role(state, move)
    MOVES[move.intent](turn, move)
    if role:
        turn.warn(f"for-{role}", shared=True)
    if turn.state.ended == "stopped":
        turn.warn("stop-game", final=True, shared=True)


def _other_role(state: State, move: Move) -> str | None:
    """Return `mc` or `explorer` if this is that role's move, and it comes from a seat that has the other role."""
    if not (state.human_mc and move.seat) or (state.at == IMPORTED_CHOICE and move.intent == "turn-to"):
        return None
    if move.seat == state.mc_seat:
        return "explorer" if move.intent in _EXPLORERS else None
    return "mc" if move.intent in _MCS else None
