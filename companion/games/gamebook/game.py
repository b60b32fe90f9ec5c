"""A gamebook, as the session sees it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from companion.core.boards import Board, Facts
from companion.core.cues import Cue
from companion.core.game import Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange, Removed
from companion.games.gamebook import luck, options, pages, proofreading, sheet, things
from companion.games.gamebook.book import read_book
from companion.games.gamebook.choices import phrasings_of
from companion.games.gamebook.reading import Reading, Turn
from companion.games.gamebook.state import State
from companion.kit.english import capitalised, listed
from companion.kit.quotation import holds
from companion.rulebook.sheet_phrases import bare_name


def _soundscape(turn: Turn, move: Move) -> None:
    name = move.slots.get("soundscape")
    turn.state.soundscape = str(name) if name else None
    turn.say("stage.soundscape" if name else "stage.silence", name=name)


def _voice(turn: Turn, move: Move) -> None:
    turn.state.voice = str(move.slots["voice"])
    turn.say("stage.voice", name=turn.state.voice.replace("-", " "))


def _stage(reading: Reading, move: Move) -> None:
    reading.say("stage.soundscapes", names=listed(reading.book.reader.soundscapes, "or"))


def _voices(reading: Reading, move: Move) -> None:
    names = [name.replace("-", " ") for name in reading.book.reader.voices]
    reading.say("stage.voices", first=names[-1], names=listed(names))


_MOVES: dict[str, Callable[[Turn, Move], None]] = {
    "choose": pages.choose,
    "whim": pages.whim,
    "turn-to": pages.turn_to,
    "back": pages.back,
    "bookmark": pages.bookmark,
    "to-bookmark": pages.to_bookmark,
    "close": pages.close,
    **dict.fromkeys(("set", "gain", "lose", "spend"), sheet.change),
    "take": things.take,
    "drop": things.drop,
    "note": sheet.note,
    "roll": luck.roll,
    "rolled": luck.rolled,
    "test": luck.test,
    "random-number": luck.random_number,
    "draw": luck.draw,
    "shuffle": luck.shuffle,
    "soundscape": _soundscape,
    "voice": _voice,
}
_ANSWERS: dict[str, Callable[[Reading, Move], None]] = {
    "where": pages.where,
    "rules": lambda reading, move: reading.say("how-to-play"),
    "choices": lambda reading, move: reading.prompt(),
    "been": pages.been,
    "bookmarks": pages.bookmarks,
    "trail": pages.trail,
    "reread": pages.reread,
    "introduction": pages.introduction,
    "about": pages.about,
    "length": pages.length,
    "last-roll": luck.last_roll,
    "last-card": luck.last_card,
    "sheet": sheet.read_out,
    "score": sheet.score,
    "have": things.have,
    "carrying": sheet.carrying,
    "notes": sheet.notes,
    "soundscapes": _stage,
    "voices": _voices,
}


class Gamebook:
    state_type = State
    lists: Collection[str] = options.LISTS

    def __init__(self, folder: Path) -> None:
        self.book = read_book(folder)
        self.id = self.book.id
        self.about = self.book.about

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        file = self.book.file
        carried = {bare_name(thing): f"the {bare_name(thing)}" for thing in file.carrying}
        state = State(setup, file.first, scores=file.sheet, things=carried, soundscape=file.soundscape)
        turn = Turn(self.book, state, chance)
        pages.begin(turn)
        return turn.step()

    def expect(self, state: State) -> Expectation:
        return options.expectation(Reading(self.book, state), _ANSWERS)

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        turn = Turn(self.book, state, chance)
        (_MOVES.get(move.intent) or turn.refuse("refuse.not-now"))(turn, move)
        return turn.step()

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        """Only the reader's own words are in the state. A book has no other text to put in an entry's place."""
        told = " ".join(cue.text for cue in heard.cues if cue.id in ("sheet.noted", "sheet.notes"))
        said = heard.said if heard.moved and not heard.told(f"{self.id}.") else ""
        turn = Turn(self.book, state, chance)
        turn.state.notes = [note for note in state.notes if not holds(told, note)]
        named = "" if told else said
        turn.state.things = {name: thing for name, thing in state.things.items() if not holds(named, name)}
        turn.state.bookmarks = {
            name: id for name, id in state.bookmarks.items() if name == id or not holds(named, name)
        }
        kept = (*turn.state.notes, *turn.state.things, *turn.state.bookmarks)
        turn.removed = Removed(tuple(one for one in (*state.notes, *state.things, *state.bookmarks) if one not in kept))
        if not turn.removed.words:
            raise Refusal(())
        return turn.step()

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        reading = Reading(self.book, state)
        _ANSWERS[query.intent](reading, query)
        return tuple(reading.cues)

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        state, file = Reading(self.book, state).state, self.book.file
        return {
            "entry": options.shown(state.entry),
            "links": [options.shown(id) for id in file.links[state.entry]],
            "entries": len(file.entries),
            "scores": state.scores,
            "carrying": list(state.things),
            "notes": state.notes,
            "bookmarks": [options.shown(id) for id in state.bookmarks.values()],
            "dice": state.dice,
            "roll": state.roll,
            "card": state.card,
            "soundscape": state.soundscape,
        }

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        boards = (
            Facts("Where", (f"Entry {state.entry}",)),
            Facts("Scores", tuple(f"{capitalised(name)}: {value}" for name, value in state.scores.items())),
            Facts("Carrying", tuple(state.things.values())),
            Facts("Notes", tuple(state.notes)),
            Facts("Bookmarks", tuple(state.bookmarks)),
        )
        return tuple(board for board in boards if board.lines)

    def ending(self, state: State) -> str | None:
        return "the-end" if Reading(self.book, state).is_over else None

    def met(self, state: State) -> tuple[str, ...]:
        return ()

    def faults(self) -> Iterator[str]:
        return proofreading.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return proofreading.wordings(self.book)

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        """An imported book's choices can always be told apart by number, so only those with templates are checked."""
        reader, file = self.book.reader, self.book.file
        yield from ([phrasing] for phrasing in reader.sentences.values())
        for entry in file.entries.values():
            if worded := tuple(choice for choice in entry.choices if choice.say or (choice.label and not file.source)):
                yield phrasings_of(reader, worded)
