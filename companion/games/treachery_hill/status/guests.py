"""The answers to questions about the guests: how and where they are, and who they may be."""

from companion.core.moves import Move
from companion.games.treachery_hill import prompts
from companion.games.treachery_hill.moves import opening
from companion.games.treachery_hill.turn import Turn

_MOST_LISTED = 5


def strain_and_ectoplasm(turn: Turn) -> None:
    if turn.state.living:
        prompts.say_strains(turn)
    for ghost in turn.state.ghosts:
        turn.say("status.ghost", name=ghost, count=ghost.ectoplasm)


def everyone(turn: Turn, query: Move) -> None:
    strain_and_ectoplasm(turn)
    if turn.state.phase == "day" and len(turn.state.occupied) > 1:
        whereabouts(turn, query)


def whereabouts(turn: Turn, query: Move) -> None:
    line = "status.apart" if len(turn.state.occupied) > 1 else "status.together"
    for room in turn.state.occupied:
        turn.say(line, names=turn.state.present(room), room=turn.the_room(room))


def survivors(turn: Turn, query: Move) -> None:
    if turn.state.living:
        turn.say("status.living", names=turn.state.living)
    turn.say("status.dead" if turn.state.ghosts else "refuse.no-ghosts", names=turn.state.ghosts)


def one_guest(turn: Turn, query: Move) -> None:
    guest = turn.actor(query)
    if guest is None:
        strain_and_ectoplasm(turn)
    elif guest.alive:
        turn.say("status.guest", name=guest, strain=guest.strain, room=turn.the_room(guest.room))
    else:
        turn.say("refuse.left" if guest.left else "status.ghost", name=guest, count=guest.ectoplasm)


def characters(turn: Turn, query: Move) -> None:
    guest = turn.subject(query)
    cast = [one for one in ([guest] if guest else turn.state.guests.values()) if one.character]
    for one in cast:
        line = "status.character" if one.description else "status.plays"
        turn.say(line, name=one.name, character=one.character, words=one.description)
    if not cast:
        turn.say("status.no-characters")


def role(turn: Turn, query: Move) -> None:
    if turn.state.phase == "introductions":
        turn.say("role.not-yet")
    elif turn.state.uses_role_cards:
        turn.say("role.on-your-card")
    elif query.seat and query.seat in turn.state.guests:
        opening.tell_role(turn, query.seat)
    else:
        turn.say("role.not-aloud")


def who_did_it(turn: Turn, query: Move) -> None:
    state = turn.state
    if state.ended and state.killer:
        turn.say("ending.killer", name=state.guests[state.killer], character=state.guests[state.killer].character)
    else:
        turn.say("ending.unknown" if state.ended else "role.no-telling")


def accuse(turn: Turn, query: Move) -> None:
    if turn.state.ended:
        who_did_it(turn, query)
    else:
        turn.say("role.accused")


def suspect(turn: Turn, query: Move) -> None:
    """Reply to a guest who has answered "whom do you trust least?"."""
    guest = turn.named(query)
    turn.say("role.suspected" if guest and guest.alive else "role.unsuspected", name=guest)


def carrying(turn: Turn, query: Move) -> None:
    """Say what one guest has picked up, or what they all have."""
    guest, world = turn.subject(query), turn.state.world
    laden = [one for one in ([guest] if guest else turn.state.living) if world.carried(one.name)]
    for one in laden:
        turn.say("status.carrying", name=one, things=[thing.name for thing in world.carried(one.name)[-_MOST_LISTED:]])
    if not laden:
        turn.say("status.empty-handed" if guest else "status.all-empty-handed", name=guest)
