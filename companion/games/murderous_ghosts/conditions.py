"""The conditions that forks and options depend on, and so what a pick has on offer."""

from collections.abc import Iterable

from companion.core.moves import Phrasing
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.passages import Pick
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.chance import fraction


def all_hold(turn: Turn, conditions: Iterable[str]) -> bool:
    return all(_holds(turn, one.removeprefix("not ")) != one.startswith("not ") for one in conditions)


def _holds(turn: Turn, condition: str) -> bool:
    state = turn.state
    match condition.split():
        case ["marked", mark]:
            return mark in state.marks
        case ["noted", note]:
            return note in state.notes
        case ["fresh", line]:
            return turn.is_fresh(line)
        case [note, "is", option]:
            return state.notes.get(note) == option
    remedy = turn.haunting.remedies.get(state.notes.get("remedy", ""))
    facts = {
        "ghost-here": state.ghost_here,
        "human-mc": state.human_mc,
        "hand-up": state.piles.mc_cards >= rules.TURN_UP_AT,
        "clues-left": state.clues < len(turn.haunting.clues),
        "knows-enough": rules.clues_counted(state) >= rules.ENOUGH_CLUES,
        # A human MC has already judged the attempt worth a draw.
        "right-remedy": state.human_mc or bool(remedy and remedy.right),
    }
    return facts.get(condition, state.result == condition)


def whole_list(turn: Turn, among: str) -> dict[str, Phrasing]:
    """Return every option of a list by id, whether or not it is on offer."""
    if among == "ways":
        return {id: way.phrasing() for id, way in turn.book.rooms[turn.state.room].ways.items()}
    if among == "remedies":
        # They are shuffled, so that a place in the list never gives the right one away.
        shuffled = sorted(turn.haunting.remedies, key=lambda id: fraction(turn.state.setup.seed, id))
        return {id: turn.haunting.remedies[id].phrasing() for id in shuffled}
    return turn.book.choices[among]


def on_offer(turn: Turn, pick: Pick) -> dict[str, Phrasing]:
    """Return the options that can be picked now, by id."""
    state, whole = turn.state, whole_list(turn, pick.among)
    left_out = {state.notes.get(pick.besides or ""), *state.picked, *state.closed.get(pick.among, ())}
    return {
        id: whole[id]
        for id in (whole if pick.go else pick.routes)
        if id not in left_out and all_hold(turn, pick.only.get(id, ()))
    }
