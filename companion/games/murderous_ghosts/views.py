"""What a game shows to programs and on the table page. None of it is secret, so every seat sees the same."""

from companion.core.boards import Board, Facts, Hand
from companion.gamekit.world import questions
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.state import EXPLORER, MC_TURN, State


def view(state: State) -> dict[str, object]:
    return {
        "entry": state.entry,
        "mc_entry": state.mc_entry,
        "hand": list(state.piles.hand),
        "total": rules.total_of(state.piles.hand),
        "result": state.result,
        "mc_cards": state.piles.mc_cards,
        "mc_shown": list(state.piles.shown),
        "name": state.words.get("name"),
        "ghost_here": state.ghost_here,
        "clues": state.clues,
        "turn": "mc" if state.at == MC_TURN else "explorer",
    }


def boards(state: State) -> tuple[Board, ...]:
    piles = state.piles
    hands = [Hand(f"Your hand: {rules.total_of(piles.hand)}", tuple(piles.hand))]
    if piles.shown:
        hands.append(Hand("The MC's hand", tuple(piles.shown)))
    entry = [f"Entry {state.entry}"] if state.entry else []
    where = Facts("Where", (*entry, f"MC's cards: {piles.mc_cards}"))
    return (*hands, where, *questions.boards(state.world, EXPLORER))
