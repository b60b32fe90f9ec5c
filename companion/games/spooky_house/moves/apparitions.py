"""How a haunt is seen: where the player's journal put it, with what the player gave it, and saying their words."""

from collections.abc import Iterable
from itertools import islice

from companion.gamekit.world.storylets import pick_storylet
from companion.games.spooky_house import children, rules
from companion.games.spooky_house.records import Family, Page, Person
from companion.games.spooky_house.text import clipped, find_all
from companion.games.spooky_house.turn import Turn

_FAMILIES_LOOKED_BACK = 8


def _first_named(text: str, names: Iterable[str]) -> str | None:
    """Return whichever of the names comes first in the text, and of two that begin together the longer."""
    lowered = text.casefold()
    found = [(spans[0].start, name) for name in names if name.casefold() in lowered and (spans := find_all(text, name))]
    return min(found, key=lambda one: (one[0], -len(one[1])))[1] if found else None


def keepsake_in(turn: Turn, words: str) -> str | None:
    """Return a thing that the words name and that a haunt could carry, if there is one."""
    return _first_named(words, turn.book.tables.keepsakes)


def _place(turn: Turn, *texts: str) -> str | None:
    """Return the first place that any of the texts names, as in "on the porch"."""
    tables = turn.book.tables
    names = (*turn.house.rooms, *tables.rooms, *tables.spots)
    name = next(filter(None, (_first_named(text, names) for text in texts)), None)
    return name and (tables.spots.get(name) or turn.text("part.in-the", place=name))


def show(turn: Turn, family: Family, person: Person, page: Page, card: str, words: str) -> str:
    """Describe a haunt who is about to say these words of a card, and return that. It is empty if no line fits.

    The thing comes from the spoken words alone, so that an X card on them takes it away too.
    """
    scene, pet = page.scene_of(card), next(iter(family.pets), None)
    facts = {
        **turn.scene_slots,
        "haunt": person.name,
        "kin": family.surname,
        "then": family.year,
        "their": turn.book.tables.pronouns_of(person.pronouns).his,
        "gist": scene and scene.gist,
        "where": _place(turn, words, page.written(card), scene.text if scene else ""),
        "thing": keepsake_in(turn, words),
        "age": person.age if children.names_among([person]) and turn.allows(children.THEME) else None,
        "pet": pet and pet.name,
        "animal": pet and pet.animal,
        "late": (turn.phase or 0) >= rules.FINALE - 1,
    }
    facts["met"] = (met := f"{family.number}/{person.name}") in turn.state.met
    id = pick_storylet(turn, "apparition", facts)
    if id is None:
        return ""
    if not facts["met"]:
        turn.state.met.append(met)
    return turn.tell(turn.line(id, **facts))


def _earlier(turn: Turn) -> list[Family]:
    gone = (one for one in turn.archive.newest_first(turn.state.house) if one.succumbed)
    return list(islice(gone, _FAMILIES_LOOKED_BACK))


def leave_last_entry(turn: Turn) -> None:
    """Let a family that is moving in find what the one before it wrote after the king of spades."""
    for family in _earlier(turn)[:1]:
        page = turn.pages(family).get(family.pages)
        if words := page and page.written(rules.KING_OF_SPADES):
            turn.say("haunt.last-page", kin=family.surname, words=clipped(words, 40))


def leave_cellar_note(turn: Turn, cellar: str) -> None:
    """Say what the latest family to write in a basement room of this name wrote there. Each room does so once."""
    if cellar in turn.state.notes_found:
        return
    for family in _earlier(turn):
        if words := next(filter(None, (page.written(None, cellar) for page in turn.pages(family).values())), None):
            turn.state.notes_found.append(cellar)
            turn.say("haunt.cellar", kin=family.surname, then=family.year, words=clipped(words))
            return
