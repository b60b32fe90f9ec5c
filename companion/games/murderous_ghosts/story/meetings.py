"""How one meeting with the ghost leads to the next: whom it takes the explorer for, and how they last parted."""

from companion.games.murderous_ghosts.story.memories import tell_most_particular
from companion.games.murderous_ghosts.turn import Turn

ROLE, PARTING = "role", "parting"
"""These notes hold whom the ghost takes the explorer for, and how the latest meeting has gone."""
FORGOTTEN = "forgotten"
"""Nothing is said of a meeting that the X card has cut short."""
_PARTINGS = (FORGOTTEN, "unseen", "seen", "studied", "fled", "felled")
"""A meeting is remembered for the last of these that happened in it."""
_OFTEN = 2


def note_parting(turn: Turn, parting: str) -> None:
    """Remember how this meeting has gone, unless something graver has already happened in it."""
    notes = turn.state.notes
    notes[PARTING] = max(parting, notes.get(PARTING, parting), key=_PARTINGS.index)


def meet(turn: Turn, reference: str) -> None:
    """Bring the ghost in. If it has been met before, show what it has made of the last meeting."""
    state = turn.state
    has_met = f"{state.haunting}.appears" in state.told
    turn.tell(reference)
    last = state.notes.pop(PARTING, "unseen")
    if "lost-light" in state.marks and tell_most_particular(turn, "glimmer", {}):
        return
    if has_met:
        is_often = turn.times_said(f"{state.haunting}.returns") >= _OFTEN and last in ("unseen", "seen")
        told = is_often and tell_most_particular(turn, "again", {"often": True})
        if not told:
            tell_most_particular(turn, "again", {"last": last, ROLE: state.words.get(ROLE)})


def mistake(turn: Turn, reference: str) -> None:
    """Have the ghost take the explorer for somebody. Once it has, it is always for the same person."""
    state, line = turn.state, turn.resolve(reference)
    if ROLE in state.notes:
        # The entries ask how often this line has been told, and the odds depend on that.
        state.told[line] = turn.times_said(line) + 1
        if not _tell_in_role(turn, "mistakes"):
            tell_most_particular(turn, "still", {ROLE: state.words[ROLE]}, again=True)
        return
    turn.tell(reference)
    said = " ".join(cue.text for cue in turn.cues if cue.id == line)
    for id, role in turn.haunting.roles.items():
        if role.after in said:
            state.notes[ROLE], state.words[ROLE] = id, role.name


def release(turn: Turn, reference: str) -> None:
    """Have the ghost let the explorer go, as the person whom it takes them for."""
    role = turn.state.words.get(ROLE)
    if not (role and (_tell_in_role(turn, "releases") or tell_most_particular(turn, "dismissed", {ROLE: role}))):
        turn.tell(reference)


def cast(turn: Turn, reference: str) -> None:
    """Have the ghost give the explorer a part to play, without forgetting who it thinks they are."""
    if role := turn.state.words.get(ROLE):
        tell_most_particular(turn, "recast", {ROLE: role})
    turn.tell(reference)


def _tell_in_role(turn: Turn, kind: str) -> bool:
    line = f"{turn.state.haunting}.role.{turn.state.notes[ROLE]}.{kind}"
    can_tell = turn.can_say(line) and turn.is_fresh(line)
    if can_tell:
        turn.say(line)
    return can_tell
