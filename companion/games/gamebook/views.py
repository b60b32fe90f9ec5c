"""What a reading shows to programs and on the table page."""

from companion.core.boards import Board, Facts
from companion.games.gamebook.state import State
from companion.games.gamebook.turn import Turn
from companion.kit.text.english import capitalised
from companion.rulebook.gamebook.book_file import number_of


def shown(id: str) -> int | str:
    """Return an entry's id as programs see it: a number, if it is one."""
    number = number_of(id)
    return id if number is None else number


def view(turn: Turn) -> dict[str, object]:
    state, file = turn.state, turn.file
    return {
        "entry": shown(state.entry),
        "links": [shown(id) for id in file.links[state.entry]],
        "entries": len(file.entries),
        "scores": state.scores,
        "carrying": list(state.things),
        "notes": state.notes,
        "bookmarks": [shown(id) for id in state.bookmarks.values()],
        "dice": state.dice,
        "roll": state.roll,
        "card": state.card,
        "soundscape": state.soundscape,
    }


def boards(state: State) -> tuple[Board, ...]:
    boards = (
        Facts("Where", (f"Entry {state.entry}",)),
        Facts("Scores", tuple(f"{capitalised(name)}: {value}" for name, value in state.scores.items())),
        Facts("Carrying", tuple(state.things.values())),
        Facts("Notes", tuple(state.notes)),
        Facts("Bookmarks", tuple(state.bookmarks)),
    )
    return tuple(board for board in boards if board.lines)
