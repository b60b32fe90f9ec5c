"""Finding and speaking the line for a moment. No story sentence is heard twice in a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from companion.core.cues import Cue
from companion.gamekit.narrator import Narrator
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.owned import HERS, Owned
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.kit.text.english import said_back
from companion.rulebook.gamebook.book_file import Entry
from companion.rulebook.gamebook.prose import cues_of
from companion.rulebook.lines import SLOT, Teller

_UNNAMED = {"ghost": "the ghost", "he": "it", "him": "it", "his": "its", "room": "this room"}


class Narration(Narrator[State]):
    """Gathers cues, and counts each line in `state.told`."""

    def __init__(self, book: Book, state: State) -> None:
        super().__init__(state)
        self.book = book
        self.owned = book.owned if state.owned else Owned()
        haunting = book.hauntings[state.haunting]
        voice = haunting.voice or ("ghost-woman" if haunting.pronouns[0] == "she" else "ghost-man")
        self._ghosts_voice = voice
        recast = {} if state.human_mc else {"ghost": voice}
        self._teller = Teller(book.lines, state.told, state.setup.seed, state.setup.ruled_out, recast)

    @property
    def her_mc_entries(self) -> Mapping[str, Entry]:
        """Her own MC's book is for a human MC, and gives way if she asks for the prompter."""
        return self.owned.mc if self.state.human_mc and OWN_BOOK in self.state.marks else {}

    @property
    def subject(self) -> str:
        """The ghost's "he", "she" or "it"."""
        return str(self._slots()["he"])

    def read_aloud(self, id: str, paragraphs: Iterable[str], voice: str | None = None) -> None:
        self.cues += cues_of(f"{HERS}.{id}", paragraphs, voice or "mc")

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        return self._teller.say(self._for_mode(id), **(self._slots() | slots))

    def times_said(self, id: str) -> int:
        return super().times_said(self._for_mode(id))

    def say(self, id: str, /, **slots: object) -> None:
        """A line that may be heard any number of times: a prompt, a rule, an answer."""
        first, *rest = self.line(id, **slots)
        # A line that is only a sound opens the line after it.
        if self.cues and not self.cues[-1].text and not first.sound:
            first = replace(first, sound=self.cues.pop().sound)
        self.cues += [first, *rest]
        self._note_the_ghost(id, [first, *rest])

    def _note_the_ghost(self, id: str, cues: Iterable[Cue]) -> None:
        words = " ".join(cue.text for cue in cues if cue.voice == self._ghosts_voice)
        if id.endswith((".demands", ".casts")) and not id.startswith("plain."):
            self.state.ghost_ordered = words or None
        elif "?" in words or (words and id.endswith((".mistakes", ".curious"))):
            self.state.ghost_asked = words

    def tell(self, reference: str) -> None:
        """A story line. Once it is spent, the book's stand-in is used, then a plain statement, then nothing."""
        if id := self.find(reference):
            self.say(id)
            if reference == "{room}.{entrance}":
                first = next(at for at, cue in enumerate(self.cues) if cue.id == id)
                self.cues[first] = replace(self.cues[first], soundscape=self.state.soundscape)

    def find(self, reference: str) -> str | None:
        if self.state.human_mc and reference.startswith(("{haunting}", "{room}", "recall.")):
            return None
        slots = self._slots()
        ids = self._memories(reference) if reference.startswith("recall.") else self._stand_ins(reference)
        for id in map(self._for_mode, ids):
            line = None if id in self.state.setup.struck else self.book.lines.get(id)
            if line and line.slots <= slots.keys() and (line.voice == "rules" or not self._teller.is_spent(id)):
                return id
        return None

    def spoken(self, label: str, *, of_the_ghost: bool = False) -> str:
        """An option as the MC says it: "show me what it's hiding" is "show you what she's hiding"."""
        slots = self._slots()
        label = said_back(label).replace(" it's ", f" {slots['he']}'s ")
        if label.endswith(" it"):
            label = f"{label.removesuffix(' it')} {slots['him']}"
        return f"{slots['his']} {label}" if of_the_ghost else label

    def is_fresh(self, reference: str) -> bool:
        id = self.resolve(reference)
        return id in self.book.lines and not self._teller.is_spent(id)

    def resolve(self, reference: str) -> str:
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

    def _stand_ins(self, reference: str) -> list[str]:
        general = self.resolve(reference.replace("{haunting}", "ghost").replace("{room}", "room"))
        return [self.resolve(reference), general, f"plain.{general}", f"plain.{general.rpartition('.')[0]}"]

    def _memories(self, moment: str) -> list[str]:
        """Lines about something that the explorer has said or suffered, the least used first, then the newest."""
        known = [*self.state.words, *self.state.marks][::-1]
        return sorted((f"{moment}.{memory}" for memory in known), key=lambda id: self.state.told.get(id, 0))

    def _for_mode(self, id: str) -> str:
        return f"human.{id}" if self.state.human_mc and f"human.{id}" in self.book.lines else id

    def _slots(self) -> dict[str, object]:
        state = self.state
        scene = _UNNAMED
        if not state.human_mc:
            haunting = self.book.hauntings[state.haunting]
            scene = dict(zip(("he", "him", "his"), haunting.pronouns, strict=True))
            scene |= {"ghost": haunting.ghost, "room": self.book.rooms[state.room].name}
        return {"name": "Explorer", **scene, **state.words}
