"""What goes with the options: the names that fill their slots, who has the keyboard, and the soundscape."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase, digits

from companion.core.cues import Mood
from companion.core.moves import Handover
from companion.games.treachery_hill import names
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.state import State

LISTS = ("guest", "whose", "room", "thing", "scenery", "way", "guess", "key", "me", "twice")
_KEYS = (*ascii_lowercase, *digits)


def lists(book: Book, state: State) -> dict[str, tuple[str, ...]]:
    """Return the values of each slot. Few ever change, because each change compiles templates again."""
    rooms = (HALL, *state.castle.places)
    guesses = (guess for puzzle in book.puzzles.values() for guess in (*puzzle.answers, *puzzle.rivals))
    return {
        "guest": tuple(state.guests),
        "whose": tuple(map(names.possessive, state.guests)),
        "room": tuple(book.rooms[id].names[0] for id in rooms),
        "thing": tuple(dict.fromkeys(called[0] for called in _things(book, rooms))),
        "scenery": tuple(dict.fromkeys(called[0] for called in _scenery(book, state.occupied))),
        "way": tuple(way.names[0] for way in book.ways.values()),
        # Those of every puzzle in the book, so that being understood is no sign of being right.
        "guess": tuple(dict.fromkeys(guess for guess in guesses if not guess.isdigit())),
        "key": _KEYS,
        "me": ("me",),
        "twice": ("twice",),
    }


def aliases(book: Book, state: State) -> dict[str, dict[str, str]]:
    """Return the other names of each slot's values. Where two things share one, it means the nearer."""
    rooms, guests = (HALL, *state.castle.places), _guest_aliases(book, state)
    taken = {name for called in (*_things(book, rooms), *_scenery(book, rooms)) for name in called}
    taken |= {guess for puzzle in book.puzzles.values() for guess in (*puzzle.answers, *puzzle.rivals)}
    places = (book.rooms[id] for id in rooms)
    return {
        "guest": guests,
        "whose": {names.possessive(alias): names.possessive(seat) for alias, seat in guests.items()},
        "room": _to_the_first((*room.names, *(one for one in room.known_for if one not in taken)) for room in places),
        "thing": _to_the_first(_things(book, (*rooms, *reversed(state.occupied)))),
        "scenery": _to_the_first(_scenery(book, state.occupied)),
        "way": _to_the_first(way.names for way in book.ways.values()),
    }


def _guest_aliases(book: Book, state: State) -> dict[str, str]:
    if state.phase == "introductions":
        return {}
    # "The doctor" may be a guest, but not in a castle where that could be a guess.
    dealt = [book.puzzles[place.puzzle] for place in state.castle.places.values()]
    taken = {f"The {guess}" for puzzle in dealt for guess in (*puzzle.answers, *puzzle.rivals)}
    taken |= {name.removeprefix("The ").title() for name in taken}
    taken -= {guest.called for guest in state.guests.values()}
    return {name: seat for name, seat in names.known_as(state).items() if name not in (*taken, *state.guests)}


def _things(book: Book, rooms: Iterable[str]) -> list[Sequence[str]]:
    """Return the names of each lock and thing in these rooms."""
    each = (book.rooms[id] for id in rooms)
    return [called for room in each for called in (room.lock, *(one.names for one in room.things.values())) if called]


def _scenery(book: Book, rooms: Iterable[str]) -> list[Sequence[str]]:
    return [thing.names for id in rooms for thing in book.rooms[id].scenery.values()]


def _to_the_first(groups: Iterable[Sequence[str]]) -> dict[str, str]:
    return {alias: first for first, *others in groups for alias in others}


def handover(state: State) -> Handover | None:
    if state.phase == "roles" and state.listeners:
        return Handover(state.listeners[-1])
    if state.phase in ("rehearsal", "night") and not state.shows_cards:
        return Handover(state.awaited[0].name, 2 + state.counts_cards)
    return None


def mood(book: Book, state: State) -> Mood:
    challenge = state.challenge
    if state.phase != "day":
        return Mood("hush", 0.4) if state.phase == "night" else Mood("storm")
    where = book.ways[state.leaving_by] if state.leaving_by else book.rooms[state.here]
    return Mood(where.soundscape, (0.8 if challenge.lethal else 0.3) if challenge else 0.0)
