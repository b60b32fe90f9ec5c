"""Hauntings, which give the dead something to do each day. A haunting is only story, and costs no Ectoplasm."""

from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.turn import Turn


def greet_new_ghosts(turn: Turn) -> None:
    """Tell the newly dead that they play on. This must wait until it is known that the game goes on."""
    new = [ghost for ghost in turn.state.ghosts if not ghost.mourned]
    for ghost in new:
        ghost.mourned = True
        turn.say("death.plays-on", name=ghost, character=ghost.character)
        turn.teach("teach.ghost", name=ghost)
    if new and len(turn.state.living) == rules.LAST_TWO + 1:
        turn.say("death.one-more")


def ask_for_a_haunting(turn: Turn) -> bool:
    """Ask one ghost who has not been asked today, and return whether there was one."""
    state = turn.state
    ghost = next((ghost for ghost in state.ghosts if ghost.prompted < state.day), None)
    if ghost:
        ghost.prompted, state.haunter = state.day, ghost.name
        turn.say("haunt.prompt", name=ghost, other=rules.quietest_first(state.living)[-1])
        turn.teach("teach.haunt", name=ghost)
    return ghost is not None


def ask_remaining_ghosts(turn: Turn) -> None:
    if ghosts := [ghost for ghost in turn.state.ghosts if ghost.prompted < turn.state.day]:
        turn.say("haunt.at-dusk", names=ghosts)
    for ghost in ghosts:
        ghost.prompted = turn.state.day


def haunt(turn: Turn, move: Move) -> None:
    state, ghosts = turn.state, turn.state.ghosts or turn.refuse("refuse.no-ghosts")
    due = [ghost for ghost in ghosts if ghost.haunted < state.day]
    ghost = turn.require_actor(move, [ghost for ghost in due if ghost.prompted == state.day] or due or ghosts[:1])
    if ghost.alive:
        turn.refuse("refuse.living", name=ghost)
    if ghost.haunted == state.day:
        turn.refuse("refuse.haunted", name=ghost)
    # A ghost who was prompted was asked about the busiest guest.
    unnamed = rules.quietest_first(state.living)[-1 if ghost.prompted == state.day else 0]
    target = turn.require_alive(turn.named(move, "target") or unnamed)
    ghost.haunted = ghost.prompted = state.day
    turn.say("haunt.done", name=ghost, other=target)
    turn.record("chronicle.haunted", name=ghost, other=target)
