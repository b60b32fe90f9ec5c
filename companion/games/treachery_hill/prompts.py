"""The open question, in every phase of the game."""

from dataclasses import replace
from typing import NoReturn

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.treachery_hill import rules
from companion.games.treachery_hill.state import Challenge, Guest, PendingMove, State
from companion.games.treachery_hill.turn import Turn
from companion.kit.dice import FACES
from companion.kit.text.english import listed

_GUESTS_BETWEEN_REMINDERS = 5


def ask(turn: Turn) -> None:
    """Ask whichever question is open."""
    state = turn.state
    if state.unclaimed:
        _ask_for_the_rest(turn, state.unclaimed)
    elif state.unshown:
        turn.say("prompt.show", name=state.guests[state.unshown[0]])
    elif state.closing:
        turn.say("prompt.ace")
    elif state.phase == "introductions":
        first = len(state.awaited) == len(state.living)
        turn.say("prompt.introduce.first" if first else "prompt.introduce.next", name=state.awaited[0])
    elif state.phase == "roles":
        _ask_about_roles(turn)
    elif state.phase in ("rehearsal", "night"):
        _ask_for_keys(turn)
    elif state.challenge:
        ask_pay_or_push(turn, state.challenge)
    elif state.haunter:
        turn.say("prompt.haunt", name=state.guests[state.haunter])
    elif state.is_at_a_puzzle:
        turn.say("puzzle.how")
    elif state.phase == "day":
        ask_what_next(turn)


def asked_players(state: State) -> tuple[str, ...]:
    """Return who is to answer the open question aloud. A question for the whole table, or for keys, has nobody."""
    name = None
    if state.unclaimed:
        name = None if state.unclaimed.lacks == "guest" else state.unclaimed.slots.get("guest")
    elif state.is_showing_cards:
        name = None
    elif state.phase == "introductions":
        name = state.awaited[0].name
    elif state.phase == "roles" and not state.uses_role_cards:
        name = state.next_listener.name if state.next_listener else state.listeners[-1]
    elif state.challenge:
        name = state.challenge.guest
    elif state.phase == "day":
        name = state.haunter or (None if state.is_at_a_puzzle else state.asked)
    return (str(name),) if name else ()


def _ask_for_the_rest(turn: Turn, held: PendingMove) -> None:
    move = Move(held.intent, held.slots)
    guest, target = turn.named(move), turn.named(move, "target")
    if held.lacks == "succeeds":
        turn.say("prompt.which-way", name=guest)
    elif held.lacks == "target":
        turn.say("prompt.attacks-whom" if guest else "prompt.whom", name=guest)
    else:
        turn.say("prompt.who-attacks" if held.intent == "assault" and target else "prompt.who", name=target)


def refuse_and_ask(turn: Turn, id: str, /, **slots: object) -> NoReturn:
    """Refuse a move and ask the open question again, where the refusal alone would leave the table with none."""
    turn.say(id, **slots)
    ask(turn)
    raise Refusal(turn.cues)


def _ask_about_roles(turn: Turn) -> None:
    state, following = turn.state, turn.state.next_listener
    if state.uses_role_cards:
        turn.say("prompt.coins" if state.without_print else "prompt.cards")
    elif not state.listeners:
        turn.say("prompt.earphone.first", name=following)
    else:
        line = "prompt.earphone.next" if following else "prompt.earphone.last"
        turn.say(line, name=state.guests[state.listeners[-1]], other=following)


def key_of(state: State, name: str) -> int:
    """Return the number key that stands for a guest. It is the same all game, and the tenth guest has the zero."""
    return (list(state.guests).index(name) + 1) % 10


def _ask_for_keys(turn: Turn) -> None:
    state = turn.state
    numbers = [turn.text("night.number", name=guest, count=key_of(state, guest.name)) for guest in state.living]
    if state.is_counting_cards:
        turn.say("prompt.role-key")
    turn.say("prompt.keys", names=" ".join(numbers))
    said = len(turn.cues)
    turn.say("prompt.call", name=state.awaited[0], names=state.awaited)
    if state.awaited == state.living:
        _leave_unsaid_by_phone(turn, said)


def _leave_unsaid_by_phone(turn: Turn, first: int) -> None:
    """Keep the cues from the `first` on from a table where everybody has a phone."""
    turn.cues[first:] = [replace(cue, by_phone="") for cue in turn.cues[first:]]


def pass_the_keyboard(turn: Turn) -> None:
    """Call the next guest. The whole table has heard the keys, so they are read again only now and then.

    Where everybody has a phone, nothing is said as they hand in.
    """
    state, said = turn.state, len(turn.cues)
    if (len(state.living) - len(state.awaited)) % _GUESTS_BETWEEN_REMINDERS == 0:
        _ask_for_keys(turn)
    else:
        turn.say("prompt.call", name=state.awaited[0], names=state.awaited)
        turn.teach("teach.keys")
    if state.awaited != state.living:
        _leave_unsaid_by_phone(turn, said)


