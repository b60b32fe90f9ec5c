"""One step's working copy of the game: its state, its records, and what has been said so far."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.core.game import Chance, Step
from companion.gamekit.narrator import Narrator
from companion.games.spooky_house import children, spelling
from companion.games.spooky_house.archive import Archive, family_key, house_key, page_key
from companion.games.spooky_house.book import Book
from companion.games.spooky_house.house import Family, House, Page, Person, Who
from companion.games.spooky_house.state import Due, Hand, State
from companion.rulebook.lines import Teller

T = TypeVar("T")

_RECENT_HAUNTS = 6


class Sitting(Narrator[State]):
    def __init__(self, book: Book, state: State, records: Mapping[str, str], chance: Chance | None = None) -> None:
        # Several times quicker than a deep copy.
        super().__init__(State.model_validate_json(state.model_dump_json()))
        self.book = book
        self.archive = Archive(records)
        self.slots: dict[str, object] = {}
        """Of the scene that is being told."""
        self._chance = chance
        self._catch_up()

    def _catch_up(self) -> None:
        """Another saved game may have gone on with this family. The records know better than the state."""
        state = self.state
        kept = self.archive.read(family_key(state.house, state.family), Family)
        if state.family and kept is None:
            state.family, state.level, state.agenda = 0, None, [Due(what="door")]
        elif kept and kept.takings != state.takings:
            self.take_up(kept.number)

    def take_up(self, number: int) -> None:
        """Whichever saved game moved the family last has it."""
        state, family = self.state, self.edited(number)
        family.takings += 1
        state.family, state.takings, state.hand, state.level = family.number, family.takings, Hand(), None
        state.agenda = [] if family.succumbed else [Due(what="check-in", about="back"), Due(what="hand")]

    def step(self) -> Step[State]:
        return replace(super().step(), writes=self.archive.writes(self.state.house))

    @property
    def due(self) -> Due:
        return self.state.agenda[0] if self.state.agenda else Due(what="nothing")

    def first(self, *dues: Due | str) -> None:
        self.state.agenda[:0] = [Due(what=due) if isinstance(due, str) else due for due in dues]

    def done(self) -> Due:
        return self.state.agenda.pop(0)

    def pick(self, items: Sequence[T]) -> T:
        assert self._chance is not None
        return self._chance.pick(items)

    @property
    def house(self) -> House:
        id = self.state.house
        return self.archive.edit(house_key(id), House(name=id.replace("-", " ").title()))

    @property
    def family(self) -> Family:
        return self.edited(self.state.family)

    def edited(self, number: int) -> Family:
        key = family_key(self.state.house, number)
        kept = self.archive.read(key, Family)
        assert kept is not None
        return self.archive.edit(key, kept)

    @property
    def families(self) -> list[Family]:
        return self.archive.families(self.state.house)

    @property
    def people(self) -> list[Person]:
        return self.family.people if self.state.family else []

    @property
    def phase(self) -> int | None:
        return self.family.phase if self.state.family else None

    def person(self, who: Who) -> Person:
        return self.edited(who[0]).people[who[1]]

    def haunts(self) -> Iterator[tuple[Who, Family, Person]]:
        """The Ledger, to be read and not changed."""
        for family in self.families:
            for place, person in enumerate(family.people if family.succumbed else ()):
                yield (family.number, place), family, person

    def names(self) -> tuple[str, ...]:
        """Those most likely to be spoken."""
        gone = (family for family in self.archive.newest_first(self.state.house) if family.succumbed)
        haunts = islice((person.name for family in gone for person in family.people), _RECENT_HAUNTS)
        return tuple(dict.fromkeys([*(person.name for person in self.people), *haunts]))

    def named(self, name: object) -> Who:
        """The living before the dead, and the newer haunt before the older."""
        known = {person.name: who for who, _, person in self.haunts()}
        known |= {person.name: (self.state.family, place) for place, person in enumerate(self.people)}
        meant = spelling.name_meant(str(name), list(known)[::-1])
        if meant is None:
            self.refuse("refuse.nobody", name=name)
        return known[meant]

    def page(self, number: int | None = None) -> Page:
        """The latest, unless another is asked for."""
        family = self.family
        family.pages = max(family.pages, 1)
        blank = Page(phase=family.phase or 0, overtone=family.overtone, undertone=self.state.hand.undertone)
        return self.archive.edit(page_key(self.state.house, family.number, number or family.pages), blank)

    def cues_of(self, id: str, /, ghost: str = "ghost", **slots: object) -> tuple[Cue, ...]:
        state = self.state
        ruled_out = (*state.setup.ruled_out, *state.ruled_out)
        teller = Teller(
            ChainMap(self.book.lines, self.book.dealt), state.told, state.setup.seed, ruled_out, {"ghost": ghost}
        )
        try:
            cues = teller.say(id, **ChainMap(slots, self.slots, self._standing_slots()))
        except KeyError:
            raise CompanionError(f"The rulebook's line '{id}' is missing or wrong; run 'companion check'.") from None
        if (gentler := children.stand_in(self.book, id)) and children.are_named(self.people, cues):
            instead = " ".join(cue.text for cue in self.cues_of(gentler, "ghost", **slots))
            return children.marked(cues, instead, ruled_out=children.THEME in ruled_out)
        return cues

    def _standing_slots(self) -> dict[str, object]:
        slots: dict[str, object] = {"house": self.house.name} if self.state.house else {}
        if self.state.family:
            family, tables = self.family, self.book.tables
            slots |= dict(tables.eras[tables.era_at(family.year)])
            slots |= {"surname": family.surname, "year": family.year, "season": tables.seasons[family.phase or 0]}
        return slots

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        return self.cues_of(id, "ghost", **slots)

    def narrate(self, id: str, /, **slots: object) -> str:
        """Says it, and returns it for the journal."""
        return self.tell(self.line(id, **slots))

    def deal(self, id: str) -> str:
        """One of a line's wordings that has been heard least, and that the table has not struck."""
        state = self.state
        ids = [one for one in self.book.dealt if one.rpartition(".")[0] == id and self.allows(one)]
        if not ids:
            return ""
        least = min(state.told.get(one, 0) for one in ids)
        return self.narrate(self.pick([one for one in ids if state.told.get(one, 0) == least]))

    def allows(self, *lines_or_themes: str) -> bool:
        state = self.state
        return {*state.setup.struck, *state.setup.ruled_out, *state.ruled_out}.isdisjoint(lines_or_themes)

    def tell(self, cues: Sequence[Cue]) -> str:
        self.cues += cues
        return " ".join(f"\u201c{cue.text}\u201d" if cue.voice.startswith("ghost") else cue.text for cue in cues)

    def set_scene(self, soundscape: str, since: int) -> None:
        if since < len(self.cues):
            self.cues[since] = replace(self.cues[since], soundscape=soundscape)
