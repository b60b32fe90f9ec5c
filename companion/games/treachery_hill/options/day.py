"""What can be said by daylight, in a challenge and between challenges."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.games.treachery_hill import names, rules
from companion.games.treachery_hill.moves import BETWEEN_CHALLENGES, IN_A_CHALLENGE
from companion.games.treachery_hill.options.builder import (
    Builder,
    guest_examples,
    is_reply,
    needs_context,
    number_examples,
)
from companion.games.treachery_hill.state import Challenge, State
from companion.games.treachery_hill.turn import Turn
from companion.kit.dice import FACES


def in_a_challenge(state: State, build: Builder, challenge: Challenge) -> Iterator[Option]:
    real = state.rolls_own_die(challenge.guest)
    if challenge.rolling:
        yield build.listed("die", number_examples(FACES)) if real else build.listed("roll")
    else:
        yield from _choices_offered(state, build, challenge)
    for id in build.ids(*IN_A_CHALLENGE):
        intent = id.partition("/")[0]
        if is_reply(id) or (needs_context(id) and (challenge.cost or challenge.rolling)):
            continue
        too_late = challenge.rolling and intent not in ("roll", "die")
        impossible = (intent == "ectoplasm" and not state.ghosts) or (intent == "lead" and challenge.kind != "passage")
        if too_late or impossible:
            yield build.only_to_refuse(id)
        elif challenge.rolling or "/bare" not in id:
            option = build.unlisted(id)
            # With their own die in hand, to roll is to push.
            pushes = intent == "roll" and real and not challenge.rolling
            yield replace(option, move=replace(option.move, intent="push")) if pushes else option
    if challenge.kind == "passage":
        yield from build.variants("join", standing=Standing.ASKED if state.left_behind else Standing.ALWAYS)
    yield from build.questions("may-help")
    # Forcing is left out, since a lock's own challenge is talked about in the same words.
    later = build.ids(*(intent for intent in BETWEEN_CHALLENGES if intent != "force"))
    yield from (build.only_to_refuse(id) for id in later if not needs_context(id))
    if len(state.occupied) > 1 or any(other.kind == "passage" for other in state.challenges[1:]):
        yield from map(build.only_to_refuse, build.ids("turn-to"))


def _choices_offered(state: State, build: Builder, challenge: Challenge) -> Iterator[Option]:
    guest = state.guests[challenge.guest]
    if rules.can_take(guest.strain, challenge.cost):
        yield build.listed("pay")
    yield build.listed("push")
    for id, change in (("help/amount", -1), ("hinder/amount", 1)):
        if challenge.cost + change in rules.CHANGED_COSTS:
            yield from build.offer(id, guest_examples(rules.able_to_take(state.living_except(guest), 1)))
    ghosts = [{"whose": names.possessive(ghost.called)} for ghost in state.ghosts if ghost.ectoplasm]
    yield from (*build.offer("ectoplasm/succeed", ghosts), *build.offer("ectoplasm/fail", ghosts))
    if challenge.is_voluntary:
        yield build.listed("back-away")


def between_challenges(turn: Turn, build: Builder) -> Iterator[Option]:
    state = turn.state
    yield from _searches_offered(turn, build)
    yield from _deeds_offered(turn, build)
    offered = {offer.intent for offer in state.offered if not state.haunter}
    for id in build.ids(*BETWEEN_CHALLENGES):
        if id == "investigate" and not state.can_investigate:
            yield build.only_to_refuse(id)
        elif not needs_context(id):
            yield build.unlisted(id)
        elif not state.is_at_a_puzzle:
            answers = id.startswith("examine/") and "examine" in offered
            yield build.unlisted(id, Standing.ASKED if answers else Standing.ALWAYS)
    if state.haunter:
        yield from (build.listed("haunt/asked"), *build.variants("never-mind"))
    if len(state.occupied) > 1:
        yield from build.variants("turn-to", "join")
    if not state.is_at_a_puzzle:
        yield from _questions_about_rooms(turn, build)
        if state.offered and not state.haunter:
            # A plain yes, which has no place in its slots, can accept only a single offer.
            yield from (option for option in build.variants("agree") if option.move.slots or len(state.offered) == 1)
        yield build.query("leave-it", Standing.ASKED if offered else Standing.ALWAYS)
        yield from build.questions("about-room", "rest-by-day")
    if not (state.doors or state.castle.locks or state.unclaimed):
        yield from build.variants("suspect", query=True)


def _searches_offered(turn: Turn, build: Builder) -> Iterator[Option]:
    state = turn.state
    things = [name for room in state.occupied for name in turn.unseen_things(room)]
    things += [turn.book.rooms[room].lock[0] for room in state.locks_at_hand if not state.castle.places[room].posed]
    yield from build.offer("examine", [{"thing": thing} for thing in things])
    if state.puzzles_at_hand:
        yield from (build.listed("answer", [{"words": "a candle"}]), build.listed("hint"))
        yield from build.questions("about-puzzle")
    if state.is_at_a_puzzle:
        yield from (build.listed("answer/guess", [{"words": "a candle"}]), *build.variants("stuck", query=True))


def _deeds_offered(turn: Turn, build: Builder) -> Iterator[Option]:
    book, state, castle, living = turn.book, turn.state, turn.state.castle, turn.state.living
    rooms = {id: {"room": book.rooms[id].names[0]} for id in (*state.doors, *filter(castle.is_entered, castle.rooms))}
    yield from build.offer("go/together", [rooms[room] for room in rooms if state.occupied != [room]])
    yield from build.offer("escape", [{"way": book.ways[way].names[0]} for way in castle.ready_ways])
    yield build.listed("call-night", for_all=True)
    yield from build.offer("force", guest_examples([guest for guest in living if guest.room in castle.locks]))
    walks = [{"guest": guest.called} | rooms[room] for guest, room in product(living, rooms) if room != guest.room]
    yield from build.offer("go/party", walks)
    risks = product(guest_examples(living), number_examples(rules.COSTS))
    yield from build.offer("risk", [guest | cost for guest, cost in risks])
    hauntings = product([ghost for ghost in state.ghosts if ghost.haunted < state.day], living)
    yield from build.offer("haunt", [{"guest": ghost.called, "target": other.called} for ghost, other in hauntings])
    fights = [(one, other) for one, other in permutations(living, 2) if rules.can_take(one.strain, rules.ASSAULT_COST)]
    yield from build.offer("assault/named", [{"guest": one.called, "target": other.called} for one, other in fights])
    yield from build.offer("investigate", guest_examples(living if state.can_investigate else []))


def _questions_about_rooms(turn: Turn, build: Builder) -> Iterator[Option]:
    """Yield the questions about rooms of the book that this castle lacks, and about the scenery at hand."""
    book, state, phrasing = turn.book, turn.state, turn.book.sentences["no-room"]
    if undealt := [room.names[0] for id, room in book.rooms.items() if id not in state.castle.rooms]:
        aside = tuple(template.replace("{thing}", f"({'|'.join(undealt)})") for template in phrasing.aside)
        label = phrasing.label.replace("{thing}", undealt[0])
        yield Option(Move("no-room"), Phrasing(label, aside=aside), Standing.ALWAYS, query=True)
    if any(book.rooms[room].scenery for room in state.occupied):
        yield from build.questions("scenery")