def say_what_is_needed(turn: Turn, challenge: Challenge) -> None:
    """Say which die would save the guest, if the challenge is an assault."""
    if challenge.kind == "assault":
        guest = turn.state.guests[challenge.guest]
        least = rules.least_to_live(guest.strain)
        turn.say("assault.needs" if least in FACES else "assault.hopeless", name=guest, die=least)


def ask_pay_or_push(turn: Turn, challenge: Challenge) -> None:
    """Say what is at stake in a challenge, and ask for the player's choice, or for the die if they have pushed."""
    guest = turn.state.guests[challenge.guest]
    say_what_is_needed(turn, challenge)
    if challenge.rolling:
        real = turn.state.rolls_own_die(guest.name)
        turn.say("prompt.die" if real else "prompt.roll", name=guest)
        if real:
            turn.teach("teach.die")
        return
    if challenge.lethal:
        turn.say("challenge.lethal")
        if challenge.is_voluntary:
            turn.teach("teach.back-away")
    elif rules.kills(rules.pushed(challenge.cost, 1), guest.strain, lethal=False):
        turn.say("challenge.could-kill")
    line = "prompt.choice" if rules.can_take(guest.strain, challenge.cost) else "prompt.cannot-pay"
    if not challenge.cost:
        line = "prompt.free-or-six" if guest.strain and not challenge.lethal else "prompt.free"
    turn.say(line, name=guest, cost=challenge.cost, strain=guest.strain)


def ask_what_next(turn: Turn) -> None:
    """Offer what is left to do, nearest first, and note in the state who was asked and what was offered."""
    state, here = turn.state, turn.state.here
    guest, doors, locks = state.guests[state.spotlight or ""], state.doors, state.castle.locks
    names = turn.unseen_things(here)
    things = [turn.text("the", thing=name) for name in names]
    if here in locks:
        names.append(turn.book.rooms[here].lock[0])
        things.append(turn.text("locked", thing=names[-1]))
    # The question goes to whoever would lead the way on. But a guest too hurt to lead still has a turn at searching.
    searches = things and (len(state.occupied) > 1 or (here in locks and rules.is_too_hurt_to_lead(guest)))
    if doors and not searches:
        guest = rules.marching_order(state)[0]
    state.asked = guest.name
    state.offered = tuple(PendingMove("examine", {"thing": name}) for name in names)
    if ready := state.castle.ready_ways:
        state.offered = (PendingMove("escape", {}),)
        turn.say("prompt.escape", name=guest, way=turn.the_way(ready[0]))
    elif things and here not in locks and doors:
        turn.say("prompt.or-doors", name=guest, things=things, rooms=turn.the_rooms(doors, "or"))
    elif things:
        _ask_what_to_examine(turn, guest, things)
    elif doors:
        state.offered = tuple(_move_to(turn, door) for door in doors)
        turn.say("prompt.doors" if len(doors) > 1 else "prompt.door", name=guest, rooms=turn.the_rooms(doors, "or"))
        turn.teach("teach.go", name=guest, room=turn.the_room(doors[0]))
    elif room := next(filter(state.present, locks), None):
        waiting = state.present(room)[0]
        state.asked = waiting.name
        state.offered = (PendingMove("examine", {"thing": turn.book.rooms[room].lock[0]}),)
        turn.say("prompt.locked-there", name=waiting, thing=turn.the_lock(room), room=turn.the_room(room))
    elif locks:
        state.offered = (PendingMove("back-to-lock", {"room": turn.book.rooms[locks[0]].names[0]}),)
        turn.say("prompt.locked", name=guest, thing=turn.the_lock(locks[0]), room=turn.the_room(locks[0]))
    else:
        turn.say("prompt.done", name=guest)
    if doors and not ready and any(map(rules.is_too_hurt_to_lead, state.living)):
        turn.teach("teach.turn-in")


def _move_to(turn: Turn, room: str) -> PendingMove:
    return PendingMove("go", {"room": turn.book.rooms[room].names[0], "together": True})


def _ask_what_to_examine(turn: Turn, guest: Guest, things: list[str]) -> None:
    state = turn.state
    if len(state.occupied) > 1 and not any(cue.id == "go.turn" for cue in turn.cues):
        turn.say("prompt.meanwhile", names=state.present(state.here), room=turn.the_room(state.here))
    turn.say("prompt.things" if len(things) > 1 else "prompt.thing", name=guest, things=listed(things, "or"))
    turn.teach("teach.examine", thing=turn.the_lock(state.here))
    if elsewhere := next(filter(turn.unseen_things, state.occupied[1:]), None):
        turn.teach("teach.turn-to", name=state.present(elsewhere)[0])
    if not (state.doors or state.castle.locks):
        turn.teach("teach.call-night")


def say_strains(turn: Turn) -> None:
    """Say the Strain of all the living. Those on the same Strain are named together."""
    living = turn.state.living
    levels = sorted({guest.strain for guest in living}, reverse=True)
    if len(levels) == 1:
        turn.say("status.level", strain=levels[0])
        return
    groups = {level: [guest for guest in living if guest.strain == level] for level in levels}
    parts = [turn.text("status.on", names=guests, strain=level) for level, guests in groups.items()]
    turn.say("status.strains", words=" ".join(parts))
