"""Questions that change nothing."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.games.treachery_hill import bearings, opening, prompts, stakes
from companion.games.treachery_hill.names import named, speaker
from companion.games.treachery_hill.narration import Narration


def everyone(narration: Narration, query: Move) -> None:
    if narration.state.living:
        prompts.strains(narration)
    for ghost in narration.state.ghosts:
        narration.say("status.ghost", name=ghost, count=ghost.ectoplasm)


def everyone_and_where(narration: Narration, query: Move) -> None:
    everyone(narration, query)
    if narration.state.phase == "day" and len(narration.state.occupied) > 1:
        bearings.whereabouts(narration, query)


def survivors(narration: Narration, query: Move) -> None:
    state = narration.state
    if state.living:
        narration.say("status.living", names=state.living)
    narration.say("status.dead" if state.ghosts else "refuse.no-ghosts", names=state.ghosts)


def one_guest(narration: Narration, query: Move) -> None:
    guest = speaker(narration.state, query)
    if guest is None:
        everyone(narration, query)
    elif guest.left:
        narration.say("refuse.left", name=guest)
    elif guest.alive:
        narration.say("status.guest", name=guest, strain=guest.strain, room=narration.room(guest.room))
    else:
        narration.say("status.ghost", name=guest, count=guest.ectoplasm)


def characters(narration: Narration, query: Move) -> None:
    guest = speaker(narration.state, query)
    cast = [one for one in ([guest] if guest else narration.state.guests.values()) if one.character]
    for one in cast:
        line = "status.character" if one.description else "status.plays"
        narration.say(line, name=one.name, character=one.character, words=one.description)
    if not cast:
        narration.say("status.no-characters")


def time(narration: Narration, query: Move) -> None:
    state = narration.state
    if state.phase != "day":
        narration.say(f"status.phase.{state.phase}", day=state.day)
    elif (left := state.day_seconds - state.elapsed) > 0:
        narration.say("status.time", day=state.day, time=prompts.minutes(narration, left))
    else:
        narration.say("clock.waits")


def role(narration: Narration, query: Move) -> None:
    state = narration.state
    if state.phase == "introductions":
        narration.say("role.not-yet")
    elif state.role_cards:
        narration.say("role.on-your-card")
    elif query.seat in state.guests:
        opening.tell_role(narration, query.seat or "")
    else:
        narration.say("role.not-aloud")


def who_did_it(narration: Narration, query: Move) -> None:
    state = narration.state
    if state.ended and state.killer:
        narration.say("ending.killer", name=state.guests[state.killer], character=state.guests[state.killer].character)
    else:
        narration.say("ending.unknown" if state.ended else "role.no-telling")


def accuse(narration: Narration, query: Move) -> None:
    if narration.state.ended:
        who_did_it(narration, query)
    else:
        narration.say("role.accused")


def suspect(narration: Narration, query: Move) -> None:
    """The answer to "whom do you trust least?"."""
    guest = named(narration.state, query)
    if guest and guest.alive:
        narration.say("role.suspected", name=guest)
    else:
        narration.say("role.unsuspected")


def no_cards(narration: Narration, query: Move) -> None:
    narration.say("role.no-cards" if narration.state.role_cards else "role.no-need")


def advice(narration: Narration, query: Move) -> None:
    """The legal moves run to a hundred, so they are given by kind."""
    state = narration.state
    if state.phase == "day" and not (state.shows_cards or state.unclaimed):
        if state.challenge is None:
            narration.say("advice.day", name=state.living[0], other=state.living[1])
        elif not state.challenge.rolling:
            other = next(guest for guest in state.living if guest.name != state.challenge.guest)
            narration.say("advice.challenge", other=other)
            for ghost in [ghost for ghost in state.ghosts if ghost.ectoplasm][:1]:
                narration.say("teach.ghost", name=ghost)
    elif state.phase in ("introductions", "roles", "rehearsal", "night") and not state.shows_cards:
        narration.say(f"advice.{state.phase}")
    prompts.prompt(narration)


def recap(narration: Narration, query: Move) -> None:
    time(narration, query)
    if narration.state.phase in ("day", "night"):
        everyone(narration, query)
    if narration.state.phase == "day":
        bearings.whereabouts(narration, query)
        bearings.progress(narration, query)


def nod(narration: Narration, query: Move) -> None:
    """Acknowledge a deed or a question in the story that no move covers, and ask the open question again."""
    state = narration.state
    if state.challenge and not state.challenge.rolling:
        narration.say("status.flourish")
    elif query.slots.get("asks"):
        narration.say("nod.question")
    else:
        # A query leaves no count behind, so the words choose the wording.
        state.told["nod.remark"] = len(str(query.slots.get("words"))) % len(narration.book.lines["nod.remark"].say)
        narration.say("nod.remark")
    prompts.prompt(narration)


def how_to_play(narration: Narration, query: Move) -> None:
    narration.say("how-to-play")
    narration.say("teach.challenge")
    narration.say("teach.night")


def _rule(line: str) -> Callable[[Narration, Move], None]:
    return lambda narration, query: narration.say(line)


ANSWERS: dict[str, Callable[[Narration, Move], None]] = {
    "everyone": everyone_and_where,
    "survivors": survivors,
    "turn": lambda narration, query: time(narration, query) if narration.state.ended else prompts.prompt(narration),
    "guest": one_guest,
    "characters": characters,
    "time": time,
    "whereabouts": bearings.whereabouts,
    "look": bearings.look,
    "exits": bearings.exits,
    "progress": bearings.progress,
    "clues": bearings.clues,
    "scenery": bearings.scenery,
    "leave-it": bearings.leave_it,
    "stuck": bearings.stuck,
    "no-room": bearings.no_room,
    "about-room": bearings.about_room,
    "rest-by-day": _rule("teach.rest"),
    "night-keys": lambda narration, query: prompts.prompt(narration),
    "scene": nod,
    "why-strain": stakes.why_strain,
    "odds": stakes.odds,
    "may-help": stakes.may_help,
    "who-rolls": stakes.who_rolls,
    "about-puzzle": stakes.about_puzzle,
    "my-role": role,
    "who-did-it": who_did_it,
    "accuse": accuse,
    "suspect": suspect,
    "no-cards": no_cards,
    "about-challenges": _rule("teach.challenge"),
    "about-strain": _rule("teach.strain"),
    "about-killer": _rule("teach.killer"),
    "about-accusing": _rule("teach.accusing"),
    "about-ghosts": _rule("teach.ghost-first"),
    "about-night": _rule("teach.night"),
    "advice": advice,
    "where": recap,
    "rules": how_to_play,
}
