"""Which function makes each move, when it may be made, and what follows from it."""

from collections.abc import Callable
from dataclasses import replace

from companion.core.game import Chance
from companion.core.moves import Move
from companion.core.x_card import Exchange
from companion.games.treachery_hill import (
    challenges,
    clock,
    exploring,
    fates,
    haunting,
    night,
    opening,
    overruling,
    parties,
    prompts,
    referring,
    striking,
)
from companion.games.treachery_hill.claiming import UnclaimedError
from companion.games.treachery_hill.names import named, speaker
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import State, Unclaimed, quietest

Moves = dict[str, Callable[[Narration, Move], None]]


_ANY_TIME: Moves = {
    "leave": fates.leave,
    "day-length": clock.set_length,
    "stop-game": fates.give_up,
}
_INTRODUCTIONS: Moves = {
    "introduce": opening.introduce,
    "choose-for-me": opening.choose_for,
    "skip-introductions": opening.skip_introductions,
}
_SECRET: Moves = {"press": night.press} | dict.fromkeys(("rest", "guard", "attack", "role"), night.hand_in)
_BETWEEN_CHALLENGES: Moves = {
    "go": exploring.go,
    "turn-to": parties.turn_to,
    "examine": exploring.examine,
    "puzzle": exploring.read_puzzle,
    "hint": exploring.hint,
    "answer": exploring.answer,
    "force": exploring.force,
    "escape": exploring.escape,
    "risk": challenges.risk,
    "assault": challenges.assault,
    "call-night": clock.call_night,
}
_DAYLIGHT: Moves = {
    "help": challenges.interfere,
    "hinder": challenges.interfere,
    "ectoplasm": challenges.ectoplasm,
    "pay": challenges.pay,
    "push": challenges.push,
    "lead": challenges.lead,
    "join": parties.join,
    "back-away": challenges.back_away,
    "roll": challenges.roll,
    "die": challenges.roll,
    "haunt": haunting.haunt,
    "set-strain": overruling.set_strain,
    "set-cost": overruling.set_cost,
    "tick": clock.tick,
}
_BY_PHASE: dict[str, Moves] = {
    "introductions": _INTRODUCTIONS,
    "roles": {
        "ready": opening.skip_the_rest,
        "earphone": opening.take_earphone,
        "rehearse": opening.rehearse,
        "introduce": opening.introduce,
    },
    "rehearsal": _SECRET | {"ready": opening.skip_the_rest},
    "day": _BETWEEN_CHALLENGES | _DAYLIGHT,
    "night": _SECRET | {"haunt": haunting.haunt},
}
JUMPING_IN = ("risk", "force", "set-strain", "call-night")
"""A table that makes one of these during the opening has begun without it."""
_FOR_ANYONE = ("set-strain", "leave", "show", "killer", "turn-to")
"""Aloud, anybody may speak for anybody. From a seat, only these may name somebody else as the doer."""
_FOR_THE_TABLE = ("call-night", "skip-introductions", "ready", "escape", "day-length")
"""These move the game on for everybody."""
_LEFT_TO_TALK = ("tick", "hint", "turn-to", "set-strain", "day-length")


def _moves_now(state: State) -> Moves:
    if state.ended:
        return {}
    if state.shows_cards:
        asked = {"show": fates.show} if state.unshown else {"killer": fates.name_the_killer}
        return asked | {"stop-game": fates.give_up}
    return _ANY_TIME | _BY_PHASE[state.phase]


def claimed(state: State, move: Move) -> Move:
    """The answer to "who?" is the move that was waiting for it."""
    if move.intent != "who" or state.unclaimed is None:
        return move
    return replace(move, intent=state.unclaimed.intent, slots={**state.unclaimed.slots, **move.slots})


def attempt(narration: Narration, move: Move) -> None:
    """The move itself, and nothing that follows from it."""
    state = narration.state
    make = _moves_now(state).get(move.intent) or narration.refuse("refuse.not-now")
    if referring.turns_aside(narration, move):
        state.challenges.pop(0)
    if state.challenge and move.intent in _BETWEEN_CHALLENGES:
        prompts.refuse(narration, "refuse.challenge-open", name=state.guests[state.challenge.guest])
    if move.seat and move.intent not in _FOR_ANYONE and (guest := named(state, move)) and guest.name != move.seat:
        narration.refuse("refuse.own-seat")
    make(narration, move)


