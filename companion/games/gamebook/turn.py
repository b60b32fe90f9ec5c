"""One step of a reading: the entry that is open, and how it and its choices are read out."""

from dataclasses import replace

from companion.core.game import Chance
from companion.core.moves import Phrasing
from companion.gamekit.turn import BaseTurn
from companion.games.gamebook import rules
from companion.games.gamebook.book import Book
from companion.games.gamebook.choices import phrasings_of
from companion.games.gamebook.state import State
from companion.kit.text.english import listed, number_name
from companion.rulebook.gamebook.book_file import Choice, Entry
from companion.rulebook.gamebook.prose import cues_of, words_in
from companion.rulebook.lines import Teller


class Turn(BaseTurn[Book, State]):
    def __init__(self, book: Book, state: State, chance: Chance | None = None) -> None:
        super().__init__(book, state, chance)
        self.file = book.file
        self.teller = Teller(book.lines, self.state.told)
        # The book may have been corrected since the game was saved.
        self.state.trail = [id for id in state.trail if id in self.file.entries]
        self.state.bookmarks = {name: id for name, id in state.bookmarks.items() if id in self.file.entries}
        if state.entry not in self.file.entries:
            self.state.entry = self.state.trail.pop() if self.state.trail else self.file.first

    @property
    def entry(self) -> Entry:
        return self.file.entries[self.state.entry]

    @property
    def is_over(self) -> bool:
        return rules.is_over(self.file, self.state)

    def choices(self) -> list[tuple[Choice, Phrasing]]:
        """Return each choice that is open now, with the ways of saying it."""
        choices = () if self.is_over else tuple(rules.open_ways(self.file, self.state, self.entry.choices))
        return list(zip(choices, phrasings_of(self.book.reader, choices), strict=True))

    def in_words(self, value: object) -> str:
        """Leave numbers as digits, which is how a book prints its entries and scores."""
        return str(value)

    def read_introduction(self) -> None:
        self.cues += cues_of(
            f"{self.book.id}.introduction", self.file.introduction, self.state.voice or self.file.voice
        )

    def read_entry(self) -> None:
        entry, state, id = self.entry, self.state, self.book.line_id(self.state.entry)
        voice = entry.voice or state.voice or self.file.voice
        if set(entry.tags) & set(state.setup.ruled_out):
            cues = cues_of(f"{id}.instead", entry.instead, voice)
        else:
            instead = " ".join(map(words_in, entry.instead))
            cues = cues_of(id, entry.text, voice)
            cues = [replace(cue, tags=entry.tags, instead="" if at else instead) for at, cue in enumerate(cues)]
        self.cues += [replace(cue, soundscape=entry.soundscape) for cue in cues[:1]] + cues[1:]

    def prompt(self) -> None:
        entry, real = self.entry, self.state.setup.cards == "real"
        if self.is_over:
            self.say("prompt.over")
        elif entry.outcomes and entry.roll:
            dice = "one die" if entry.roll == 1 else f"{number_name(entry.roll)} dice"
            self.say("prompt.roll.real" if real else "prompt.roll.virtual", dice=dice)
        elif entry.outcomes:
            self.say("prompt.draw.real" if real else "prompt.draw.virtual")
        elif labels := [phrasing.label for _, phrasing in self.choices()]:
            self.say("prompt.choices" if len(labels) > 1 else "prompt.one", choices=listed(labels, "or"))
        else:
            self.say("prompt.shut")
