"""The open question, whatever it is."""

import math
from typing import NoReturn

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.names import named
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Challenge, Guest, State, Unclaimed
from companion.kit.dice import FACES
from companion.kit.text.english import listed

_TOO_HURT = rules.MOST_STRAIN - max(rules.COSTS) + 1
_TURNS_REMEMBERED = 5
"""The keys are read out again after this many guests."""


def prompt(narration: Narration) -> None:
    state = narration.state
    if state.unclaimed:
        _who(narration, state.unclaimed)
    elif state.unshown:
        narration.say("prompt.show", name=state.guests[state.unshown[0]])
    elif state.closing:
        narration.say("prompt.ace")
    elif state.phase == "introductions":
        first = len(state.awaited) == len(state.living)
        narration.say("prompt.introduce.first" if first else "prompt.introduce.next", name=state.awaited[0])
    elif state.phase == "roles":
        _roles(narration)
    elif state.phase in ("rehearsal", "night"):
        _keys(narration)
    elif state.challenge:
        choice(narration, state.challenge)
    elif state.is_puzzling:
        narration.say("puzzle.how")
    elif state.phase == "day":
        onward(narration)


def _who(narration: Narration, waiting: Unclaimed) -> None:
    target = named(narration.state, Move(waiting.intent, waiting.slots), "target")
    if waiting.intent == "assault" and target:
        narration.say("prompt.who-attacks", name=target)
    else:
        narration.say("prompt.who")


def _roles(narration: Narration) -> None:
    state, following = narration.state, narration.state.next_listener
    if state.role_cards:
        narration.say("prompt.cards")
    elif not state.listeners:
        narration.say("prompt.earphone.first", name=following)
    else:
        line = "prompt.earphone.next" if following else "prompt.earphone.last"
        narration.say(line, name=state.guests[state.listeners[-1]], other=following)


def key_of(state: State, name: str) -> int:
    """A guest keeps one number all game. The tenth has the zero."""
    return (list(state.guests).index(name) + 1) % 10


def _keys(narration: Narration) -> None:
    state = narration.state
    numbers = [narration.text("night.number", name=guest, count=key_of(state, guest.name)) for guest in state.living]
    if state.counts_cards:
        narration.say("prompt.role-key")
    narration.say("prompt.keys", names=" ".join(numbers))
    narration.say("prompt.call", name=state.awaited[0])


def pass_the_keyboard(narration: Narration) -> None:
    """The keys were read to the whole table, so each guest is only called."""
    state = narration.state
    if (len(state.living) - len(state.awaited)) % _TURNS_REMEMBERED == 0:
        _keys(narration)
    else:
        narration.say("prompt.call", name=state.awaited[0])
        narration.teach("teach.keys")


def choice(narration: Narration, challenge: Challenge) -> None:
    guest = narration.state.guests[challenge.guest]
    if challenge.kind == "assault":
        least = rules.least_to_live(guest.strain)
        narration.say("assault.needs" if least in FACES else "assault.hopeless", name=guest, die=least)
    if challenge.rolling:
        real = narration.state.rolls_own_die(guest.name)
        narration.say("prompt.die" if real else "prompt.roll", name=guest)
        if real:
            narration.teach("teach.die")
        return
    if challenge.lethal:
        narration.say("challenge.lethal")
        if challenge.is_voluntary:
            narration.teach("teach.back-away")
    elif rules.kills(rules.pushed(challenge.cost, 1), guest.strain, lethal=False):
        narration.say("challenge.could-kill")
    line = "prompt.choice" if rules.can_take(guest.strain, challenge.cost) else "prompt.cannot-pay"
    if not challenge.cost:
        line = "prompt.free-or-six" if guest.strain and not challenge.lethal else "prompt.free"
    narration.say(line, name=guest, cost=challenge.cost, strain=guest.strain)


def unseen(narration: Narration, room: str) -> list[str]:
    """What is still worth a look there, by name."""
    if room == HALL:
        return []
    place, things = narration.state.castle.places[room], narration.book.rooms[room].things
    return [thing.names[0] for id, thing in things.items() if id not in place.seen]


