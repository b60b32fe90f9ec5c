"""The values that can fill each slot of a sentence, and the other names that those values have."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase, digits

from companion.games.treachery_hill import names
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.state import State

LISTS = ("guest", "whose", "room", "thing", "scenery", "way", "guess", "key", "me", "twice")


def lists(book: Book, state: State) -> dict[str, tuple[str, ...]]:
    """Return the values of each slot. Few ever change, because each change compiles templates again."""
    rooms = state.castle.rooms
    return {
        "guest": tuple(state.guests),
        "whose": tuple(map(names.possessive, state.guests)),
        "room": tuple(book.rooms[id].names[0] for id in rooms),
        "thing": tuple(dict.fromkeys(called[0] for called in _things(book, rooms))),
        "scenery": tuple(dict.fromkeys(called[0] for called in _scenery(book, state.occupied))),
        "way": tuple(way.names[0] for way in book.ways.values()),
        # The guesses come from every puzzle in the book, so that being understood is no sign of being right.
        "guess": tuple(dict.fromkeys(guess for guess in _guesses(book, book.puzzles) if not guess.isdigit())),
        "key": (*ascii_lowercase, *digits),
        "me": ("me",),
        "twice": ("twice",),
    }


def aliases(book: Book, state: State) -> dict[str, dict[str, str]]:
    """Return the other names of each slot's values. Where two things share one, it means the nearer."""
    rooms, guests = state.castle.rooms, _guest_aliases(book, state)
    taken = {name for called in (*_things(book, rooms), *_scenery(book, rooms)) for name in called}
    taken |= set(_guesses(book, book.puzzles))
    places = (book.rooms[id] for id in rooms)
    return {
        "guest": guests,
        "whose": {names.possessive(alias): names.possessive(seat) for alias, seat in guests.items()},
        "room": _first_names((*room.names, *(one for one in room.known_for if one not in taken)) for room in places),
        "thing": _first_names(_things(book, (*rooms, *reversed(state.occupied)))),
        "scenery": _first_names(_scenery(book, state.occupied)),
        "way": _first_names(way.names for way in book.ways.values()),
    }


def _guest_aliases(book: Book, state: State) -> dict[str, str]:
    if state.phase == "introductions":
        return {}
    # "The doctor" may be a guest, but not in a castle where that could be a guess.
    taken = {f"The {guess}" for guess in _guesses(book, (place.puzzle for place in state.castle.places.values()))}
    taken |= {name.removeprefix("The ").title() for name in taken}
    taken -= {guest.called for guest in state.guests.values()}
    return {name: seat for name, seat in names.seats_by_name(state).items() if name not in (*taken, *state.guests)}


def _guesses(book: Book, puzzles: Iterable[str]) -> list[str]:
    return [guess for id in puzzles for guess in (*book.puzzles[id].answers, *book.puzzles[id].rivals)]


def _things(book: Book, rooms: Iterable[str]) -> list[Sequence[str]]:
    """Return the names of each lock and thing in these rooms."""
    each = (book.rooms[id] for id in rooms)
    return [called for room in each for called in (room.lock, *(one.names for one in room.things.values())) if called]


def _scenery(book: Book, rooms: Iterable[str]) -> list[Sequence[str]]:
    return [thing.names for id in rooms for thing in book.rooms[id].scenery.values()]


def _first_names(groups: Iterable[Sequence[str]]) -> dict[str, str]:
    """Return the first name of each group, by each of its other names."""
    return {alias: first for first, *others in groups for alias in others}
