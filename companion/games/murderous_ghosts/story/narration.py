"""Telling a passage's lines in the light of what has gone before."""

from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.story import meetings, memories
from companion.games.murderous_ghosts.turn import Turn


def tell(turn: Turn, reference: str) -> None:
    """Tell one of the references that `entries.yaml` lists under `say`. A human MC keeps their own continuity."""
    if reference.startswith("recall."):
        if not turn.state.human_mc:
            memories.recall(turn, reference)
    elif reference in _TELLERS and not turn.state.human_mc:
        _TELLERS[reference](turn, reference)
    else:
        turn.tell(reference)


def _count_clues(turn: Turn, reference: str) -> None:
    turn.tell(reference.replace("{clue}", str(rules.clues_counted(turn.state))))


_TELLERS = {
    "{haunting}.{sighting}": meetings.meet,
    "{haunting}.mistakes": meetings.mistake,
    "{haunting}.releases": meetings.release,
    "{haunting}.casts": meetings.cast,
    "rule.clue.{clue}": _count_clues,
}
