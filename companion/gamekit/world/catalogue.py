"""The everyday things in `rulebooks/common/things.yaml`, and the lines in `world.yaml` that tell of deeds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from companion import places
from companion.gamekit.world.state import STATES, Thing
from companion.kit.text.retelling import is_plural, singular
from companion.kit.text.words import words_of
from companion.rulebook.files import Shape, read_yaml
from companion.rulebook.lines import Line, Texts, read_lines

Found = Literal["body", "clothes", "pockets", "anywhere", "lying-about", "parts", "in-some-rooms", "beyond-reason"]


class _StandIns(Shape):
    last_thing: Texts
    oneself: Texts
    anybody: Texts
    nothing: Texts
    own: Texts
    theirs: Texts


class _File(Shape):
    properties: dict[str, str]
    stand_ins: _StandIns
    comes_with: dict[str, Texts]
    things: dict[Found, dict[str, str]]


@dataclass(frozen=True)
class Entry:
    """One sort of everyday thing."""

    id: str
    nouns: tuple[str, ...]
    properties: tuple[str, ...]
    found: Found


@cache
def common_things() -> _File:
    return read_yaml(places.shipped("rulebooks") / "common" / "things.yaml").read_as(_File)


@cache
def world_lines() -> dict[str, Line]:
    """Return the lines for deeds, whose ids begin `world.`. A game adds them to its own, which may replace any."""
    return read_lines(places.shipped("rulebooks") / "common" / "world.yaml")


@cache
def key_of(noun: str) -> tuple[str, ...]:
    """Return a noun of one or more words in the form by which nouns are compared."""
    return tuple(map(singular, words_of(noun)))


@cache
def _entries() -> dict[tuple[str, ...], Entry]:
    entries: dict[tuple[str, ...], Entry] = {}
    for found, things in common_things().things.items():
        for names, properties in ((names, its) for sorts, its in things.items() for names in sorts.split("; ")):
            nouns = tuple(names.split(", "))
            entry = Entry(nouns[0], nouns, _known(properties.split()), found)
            for noun in nouns:
                entries.setdefault(words_of(noun), entry)
    # "Glasses" has an entry of its own, so a singular never takes the place of a noun as it is written.
    return {key_of(" ".join(words)): entry for words, entry in reversed(entries.items())} | entries


def entry_for(words: Sequence[str]) -> Entry | None:
    """Return the entry with the longest noun that these words end with."""
    entries = _entries()
    ends = (tuple(words[start:]) for start in range(len(words)))
    return next((entry for end in ends if (entry := entries.get(end) or entries.get(tuple(map(singular, end))))), None)


def _known(properties: Iterable[str]) -> tuple[str, ...]:
    known = (*common_things().properties, *STATES)
    for unknown in (one for one in properties if one not in known):
        raise ValueError(f"'{unknown}' is no property; use one of {', '.join(known)}")
    return tuple(properties)


Properties = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda value: value.split() if isinstance(value, str) else value),
    AfterValidator(_known),
]
"""A thing's properties in a rulebook, written as words: `portable sharp`."""


def things_of(source: str, nouns: Sequence[str], own: Mapping[str, Sequence[str]] | None = None) -> tuple[Thing, ...]:
    """Return the things that one description covers, such as a cot and the brick in it, with everyday properties.

    Nouns of one sort are one thing, and unknown nouns go with the first. A key of `own`, such as "plate, sign", makes
    its nouns one thing, with the properties given.
    """
    own = own or {}
    group_of = {key_of(noun): group for group in own for noun in group.split(", ")}
    sorts: dict[str, list[str]] = {}
    for noun in dict.fromkeys((*nouns, *(noun for group in own for noun in group.split(", ")))):
        entry = entry_for(words_of(noun))
        group = group_of.get(key_of(noun)) or (entry and group_of.get(key_of(entry.id)))
        sorts.setdefault(group or (entry.id if entry else next(iter(sorts), noun)), []).append(noun)
    things = []
    for sort, names in sorts.items():
        entry = entry_for(words_of(names[0]))
        everyday = tuple(one for one in entry.properties if one not in ("body", "clothes")) if entry else ()
        properties = (*own.get(sort, everyday), *(("plural",) if is_plural(names[0]) else ()))
        all_nouns = tuple(dict.fromkeys((*names, *(entry.nouns if entry else ()))))
        things.append(Thing(f"{source}/{sort.partition(',')[0]}", f"the {names[0]}", all_nouns, properties, source))
    return tuple(things)


def person(id: str, name: str, nouns: Sequence[str] = (), pronouns: Sequence[str] = ()) -> Thing:
    """Return somebody whom a deed can be aimed at. Without pronouns, their name is repeated."""
    return Thing(id, name, (name, *nouns), ("person",), id, tuple(pronouns) or (name, name, f"{name}'s"))
