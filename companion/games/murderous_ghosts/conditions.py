"""What a fork or an option may depend on, and so what a pick has on offer."""

from collections.abc import Iterable

from companion.core.moves import Phrasing
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import Pick
from companion.kit.chance import fraction

ENOUGH_CLUES = 2


def hold(conditions: Iterable[str], narration: Narration) -> bool:
    return all(_holds(c.removeprefix("not "), narration) != c.startswith("not ") for c in conditions)


def _holds(condition: str, narration: Narration) -> bool:
    state = narration.state
    match condition.split():
        case ["marked", mark]:
            return mark in state.marks
        case ["noted", note]:
            return note in state.notes
        case ["fresh", line]:
            return narration.is_fresh(line)
        case [note, "is", option]:
            return state.notes.get(note) == option
    haunting = narration.book.hauntings[state.haunting]
    remedy = haunting.remedies.get(state.notes.get("remedy", ""))
    facts = {
        "ghost-here": state.ghost_here,
        "human-mc": state.human_mc,
        "hand-up": state.piles.mc_cards >= rules.TURN_UP_AT,
        "clues-left": state.clues < len(haunting.clues),
        "knows-enough": state.clues >= ENOUGH_CLUES,
        # A human MC has judged the attempt worth a draw.
        "right-remedy": state.human_mc or bool(remedy and remedy.right),
    }
    return facts.get(condition, state.result == condition)


def whole_list(among: str, narration: Narration) -> dict[str, Phrasing]:
    book, state = narration.book, narration.state
    if among == "ways":
        return {id: way.phrasing() for id, way in book.rooms[state.room].ways.items()}
    if among == "remedies":
        remedies = book.hauntings[state.haunting].remedies
        # Shuffled, so that its place in the list never gives the right one away.
        return {id: remedies[id].phrasing() for id in sorted(remedies, key=lambda id: fraction(state.setup.seed, id))}
    return book.choices[among]


def on_offer(pick: Pick, narration: Narration) -> dict[str, Phrasing]:
    state = narration.state
    left_out = {state.notes.get(pick.besides or ""), *state.picked, *state.closed.get(pick.among, ())}
    whole = whole_list(pick.among, narration)
    return {
        id: whole[id]
        for id in (whole if pick.go else pick.routes)
        if id not in left_out and hold(pick.only.get(id, ()), narration)
    }
