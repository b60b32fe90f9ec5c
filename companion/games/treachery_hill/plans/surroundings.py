"""A room of the castle as the `Scene` that deeds are done in, and what deeds have changed there."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from companion.gamekit.world import questions
from companion.gamekit.world.catalogue import key_of, person, things_of
from companion.gamekit.world.state import Scene, Thing
from companion.games.treachery_hill import names
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.props import RoomProps
from companion.games.treachery_hill.state import Guest
from companion.games.treachery_hill.turn import Turn
from companion.kit.text.quotation import holds

LOCK, BARRED, WAY_OUT, HAZARD = "lock", "barred", "way-out", "hazard"
"""These are the sources of things that have no description. Any other source is a room, or a description's line."""
SPOILT = ("broken", "scorched", "cut")
_MOST_CHANGES = 2
_TOOLS = ("lever", "sharp", "key", "ties")


def scene_of(turn: Turn, guest: Guest, *, together: bool = False) -> Scene:
    """Return what is round a guest. If they act `together` with the others, replies say "you"."""
    state, room, seats = turn.state, guest.room, names.seats_by_name(turn.state)
    people = [
        person(other.name, other.called, [name for name, seat in seats.items() if seat == other.name])
        for other in state.guests.values()
        if other is not guest
    ]
    things = (*_lock(turn, room), *things_in(turn.book, room), *_everywhere(turn.book), *people)
    name = None if together else guest.called
    scene = Scene(guest.name, room, turn.the_room(room), things, name, _described(turn.book, room))
    return replace(scene, is_furnished=True, elsewhere=_particular_things(turn.book))


@cache
def _particular_things(book: Book) -> frozenset[str]:
    """Return the nouns of what has to be sought where it is: each room's own things, and the tools that are found."""
    named = [thing.names[0] for room in book.rooms.values() for thing in room.things.values()]
    named += [noun for group in book.props.finds for noun in group.split(", ")]
    tools = (thing for room in book.rooms for thing in things_in(book, room) if thing.has(*_TOOLS))
    return frozenset(key_of(noun)[-1] for noun in (*named, *(one.nouns[0] for one in tools if one.has("portable"))))


@cache
def things_in(book: Book, room: str) -> tuple[Thing, ...]:
    """Return a room's things as they are at the start, with those that have a description first."""
    spec, left = book.rooms[room], dict(book.props.rooms.get(room, RoomProps()).are)
    things: list[Thing] = []
    for kind, described in (("thing", spec.things), ("scenery", spec.scenery)):
        for id, one in described.items():
            own = {group: left.pop(group) for group in list(left) if set(group.split(", ")) & set(one.names)}
            nouns = [noun for noun in one.names if not _is_barred(book, noun)]
            things += things_of(f"room.{room}.{kind}.{id}", nouns, own)
    things += things_of(room, (), left)
    for noun in book.props.rooms.get(room, RoomProps()).also:
        things += things_of(room, [noun])
    # The catalogue has all arms as one sort, so a thing with properties of its own keeps to its own names.
    groups = [group.split(", ") for group in book.props.rooms.get(room, RoomProps()).are]
    return tuple(_called(one, next((group for group in groups if one.nouns[0] in group), one.nouns)) for one in things)


def _called(thing: Thing, nouns: Sequence[str]) -> Thing:
    thing = replace(thing, nouns=tuple(dict.fromkeys((thing.nouns[0], *nouns))))
    return replace(thing, carried_as=_one_of(thing))


def _one_of(thing: Thing) -> str:
    """Return the name that a plural thing takes when it is picked up, if it has a singular."""
    singular = next((noun for noun in thing.nouns if key_of(thing.nouns[0]) == (noun,)), None)
    return f"the {singular}" if singular and thing.has("plural") else ""


def _is_barred(book: Book, noun: str) -> bool:
    return any(noun.removesuffix("s") in group.split(", ") for group in book.props.barred)


@cache
def _everywhere(book: Book) -> tuple[Thing, ...]:
    ways = (Thing(f"{WAY_OUT}/{id}", f"the {way.names[0]}", way.names, (), WAY_OUT) for id, way in book.ways.items())
    return (*things_of(BARRED, (), book.props.barred), *ways)


@cache
def _described(book: Book, room: str) -> str:
    looks = (line.say[0] for line in book.rooms[room].lines().values())
    return " ".join((*looks, *book.props.furnishings))


def names_the_lock(turn: Turn, room: str, words: str) -> bool:
    """Return whether some words name a room's locked thing, or a part of it, as "the desk drawer" does."""
    return any(holds(words, name) for name in turn.book.rooms[room].lock or ())


def _lock(turn: Turn, room: str) -> list[Thing]:
    if not (called := turn.book.rooms[room].lock):
        return []
    properties = ("fixed", "opens", "open") if turn.state.castle.places[room].opened else ("fixed", "stuck")
    return [Thing(f"{LOCK}/{room}", turn.the_lock(room), (*called, LOCK, "mouthpiece", "hinge"), properties, LOCK)]


def tidy(turn: Turn, guest: Guest) -> None:
    """Leave the things of a guest's last deed fit to be spoken of to anybody, in any room."""
    world = turn.state.world
    for thing in list(world.things.values()):
        whose, _, noun = thing.name.partition(" ")
        if thing.source in (LOCK, BARRED, WAY_OUT) or (thing.has("body") and not thing.has("bound")):
            world.forget([thing.id])
        elif thing.holder and not thing.source and thing.id.startswith(f"{guest.room}/"):
            # The room has more candles than the one that was taken.
            world.forget([thing.id])
            world.it = world.keep(replace(thing, id=f"taken/{thing.holder}/{thing.id}")).id
        elif whose in ("your", "their"):
            owner = names.possessive(guest.called) if thing.has("body") else "the"
            world.things[thing.id] = replace(thing, name=f"{owner} {noun}")


def tell_state(turn: Turn, thing: Thing) -> None:
    """Say who has a thing, or else where it is and how."""
    state = turn.state
    if (holder := state.guests.get(thing.holder)) and not thing.has("body", "spent"):
        turn.say("status.carrying", name=holder, things=thing.name)
    else:
        questions.tell_state(turn, state.world, Scene("-", state.here, turn.the_room(state.here)), thing)


def tell_if_spoilt(turn: Turn, line: str, noun: str) -> bool:
    """Say what has become of a thing whose description is no longer true, and return whether it is such a thing."""
    things = (one for one in turn.state.world.things.values() if one.source == line and "/one" not in one.id)
    thing = next((one for one in things if noun in one.nouns and (one.has(*SPOILT) or one.is_gone)), None)
    if thing:
        tell_state(turn, thing)
    return thing is not None


def tell_changes(turn: Turn, room: str) -> None:
    """Say the latest marks that the guests have left on a room."""
    marked = [one for one in turn.state.world.things.values() if one.room == room and one.has(*SPOILT, "blocked")]
    for thing in marked[-_MOST_CHANGES:]:
        tell_state(turn, thing)


def drop_everything(turn: Turn, guest: Guest, room: str) -> None:
    """Leave what a guest was carrying in a room, for the living."""
    world = turn.state.world
    if things := world.carried(guest.name):
        turn.say("plan.dropped", name=guest, things=[thing.name for thing in things[-3:]])
    for thing in things:
        world.place(thing, room=room, where=f"in {turn.the_room(room)}")
