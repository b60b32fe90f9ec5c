"""Deaths, departures, role cards turned over, and the endings."""

from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.moves import secrets
from companion.games.treachery_hill.plans import memories, surroundings
from companion.games.treachery_hill.state import HALL, Ending, Guest
from companion.games.treachery_hill.turn import Turn

_ACE_OF_SPADES = "AS"


def kill(turn: Turn, guest: Guest) -> None:
    guest.ectoplasm = rules.ECTOPLASM
    turn.say("death.told", name=guest)
    turn.record("chronicle.died", name=guest)
    _remove_from_the_living(turn, guest)


def _remove_from_the_living(turn: Turn, guest: Guest) -> None:
    state = turn.state
    # That the game goes on, or does not, tells the table what this guest was.
    guest.alive, turn.reveals = False, True
    surroundings.drop_everything(turn, guest, guest.room if state.phase == "day" else HALL)
    state.challenges = [challenge for challenge in state.challenges if challenge.guest != guest.name]
    if state.killer is None:
        state.unshown.append(guest.name)


def leave(turn: Turn, move: Move) -> None:
    """Take a player out of the game. Once the roles are dealt, they count as dead, with no ghost."""
    state = turn.state
    guest = turn.require_actor(move, [guest for guest in state.guests.values() if not guest.left])
    turn.warn("leave", final=True, shared=True, name=guest)
    if state.phase == "introductions":
        if len(state.guests) <= rules.FEWEST_GUESTS:
            turn.refuse("refuse.too-few", count=rules.FEWEST_GUESTS)
        del state.guests[guest.name]
        turn.say("leave.early", name=guest)
        return
    turn.say("leave.living" if guest.alive else "leave.dead", name=guest)
    turn.record("chronicle.left", name=guest)
    guest.left, guest.ectoplasm = True, 0
    if guest.alive:
        _remove_from_the_living(turn, guest)
        state.actions.pop(guest.name, None)
        state.claims.pop(guest.name, None)


def is_the_ace(move: Move) -> bool:
    return bool(move.slots.get("ace")) or move.slots.get("card") == _ACE_OF_SPADES


def show_card(turn: Turn, move: Move) -> None:
    state = turn.state
    guest = state.guests[state.unshown.pop(0)]
    if turn.named(move) not in (None, guest):
        turn.refuse("refuse.other-card", name=guest)
    turn.reveals = True
    if is_the_ace(move):
        state.killer, state.unshown = guest.name, []
    else:
        turn.say("death.innocent", name=guest)


def name_the_killer(turn: Turn, move: Move) -> None:
    guest = turn.require_actor(move, turn.state.living)
    if not guest.alive:
        turn.refuse("refuse.shown", name=guest)
    turn.state.killer = guest.name


def stop_game(turn: Turn, move: Move) -> None:
    turn.warn("stop-game", final=True, shared=True)
    turn.say("ending.stopped")
    _end(turn, "killer-wins")


def end_if_over(turn: Turn) -> None:
    """End the game if it is over. If the Killer is not yet known, the ending waits for the role cards."""
    state = turn.state
    if state.unshown or state.ended:
        return
    killer = state.guests.get(state.killer or "")
    killer_dead = not killer.alive if killer else not state.living
    escaped = state.leaving_by is not None and not state.challenges
    ending = rules.ending([guest.name for guest in state.living], killer_dead=killer_dead, escaped=escaped)
    if ending is None:
        return
    if killer is None and state.living:
        state.closing = ending
        return
    if ending == "escaped":
        turn.say(f"way.{state.leaving_by}.escape")
    elif ending == "killer-dead":
        turn.say("ending.killer-dead" if state.living else "ending.nobody")
        if 0 < len(state.living) < rules.LAST_TWO:
            turn.say("ending.killer-first")
    elif victim := next((guest for guest in state.living if guest is not killer), None):
        turn.say("ending.last-two", name=killer, other=victim)
        turn.record("chronicle.died", name=victim)
        victim.alive, victim.ectoplasm = False, rules.ECTOPLASM
    else:
        turn.say("ending.alone", name=killer)
    _end(turn, ending)


def _end(turn: Turn, ending: Ending) -> None:
    """Close the game, and tell its secrets: the Killer, everybody's nights, and Thomas Murder's purpose."""
    state = turn.state
    state.phase, state.ended, turn.reveals = "ended", ending, True
    state.closing, state.unshown, state.challenges = None, [], []
    if killer := state.guests.get(state.killer or ""):
        turn.say("ending.killer", name=killer, character=killer.character)
    else:
        turn.say("ending.unknown")
    for line, slots in secrets.of_the_nights(turn):
        turn.say(line, **slots)
    if killer:
        memories.recall(turn, "ending", most=2)
    turn.say(f"purpose.{state.castle.purpose}.truth")
    turn.say("ending.killer-wins" if ending == "killer-wins" else "ending.innocent-win")
