"""Searching the scene of last night's attack, which gives one guest a true clue.

A clue clears some guests of that attack, and always leaves two or more who could have made it. It uses none of the
game's chance, and only its words depend on a secret.
"""

from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.moves import travel
from companion.games.treachery_hill.state import Challenge, Trace
from companion.games.treachery_hill.turn import Turn
from companion.kit.chance import fraction
from companion.kit.text.english import listed


def investigate(turn: Turn, move: Move) -> None:
    """Open the day's one search, of the bedroom that is named, or else of the first where somebody died."""
    state, named = turn.state, turn.named(move, "target")
    if not state.gives_traces:
        turn.refuse("trace.refuse.off")
    if not state.attacked:
        turn.refuse("trace.refuse.no-attack")
    if not state.can_investigate:
        turn.refuse("trace.refuse.searched")
    if named and named not in state.attacked:
        turn.refuse("trace.refuse.not-attacked", name=named)
    guest, victim = travel.asked_actor(turn, move), named or min(state.attacked, key=lambda one: one.alive)
    state.challenges.append(Challenge(guest.name, "search", rules.SEARCH_COST, victim=victim.name))


def find(turn: Turn, challenge: Challenge) -> None:
    """Give the searcher their clue, in secret if the table has a way to do that."""
    state, victim = turn.state, challenge.victim or ""
    attackers = [name for name, action in state.nights[-1].items() if action.attacks == victim]
    suspects = [guest.name for guest in state.living if guest.name != victim]
    suspects.sort(key=lambda name: fraction(state.setup.seed, "trace", state.day, name))
    cleared = rules.cleared(suspects, attackers, challenge.guest)
    trace = Trace(state.day, challenge.guest, victim, tuple(sorted(cleared)), len(attackers) > 1)
    state.traces.append(trace)
    turn.reveals = True
    turn.record("chronicle.searched", name=state.guests[trace.finder], other=state.guests[victim])
    tell(turn, trace)
    if state.setup.private:
        turn.say("trace.private", name=state.guests[trace.finder])


def tell(turn: Turn, trace: Trace) -> None:
    """Tell a clue to its finder, or aloud where nothing is private. Every clue has one id, so a log shows nothing."""
    if turn.state.setup.private:
        turn.whisper(trace.finder, "trace.told", words=in_words(turn, trace))
    else:
        turn.say("trace.told", words=in_words(turn, trace))


def in_words(turn: Turn, trace: Trace) -> str:
    guests = turn.state.guests
    names = listed([guests[name].called for name in trace.cleared], "or") if trace.cleared else ""
    line = "trace.clears" if names else "trace.several" if trace.several else "trace.one"
    return turn.wording(line, trace.day, names=names, other=guests[trace.victim])


def offer(turn: Turn) -> None:
    """Say at dawn that there is a scene to search."""
    state = turn.state
    if state.can_investigate:
        searcher = rules.marching_order(state)[0]
        turn.say("trace.again" if turn.times_said("trace.offer") else "trace.offer", name=searcher)


def set_traces(turn: Turn, move: Move) -> None:
    turn.state.gives_traces = "without" not in move.slots
    choice = "on" if turn.state.gives_traces else "off"
    turn.warn(f"clues-{choice}", shared=True)
    turn.say("trace.turned-on" if turn.state.gives_traces else "trace.turned-off")