def play(narration: Narration, move: Move, chance: Chance) -> None:
    state = narration.state
    move = claimed(state, move)
    move = referring.as_meant(narration, referring.resolved(narration, move))
    if move.intent in JUMPING_IN and not state.shows_cards:
        _jump_in(narration, chance)
    if move.intent in _FOR_THE_TABLE:
        narration.warn(move.intent, shared=True)
    before = state.copy()
    if move.intent != "tick":
        state.unclaimed, state.haunter, state.idle = None, None, 0.0
    if move.intent not in ("assault", "roll", "die", "tick", "never-mind", "show"):
        state.assaulted = state.assailant = None
    try:
        if move.intent == "never-mind":
            narration.say("dropped")
        else:
            attempt(narration, move)
    except UnclaimedError:
        state.unclaimed = Unclaimed(move.intent, dict(move.slots))
        prompts.prompt(narration)
        return
    if before.phase == "day" and (guest := speaker(before, move)):
        state.guests[guest.name].turns += 1
    _carry_on(narration, move, before, chance)


def strike(narration: Narration, heard: Exchange, chance: Chance) -> None:
    state, before = narration.state, narration.state.copy()
    striking.strike(narration, heard)
    if narration.cues:
        state.unclaimed, state.haunter, state.idle = None, None, 0.0
        _carry_on(narration, Move("x-card"), before, chance)


def _jump_in(narration: Narration, chance: Chance) -> None:
    if narration.state.phase in ("introductions", "roles", "rehearsal"):
        narration.warn("ready", shared=True)
    if narration.state.phase == "introductions":
        opening.skip_introductions(narration, Move("skip-introductions"))
        opening.give_roles(narration, chance)
    if narration.state.phase in ("roles", "rehearsal"):
        opening.first_day(narration)
        _pass_the_spotlight(narration)


def _carry_on(narration: Narration, move: Move, before: State, chance: Chance) -> None:
    state = narration.state
    if state.phase != "introductions":
        fates.judge(narration)
    if state.phase != "day" and not (state.ended or state.shows_cards or state.awaited):
        _close_the_round(narration, chance)
    if state.ended:
        return
    if state.shows_cards:
        prompts.prompt(narration)
    elif state.phase == "day":
        _daylight(narration, move, before)
    elif move.intent not in _SECRET:
        prompts.prompt(narration)
    elif _has_moved_on(state, before):
        prompts.pass_the_keyboard(narration)


def _close_the_round(narration: Narration, chance: Chance) -> None:
    state = narration.state
    if state.phase == "introductions":
        opening.give_roles(narration, chance)
    elif state.phase == "rehearsal":
        narration.say("opening.rehearsed")
        opening.first_day(narration)
    else:
        if state.counts_cards:
            night.count_cards(narration)
        if state.actions:
            night.dawn(narration, chance)
            fates.judge(narration)
            if not (state.ended or state.closing):
                night.morning(narration)


def _daylight(narration: Narration, move: Move, before: State) -> None:
    state = narration.state
    if state.challenge:
        if not state.challenge.announced:
            challenges.announce(narration, state.challenge)
        elif before.shows_cards or move.intent == "never-mind":
            prompts.prompt(narration)
    elif clock.is_dusk(state):
        night.fall(narration)
        prompts.prompt(narration)
    elif not (move.intent in _LEFT_TO_TALK or _is_puzzling(narration)):
        haunting.greet_the_dead(narration)
        searching = _pass_the_spotlight(narration)
        # The newly dead are given a moment, and a new room is searched first.
        just_died = before.shows_cards or len(state.living) < len(before.living)
        if just_died or searching or not haunting.prompt_one(narration):
            prompts.onward(narration)


def _is_puzzling(narration: Narration) -> bool:
    return any(cue.id.startswith("puzzle.") for cue in narration.cues) and narration.state.riddle is not None


def _pass_the_spotlight(narration: Narration) -> bool:
    """It stays in a room while something there is new, and says whether it has."""
    state, here = narration.state, narration.state.here
    unheard = here in state.castle.locked() and not state.castle.places[here].posed
    searchers = state.present(here) if unheard or prompts.unseen(narration, here) else []
    guest = quietest(searchers or state.living)[0]
    guest.turns += 1
    state.spotlight, state.asked, state.offered = guest.name, None, ()
    return bool(searchers)


def _has_moved_on(state: State, before: State) -> bool:
    """Whether the keyboard is to be passed. A seat that hands in before it is called changes nothing."""
    return state.awaited[0].name != before.awaited[0].name or state.miscounts != before.miscounts
