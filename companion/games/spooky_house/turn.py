"""The working copy of one step: the state and its agenda, the house's records, and how lines are filled in."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.core.game import Chance, Step
from companion.gamekit.turn import BaseTurn
from companion.games.spooky_house import children
from companion.games.spooky_house.archive import Archive, family_key, house_key, page_key, search_key
from companion.games.spooky_house.book import Book
from companion.games.spooky_house.records import Family, House, Level, Page, Person, PersonId, Pet, Search
from companion.games.spooky_house.state import Hand, State, Task
from companion.games.spooky_house.text import closest_name
from companion.kit.text.english import listed, number_name
from companion.rulebook.lines import Teller

T = TypeVar("T")

_RECENT_HAUNTS = 6


class Turn(BaseTurn[Book, State]):
    """Changes to `house`, `family`, `page()`, `search()` and `level` are saved with the step."""

    def __init__(self, book: Book, state: State, chance: Chance | None, records: Mapping[str, str]) -> None:
        super().__init__(book, state, chance)
        self.archive = Archive(records)
        self.scene_slots: dict[str, object] = {}
        """They fill the lines of the scene that is being told: whom it happens to, and in which room."""
        # Another saved game may have gone on with this family, or undone it. The records know better than the state.
        saved = self.archive.read(family_key(state.house, state.family), Family)
        if state.family and saved is None:
            self.state.family, self.state.level, self.state.agenda = 0, None, [Task(what="door")]
        elif saved and saved.takings != state.takings:
            self.take_up(saved.number)

    def take_up(self, number: int) -> None:
        """Make this saved game the one that plays a family, starting from a fresh hand."""
        state, family = self.state, self.edit_family(number)
        family.takings += 1
        state.family, state.takings, state.hand, state.level = family.number, family.takings, Hand(), None
        state.agenda = [] if family.succumbed else [Task(what="check-in", about="back"), Task(what="hand")]

    def step(self) -> Step[State]:
        return replace(super().step(), writes=self.archive.writes(self.state.house))

    def pick(self, items: Sequence[T]) -> T:
        return self.chance.pick(items)

    @property
    def real_cards(self) -> bool:
        return self.state.setup.cards == "real"

    # The agenda

    @property
    def task(self) -> Task:
        """The task that the game is waiting on, which is `nothing` once the game is over."""
        return self.state.agenda[0] if self.state.agenda else Task(what="nothing")

    def push(self, *tasks: Task | str) -> None:
        """Put tasks at the front of the agenda, in the order given."""
        self.state.agenda[:0] = [Task(what=task) if isinstance(task, str) else task for task in tasks]

    def pop(self) -> Task:
        """Take the current task off the agenda, and return it."""
        return self.state.agenda.pop(0)

    def cancel(self, *kinds: str) -> None:
        """Take every task of these kinds off the agenda."""
        self.state.agenda = [task for task in self.state.agenda if task.what not in kinds]

    # The records

    @property
    def house(self) -> House:
        id = self.state.house
        return self.archive.edit(house_key(id), House(name=id.replace("-", " ").title()))

    @property
    def families(self) -> list[Family]:
        return self.archive.families(self.state.house)

    @property
    def family(self) -> Family:
        return self.edit_family(self.state.family)

    def edit_family(self, number: int) -> Family:
        key = family_key(self.state.house, number)
        saved = self.archive.read(key, Family)
        assert saved is not None
        return self.archive.edit(key, saved)

    @property
    def phase(self) -> int | None:
        return self.family.phase if self.state.family else None

    @property
    def is_playing(self) -> bool:
        """Whether a family has moved in, and has not yet succumbed."""
        return self.phase is not None and not self.family.succumbed

    def pages(self, family: Family | None = None) -> dict[int, Page]:
        """Return a family's journal by page number, to be read and not changed. By default it is this family's."""
        return self.archive.pages(self.state.house, family or self.family)

    def page(self, number: int | None = None) -> Page:
        """Return a page of this family's journal, by default the latest. It is begun if it does not exist."""
        family = self.family
        family.pages = max(family.pages, 1)
        blank = Page(phase=family.phase or 0, overtone=family.overtone, undertone=self.state.hand.undertone)
        return self.archive.edit(page_key(self.state.house, family.number, number or family.pages), blank)

    def search(self) -> Search:
        """Return this family's latest search of the basement. It is begun if it does not exist."""
        key = search_key(self.state.house, self.family.number, self.family.searches)
        return self.archive.edit(key, Search(phase=self.phase or 0, levels=[Level()]))

    @property
    def level(self) -> Level:
        """The level of the basement that the player is on."""
        return self.search().levels[self.state.level or 0]

    @property
    def cellar(self) -> str:
        """The name of the basement room that the player is in, or nothing."""
        return self.level.room.name if self.state.level is not None and self.level.trail else ""

    # People, living and dead

    @property
    def people(self) -> list[Person]:
        return self.family.people if self.state.family else []

    @property
    def pets(self) -> list[Pet]:
        return self.family.pets if self.state.family else []

    @property
    def household(self) -> list[Person | Pet]:
        return [*self.people, *self.pets]

    @property
    def people_ids(self) -> list[PersonId]:
        return [(self.state.family, index) for index in range(len(self.people))]

    def person(self, who: PersonId) -> Person:
        family, index = who
        return self.edit_family(family).people[index]

    def haunts(self) -> Iterator[tuple[PersonId, Family, Person]]:
        """Yield everybody in the Ledger, oldest first, to be read and not changed."""
        for family in self.families:
            for index, person in enumerate(family.people if family.succumbed else ()):
                yield (family.number, index), family, person

    def names(self) -> tuple[str, ...]:
        """Return the names that are most likely to be spoken: the family's, and the latest haunts'."""
        gone = (family for family in self.archive.newest_first(self.state.house) if family.succumbed)
        haunts = islice((person.name for family in gone for person in family.people), _RECENT_HAUNTS)
        return tuple(dict.fromkeys([*(person.name for person in self.people), *haunts]))

    def find_person(self, name: object) -> PersonId:
        """Return who has this name, or refuse. The living come before the dead, and a newer haunt before an older."""
        known = {person.name: who for who, _, person in self.haunts()}
        known |= {self.person(who).name: who for who in self.people_ids}
        meant = closest_name(str(name), list(known)[::-1])
        if str(name) not in known and (pet := next((pet for pet in self.pets if pet.name == name), None)):
            self.refuse("refuse.pet", name=pet.name, animal=pet.animal)
        if meant is None:
            self.refuse("refuse.nobody", name=name)
        return known[meant]

    # Lines

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        return self.voiced_line(id, "ghost", **slots)

    def voiced_line(self, id: str, ghost_voice: str, /, **slots: object) -> tuple[Cue, ...]:
        """Return a line's next wording, filled from `slots`, the scene and the era. Numbers stay as digits."""
        state, lines = self.state, ChainMap(self.book.lines, self.book.dealt)
        ruled_out = (*state.setup.ruled_out, *state.ruled_out)
        teller = Teller(lines, state.told, state.setup.seed, ruled_out, {"ghost": ghost_voice})
        try:
            cues = teller.say(id, **ChainMap(slots, self.scene_slots, self._era_slots()))
        except KeyError:
            raise CompanionError(f"The rulebook's line '{id}' is missing or wrong; run 'companion check'.") from None
        if (gentler := children.gentler_line(self.book, id)) and children.are_named(self.people, cues):
            return children.tagged(cues, self.text(gentler, **slots), ruled_out=children.THEME in ruled_out)
        return cues

    def _era_slots(self) -> dict[str, object]:
        slots: dict[str, object] = {"house": self.house.name} if self.state.house else {}
        if self.state.family:
            family, tables = self.family, self.book.tables
            slots |= dict(tables.eras[tables.era_at(family.year)])
            slots |= {"surname": family.surname, "year": family.year, "season": tables.seasons[family.phase or 0]}
        return slots

    def set_scene(self, index: int) -> None:
        """Fill `scene_slots` for a scene that happens to this one of the family, in a room picked at random."""
        person, tables = self.people[index], self.book.tables
        pronouns = tables.pronouns_of(person.pronouns)
        others = [other.name for other in self.people if other is not person]
        self.scene_slots = {
            "who": person.name,
            "him": pronouns.him,
            "his": pronouns.his,
            "other": self.pick(others) if others else self.text("part.outsider"),
            "room": self.pick(self.house.rooms or tables.rooms),
        }

    def tell(self, cues: Sequence[Cue]) -> str:
        """Say these cues, and return them as text for the journal, with a ghost's words in quotation marks."""
        self.cues += cues
        return " ".join(f"\u201c{cue.text}\u201d" if cue.voice.startswith("ghost") else cue.text for cue in cues)

    def deal(self, id: str) -> str:
        """Tell one of a line's least heard wordings that the table has not struck, and return it for the journal."""
        ids = [one for one in self.book.dealt if one.rpartition(".")[0] == id and self.allows(one)]
        if not ids:
            return ""
        least = min(map(self.times_said, ids))
        return self.tell(self.line(self.pick([one for one in ids if self.times_said(one) == least])))

    def allows(self, *lines_or_themes: str) -> bool:
        """Return whether the table has struck or ruled out none of these."""
        state = self.state
        return {*state.setup.struck, *state.setup.ruled_out, *state.ruled_out}.isdisjoint(lines_or_themes)

    def counted(self, number: int, thing: str) -> str:
        """Return a count in words, such as "one card" or "three cards"."""
        return self.text(f"count.{thing}.{'one' if number == 1 else 'many'}", number=number_name(min(number, 9999)))

    def listed_with_the(self, things: Iterable[str]) -> str:
        """Return a list in words, such as "the attic and the hall"."""
        return listed([self.text("part.the", thing=thing) for thing in things])

    def signed(self, number: int) -> str:
        """Return a conviction in words, such as "minus two"."""
        name = number_name(abs(number))
        return self.text("part.plus" if number > 0 else "part.minus", number=name) if number else name

    @property
    def soundscape(self) -> str:
        """The background sound of the place where the player is."""
        if self.phase is None:
            return "wind"
        if self.state.level is not None:
            return "drips"
        return self.book.tables.soundscapes[self.family.overtone][self.phase]

    def change_soundscape(self, at_cue: int) -> None:
        """Start the current soundscape with the cue at this index, if that much has been said."""
        if at_cue < len(self.cues):
            self.cues[at_cue] = replace(self.cues[at_cue], soundscape=self.soundscape)
