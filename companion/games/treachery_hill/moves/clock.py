"""The day's clock. It ticks each minute, in silence, so that the state knows the time."""

from companion.core.moves import Move, Timer
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.state import State
from companion.games.treachery_hill.turn import Turn

_TICK_SECONDS = 60.0
_WARNING_SECONDS = 120.0
_NUDGE_SECONDS = 300.0
"""The table is nudged after this long without a move. An argument may well take less."""


def timer(state: State) -> Timer | None:
    if state.phase != "day" or state.is_showing_cards or rules.is_dusk(state):
        return None
    due = _next_tick(state)
    return Timer(f"day-{state.day}-{due:g}", due - state.elapsed, Move("tick"))


def _warning_time(state: State) -> float:
    return max(state.day_seconds - _WARNING_SECONDS, state.day_seconds / 2)


def _next_tick(state: State) -> float:
    """Return the second of the day that is the next whole minute, the warning or dusk, whichever comes first."""
    times = ((state.elapsed // _TICK_SECONDS + 1) * _TICK_SECONDS, _warning_time(state), state.day_seconds)
    return min(time for time in times if time > state.elapsed)


def tick(turn: Turn, move: Move) -> None:
    state, idle, now = turn.state, turn.state.idle, _next_tick(turn.state)
    state.idle, state.elapsed = idle + now - state.elapsed, now
    if rules.is_dusk(state):
        if state.challenge:
            turn.say("clock.waits")
    elif now == _warning_time(state):
        turn.say("clock.warning", time=turn.daylight_left())
    elif idle < _NUDGE_SECONDS <= state.idle:
        turn.say("clock.nudge", time=turn.daylight_left())
        prompts.ask(turn)


def call_night(turn: Turn, move: Move) -> None:
    turn.state.elapsed = turn.state.day_seconds


def set_day_length(turn: Turn, move: Move) -> None:
    if (minutes := int(move.slots["number"])) not in rules.DAY_LENGTHS:
        turn.refuse("refuse.length", count=rules.DAY_LENGTHS[0], total=rules.DAY_LENGTHS[-1])
    turn.state.day_seconds = minutes * 60.0
    turn.say("clock.length", time=turn.in_minutes(minutes * 60))
