"""One step of a game: the passage that is waiting, and how the line for a moment is found and said.

`say` is for a line that may be heard any number of times. `tell` is for story, of which no wording is heard twice in a
game. It takes a reference: a line's id with keys to fill in, such as `{haunting}.trace.{trace}`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from companion.core.cues import Cue
from companion.core.game import Chance
from companion.gamekit.checks import require_in_book
from companion.gamekit.turn import BaseTurn
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.imported_books import ImportedBooks
from companion.games.murderous_ghosts.material import Haunting
from companion.games.murderous_ghosts.passages import Ask, Passage, Pick
from companion.games.murderous_ghosts.state import IMPORTED, IMPORTED_CHOICE, IMPORTED_DRAW, MC_TURN, OWN_BOOK, State
from companion.kit.text.english import said_back
from companion.rulebook.gamebook.book_file import Entry
from companion.rulebook.gamebook.prose import cues_of
from companion.rulebook.lines import SLOT, Teller, fill

_PLAIN_DRAW = Passage.model_validate({"draw": True})


class Turn(BaseTurn[Book, State]):
    def __init__(self, book: Book, state: State, chance: Chance | None = None) -> None:
        super().__init__(book, state, chance)
        require_in_book(state.haunting, book.hauntings, "This game stands at")
        require_in_book(state.room, book.rooms, "This game stands at")
        if state.at not in (MC_TURN, IMPORTED_DRAW, IMPORTED_CHOICE):
            require_in_book(state.at, book.passages, "This game stands at")
        self.haunting: Haunting = book.hauntings[state.haunting]
        self.pronouns = ("it", "it", "its") if state.human_mc else self.haunting.pronouns
        self.imported = book.imported if state.owned else ImportedBooks()
        recast = {} if state.human_mc else {"ghost": self.haunting.ghosts_voice}
        self.teller = Teller(book.lines, self.state.told, state.setup.seed, state.setup.ruled_out, recast)

    @property
    def passage(self) -> Passage | None:
        """The passage that is waiting. There is none in a human MC's turn, or at an imported entry's choice."""
        return _PLAIN_DRAW if self.state.at == IMPORTED_DRAW else self.book.passages.get(self.state.at)

    @property
    def pick(self) -> Pick | None:
        return self.passage.pick if self.passage else None

    @property
    def ask(self) -> Ask | None:
        return self.passage.ask if self.passage else None

    @property
    def is_draw_due(self) -> bool:
        return bool(self.passage and self.passage.draw)

    @property
    def is_turn_up_due(self) -> bool:
        return bool(self.passage and self.passage.turn_up)

    @property
    def imported_mc_entries(self) -> Mapping[str, Entry]:
        """The imported MC's book is in use only with a human MC who has not asked for our prompter."""
        return self.imported.mc if self.state.human_mc and OWN_BOOK in self.state.marks else {}

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        slots = self.scene_slots() | slots
        cues = super().line(self._for_mode(id), **slots)
        changes = [self.book.rewordings[one] for one in self.state.circumstances if one in self.book.rewordings]
        for phrase, fitting in (pair for change in changes for pair in change):
            cues = tuple(_reworded(cue, phrase, fitting, slots) for cue in cues)
        return cues

    def times_said(self, id: str) -> int:
        return super().times_said(self._for_mode(id))

    def say(self, id: str, /, **slots: object) -> None:
        first, *rest = self.line(id, **slots)
        # A line that is only a sound opens the line after it.
        if self.cues and not self.cues[-1].text and not first.sound:
            first = replace(first, sound=self.cues.pop().sound)
        self.cues += [first, *rest]
        self._note_ghosts_words(id, [first, *rest])

    def say_or(self, id: str, general: str, /, **slots: object) -> None:
        """Say a particular line if the book has one, and otherwise the general line."""
        self.say(id if id in self.book.lines else general, **slots)

    def tell(self, reference: str) -> None:
        """Say a story line. Once its wordings are spent, say a general one, then a plain statement, then nothing."""
        if id := self._unspent_line(reference):
            self.say(id)
            if reference == "{room}.{entrance}":
                first = next(at for at, cue in enumerate(self.cues) if cue.id == id)
                self.cues[first] = replace(self.cues[first], soundscape=self.state.soundscape)

    def read_imported(self, id: str, paragraphs: Iterable[str], voice: str | None) -> None:
        """Read out some text from an imported book."""
        self.cues += cues_of(f"{IMPORTED}.{id}", paragraphs, voice or "mc")

    def spoken_label(self, label: str) -> str:
        """Return an option's label as the MC says it: "show me what it's hiding" is "show you what she's hiding"."""
        he, him, _ = self.pronouns
        label = said_back(label).replace(" it's ", f" {he}'s ")
        return f"{label.removesuffix(' it')} {him}" if label.endswith(" it") else label

    def can_say(self, id: str) -> bool:
        """Return whether the book has a line, and the table has not struck it with the X card."""
        return id in self.book.lines and id not in self.state.setup.struck

    def is_fresh(self, reference: str) -> bool:
        """Return whether a line has a wording that has not been heard."""
        id = self.resolve(reference)
        return id in self.book.lines and not self.teller.is_spent(id)

    def resolve(self, reference: str) -> str:
        """Return the id of the line that a reference means now."""
        state = self.state
        keys = state.notes | {
            "haunting": state.haunting,
            "room": state.room,
            "trace": str(state.traces),
            "clue": str(state.clues),
            "entrance": "dark" if "lost-light" in state.marks else "arrive",
            "presence": "haunted" if state.ghost_here else "alone",
            "sighting": "returns" if f"{state.haunting}.appears" in state.told else "appears",
        }
        return SLOT.sub(lambda slot: keys.get(slot[1], ""), reference)

    def _unspent_line(self, reference: str) -> str | None:
        """Return the best line for a reference that can still be told. A human MC's story has none of our material."""
        if self.state.human_mc and reference.startswith(("{haunting}", "{room}")):
            return None
        slots = self.scene_slots().keys()
        for id in filter(self.can_say, map(self._for_mode, self._stand_ins(reference))):
            line = self.book.lines[id]
            if line.slots <= slots and (line.voice == "rules" or not self.teller.is_spent(id)):
                return id
        return None

    def _stand_ins(self, reference: str) -> list[str]:
        """Return the ids that could serve for a reference, from the most particular to the plainest."""
        general = self.resolve(reference.replace("{haunting}", "ghost").replace("{room}", "room"))
        return [self.resolve(reference), general, f"plain.{general}", f"plain.{general.rpartition('.')[0]}"]

    def _for_mode(self, id: str) -> str:
        return f"human.{id}" if self.state.human_mc and f"human.{id}" in self.book.lines else id

    def scene_slots(self) -> dict[str, object]:
        """Return the slots that any line may use. We do not know what a human MC's ghost and room are called."""
        state, (he, him, his) = self.state, self.pronouns
        ghost = "the ghost" if state.human_mc else self.haunting.ghost
        room = "this room" if state.human_mc else self.book.rooms[state.room].name
        told = state.words | state.kept
        return {"name": "Explorer", "ghost": ghost, "room": room, "he": he, "him": him, "his": his, **told}

    def _note_ghosts_words(self, id: str, cues: Iterable[Cue]) -> None:
        """Remember an order or a question that the ghost has just spoken, so that the explorer can respond to it."""
        words = " ".join(cue.text for cue in cues if cue.voice == self.haunting.ghosts_voice)
        if id.endswith((".demands", ".casts")) and not id.startswith("plain."):
            self.state.ghost_ordered = words or None
        elif "?" in words or (words and id.endswith((".mistakes", ".curious"))):
            self.state.ghost_asked = words


def _reworded(cue: Cue, phrase: str, fitting: str, slots: Mapping[str, object]) -> Cue:
    """Return a cue with a phrase replaced. One that says back the player's words is left as it is."""
    if cue.quote or phrase not in cue.text:
        return cue
    return replace(cue, text=cue.text.replace(phrase, fill(fitting, slots)))
