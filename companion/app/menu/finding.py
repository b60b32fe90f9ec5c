"""Finds the saved games, houses and books that a move's slots point to."""

from collections.abc import Mapping, Sequence

from companion.app.library.items import MONTHS, WEEKDAYS, Item
from companion.app.menu.state import Listing, MenuState
from companion.core.moves import Move, Value
from companion.kit.text.english import ORDINALS
from companion.kit.text.words import words_of

_PLACES = {**{ordinal: at for at, ordinal in enumerate(ORDINALS[:10])}, "latest": 0, "oldest": -1}


def lists(listing: Listing) -> dict[str, tuple[str, ...]]:
    """Return the values of the slots by which an item is named."""
    return {
        "person": tuple(dict.fromkeys(name for item in listing.items for name in item.players if words_of(name))),
        "house": tuple(dict.fromkeys(filter(None, map(_house_of, (*listing.items, *listing.deleted))))),
        "day": ("today", "yesterday", *WEEKDAYS, *(month for month in MONTHS if _played_in(listing, month))),
        "place": (*_PLACES, "last"),
        "kind": ("house", "book"),
    }


def aliases(listing: Listing) -> dict[str, dict[str, str]]:
    """Return the other things that those values are called."""
    values = lists(listing)
    others = listing.sentences
    found = {kind: {f"{value}'s": value for value in values[kind]} for kind in ("person", "day")}
    found["house"] = {house.removeprefix("the "): house for house in values["house"] if house.startswith("the ")}
    for id in (id for id in others if id.startswith("also/")):
        found.setdefault(id.split("/")[1], {}).update(dict.fromkeys(others[id].say, others[id].label))
    return found


def shown(listing: Listing, state: MenuState) -> list[Item]:
    """Return the items of the list that is being read out."""
    return [listing.by_key[key] for key in state.shown]


def meant(listing: Listing, state: MenuState, move: Move) -> list[Item]:
    """Return the items that a move may mean, the likeliest first.

    A number counts in the list that was read out, and other words are tried there before anywhere else.
    """
    slots, heard = move.slots, shown(listing, state)
    games = [item for item in listing.items if item.kind == "game"]
    if "number" in slots:
        return [item for number, item in enumerate(heard or games, 1) if number == slots["number"]]
    if state.chosen and slots.keys() <= {"kind"} and fitting([listing.by_key[state.chosen]], slots):
        return [listing.by_key[state.chosen]]
    named = slots.keys() - {"place"}
    found = fitting(heard, slots) or fitting(listing.items if named else games, slots)
    if "place" not in slots:
        return found
    if slots["place"] == "last":
        # In a list it is the last that was read, and otherwise the last that was played.
        return ([item for item in heard[: state.read] if item in found][-1:]) or found[:1]
    return found[_PLACES[str(slots["place"])] :][:1]


def fitting(items: Sequence[Item], slots: Mapping[str, Value]) -> list[Item]:
    """Return the items that fit every slot. A game's title stands for its houses only if a house is asked for."""
    houses_too = "game" not in slots or "house" in slots or slots.get("kind") == "house"
    return [
        item
        for item in items
        if (houses_too or item.kind != "house")
        and all(slots[name] in values for name, values in _values_of(item).items() if name in slots)
    ]


def _values_of(item: Item) -> dict[str, Sequence[str]]:
    house = _house_of(item)
    return {"game": [item.game], "kind": [item.kind], "house": [house], "person": item.players, "day": item.days}


def _house_of(item: Item) -> str:
    """Return the name of an item's house in lower case, since a list of capitalised values is taken for people."""
    return " ".join(words_of(item.house))


def _played_in(listing: Listing, month: str) -> bool:
    return any(month in item.days for item in listing.items)
