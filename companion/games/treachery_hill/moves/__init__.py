"""Every move of Treachery Hill, by its intent, and when each may be made. `flow` has what comes before and after."""

from companion.gamekit.game import Handlers
from companion.games.treachery_hill.moves import (
    challenges,
    clock,
    endings,
    ghosts,
    night,
    opening,
    searching,
    traces,
    travel,
)
from companion.games.treachery_hill.plans import ruling
from companion.games.treachery_hill.state import State
from companion.games.treachery_hill.turn import Turn

NIGHT_ACTIONS = ("rest", "guard", "attack", "role")
IN_A_CHALLENGE = ("pay", "push", "help", "hinder", "ectoplasm", "back-away", "lead", "roll", "die", "set-cost")
BETWEEN_CHALLENGES = (
    "examine",
    "answer",
    "hint",
    "puzzle",
    "go",
    "force",
    "escape",
    "call-night",
    "risk",
    "assault",
    "investigate",
)
SKIP_THE_OPENING = ("risk", "force", "set-strain", "call-night")
"""A table that makes one of these moves during the opening has begun without it."""

MOVES: Handlers[Turn] = {
    "introduce": opening.introduce,
    "choose-for-me": opening.choose_for,
    "skip-introductions": opening.skip_introductions,
    "earphone": opening.take_earphone,
    "rehearse": opening.rehearse,
    "ready": opening.skip_to_first_day,
    "no-print": opening.do_without_print,
    "scene": ruling.rule_on,
    "investigate": traces.investigate,
    "use-clues": traces.set_traces,
    "go": travel.go,
    "join": travel.join,
    "turn-to": travel.turn_to,
    "escape": travel.escape,
    "examine": searching.examine,
    "puzzle": searching.read_puzzle,
    "hint": searching.hint,
    "answer": searching.answer,
    "force": searching.force,
    "back-to-lock": searching.back_to_lock,
    "risk": challenges.risk,
    "assault": challenges.assault,
    **dict.fromkeys(("help", "hinder"), challenges.help_or_hinder),
    "ectoplasm": challenges.spend_ectoplasm,
    "pay": challenges.pay,
    "push": challenges.push,
    **dict.fromkeys(("roll", "die"), challenges.roll),
    "lead": challenges.take_the_lead,
    "back-away": challenges.back_away,
    "set-cost": challenges.set_cost,
    "set-strain": challenges.set_strain,
    "haunt": ghosts.haunt,
    "tick": clock.tick,
    "day-length": clock.set_day_length,
    "call-night": clock.call_night,
    **dict.fromkeys(NIGHT_ACTIONS, night.hand_in),
    "press": night.press_keys,
    "show": endings.show_card,
    "killer": endings.name_the_killer,
    "leave": endings.leave,
    "stop-game": endings.stop_game,
}

_BY_PHASE = {
    "introductions": ("introduce", "choose-for-me", "skip-introductions", "no-print"),
    "roles": ("ready", "earphone", "rehearse", "introduce", "no-print"),
    "rehearsal": (*NIGHT_ACTIONS, "press", "ready", "no-print"),
    "day": (
        *BETWEEN_CHALLENGES,
        *IN_A_CHALLENGE,
        "back-to-lock",
        "turn-to",
        "join",
        "haunt",
        "set-strain",
        "tick",
        "scene",
    ),
    "night": (*NIGHT_ACTIONS, "press", "haunt"),
}


def allowed_intents(state: State) -> tuple[str, ...]:
    if state.ended:
        return ()
    if state.is_showing_cards:
        return ("show" if state.unshown else "killer", "stop-game")
    return (*_BY_PHASE[state.phase], "leave", "day-length", "use-clues", "stop-game")
