"""A human MC's controls: the ghost's presence, the prompter, the sound, and words for the companion to read out."""

from companion.core.moves import Move
from companion.games.murderous_ghosts.state import HEARTBEAT, OWN_BOOK
from companion.games.murderous_ghosts.turn import Turn


def set_ghost(turn: Turn, move: Move) -> None:
    turn.state.ghost_here = bool(move.slots["here"])
    turn.say("rule.ghost.here" if turn.state.ghost_here else "rule.ghost.gone")


def set_prompter(turn: Turn, move: Move) -> None:
    turn.state.mark(OWN_BOOK, not move.slots["on"])
    turn.say("rule.prompter.on" if move.slots["on"] else "rule.prompter.off")


def set_soundscape(turn: Turn, move: Move) -> None:
    """Change to the soundscape that is named or described, or else to the next one."""
    state, known = turn.state, turn.book.soundscapes
    if "described" in move.slots and "nearest" not in move.slots:
        turn.refuse("lending.no-sound")
    following = known[(known.index(state.soundscape) + 1) % len(known)] if state.soundscape in known else known[0]
    state.soundscape = str(move.slots.get("soundscape", move.slots.get("nearest", following)))


def set_heartbeat(turn: Turn, move: Move) -> None:
    """Start or stop the heartbeat. If the move does not say which, toggle it."""
    turn.state.mark(HEARTBEAT, bool(move.slots.get("on", HEARTBEAT not in turn.state.marks)))


def narrate(turn: Turn, move: Move) -> None:
    turn.say("desk.narrate", words=str(move.slots["words"]))


def read_out(turn: Turn, move: Move) -> None:
    """Read the table one paragraph of the imported entry that the MC has open."""
    entry = turn.imported_mc_entries.get(str(turn.state.mc_entry)) or turn.refuse("refuse.not-now")
    number = int(move.slots.get("number", 1))
    if not 1 <= number <= len(entry.text):
        turn.refuse("refuse.no-paragraph", count=len(entry.text))
    turn.read_imported(f"{turn.state.mc_entry}.paragraph-{number}", [entry.text[number - 1]], entry.voice)
