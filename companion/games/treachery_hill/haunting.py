"""Something for the dead to do. A haunting is only story, and costs no Ectoplasm."""

from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.claiming import alive, doer
from companion.games.treachery_hill.names import named
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest, quietest


def _unprompted(narration: Narration) -> list[Guest]:
    return [ghost for ghost in narration.state.ghosts if ghost.prompted < narration.state.day]


def greet_the_dead(narration: Narration) -> None:
    """Only once it is known that the game goes on."""
    state = narration.state
    new = [ghost for ghost in state.ghosts if not ghost.mourned]
    for ghost in new:
        ghost.mourned = True
        narration.say("death.plays-on", name=ghost, character=ghost.character)
        narration.teach("teach.ghost", name=ghost)
    if new and len(state.living) == rules.LAST_TWO + 1:
        narration.say("death.one-more")


def prompt_one(narration: Narration) -> bool:
    """Whether there was a ghost to ask."""
    state = narration.state
    for ghost in _unprompted(narration)[:1]:
        ghost.prompted, state.haunter = state.day, ghost.name
        narration.say("haunt.prompt", name=ghost, other=quietest(state.living)[-1])
        narration.teach("teach.haunt", name=ghost)
        return True
    return False


def prompt_the_rest(narration: Narration) -> None:
    if ghosts := _unprompted(narration):
        narration.say("haunt.at-dusk", names=ghosts)
    for ghost in ghosts:
        ghost.prompted = narration.state.day


def haunt(narration: Narration, move: Move) -> None:
    state = narration.state
    if not state.ghosts:
        narration.refuse("refuse.no-ghosts")
    due = [ghost for ghost in state.ghosts if ghost.haunted < state.day]
    ghost = doer(narration, move, [ghost for ghost in due if ghost.prompted == state.day] or due or state.ghosts[:1])
    if ghost.alive:
        narration.refuse("refuse.living", name=ghost)
    if ghost.haunted == state.day:
        narration.refuse("refuse.haunted", name=ghost)
    # A ghost who was prompted was asked about the busiest guest.
    unnamed = quietest(state.living)[-1 if ghost.prompted == state.day else 0]
    target = alive(narration, named(state, move, "target") or unnamed)
    ghost.haunted = ghost.prompted = state.day
    narration.say("haunt.done", name=ghost, other=target)
    narration.record("chronicle.haunted", name=ghost, other=target)
