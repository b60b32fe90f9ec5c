"""The day's clock. It ticks each minute, in silence, so that the state knows the time."""

from companion.core.moves import Move, Timer
from companion.games.treachery_hill import prompts
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import State

TICK = 60.0
WARNING = 120.0
STUCK = 300.0
"""Seconds without a move. An argument may well take less."""
LENGTHS = range(1, 121)
"""In minutes."""


def is_dusk(state: State) -> bool:
    return state.elapsed >= state.day_seconds


def _warning_at(state: State) -> float:
    return max(state.day_seconds - WARNING, state.day_seconds / 2)


def _next_mark(state: State) -> float:
    marks = ((state.elapsed // TICK + 1) * TICK, _warning_at(state), state.day_seconds)
    return min(mark for mark in marks if mark > state.elapsed)


def timer(state: State) -> Timer | None:
    if state.phase != "day" or state.shows_cards or is_dusk(state):
        return None
    mark = _next_mark(state)
    return Timer(f"day-{state.day}-{mark:g}", mark - state.elapsed, Move("tick"))


def tick(narration: Narration, move: Move) -> None:
    state, idle = narration.state, narration.state.idle
    mark = _next_mark(state)
    state.idle, state.elapsed = idle + mark - state.elapsed, mark
    if is_dusk(state):
        if state.challenge:
            narration.say("clock.waits")
    elif mark == _warning_at(state):
        narration.say("clock.warning", time=prompts.minutes(narration, state.day_seconds - mark))
    elif idle < STUCK <= state.idle:
        _nudge(narration)


def _nudge(narration: Narration) -> None:
    narration.say("clock.nudge", time=prompts.minutes(narration, narration.state.day_seconds - narration.state.elapsed))
    prompts.prompt(narration)


def call_night(narration: Narration, move: Move) -> None:
    narration.state.elapsed = narration.state.day_seconds


def set_length(narration: Narration, move: Move) -> None:
    if (length := int(move.slots["number"])) not in LENGTHS:
        narration.refuse("refuse.length", count=LENGTHS[0], total=LENGTHS[-1])
    narration.state.day_seconds = length * 60.0
    narration.say("clock.length", time=prompts.minutes(narration, length * 60))
