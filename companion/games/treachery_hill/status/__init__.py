"""The answer to every question that changes nothing, by its intent."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.gamekit.game import Handlers
from companion.games.treachery_hill import prompts
from companion.games.treachery_hill.moves.challenges import recall_the_die
from companion.games.treachery_hill.status import castle, challenges, guests
from companion.games.treachery_hill.turn import Turn


def time(turn: Turn, query: Move) -> None:
    state = turn.state
    if state.phase != "day":
        turn.say(f"status.phase.{state.phase}", day=state.day)
    elif state.elapsed < state.day_seconds:
        turn.say("status.time", day=state.day, time=turn.daylight_left())
    else:
        turn.say("clock.waits")


def recap(turn: Turn, query: Move) -> None:
    """Say where things stand. It is also the answer to "where am I?", so a known speaker hears of themselves first."""
    if turn.state.phase == "day" and turn.speaker(query):
        guests.one_guest(turn, query)
    time(turn, query)
    if turn.state.phase in ("day", "night"):
        guests.strain_and_ectoplasm(turn)
    if turn.state.phase == "day":
        guests.whereabouts(turn, query)
        castle.progress(turn, query)


def advice(turn: Turn, query: Move) -> None:
    """Say what kinds of move can be made, since the legal moves themselves run to a hundred."""
    state = turn.state
    if state.phase == "day" and not (state.is_showing_cards or state.unclaimed):
        if state.challenge is None:
            turn.say("advice.day", name=state.living[0], other=state.living[1])
        elif not state.challenge.rolling:
            turn.say("advice.challenge", other=state.living_except(state.guests[state.challenge.guest])[0])
            if ghosts := [ghost for ghost in state.ghosts if ghost.ectoplasm]:
                turn.say("teach.ghost", name=ghosts[0])
    elif state.phase in ("introductions", "roles", "rehearsal", "night") and not state.is_showing_cards:
        turn.say(f"advice.{state.phase}")
    prompts.ask(turn)


def _saying(*lines: str) -> Callable[[Turn, Move], None]:
    """Return an answer that always says the same lines."""

    def answer(turn: Turn, query: Move) -> None:
        for line in lines:
            turn.say(line)

    return answer


ANY_TIME: Handlers[Turn] = {
    "everyone": guests.everyone,
    "survivors": guests.survivors,
    "turn": lambda turn, query: time(turn, query) if turn.state.ended else prompts.ask(turn),
    "guest": guests.one_guest,
    "characters": guests.characters,
    "time": time,
    "whereabouts": guests.whereabouts,
    "look": castle.look,
    "exits": castle.exits,
    "progress": castle.progress,
    "clues": castle.clues,
    "why-strain": challenges.why_strain,
    "odds": challenges.odds,
    "who-rolls": challenges.who_rolls,
    "my-role": guests.role,
    "who-did-it": guests.who_did_it,
    "accuse": guests.accuse,
    "no-cards": lambda turn, query: turn.say("role.no-cards" if turn.state.uses_role_cards else "role.no-need"),
    "about-challenges": _saying("teach.challenge"),
    "about-strain": _saying("teach.strain"),
    "about-killer": _saying("teach.killer"),
    "about-accusing": _saying("teach.accusing"),
    "about-ghosts": _saying("teach.ghost-first"),
    "about-night": _saying("teach.night"),
    "where": recap,
    "rules": _saying("how-to-play", "teach.challenge", "teach.night"),
}
"""These can be asked at every moment. `options` decides when each of the others can."""

QUERIES: Handlers[Turn] = {
    **ANY_TIME,
    "advice": advice,
    "carrying": guests.carrying,
    "scenery": castle.scenery,
    "about-room": castle.about_room,
    "no-room": castle.no_such_room,
    "leave-it": castle.what_else,
    "about-puzzle": castle.about_puzzle,
    "stuck": castle.stuck,
    "may-help": challenges.may_help,
    "suspect": guests.suspect,
    "rest-by-day": _saying("teach.rest"),
    "roll": recall_the_die,
    "night-keys": lambda turn, query: prompts.ask(turn),
}
