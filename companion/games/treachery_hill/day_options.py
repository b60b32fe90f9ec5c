"""What can be said by daylight, in a challenge and between them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from companion.core.moves import Move, Option, Standing
from companion.games.treachery_hill import exploring, names, prompts, rules
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.offers import (
    each,
    family,
    is_contextual,
    listed,
    mentioning,
    numbers,
    only_to_refuse,
)
from companion.games.treachery_hill.state import Challenge
from companion.kit.dice import FACES

IN_A_CHALLENGE = ("pay", "push", "help", "hinder", "ectoplasm", "back-away", "lead", "roll", "die", "set-cost")
BETWEEN = ("examine", "answer", "hint", "puzzle", "go", "force", "escape", "call-night", "risk", "assault")


def in_a_challenge(narration: Narration, challenge: Challenge) -> Iterator[Option]:
    book, state, guest = narration.book, narration.state, narration.state.guests[challenge.guest]
    real = state.rolls_own_die(guest.name)
    if challenge.rolling:
        yield from listed(book, "die", numbers(FACES)) if real else listed(book, "roll")
    else:
        if rules.can_take(guest.strain, challenge.cost):
            yield from listed(book, "pay")
        yield from listed(book, "push")
        able = each([other for other in state.living if other is not guest and rules.can_take(other.strain, 1)])
        for id, change in (("help/amount", -1), ("hinder/amount", 1)):
            yield from listed(book, id, able if challenge.cost + change in rules.CHANGED_COSTS else ())
        ghosts = [{"whose": names.possessive(ghost.called)} for ghost in state.ghosts if ghost.ectoplasm]
        yield from (*listed(book, "ectoplasm/succeed", ghosts), *listed(book, "ectoplasm/fail", ghosts))
        if challenge.is_voluntary:
            yield from listed(book, "back-away")
    bare = [phrasing for id, phrasing in book.sentences.items() if "/bare" in id]
    for option in family(book, *IN_A_CHALLENGE):
        if is_contextual(book, option) and (challenge.cost or challenge.rolling):
            continue
        too_late = challenge.rolling and option.move.intent not in ("roll", "die")
        idle = {"ectoplasm": not state.ghosts, "lead": challenge.kind != "passage"}.get(option.move.intent)
        if too_late or idle:
            yield only_to_refuse(option)
        elif option.move.intent == "roll" and real and not challenge.rolling:
            # With their own die in hand, to roll is to push.
            if option.phrasing not in bare:
                yield replace(option, move=replace(option.move, intent="push"))
        elif challenge.rolling or option.phrasing not in bare:
            yield option
    if challenge.kind == "passage":
        yield from family(book, "join", standing=Standing.ASKED if state.left_behind else Standing.ALWAYS)
    yield from family(book, "may-help", standing=Standing.ALWAYS, query=True)
    # Forcing is left out of turn, since a lock's own challenge is talked about in the same words.
    later = family(book, *(intent for intent in BETWEEN if intent != "force"))
    yield from (only_to_refuse(option) for option in later if not is_contextual(book, option))
    if len(state.occupied) > 1 or any(other.kind == "passage" for other in state.challenges[1:]):
        yield from map(only_to_refuse, family(book, "turn-to"))


def between_challenges(narration: Narration) -> Iterator[Option]:
    book, state, castle = narration.book, narration.state, narration.state.castle
    locks = exploring.locks_at_hand(narration)
    things = [name for room in state.occupied for name in prompts.unseen(narration, room)]
    things += [book.rooms[room].lock[0] for room in locks if not castle.places[room].posed]
    yield from listed(book, "examine", [{"thing": thing} for thing in things])
    if exploring.riddles(narration):
        yield from (*listed(book, "answer", [{"words": "a candle"}]), *listed(book, "hint"))
        yield from family(book, "about-puzzle", standing=Standing.ALWAYS, query=True)
    if state.is_puzzling:
        yield from listed(book, "answer/guess", [{"words": "a candle"}])
        yield from family(book, "stuck", query=True)
    reachable = [*castle.doors(state.day), *filter(castle.is_entered, (HALL, *castle.places))]
    rooms = {room: {"room": book.rooms[room].names[0]} for room in reachable}
    yield from listed(book, "go/together", [rooms[room] for room in rooms if state.occupied != [room]])
    yield from listed(book, "escape", [{"way": book.ways[way].names[0]} for way in castle.ready()])
    yield from listed(book, "call-night")
    yield from listed(book, "force", each([guest for guest in state.living if guest.room in locks]))
    yield from listed(
        book, "go/party", [{"guest": g.called} | rooms[r] for g in state.living for r in rooms if r != g.room]
    )
    yield from listed(book, "risk", [who | cost for who in each(state.living) for cost in numbers(rules.COSTS)])
    ghosts = [ghost for ghost in state.ghosts if ghost.haunted < state.day]
    yield from listed(book, "haunt", [a | b for a in each(ghosts) for b in each(state.living, "target")])
    pairs = [pair for pair in permutations(state.living, 2) if rules.can_take(pair[0].strain, rules.ASSAULT_COST)]
    yield from listed(book, "assault/named", [{"guest": a.called, "target": b.called} for a, b in pairs])
    for option in family(book, *BETWEEN):
        if not is_contextual(book, option):
            yield option
        elif not state.is_puzzling:
            yield replace(option, standing=Standing.ALWAYS)
    if state.haunter:
        yield from listed(book, "haunt/asked")
        yield from family(book, "never-mind")
    if len(state.occupied) > 1:
        yield from family(book, "turn-to", "join")
    if not state.is_puzzling:
        yield from _about_the_rooms(narration)
        agreeing = family(book, "agree") if state.offered and not state.haunter else ()
        yield from (option for option in agreeing if option.move.slots or len(state.offered) == 1)
        yield from family(book, "leave-it", "about-room", "rest-by-day", standing=Standing.ALWAYS, query=True)
    if not (castle.doors(state.day) or castle.locked() or state.unclaimed):
        yield from family(book, "suspect", query=True)


def _about_the_rooms(narration: Narration) -> Iterator[Option]:
    book = narration.book
    elsewhere = (room for id, room in book.rooms.items() if id not in (HALL, *narration.state.castle.places))
    yield from mentioning(book, "no-room", [room.names[0] for room in elsewhere], Move("no-room"), query=True)
    if any(book.rooms[room].scenery for room in narration.state.occupied):
        yield from family(book, "scenery", standing=Standing.ALWAYS, query=True)