def onward(narration: Narration) -> None:
    """What is left to do, nearest first. The way on is put to whoever would go in front."""
    state, castle, here = narration.state, narration.state.castle, narration.state.here
    guest, doors, locked = state.guests[state.spotlight or ""], castle.doors(state.day), castle.locked()
    names = unseen(narration, here)
    things = [narration.text("the", thing=name) for name in names]
    if here in locked:
        names.append(narration.book.rooms[here].lock[0])
        things.append(narration.text("locked", thing=names[-1]))
    # Somebody too hurt to lead still has their turn at searching.
    searches = things and (len(state.occupied) > 1 or (here in locked and guest.strain >= _TOO_HURT))
    if doors and not searches:
        guest = state.marching_order[0]
    state.asked = guest.name
    state.offered = tuple(Unclaimed("examine", {"thing": name}) for name in names)
    if ready := castle.ready():
        state.offered = (Unclaimed("escape", {}),)
        narration.say("prompt.escape", name=guest, way=narration.way(ready[0]))
    elif things and here not in locked and doors:
        narration.say("prompt.or-doors", name=guest, things=listed(things), rooms=narration.rooms(doors, "or"))
    elif things:
        _search(narration, guest, things)
    elif doors:
        state.offered = tuple(_going(narration, door) for door in doors)
        narration.say("prompt.doors" if doors[1:] else "prompt.door", name=guest, rooms=narration.rooms(doors, "or"))
        narration.teach("teach.go", name=guest, room=narration.room(doors[0]))
    elif waiting := [room for room in locked if state.present(room)]:
        room, there = waiting[0], state.present(waiting[0])
        state.offered = (Unclaimed("turn-to", {"guest": there[0].name}),)
        narration.say("prompt.locked-there", name=there[0], thing=narration.lock(room), room=narration.room(room))
    elif locked:
        state.offered = (_going(narration, locked[0]),)
        narration.say("prompt.locked", name=guest, thing=narration.lock(locked[0]), room=narration.room(locked[0]))
    else:
        narration.say("prompt.done", name=guest)
    if doors and not ready and any(one.strain >= _TOO_HURT for one in state.living):
        narration.teach("teach.turn-in")


def _going(narration: Narration, room: str) -> Unclaimed:
    return Unclaimed("go", {"room": narration.book.rooms[room].names[0], "together": True})


def _search(narration: Narration, guest: Guest, things: list[str]) -> None:
    state = narration.state
    if len(state.occupied) > 1 and not any(cue.id == "go.turn" for cue in narration.cues):
        narration.say("prompt.meanwhile", names=state.present(state.here), room=narration.room(state.here))
    narration.say("prompt.things" if len(things) > 1 else "prompt.thing", name=guest, things=listed(things, "or"))
    narration.teach("teach.examine", thing=narration.lock(state.here))
    for room in [room for room in state.occupied[1:] if unseen(narration, room)][:1]:
        narration.teach("teach.turn-to", name=state.present(room)[0])
    if not (state.castle.doors(state.day) or state.castle.locked()):
        narration.teach("teach.call-night")


def refuse(narration: Narration, id: str, /, **slots: object) -> NoReturn:
    """And asks the open question again, where the refusal alone would leave the table with none."""
    narration.say(id, **slots)
    prompt(narration)
    raise Refusal(narration.cues)


def minutes(narration: Narration, seconds: float) -> str:
    count = math.ceil(seconds / 60)
    return narration.text("minute") if count <= 1 else narration.text("minutes", count=count)


def strains(narration: Narration) -> None:
    """Those on the same Strain are named together."""
    living = narration.state.living
    levels = sorted({guest.strain for guest in living}, reverse=True)
    if len(levels) == 1:
        narration.say("status.level", strain=levels[0])
        return
    groups = [narration.text("status.on", names=[g for g in living if g.strain == n], strain=n) for n in levels]
    narration.say("status.strains", words=" ".join(groups))
