"""The moves that turn to an entry, by its number or by what it stands for."""

from companion.core.moves import Move
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.entries import effects, imported, walk
from companion.games.murderous_ghosts.passages import entry_of
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.state import IMPORTED_CHOICE, OWN_BOOK
from companion.games.murderous_ghosts.turn import Turn

_LAST_OWN_BOOK_ENTRY = 199
_WITHOUT_FIRST_CARD = (1, 39, rules.STOP)
"""A jump deals the MC's first card, except to the entry that deals it itself and to the two that stop the game."""


def turn_to(turn: Turn, move: Move) -> None:
    number = move.slots.get("number")
    if not isinstance(number, int):
        turn.refuse("refuse.no-number")
    if imported.covers(turn, number):
        _turn_in_imported_book(turn, number)
    else:
        _turn_in_our_book(turn, number)


def gain_ground(turn: Turn, move: Move) -> None:
    # From the fourth card on, the MC's hand is turned up, and it may end the game.
    if turn.state.piles.mc_cards + 1 >= rules.TURN_UP_AT:
        turn.warn("closer", final=True)
    _jump(turn, rules.GAIN_GROUND)


def lay_to_rest(turn: Turn, move: Move) -> None:
    _jump(turn, rules.AT_REST)


def stop_game(turn: Turn, move: Move) -> None:
    _jump(turn, rules.STOP)


def _turn_in_our_book(turn: Turn, number: int) -> None:
    """Turn to an entry of ours. For an MC with their own book on paper, an odd number is only a place to keep."""
    state, passage = turn.state, turn.book.passages.get(str(number))
    is_on_paper = OWN_BOOK in state.marks and rules.is_mc_entry(number) and number <= _LAST_OWN_BOOK_ENTRY
    if not passage and not is_on_paper:
        turn.refuse("refuse.no-entry", entry=str(number))
    if not state.human_mc:
        turn.warn("turn-to", shared=True, entry=str(number))
    if entry_of(state.at) != number:
        state.bookmark = None
    if number not in _WITHOUT_FIRST_CARD:
        effects.cause(turn, "take-first-card")
    if is_on_paper and (not passage or passage.leads is None):
        state.mc_entry, state.picked = number, []
        walk.hand_over(turn)
        prompt(turn)
    else:
        _jump(turn, number)


def _turn_in_imported_book(turn: Turn, number: int) -> None:
    state = turn.state
    onward = imported.passage_for(turn, number) or turn.refuse("refuse.not-hers", entry=str(number))
    if state.at != IMPORTED_CHOICE and entry_of(state.at) != number:
        state.bookmark = None
    if number != rules.STOP:
        effects.cause(turn, "take-first-card")
    _jump(turn, onward)


def _jump(turn: Turn, to: str | int) -> None:
    """Go to a passage, and abandon any half-made pick."""
    turn.state.picked = []
    walk.go(turn, to)
