"""The ways in which a human MC asks for a reading, a soundscape, or one of the explorer's answers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Option, Phrasing, Standing, Topic
from companion.gamekit.options import OptionBuilder
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.borrowing.catalogue import Described

PRIVATELY = "privately"
"""A move has this slot if the MC asks to hear the reading alone."""


@lru_cache(maxsize=4)
def options(book: Book) -> tuple[Option, ...]:
    """Return the options, which are the same at every moment of a game."""
    return tuple(_options(book))


def lists(book: Book) -> dict[str, tuple[str, ...]]:
    return {"soundscape": book.soundscapes, PRIVATELY: book.borrowing.privately[:1]}


def aliases(book: Book) -> dict[str, dict[str, str]]:
    first, *others = book.borrowing.privately
    return {PRIVATELY: dict.fromkeys(others, first)}


def _options(book: Book) -> Iterator[Option]:
    catalogue = book.borrowing
    build = OptionBuilder(catalogue.sentences)
    rooms = {id: (room.name,) for id, room in book.rooms.items()}
    ghosts = {id: (haunting.ghost,) for id, haunting in book.hauntings.items()}
    topics = {"room": _topics("room", rooms, catalogue.rooms), "ghost": _topics("ghost", ghosts, catalogue.ghosts)}
    for id in build.ids("borrow"):
        what = id.partition("/")[2]
        option = build.unlisted(id, Standing.ALWAYS, slots={"what": what}, passing=True, topics=topics.get(what, ()))
        yield replace(option, phrasing=_or_privately(option.phrasing))
    yield build.unlisted("read-borrowed", Standing.ALWAYS, passing=True)
    sounds = _topics("nearest", {id: (id,) for id in book.soundscapes}, catalogue.soundscapes)
    yield build.unlisted(
        "soundscape/described", Standing.ALWAYS, slots={"described": True}, passing=True, topics=sounds
    )
    yield build.query("confided", topics=_topics("note", dict.fromkeys(catalogue.answers, ()), catalogue.answers))


def _topics(slot: str, names: Mapping[str, tuple[str, ...]], more: Mapping[str, Described]) -> tuple[Topic, ...]:
    """Return a topic for each thing. One that the catalogue does not describe is known by its name alone."""
    described = {id: more.get(id, Described()) for id in names}
    return tuple(
        Topic(id, one.nouns, (*names[id], *one.means), slot=slot, by_likeness=True) for id, one in described.items()
    )


def _or_privately(phrasing: Phrasing) -> Phrasing:
    """Return the phrasing with "in private" allowed before or after each of its sentences."""
    sentence = f"({'|'.join((phrasing.label, *phrasing.say, *phrasing.aside))})"
    return replace(phrasing, say=(*phrasing.say, f"{{{PRIVATELY}}} {sentence}", f"{sentence} {{{PRIVATELY}}}"))
