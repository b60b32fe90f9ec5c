"""Deaths, departures, role cards turned over, and the endings."""

from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.claiming import doer
from companion.games.treachery_hill.names import named
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest

ACE_OF_SPADES = "AS"


def die(narration: Narration, guest: Guest) -> None:
    guest.ectoplasm = rules.ECTOPLASM
    narration.say("death.told", name=guest)
    narration.record("chronicle.died", name=guest)
    _remove(narration, guest)


def _remove(narration: Narration, guest: Guest) -> None:
    state = narration.state
    # That the game goes on, or does not, tells the table what this guest was.
    guest.alive, narration.reveals = False, True
    state.challenges = [challenge for challenge in state.challenges if challenge.guest != guest.name]
    if state.killer is None:
        state.unshown.append(guest.name)


def leave(narration: Narration, move: Move) -> None:
    state = narration.state
    guest = doer(narration, move, [guest for guest in state.guests.values() if not guest.left])
    narration.warn("leave", final=True, shared=True, name=guest)
    if state.phase == "introductions":
        if len(state.guests) <= rules.FEWEST_GUESTS:
            narration.refuse("refuse.too-few", count=rules.FEWEST_GUESTS)
        del state.guests[guest.name]
        narration.say("leave.early", name=guest)
        return
    narration.say("leave.living" if guest.alive else "leave.dead", name=guest)
    narration.record("chronicle.left", name=guest)
    guest.left, guest.ectoplasm = True, 0
    if guest.alive:
        _remove(narration, guest)
        state.actions.pop(guest.name, None)
        state.claims.pop(guest.name, None)


def is_the_ace(move: Move) -> bool:
    return bool(move.slots.get("ace")) or move.slots.get("card") == ACE_OF_SPADES


def show(narration: Narration, move: Move) -> None:
    state = narration.state
    guest = state.guests[state.unshown.pop(0)]
    if named(state, move) not in (None, guest):
        narration.refuse("refuse.other-card", name=guest)
    narration.reveals = True
    if is_the_ace(move):
        state.killer, state.unshown = guest.name, []
    else:
        narration.say("death.innocent", name=guest)


def name_the_killer(narration: Narration, move: Move) -> None:
    guest = doer(narration, move, narration.state.living)
    if not guest.alive:
        narration.refuse("refuse.shown", name=guest)
    narration.state.killer = guest.name


def give_up(narration: Narration, move: Move) -> None:
    narration.warn("stop-game", final=True, shared=True)
    narration.say("ending.stopped")
    _end(narration, "killer-wins")


def judge(narration: Narration) -> None:
    """Ends the game, if it is over and the Killer is known."""
    state = narration.state
    if state.unshown or state.ended:
        return
    killer = state.guests.get(state.killer or "")
    ending = rules.ending(
        [guest.name for guest in state.living],
        killer_dead=not killer.alive if killer else not state.living,
        escaped=state.leaving_by is not None and not state.challenges,
    )
    if ending is None:
        return
    if killer is None and state.living:
        state.closing = ending
        return
    if ending == "escaped":
        narration.say(f"way.{state.leaving_by}.escape")
    elif ending == "killer-dead":
        narration.say("ending.killer-dead" if state.living else "ending.nobody")
        if 0 < len(state.living) < rules.LAST_TWO:
            narration.say("ending.killer-first")
    elif others := [guest for guest in state.living if guest is not killer]:
        narration.say("ending.last-two", name=killer, other=others[0])
        narration.record("chronicle.died", name=others[0])
        others[0].alive, others[0].ectoplasm = False, rules.ECTOPLASM
    else:
        narration.say("ending.alone", name=killer)
    _end(narration, ending)


def _end(narration: Narration, ending: rules.Ending) -> None:
    state = narration.state
    state.phase, state.ended, narration.reveals = "ended", ending, True
    state.closing, state.unshown, state.challenges = None, [], []
    if killer := state.guests.get(state.killer or ""):
        narration.say("ending.killer", name=killer, character=killer.character)
    else:
        narration.say("ending.unknown")
    for guest in state.guests.values():
        targets = dict.fromkeys(night[guest.name].attacks for night in state.nights if guest.name in night)
        if victims := [state.guests[target] for target in targets if target]:
            narration.say("ending.hunted" if guest is killer else "ending.struck", name=guest, names=victims)
    narration.say(f"purpose.{state.castle.purpose}.truth")
    narration.say("ending.killer-wins" if ending == "killer-wins" else "ending.innocent-win")
