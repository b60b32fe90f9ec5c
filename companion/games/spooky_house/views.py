"""What the table may know: as JSON for programs, and as boards for a screen."""

from collections.abc import Iterator

from companion.core.boards import Board, Exit, Facts, Hand, Map, Meter, Meters, Place, Wheel
from companion.games.spooky_house import grid, rules
from companion.games.spooky_house.records import Person
from companion.games.spooky_house.turn import Turn

_HAUNTS_SHOWN = 12


def view(turn: Turn) -> dict[str, object]:
    state = turn.state
    family = turn.family if state.family else None
    return {
        "phase": "arrival" if turn.phase is None else rules.PHASES[turn.phase],
        "family": [_person(person) for person in turn.people],
        "pets": [pet.model_dump() for pet in turn.pets],
        "ledger": [
            {"name": p.name, "year": kin.year, "memories": len(p.memories), "experiences": len(p.experiences)}
            for _, kin, p in turn.haunts()
        ],
        "house": turn.house.name if state.house else None,
        "surname": family and family.surname,
        "year": family and family.year,
        "waiting_for": state.agenda[0].what if state.agenda else None,
        "overtone": family.overtone if family and family.phase is not None else None,
        "pile": len(family.pile) if family else 0,
        "hand": state.hand.model_dump(include={"undertone", "face_down", "turned"}),
        "reactions": [reaction.model_dump(exclude={"haunt"}) for reaction in state.reactions],
        "tension": family.tension if family else 0,
        "entry": turn.page().entry if family and family.pages else "",
        "basement": _basement(turn),
    }


def _person(person: Person) -> dict[str, object]:
    memories = [{"experiences": [e.gist for e in m.experiences], "summary": m.summary} for m in person.memories]
    return person.model_dump(include={"name", "age", "pronouns", "wheel"}) | {"memories": memories}


def _basement(turn: Turn) -> dict[str, object] | None:
    if turn.state.level is None:
        return None
    level = turn.level
    here = level.here if level.trail else None
    exits = sorted(level.rooms[here].exits.items()) if here else []
    return {
        "level": level.depth,
        "room": here,
        "exits": {turn.book.tables.direction_name(way): feet for way, feet in exits},
        "visited": {id: room.card for id, room in level.rooms.items()},
    }


def _place(turn: Turn, id: str) -> Place:
    room, beside = turn.level.rooms.get(id), grid.neighbours(id)
    if room is None:
        return Place(id, *grid.place_of(id), "")
    exits = (
        Exit(
            beside[way], f"{turn.book.tables.direction_name(way)}, {f'a hallway of {feet} feet' if feet else 'a door'}"
        )
        for way, feet in sorted(room.exits.items())
        if way in beside
    )
    return Place(id, *grid.place_of(id), room.name, [id] == turn.level.trail[-1:], tuple(exits))


def boards(turn: Turn) -> Iterator[Board]:
    if turn.state.level is not None:
        yield Map(f"The basement, level {turn.level.depth}", tuple(_place(turn, id) for id in grid.ROOMS))
    if turn.phase is not None:
        family, hand = turn.family, turn.state.hand
        title = f"{turn.house.name}, {family.year}: the {rules.PHASES[turn.phase]}"
        yield Meters(
            title, (Meter("Tension", family.tension, rules.MOST_TENSION), Meter("Cards left", len(family.pile), 13))
        )
        yield Hand(f"This hand: {hand.undertone}, {hand.face_down} face down", tuple(hand.turned))
        if family.pages and turn.page().sentences:
            yield Facts("Journal", tuple(sentence.text for sentence in turn.page().sentences))
    for person in turn.people:
        if person.wheel:
            yield Wheel(person.name, tuple((f"{s.reaction} {s.conviction:+}", s.size) for s in person.wheel))
        if held := [", ".join(e.gist for e in memory.experiences) for memory in person.memories if memory.experiences]:
            yield Facts(f"{person.name} remembers", tuple(held))
    if ledger := [f"{person.name} {family.surname}, {family.year}" for _, family, person in turn.haunts()]:
        yield Facts("The Ledger", tuple(ledger[-_HAUNTS_SHOWN:]))
