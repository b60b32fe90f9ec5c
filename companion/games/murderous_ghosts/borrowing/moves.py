"""Lending a human MC a reading, aloud or in private, and reminding them of what the explorer has confided."""

from dataclasses import replace

from companion.core.cues import Cue, privately
from companion.core.moves import Move
from companion.games.murderous_ghosts.borrowing import choosing
from companion.games.murderous_ghosts.borrowing.options import PRIVATELY
from companion.games.murderous_ghosts.turn import Turn
from companion.rulebook.lines import Teller

_DESCRIBED = ("room", "ghost")
"""These kinds of reading can be asked for by a description."""


def borrow(turn: Turn, move: Move) -> None:
    """Lend a reading. The MC hears it alone if they ask so, or ask from their seat, or if it is a clue."""
    state, borrowed = turn.state, turn.state.borrowed
    _require_the_mc(turn, move)
    what = str(move.slots["what"])
    in_private = move.seat is not None or PRIVATELY in move.slots
    if what == "another":
        what, in_private = borrowed.last or "unsettling", in_private or borrowed.held is not None
    in_private |= what == "clue" and state.setup.private
    if in_private and not (move.seat or state.setup.private):
        turn.refuse("lending.no-privacy")
    wanted = _described(move, what)
    id = choosing.line_for(turn, what, wanted) or turn.refuse("lending.no-more")
    if what in _DESCRIBED and "words" in move.slots and wanted is None:
        turn.say(f"lending.other.{what}")
    borrowed.dealt[id] = borrowed.dealt.get(id, 0) + 1
    borrowed.last, borrowed.held = what, id if in_private else None
    if not in_private:
        _read_aloud(turn, id)
        return
    turn.cues += _latest_wording(turn, id)
    if turn.times_said("lending.how-to-read") < 2:
        turn.say("lending.how-to-read")
    # A sound would be played to the room.
    turn.cues = list(privately((replace(cue, sound=None) for cue in turn.cues if cue.text), state.mc_seat))


def read_borrowed(turn: Turn, move: Move) -> None:
    """Read the table the very words that the MC has just heard in private."""
    _require_the_mc(turn, move)
    borrowed = turn.state.borrowed
    id, borrowed.held = borrowed.held, None
    if id is None or not turn.can_say(id):
        turn.refuse("lending.nothing-held")
    _read_aloud(turn, id)


def confided(turn: Turn, move: Move) -> None:
    """Say how the explorer answered one personal question, or all of them. It goes to whoever asked."""
    state, questions = turn.state, turn.book.borrowing.answers
    notes = [asked] if (asked := _described(move, "note")) else [note for note in questions if note in state.notes]
    for note in notes:
        subject = turn.text(f"lending.subject.{note}")
        # A game that was saved by an earlier release has only the words that were said back.
        if words := state.borrowed.answers.get(note, state.words.get(note)):
            turn.say("lending.answer.given", subject=subject, words=words)
        else:
            why = {"own": "private", "pass": "passed"}.get(state.notes.get(note, ""), "unasked")
            turn.say(f"lending.answer.{why}", subject=subject)
    if not notes:
        turn.say("lending.answer.none")
    turn.cues = list(privately(turn.cues, move.seat))


def _described(move: Move, slot: str) -> str | None:
    """Return what the move's own words are most like. With none, any likeness is only that of the request."""
    return str(move.slots[slot]) if move.slots.keys() >= {slot, "words"} else None


def _require_the_mc(turn: Turn, move: Move) -> None:
    """Refuse an explorer's seat. An explorer's voice is refused only what would let out a private reading."""
    state = turn.state
    speaker = move.speaker if move.intent == "read-borrowed" else move.seat
    if speaker not in (None, state.mc_seat):
        turn.refuse("lending.only-the-mc", words=state.mc_seat)


def _latest_wording(turn: Turn, id: str) -> tuple[Cue, ...]:
    """Return a line as it was last lent, in its own ghost's voice, and within the table's present limits."""
    state, setup = turn.state, turn.state.setup
    haunting = turn.book.hauntings.get(id.partition(".")[0])
    voices = {"ghost": haunting.ghosts_voice} if haunting else {}
    teller = Teller(turn.book.lines, {id: state.borrowed.dealt[id] - 1}, setup.seed, setup.ruled_out, voices)
    return teller.say(id, **choosing.slots_for(turn))


def _read_aloud(turn: Turn, id: str) -> None:
    """Read a line to the table. A room brings its soundscape with it."""
    first, *rest = _latest_wording(turn, id)
    if turn.state.borrowed.last == "room" and (room := turn.book.rooms.get(id.partition(".")[0])):
        turn.state.soundscape = room.soundscape
        first = replace(first, soundscape=room.soundscape)
    turn.cues += [first, *rest]
